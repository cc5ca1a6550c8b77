//! A row of values in the colour of the rank they came from.

use ranklab_trace::{BufferState, Cell, MessageId, Origin, Owner, Rank};

use super::{CHARACTER, Shape, width_of};
use crate::Recording;
use crate::geometry::{Point, point, rect};
use crate::inside::tile::{Source, as_string, short, source};
use crate::values::{labels, shorten};

pub const HEIGHT: f64 = 22.0;
const GAP: f64 = 2.0;
const PADDING: f64 = 10.0;
const NARROWEST: f64 = 28.0;
const ELLIPSIS: f64 = 13.0;
/// How far back data is followed from rank to rank.
const MOST_HOPS: usize = 16;

pub struct Cells {
    cells: Vec<Slot>,
    more: bool,
}

struct Slot {
    label: String,
    origin: Rank,
    modifier: &'static str,
}

impl Cells {
    /// Unless they are `filled`, the cells await the message's values.
    pub fn of_message(recording: &Recording, id: MessageId, filled: bool) -> Self {
        let (labels, more) = labels(recording.trace(), &recording.trace().messages[id as usize]);
        let origin = origin(recording, id);
        let slot = |label: String| {
            let modifier = if filled && label != "?" { "" } else { "empty" };
            Slot { label, origin, modifier }
        };
        Self { cells: labels.into_iter().map(slot).collect(), more }
    }

    pub fn of_buffer(buffer: &BufferState, holder: Rank, origins: &[Origin]) -> Self {
        let slot = |cell: &Cell| {
            let (origin, modifier) = match source(cell, holder, origins) {
                Source::Uninitialized => (holder, "empty"),
                _ if cell.owned == Some(Owner::Receive) => (holder, "awaited"),
                Source::Own(rank) | Source::Received(rank) => (rank, ""),
                Source::Reduced(_) => (holder, "reduced"),
            };
            Slot { label: short(cell), origin, modifier }
        };
        match as_string(&buffer.cells.iter().collect::<Vec<_>>(), buffer.length) {
            Some(string) => Self { cells: vec![slot(&string)], more: false },
            None => Self {
                cells: buffer.cells.iter().map(slot).collect(),
                more: buffer.length > buffer.cells.len() as u64,
            },
        }
    }

    /// As many as fit in `room`; `None` if there are none.
    pub fn fit(mut self, room: f64) -> Option<Self> {
        while self.cells.len() > 1 && self.width() > room {
            self.cells.pop();
            self.more = true;
        }
        let is_too_wide = self.width() > room;
        let first = self.cells.first_mut()?;
        if is_too_wide {
            let room = room - PADDING - if self.more { ELLIPSIS } else { 0.0 };
            first.label = shorten(&first.label, (room / CHARACTER) as usize);
        }
        Some(self)
    }

    pub fn width(&self) -> f64 {
        self.cells.len() as f64 * (self.cell_width() + GAP) - GAP + if self.more { ELLIPSIS } else { 0.0 }
    }

    fn cell_width(&self) -> f64 {
        self.cells
            .iter()
            .map(|cell| width_of(&cell.label, CHARACTER) + PADDING)
            .fold(NARROWEST, f64::max)
            .ceil()
    }

    /// `left` is the middle of the row's left edge.
    pub fn draw(&self, left: Point, shapes: &mut Vec<Shape>) {
        let (mut x, width) = (left.x, self.cell_width());
        for &Slot { ref label, origin, modifier } in &self.cells {
            let area = rect(x, left.y - HEIGHT / 2.0, width, HEIGHT);
            let label = if modifier == "empty" { "?" } else { label };
            shapes.push(Shape::boxed("cell", area, 4.0).of(origin).modified(modifier));
            shapes.push(Shape::text("value", area.centre(), label).modified(modifier));
            x += width + GAP;
        }
        if self.more {
            shapes.push(Shape::text("name", point(x + 1.0, left.y), "…"));
        }
    }
}

/// Values that a rank passes on unchanged, from the buffer they came into, keep their colour.
pub fn origin(recording: &Recording, id: MessageId) -> Rank {
    let trace = recording.trace();
    let mut message = &trace.messages[id as usize];
    for _ in 0..MOST_HOPS {
        let receives = recording.receives_begun(message.from, message.send.started);
        let source = receives.iter().rev().take(2).find(|&&earlier| {
            let received = &trace.messages[earlier as usize];
            recording.landed[earlier as usize] <= message.send.started
                && received.receive.is_some_and(|end| end.buffer == message.send.buffer)
                && trace.preview(received) == trace.preview(message)
        });
        let Some(&source) = source else { break };
        message = &trace.messages[source as usize];
    }
    message.from
}
