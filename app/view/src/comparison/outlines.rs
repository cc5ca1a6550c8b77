//! A drawing's many bars and arrows as a few paths.

use std::fmt::Write;

use super::Drawing;
use crate::geometry::Tenths;
use crate::moment::State;
use crate::ranks::Shape;
use crate::ranks::bundles::{Bundles, rounded};

impl Drawing {
    pub fn bar_paths(&self) -> Vec<Shape> {
        let mut bundles = Bundles::default();
        for bar in &self.bars {
            rounded(bundles.path("stretch", State::from(bar.activity).name(), None), bar.area, 1.5);
        }
        bundles.shapes().collect()
    }

    pub fn arrow_paths(&self) -> Vec<Shape> {
        let mut bundles = Bundles::default();
        for arrow in &self.arrows {
            let [left, right] = arrow.to.barbs(arrow.from, 8.0);
            let [from, base, tip, left, right] =
                [arrow.from, left.towards(right, 0.5), arrow.to, left, right]
                    .map(|at| format!("{} {}", Tenths::of(at.x), Tenths::of(at.y)));
            let (modifier, rank) = (if arrow.is_handshake { "handshake" } else { "" }, Some(arrow.rank));
            _ = write!(bundles.path("shaft", modifier, rank), "M{from}L{base}");
            _ = write!(bundles.path("tip", "", rank), "M{tip}L{left} {right}z");
        }
        bundles.shapes().collect()
    }
}
