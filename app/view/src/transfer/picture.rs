//! Puts the two ends of a message and the wire together, and moves the values between them.

use ranklab_catalogue::Catalogue;
use ranklab_trace::{Message, Rank, Sample, Transfer, Value, text};

use super::Progress;
use super::grid::Style;
use super::panel::{Panel, Slot, spellings};
use crate::diagram::{MARGIN, badge, cell, fitted, gliding};
use crate::geometry::{Point, Rect, point, rect};
use crate::ranks::{CHARACTER, Form, SMALL_CHARACTER, Shape, width_of};
use crate::words;

/// In less room the two ends stand one above the other.
const NARROWEST_PAIR: f64 = 620.0;
const WIDEST: f64 = 1000.0;
const BETWEEN_PANELS: f64 = 36.0;
/// A picture scrolls rather than give a panel less.
const LOWEST_PANEL: f64 = 200.0;
const WIRE_ROW: f64 = 26.0;
const MOST_WIRE_ROWS: usize = 2;
/// Around the values on the wire, and under them for its words.
const PARCEL_PADDING: f64 = 4.0;
const WIRE_WORDS: f64 = 26.0;
/// The share of the packing time for which each value is in the air.
const AIRBORNE: f64 = 0.55;

pub struct Picture {
    pub height: f64,
    /// What does not move.
    pub still: Vec<Shape>,
    from: Rank,
    sources: Vec<Slot>,
    targets: Vec<Slot>,
    values: Vec<Sample>,
    wire: Wire,
}

struct Wire {
    /// The parcel's box as it sets out and as it arrives.
    ends: [Rect; 2],
    cell_width: f64,
    columns: usize,
    /// How many values it shows; the rest are an ellipsis.
    shown: usize,
    is_cut: bool,
    /// Before, during and after each part of the journey.
    words: [String; 6],
    width: f64,
}

impl Picture {
    pub fn new(
        transfer: &Transfer,
        message: &Message,
        style: Style,
        size: (f64, f64),
        catalogue: &Catalogue,
    ) -> Self {
        let width = size.0.min(WIDEST) - 2.0 * MARGIN;
        let frame = rect((size.0 - width) / 2.0, 12.0, width, size.1 - 16.0);
        let longest =
            transfer.wire.iter().map(|value| width_of(&spellings(value)[0], CHARACTER)).fold(0.0, f64::max);
        let cell_width = (longest + 14.0).clamp(48.0, 72.0);
        let mut wire = Wire::new(transfer, message, (longest + 12.0).clamp(30.0, 72.0), frame, catalogue);
        let lane = wire.ends[0].height + WIRE_WORDS + 12.0;
        let is_pair = frame.width >= NARROWEST_PAIR && style == Style::Declared;
        let (width, height) = match is_pair {
            true => ((frame.width - BETWEEN_PANELS) / 2.0, frame.height - lane),
            false => (frame.width, (frame.height - lane) / 2.0),
        };
        let room = rect(frame.x, frame.y, width, height.max(LOWEST_PANEL));
        let sender = Panel::new(&transfer.send, &text!("layouts-sends"), style, cell_width, room, catalogue);
        let room = match is_pair {
            true => Rect { x: frame.right() - width, ..room },
            false => Rect { y: sender.bottom + lane, ..room },
        };
        let receiver = match &transfer.receive {
            Some(layout) => {
                Panel::new(layout, &text!("layouts-receives"), style, cell_width, room, catalogue)
            }
            None => absent(message.to, room, catalogue),
        };
        let top = 10.0 + if is_pair { sender.bottom.max(receiver.bottom) } else { sender.bottom };
        wire.ends.iter_mut().for_each(|end| end.y = top);
        let mut still = [sender.shapes, receiver.shapes].concat();
        still.extend(wire.track(message, frame));
        for (slot, value) in sender.slots.iter().zip(&transfer.wire) {
            still.extend(
                slot.area
                    .into_iter()
                    .flat_map(|area| filled(area, slot.values.map_or(*value, |both| both[0]), message.from)),
            );
        }
        // The brackets must not be hidden by the cells that they embrace.
        still.sort_by_key(|shape| shape.class == "bound");
        Self {
            height: receiver.bottom.max(top + lane - 10.0) + 4.0,
            still,
            from: message.from,
            sources: sender.slots,
            targets: receiver.slots,
            values: transfer.wire.clone(),
            wire,
        }
    }

