//! Many ranks as tiles, shaded by state like the timeline's bars.

use std::fmt::Write;

use ranklab_trace::Time;

use super::bundles::{Bundles, rounded};
use super::{Form, Layout, Shape};
use crate::Recording;
use crate::geometry::Tenths;
use crate::geometry::{Rect, point};
use crate::moment::State;

/// Smaller tiles carry no number.
const SMALLEST_NUMBERED: f64 = 21.0;

pub fn draw(recording: &Recording, layout: &Layout, time: Time) -> Vec<Shape> {
    let states = recording.states(time);
    if layout.first.width >= SMALLEST_NUMBERED { numbered(&states, layout) } else { merged(&states, layout) }
}

fn numbered(states: &[State], layout: &Layout) -> Vec<Shape> {
    let (mut tiles, mut stripes) = (Bundles::default(), Bundles::default());
    for (rank, state) in (0..).zip(states) {
        let area = layout.area(rank);
        let stripe = Rect::around(point(area.centre().x, area.bottom() + 3.0), area.width - 6.0, 3.0);
        rounded(tiles.path("tile", state.name(), None), area, 5.0);
        rounded(stripes.path("badge", "", Some(rank)), stripe, 1.5);
    }
    let number = |rank| Shape::text("tile-number", layout.area(rank).centre(), rank);
    // As many shapes in every frame, so that each number keeps its element.
    let unused = std::iter::repeat(Shape::new("tile", Form::Path(String::new())));
    let tiles = tiles.shapes().chain(unused).take(State::COUNT);
    stripes.shapes().chain(tiles).chain((0..layout.count).map(number)).collect()
}

/// Neighbours in one state are one bar, which a mesh of gaps cuts into tiles again.
fn merged(states: &[State], layout: &Layout) -> Vec<Shape> {
    let mut tiles = Bundles::default();
    let mut rank = 0;
    for run in states.chunks(layout.columns as usize).flat_map(|row| row.chunk_by(|a, b| a == b)) {
        let (first, last) = (layout.area(rank), layout.area(rank + run.len() as u32 - 1));
        rank += run.len() as u32;
        let [x, y, right, bottom] = [first.x, first.y, last.right(), first.bottom()].map(Tenths::of);
        _ = write!(tiles.path("tile small", run[0].name(), None), "M{x} {y}H{right}V{bottom}H{x}z");
    }
    tiles.shapes().chain([gaps(layout)]).collect()
}

fn gaps(layout: &Layout) -> Shape {
    let (first, gap, mut path) = (layout.first, layout.gap, String::new());
    let (columns, rows) = (layout.columns, layout.count.div_ceil(layout.columns));
    let height = f64::from(rows) * (first.height + gap);
    for column in (0..columns - 1).filter(|_| gap > 0.0) {
        _ = write!(path, "M{} {}h{gap}v{height}h-{gap}z", layout.area(column).right(), first.y);
    }
    Shape::new("tile-gaps", Form::Path(path))
}
