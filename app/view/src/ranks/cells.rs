//! A row of values in the colour of the rank they came from.

use ranklab_trace::{MessageId, Rank};

use super::{CHARACTER, Shape, width_of};
use crate::Recording;
use crate::geometry::{Point, point, rect};
use crate::values::{labels, shorten};

pub const HEIGHT: f64 = 22.0;
const GAP: f64 = 2.0;
const PADDING: f64 = 10.0;
const NARROWEST: f64 = 28.0;
const ELLIPSIS: f64 = 13.0;
/// How far back data is followed from rank to rank.
const MOST_HOPS: usize = 16;

pub struct Cells {
    labels: Vec<String>,
    more: bool,
    cell_width: f64,
    origin: Rank,
}

impl Cells {
    /// As many of a message's values as fit in `room`; `None` if it shows none.
    pub fn fit(recording: &Recording, id: MessageId, room: f64) -> Option<Self> {
        let (mut labels, mut more) = labels(recording.trace(), &recording.trace().messages[id as usize]);
        let cell_width = |labels: &[String]| {
            labels.iter().map(|label| width_of(label, CHARACTER) + PADDING).fold(NARROWEST, f64::max).ceil()
        };
        let taken = |labels: &[String], more| total_width(labels.len(), cell_width(labels), more);
        while labels.len() > 1 && taken(&labels, more) > room {
            labels.pop();
            more = true;
        }
        if taken(&labels, more) > room {
            let room = room - PADDING - if more { ELLIPSIS } else { 0.0 };
            labels[0] = shorten(labels.first()?, (room / CHARACTER) as usize);
        }
        let origin = origin(recording, id);
        (!labels.is_empty()).then(|| Self { cell_width: cell_width(&labels), labels, more, origin })
    }

    pub fn width(&self) -> f64 {
        total_width(self.labels.len(), self.cell_width, self.more)
    }

    /// `left` is the middle of the row's left edge. Cells that are not `filled` await their values.
    pub fn draw(&self, left: Point, filled: bool, shapes: &mut Vec<Shape>) {
        let mut x = left.x;
        for label in &self.labels {
            let area = rect(x, left.y - HEIGHT / 2.0, self.cell_width, HEIGHT);
            let (modifier, label) =
                if filled && label != "?" { ("", label.as_str()) } else { ("empty", "?") };
            shapes.push(Shape::boxed("cell", area, 4.0).of(self.origin).modified(modifier));
            shapes.push(Shape::text("value", area.centre(), label).modified(modifier));
            x += self.cell_width + GAP;
        }
        if self.more {
            shapes.push(Shape::text("name", point(x + 1.0, left.y), "…"));
        }
    }
}

fn total_width(cells: usize, cell_width: f64, more: bool) -> f64 {
    cells as f64 * (cell_width + GAP) - GAP + if more { ELLIPSIS } else { 0.0 }
}

/// Values that a rank passes on unchanged, from the buffer they came into, keep their colour.
fn origin(recording: &Recording, id: MessageId) -> Rank {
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
