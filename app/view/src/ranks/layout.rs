//! Where each rank goes: up to a dozen cards clockwise around a channel, or else a grid of tiles.

use ranklab_trace::Rank;

use crate::geometry::{Rect, rect};

const MOST_CARDS: u32 = 12;
const MARGIN: f64 = 14.0;
const NARROWEST_CARD: f64 = 120.0;
const WIDEST_CARD: f64 = 236.0;
const CARD_HEIGHT: f64 = 112.0;
const LEAST_GAP: f64 = 10.0;
const WIDEST_GAP: f64 = 220.0;
const NARROWEST_CHANNEL: f64 = 64.0;
const WIDEST_CHANNEL: f64 = 170.0;
const WIDEST_TILE: f64 = 72.0;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Layout {
    /// The whole picture. It is scaled to the room given.
    pub frame: Rect,
    pub is_grid: bool,
    pub(super) count: u32,
    pub(super) columns: u32,
    /// The area of the top left rank.
    pub(super) first: Rect,
    pub(super) gap: f64,
    /// The gap between rows.
    pub(super) channel: f64,
}

impl Layout {
    pub fn new(count: u32, width: f64, height: f64) -> Self {
        // One or two cards would look lost in a large pane.
        let zoom = if count <= 2 && width >= 760.0 && height >= 300.0 { 1.25 } else { 1.0 };
        let frame = rect(0.0, 0.0, width.max(200.0) / zoom, height.max(100.0) / zoom);
        Self::cards(count.max(1), frame).unwrap_or_else(|| Self::grid(count, frame)).centred()
    }

    pub fn area(&self, rank: Rank) -> Rect {
        let (row, column) = self.cell(rank);
        // The odd one out of three stands between the other two.
        let column = if !self.is_grid && self.count == 3 && row == 1 { 0.5 } else { f64::from(column) };
        Rect {
            x: self.first.x + column * (self.first.width + self.gap),
            y: self.first.y + f64::from(row) * (self.first.height + self.channel),
            ..self.first
        }
    }

    /// Row and column. Cards go clockwise, so that neighbours in a ring are neighbours here.
    pub(super) fn cell(&self, rank: Rank) -> (u32, u32) {
        let (row, column) = (rank / self.columns, rank % self.columns);
        (row, if !self.is_grid && row == 1 { self.columns - 1 - column } else { column })
    }

    fn cards(count: u32, mut frame: Rect) -> Option<Self> {
        let room = frame.width - 2.0 * MARGIN;
        let columns = if count == 2 && room >= 520.0 { 2 } else { count.div_ceil(2) };
        let across = f64::from(columns);
        // Two columns leave room for messages between them, where the page is wide enough.
        let wanted_gap = if columns == 2 && room >= 520.0 { 160.0 } else { LEAST_GAP };
        let width = ((room - (across - 1.0) * wanted_gap) / across).min(WIDEST_CARD).floor();
        if count > MOST_CARDS || width < NARROWEST_CARD {
            return None;
        }
        let gap = ((room - across * width) / (across - 1.0).max(1.0)).min(WIDEST_GAP).floor();
        let rows = f64::from(count.div_ceil(columns));
        let spare = frame.height - 2.0 * MARGIN - rows * CARD_HEIGHT;
        let channel = (spare - 2.0 * MARGIN).clamp(NARROWEST_CHANNEL, WIDEST_CHANNEL).floor();
        frame.height = frame.height.max(2.0 * MARGIN + rows * CARD_HEIGHT + (rows - 1.0) * channel);
        Some(Self {
            frame,
            is_grid: false,
            count,
            columns,
            first: rect(0.0, 0.0, width, CARD_HEIGHT),
            gap,
            channel,
        })
    }

    /// Rows are a power of two long where they can be: the patterns of most algorithms then line up.
    fn grid(count: u32, frame: Rect) -> Self {
        let pitch = |columns: u32| {
            let across = (frame.width - 2.0 * MARGIN) / f64::from(columns);
            across.min((frame.height - 2.0 * MARGIN) / f64::from(count.div_ceil(columns))).min(WIDEST_TILE)
        };
        let choices = (1..=10).map(|power| count.min(1 << power));
        let columns = choices.max_by(|&a, &b| pitch(a).total_cmp(&pitch(b)).then(b.cmp(&a))).unwrap_or(1);
        let pitch = pitch(columns);
        let pitch = if pitch > 3.0 { pitch.floor() } else { pitch };
        let gap = (pitch * 0.26).floor();
        let first = rect(0.0, 0.0, pitch - gap, pitch - gap);
        Self { frame, is_grid: true, count, columns, first, gap, channel: gap }
    }

    fn centred(mut self) -> Self {
        let rows = f64::from(self.count.div_ceil(self.columns));
        let width = f64::from(self.columns) * (self.first.width + self.gap) - self.gap;
        let height = rows * (self.first.height + self.channel) - self.channel;
        self.first.x = ((self.frame.width - width) / 2.0).floor();
        self.first.y = ((self.frame.height - height) / 2.0).floor();
        self
    }
}
