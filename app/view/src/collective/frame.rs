//! Shares the room among the three parts of a collective's picture: before, the rounds, and after.

use std::ops::Range;

use super::Story;
use super::blocks::Placed;
use super::names::{Naming, spellings};
use crate::diagram::{LOWEST_LABELLED, MARGIN};
use crate::geometry::{Point, Rect, point, rect};
use crate::ranks::{CHARACTER, width_of};

/// In less room the rounds stand above the two grids.
const NARROWEST_ROW: f64 = 600.0;
/// For the title of a part.
pub const HEAD: f64 = 38.0;
/// For the ranks' numbers.
pub const GUTTER: f64 = 32.0;
/// For the time at which a rank is done.
pub const CLOCK: f64 = 66.0;
const BETWEEN: f64 = 18.0;
const TALLEST_ROW: f64 = 50.0;
/// Up to this many ranks, the picture scrolls rather than lose its labels.
const MOST_LABELLED_ROWS: usize = 16;
/// A cell of this height has its values under its terms.
pub const TWO_LINES: f64 = 34.0;
/// A label that is longer is shortened before its cell is widened.
const LONGEST_LABEL: usize = 24;

pub struct Frame {
    pub pitch: f64,
    pub before: Grid,
    pub rounds: Rect,
    pub after: Grid,
    /// Where the times start, if there is room for them.
    pub clock: Option<f64>,
    pub height: f64,
}

pub struct Grid {
    pub area: Rect,
    elements: Range<i64>,
}

impl Frame {
    pub fn new(story: &Story, naming: Naming, (width, height): (f64, f64)) -> Self {
        let rows = story.rows.len().max(1);
        let is_stacked = width < NARROWEST_ROW && story.has_blocks();
        let tiers = if is_stacked { 2.0 } else { 1.0 };
        let lowest = if rows <= MOST_LABELLED_ROWS { 21.0 } else { 5.0 };
        let pitch = (((height - 10.0) / tiers - HEAD) / rows as f64).floor().clamp(lowest, TALLEST_ROW);
        let tall = pitch * rows as f64;
        let namings = match pitch - gap(pitch) {
            TWO_LINES.. if naming == Naming::Terms => vec![Naming::Terms, Naming::Values],
            LOWEST_LABELLED.. => vec![naming],
            _ => Vec::new(),
        };
        let before: Vec<_> = story.rows.iter().flat_map(|row| &row.before).collect();
        let held = story
            .rows
            .iter()
            .flat_map(|row| row.changes.iter().flat_map(|change| &change.shown).chain(&row.after));
        let (elements, wishes): (Vec<_>, Vec<_>) =
            [before, held.collect()].iter().map(|blocks| wish(blocks, &namings, &story.operation)).unzip();
        let has_clock = pitch >= 14.0 && (width >= 760.0 || !story.has_blocks());
        let room = width - 2.0 * MARGIN - GUTTER - if has_clock { CLOCK } else { 0.0 };
        let wishes = if story.has_blocks() { [wishes[0], wishes[1]] } else { [CLOCK - BETWEEN, 0.0] };
        let fewest = if is_stacked {
            -BETWEEN
        } else {
            (story.rounds as f64 * 44.0).clamp(120.0, 0.36 * room.max(340.0))
        };
        let for_grids = (room - 2.0 * BETWEEN - fewest).max(40.0);
        let [left, right] = shared(wishes, for_grids);
        let rounds = (room - left - right - 2.0 * BETWEEN).min((story.rounds as f64 * 130.0).max(220.0));
        let grid = |side: usize, x, y, width| Grid {
            area: rect(x, y, width, tall),
            elements: elements[side].clone(),
        };
        if is_stacked {
            let (x, y) = (MARGIN + GUTTER, 2.0 * HEAD + tall);
            let after_x = (x + left + BETWEEN).max((x + room / 2.0).min(x + room - right));
            let rounds = rect(x + 4.0, HEAD, room - 8.0, tall);
            let (before, after) = (grid(0, x, y, left), grid(1, after_x, y, right));
            return Self { pitch, before, rounds, after, clock: None, height: y + tall + 10.0 };
        }
        let x = MARGIN + GUTTER + (room - left - rounds - right - 2.0 * BETWEEN).max(0.0) / 2.0;
        let rounds = rect(x + left + BETWEEN, HEAD, rounds, tall);
        let after = grid(1, rounds.right() + BETWEEN, HEAD, right);
        let clock = has_clock.then(|| after.area.right() + if right > 0.0 { 12.0 } else { 0.0 });
        Self { pitch, before: grid(0, x, HEAD, left), rounds, after, clock, height: HEAD + tall + 10.0 }
    }

    /// Where a rank's line meets the start of a round.
    pub fn node(&self, row: usize, round: usize, rounds: usize) -> Point {
        let x = self.rounds.x + self.rounds.width * round as f64 / rounds.max(1) as f64;
        point(x, self.rounds.y + (row as f64 + 0.5) * self.pitch)
    }

    pub fn place(&self, grid: &Grid, row: usize, placed: &Placed) -> Rect {
        let unit = grid.area.width / grid.elements.end.saturating_sub(grid.elements.start).max(1) as f64;
        let width = placed.block.count as f64 * unit;
        let (across, down) = ((width / 6.0).min(3.0), gap(self.pitch));
        let x = grid.area.x + placed.at.saturating_sub(grid.elements.start) as f64 * unit;
        let y = grid.area.y + row as f64 * self.pitch + down / 2.0;
        rect(x, y, (width - across).max(1.0), self.pitch - down)
    }
}

/// A modest wish is met in full, and the other takes what is left.
fn shared([left, right]: [f64; 2], room: f64) -> [f64; 2] {
    let granted = |wish: f64, other: f64| wish.min((room - other).max(room / 2.0));
    [granted(left, right), granted(right, left)]
}

fn gap(pitch: f64) -> f64 {
    (pitch / 6.0).floor().clamp(1.0, 10.0)
}

/// The elements that a grid spans, and the width at which all its labels fit.
fn wish(blocks: &[&Placed], namings: &[Naming], operation: &str) -> (Range<i64>, f64) {
    let start = blocks.iter().map(|placed| placed.at).min().unwrap_or(0).min(0);
    let end =
        blocks.iter().map(|placed| placed.at.saturating_add_unsigned(placed.block.count)).max().unwrap_or(0);
    let per_element = |placed: &&Placed| {
        let label = |naming: &Naming| {
            let spellings = spellings(&placed.block, *naming, operation);
            let fitting = spellings.into_iter().find(|spelling| spelling.chars().count() <= LONGEST_LABEL);
            width_of(&fitting.unwrap_or_default(), CHARACTER) + 16.0
        };
        namings.iter().map(label).fold(if namings.len() > 1 { 44.0 } else { 34.0 }, f64::max)
            / placed.block.count as f64
    };
    let width = blocks.iter().map(per_element).fold(0.0, f64::max) * end.saturating_sub(start) as f64;
    (start..end, width.clamp(56.0, 900.0))
}
