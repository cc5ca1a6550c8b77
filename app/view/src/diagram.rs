//! What the pictures of datatypes and of collectives share: cells, labels that fit, and tables.

use ranklab_trace::{Rank, Text};

use crate::geometry::{Point, Rect, rect};
use crate::ranks::{CHARACTER, Shape, width_of};

pub(crate) const MARGIN: f64 = 14.0;
/// The advance of one character of the smaller monospaced text.
pub(crate) const TINY_CHARACTER: f64 = 6.0;
/// The least height of a cell that holds a label.
pub(crate) const LOWEST_LABELLED: f64 = 12.0;

/// A picture's equivalent in words. The first cell of each row heads it.
#[derive(Clone, Debug, PartialEq)]
pub struct Table {
    pub caption: Text,
    pub head: Vec<Text>,
    pub rows: Vec<Vec<String>>,
}

/// The first of the `choices` that fits, in the middle of `area`. The type shrinks before a choice is given up.
pub(crate) fn fitted(class: &'static str, area: Rect, choices: &[String]) -> Option<Shape> {
    choices.iter().filter(|_| area.height >= LOWEST_LABELLED).find_map(|choice| {
        let fits = |character, room| width_of(choice, character) + room <= area.width;
        let is_roomy = fits(CHARACTER, 5.0) && area.height >= 16.0;
        let shape = || Shape::text(class, area.centre(), choice).modified(if is_roomy { "" } else { "tiny" });
        fits(TINY_CHARACTER, 2.0).then(shape)
    })
}

/// A cell's box, with corners that suit its size.
pub(crate) fn cell(class: &'static str, area: Rect) -> Shape {
    Shape::boxed(class, area, corner(area))
}

/// The radius of a cell's corners.
pub(crate) fn corner(area: Rect) -> f64 {
    (area.width.min(area.height) / 5.0).min(4.0)
}

/// A rank's number in its colour.
pub(crate) fn badge(rank: Rank, centre: Point) -> [Shape; 2] {
    let width = (width_of(&rank.to_string(), 6.8) + 6.0).max(19.0);
    let pill = Shape::boxed("badge", Rect::around(centre, width, 19.0), 9.5).of(rank);
    [pill, Shape::text("badge-number", centre, rank)]
}

/// The area on its way from one place to another, gathering speed and then slowing down.
pub(crate) fn gliding(from: Rect, to: Rect, share: f64) -> Rect {
    let eased = share * share * (3.0 - 2.0 * share);
    let between = |from: f64, to: f64| from + (to - from) * eased;
    rect(
        between(from.x, to.x),
        between(from.y, to.y),
        between(from.width, to.width),
        between(from.height, to.height),
    )
}
