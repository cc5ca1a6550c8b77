//! Many outlines as few paths, one for each look. A browser's work for a frame grows with the elements that
//! change, and hardly with their length.

use std::collections::BTreeMap;
use std::fmt::Write;

use ranklab_trace::Rank;

use super::{Form, Shape};
use crate::RANK_COLOURS;
use crate::geometry::{Rect, Tenths};

/// By class, modifier and colour.
#[derive(Default)]
pub struct Bundles(BTreeMap<(&'static str, &'static str, Option<Rank>), String>);

impl Bundles {
    /// The path to add to.
    pub fn path(&mut self, class: &'static str, modifier: &'static str, rank: Option<Rank>) -> &mut String {
        self.0.entry((class, modifier, rank.map(|rank| rank % RANK_COLOURS))).or_default()
    }

    /// A shape that is no path is left out.
    pub fn add(&mut self, shape: Shape) {
        if let Form::Path(outline) = &shape.form {
            *self.path(shape.class, shape.modifier, shape.rank) += outline;
        }
    }

    pub fn shapes(self) -> impl Iterator<Item = Shape> {
        self.0.into_iter().map(|((class, modifier, rank), path)| Shape {
            rank,
            ..Shape::new(class, Form::Path(path)).modified(modifier)
        })
    }
}

/// Adds a box with round corners to a path.
pub fn rounded(path: &mut String, area: Rect, radius: f64) {
    let radius = radius.min(area.width / 2.0).min(area.height / 2.0).max(0.0);
    let [x, y, across, down, r] = [
        area.x + radius,
        area.y,
        (area.width - 2.0 * radius).max(0.0),
        (area.height - 2.0 * radius).max(0.0),
        radius,
    ]
    .map(Tenths::of);
    let corner = format!("a{r} {r} 0 0 1 ");
    _ = write!(
        path,
        "M{x} {y}h{across}{corner}{r} {r}v{down}{corner}-{r} {r}h-{across}{corner}-{r}-{r}v-{down}{corner}{r}-{r}z"
    );
}