    /// The parcel, the receiver's cells, and the values in the air.
    pub fn moving(&self, progress: Progress) -> Vec<Shape> {
        let parcel = gliding(self.wire.ends[0], self.wire.ends[1], progress.flown);
        let mut shapes = self.wire.parcel(parcel, progress, self.from);
        let mut airborne = Vec::new();
        let turn = |share: f64, index: usize| {
            let delay = (1.0 - AIRBORNE) * index as f64 / (self.values.len() - 1).max(1) as f64;
            if share >= 1.0 { 1.0 } else { ((share - delay) / AIRBORNE).clamp(0.0, 1.0) }
        };
        for (index, &value) in self.values.iter().enumerate() {
            let (packed, unpacked) = (turn(progress.packed, index), turn(progress.unpacked, index));
            let seat = self.wire.seat(parcel, index);
            if let Ok(seat) = seat {
                match (packed < 1.0, unpacked > 0.0) {
                    (true, _) => shapes.push(cell("slot", seat)),
                    (false, false) => shapes.extend(filled(seat, value, self.from)),
                    (false, true) => {
                        shapes.push(cell("trace", seat).of(self.from));
                        shapes.extend(fitted("traced", seat, &spellings(&value)));
                    }
                }
            }
            let (source, target) = (self.sources.get(index), self.targets.get(index));
            let legs = [
                (source.map(|slot| (slot.area, seat)), packed),
                (target.map(|slot| (seat, slot.area)), unpacked),
            ];
            for (leg, share) in legs.into_iter().filter(|(_, share)| 0.0 < *share && *share < 1.0) {
                let Some((from, to)) = leg.filter(|(from, to)| from.is_ok() || to.is_ok()) else { continue };
                let [from, to] = [from, to].map(|place| place.unwrap_or_else(|speck| speck));
                airborne.extend(filled(gliding(from, to, share), value, self.from));
            }
        }
        for (index, slot) in self.targets.iter().enumerate() {
            let Ok(area) = slot.area else { continue };
            match self.values.get(index).filter(|_| turn(progress.unpacked, index) >= 1.0) {
                Some(value) => {
                    let value = slot.values.map_or(*value, |both| both[1]);
                    shapes.push(cell("cell", area).of(self.from));
                    shapes.extend(fitted("value landed", area, &spellings(&value)));
                }
                None => {
                    shapes.push(
                        cell(if index < self.values.len() { "slot wanted" } else { "slot" }, area)
                            .of(self.from),
                    );
                    shapes.extend(slot.values.and_then(|both| fitted("resting", area, &spellings(&both[0]))));
                }
            }
        }
        shapes.extend(
            airborne
                .into_iter()
                .map(|shape| if shape.class == "cell" { shape.modified("airborne") } else { shape }),
        );
        shapes
    }
}

fn filled(area: Rect, value: Sample, origin: Rank) -> impl Iterator<Item = Shape> {
    [cell("cell", area).of(origin)].into_iter().chain(fitted("value", area, &spellings(&value)))
}

fn absent(rank: Rank, room: Rect, catalogue: &Catalogue) -> Panel {
    let mut shapes = badge(rank, point(room.x + 10.0, room.y + 11.0)).to_vec();
    let words = words(catalogue, &text!("layouts-never-receives"));
    shapes.push(Shape::text("title", point(room.x + 28.0, room.y + 11.0), words));
    Panel { shapes, slots: Vec::new(), bottom: room.y + 30.0 }
}

