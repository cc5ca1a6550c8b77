//! An all-to-all schedule as the torus and tree labs show it.
//!
//! A [`Proof`] is a schedule that the checker has been through, and no other step can be shown. A [`Frame`]
//! is one of its steps, and a [`Board`] draws that. A [`Contest`] compares the costs of several schedules.

mod board;
mod contest;
mod frame;
mod holdings;
mod program;
mod proof;
pub(crate) mod start;

pub use board::{Board, Traffic};
pub use contest::{Contest, Entry, Figure, LARGEST_BLOCK, MOST_PENALTY, Pricing, Row, block_sizes};
pub use frame::{Frame, Journey};
pub use holdings::Closeup;
pub use proof::Proof;
use ranklab_trace::{Rank, Text, Value};

use crate::geometry::{Rect, Tenths};
use crate::ranks::{Form, Shape};

/// The shapes that an algorithm's refusal offers instead.
pub fn nearest_shapes(refusal: &Text) -> Vec<String> {
    let Some((_, Value::List(shapes))) = refusal.values.iter().find(|(name, _)| name == "nearest") else {
        return Vec::new();
    };
    shapes
        .iter()
        .filter_map(|shape| if let Value::Code(shape) = shape { Some(shape.clone()) } else { None })
        .collect()
}

/// One path for each class and colour, so that thousands of cells and arrows are a handful of elements.
#[derive(Default)]
struct Batch(Vec<(&'static str, Option<Rank>, String)>);

impl Batch {
    fn add(&mut self, class: &'static str, colour: Option<Rank>, path: &str) {
        self.path(class, colour).push_str(path);
    }

    fn add_box(&mut self, class: &'static str, colour: Option<Rank>, Rect { x, y, width, height }: Rect) {
        let path = self.path(class, colour);
        for (command, length) in [('M', x), (' ', y), ('h', width), ('v', height), ('H', x)] {
            path.push(command);
            Tenths::of(length).append_to(path);
        }
        path.push('z');
    }

    fn path(&mut self, class: &'static str, colour: Option<Rank>) -> &mut String {
        let index =
            self.0.iter().position(|known| (known.1, known.0) == (colour, class)).unwrap_or_else(|| {
                self.0.push((class, colour, String::new()));
                self.0.len() - 1
            });
        &mut self.0[index].2
    }

    fn shapes(self) -> Vec<Shape> {
        let shape = |(class, rank, path)| Shape { rank, ..Shape::new(class, Form::Path(path)) };
        self.0.into_iter().map(shape).collect()
    }
}
