//! The Ranks view as a list of SVG shapes: cards or a grid, and the messages between them.

mod card;
mod cells;
mod grid;
mod layout;
mod route;
mod traffic;

use ranklab_catalogue::Catalogue;
use ranklab_trace::{Rank, Time};

use crate::Recording;
use crate::geometry::{Point, Rect};
pub use layout::Layout;
pub use traffic::traffic;

/// The advance of one character of the picture's monospaced text.
pub(crate) const CHARACTER: f64 = 7.2;
/// A generous average for its small proportional text.
pub(crate) const SMALL_CHARACTER: f64 = 6.1;

#[derive(Clone, Debug, PartialEq)]
pub struct Shape {
    pub class: &'static str,
    /// A second class: a state, or nothing.
    pub modifier: &'static str,
    /// Whose colour it has.
    pub rank: Option<Rank>,
    pub form: Form,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Form {
    Box {
        area: Rect,
        radius: f64,
    },
    /// Centred vertically on its point; its class anchors it sideways.
    Text {
        at: Point,
        text: String,
    },
    Path(String),
}

/// The ranks themselves at `time`.
pub fn ranks(recording: &Recording, layout: &Layout, time: Time, catalogue: &Catalogue) -> Vec<Shape> {
    if layout.is_grid {
        return grid::draw(recording, layout, time);
    }
    let mut shapes = Vec::new();
    for rank in 0..recording.rank_count() {
        card::draw(recording, rank, layout.area(rank), time, catalogue, &mut shapes);
    }
    shapes
}

impl Shape {
    pub(crate) fn new(class: &'static str, form: Form) -> Self {
        Self { class, modifier: "", rank: None, form }
    }

    pub(crate) fn boxed(class: &'static str, area: Rect, radius: f64) -> Self {
        Self::new(class, Form::Box { area, radius })
    }

    pub(crate) fn text(class: &'static str, at: Point, text: impl ToString) -> Self {
        Self::new(class, Form::Text { at, text: text.to_string() })
    }

    pub(crate) fn of(self, rank: Rank) -> Self {
        Self { rank: Some(rank), ..self }
    }

    pub(crate) fn modified(self, modifier: &'static str) -> Self {
        Self { modifier, ..self }
    }
}

pub(crate) fn width_of(text: &str, character: f64) -> f64 {
    text.chars().count() as f64 * character
}