impl Wire {
    fn new(
        transfer: &Transfer,
        message: &Message,
        cell_width: f64,
        frame: Rect,
        catalogue: &Catalogue,
    ) -> Self {
        let (left, right) = (frame.x + 34.0, frame.right() - 42.0);
        let most_columns = ((0.7 * (right - left) / cell_width) as usize).max(1);
        let seats = transfer.scalars.clamp(1, (most_columns * MOST_WIRE_ROWS) as u64) as usize;
        let is_cut = transfer.scalars > seats.min(transfer.wire.len()) as u64;
        let rows = seats.div_ceil(most_columns);
        let columns = seats.div_ceil(rows);
        let width = columns as f64 * cell_width + 2.0 * PARCEL_PADDING;
        let start = rect(left, 0.0, width, rows as f64 * WIRE_ROW + 2.0 * PARCEL_PADDING);
        let words = ["before", "packing", "wire", "arrived", "unpacking", "done"].map(|phase| {
            let bytes = Value::Bytes(message.bytes);
            words(
                catalogue,
                &text!(
                    "layouts-wire",
                    phase = Value::variant(phase),
                    count = transfer.scalars,
                    bytes = bytes
                ),
            )
        });
        let ends = [start, Rect { x: right - width, ..start }];
        Self {
            ends,
            cell_width,
            columns,
            shown: seats - usize::from(is_cut),
            is_cut,
            words,
            width: frame.right() + frame.x,
        }
    }

    fn track(&self, message: &Message, frame: Rect) -> Vec<Shape> {
        let y = self.ends[0].centre().y;
        let (tail, tip) = (point(frame.x + 24.0, y), point(frame.right() - 26.0, y));
        let [one, other] = tip.barbs(tail, 8.0);
        let path = |points: &[Point]| {
            let points: Vec<_> = points.iter().map(|at| format!("{} {}", at.x, at.y)).collect();
            Form::Path(format!("M{}", points.join("L")))
        };
        let line =
            [Shape::new("wire", path(&[tail, tip])), Shape::new("wire-head", path(&[one, tip, other]))];
        [
            line,
            badge(message.from, point(frame.x + 10.0, y)),
            badge(message.to, point(frame.right() - 10.0, y)),
        ]
        .concat()
    }

    fn parcel(&self, area: Rect, progress: Progress, from: Rank) -> Vec<Shape> {
        let phase = match progress {
            Progress { unpacked: 1.0.., .. } => 5,
            Progress { unpacked, .. } if unpacked > 0.0 => 4,
            Progress { flown: 1.0.., .. } => 3,
            Progress { packed: 1.0.., .. } => 2,
            Progress { packed, .. } => usize::from(packed > 0.0),
        };
        let half = width_of(&self.words[phase], SMALL_CHARACTER) / 2.0;
        let x = area.centre().x.min(self.width - half - 4.0).max(half + 4.0);
        let words = Shape::text("phase", point(x, area.bottom() + 13.0), &self.words[phase]);
        let more = self.is_cut.then(|| Shape::text("resting", self.place(area, self.shown).centre(), "…"));
        [Shape::boxed("parcel", area, 8.0).of(from), words].into_iter().chain(more).collect()
    }

    /// Where a value sits in the parcel; `Err` if it is one of the rest.
    fn seat(&self, parcel: Rect, index: usize) -> Result<Rect, Rect> {
        let place = self.place(parcel, index.min(self.shown));
        if index < self.shown { Ok(place) } else { Err(Rect::around(place.centre(), 2.0, 2.0)) }
    }

    fn place(&self, parcel: Rect, index: usize) -> Rect {
        let x = parcel.x + PARCEL_PADDING + (index % self.columns) as f64 * self.cell_width;
        let y = parcel.y + PARCEL_PADDING + (index / self.columns) as f64 * WIRE_ROW;
        rect(x, y, self.cell_width, WIRE_ROW).grown(-1.0)
    }
}
