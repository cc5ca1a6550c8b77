//! Draws what a node holds, as one cell for each destination.

use ranklab_net::topology::{Topology, Vertex};
use ranklab_trace::Rank;

use super::frame::Pile;
use super::{Batch, Frame};
use crate::RANK_COLOURS;
use crate::diagram::fitted;
use crate::geometry::{Point, Rect, point, rect};
use crate::network::Map;
use crate::ranks::Shape;

/// A cell's share of the distance to the next.
const CELL_SHARE: f64 = 0.84;
/// A cell this high has room for a count under its destination.
const TWO_LINES: f64 = 27.0;

/// The cells of one node, in a square of side 1. On a torus they lie as the nodes do.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Miniature(Vec<Rect>);

/// One node's cells, large enough to carry numbers.
#[derive(Clone, Debug, PartialEq)]
pub struct Closeup {
    pub side: f64,
    cells: Miniature,
}

impl Miniature {
    pub fn of(topology: &Topology, map: &Map) -> Self {
        let abreast = f64::from(topology.nodes()).sqrt().ceil() as u32;
        let centre = |node: Vertex| match topology {
            Topology::Grid(_) => point(map.area(node).centre().x / map.stretch, map.area(node).centre().y),
            Topology::Tree(_) => point((node % abreast).into(), (node / abreast).into()),
        };
        let centres: Vec<_> = (0..topology.nodes()).map(centre).collect();
        let apart = |pair: &[Point]| (pair[0].x - pair[1].x).abs().max((pair[0].y - pair[1].y).abs());
        let pitch = centres.windows(2).map(apart).fold(f64::INFINITY, f64::min);
        let corner = |pick: fn(f64, f64) -> f64| {
            centres.iter().fold(centres[0], |corner, at| point(pick(corner.x, at.x), pick(corner.y, at.y)))
        };
        let (low, high) = (corner(f64::min), corner(f64::max));
        let (middle, span) = (low.towards(high, 0.5), apart(&[low, high]) + pitch);
        let side = CELL_SHARE * pitch / span;
        let cell = |at: &Point| {
            Rect::around(point(0.5 + (at.x - middle.x) / span, 0.5 + (at.y - middle.y) / span), side, side)
        };
        Self(centres.iter().map(cell).collect())
    }

    pub fn cell(&self, destination: Vertex, within: Rect) -> Rect {
        let Rect { x, y, width, height } = self.0[destination as usize];
        rect(
            within.x + x * within.width,
            within.y + y * within.height,
            width * within.width,
            height * within.height,
        )
    }
}

impl Closeup {
    pub fn new(topology: &Topology) -> Self {
        let cells = Miniature::of(topology, &Map::new(topology, 1000.0, 1000.0));
        Self { side: (34.0 / cells.0[0].width).clamp(120.0, 232.0), cells }
    }

    pub fn destination_at(&self, at: Point) -> Option<Vertex> {
        let spot = rect(at.x, at.y, 0.0, 0.0);
        (0..self.cells.0.len() as Vertex)
            .find(|destination| self.cell(*destination).grown(1.0).contains(spot))
    }

    pub fn draw(&self, frame: &Frame, node: Vertex) -> Vec<Shape> {
        let (mut cells, mut labels) = (Batch::default(), Vec::new());
        for (destination, pile) in (0..).zip(frame.piles(node)) {
            let (mut area, (class, colour)) = (self.cell(destination), look(*pile, destination == node));
            let ink = if colour.is_some() { "pile-name on-colour" } else { "pile-name" };
            cells.add_box(class, colour, area.grown(-1.0));
            if pile.blocks > 1 && area.height >= TWO_LINES {
                let count = point(area.centre().x, area.y + 0.76 * area.height);
                labels.push(Shape::text(ink, count, format!("×{}", pile.blocks)).modified("tiny"));
                area.height *= 0.62;
            }
            labels.extend(fitted(ink, area, &[destination.to_string()]).filter(|_| area.width >= 15.0));
        }
        [cells.shapes(), labels].concat()
    }

    fn cell(&self, destination: Vertex) -> Rect {
        self.cells.cell(destination, rect(0.0, 0.0, self.side, self.side))
    }
}

/// A cell's class and colour.
pub(super) fn look(pile: Pile, is_home: bool) -> (&'static str, Option<Rank>) {
    const GREEN: Rank = 2;
    match pile {
        Pile { blocks: 0, .. } => ("pile none", None),
        Pile { leaving: Some(colour), .. } => ("pile leaves", Some(colour)),
        _ if is_home => ("pile arrived", Some(GREEN)),
        _ => ("pile stays", None),
    }
}

/// For a node too small for cells: bands that are as high as its piles, of which `full` blocks fill it.
pub(super) fn gauge(frame: &Frame, node: Vertex, area: Rect, full: u32, batch: &mut Batch) {
    // From the bottom: those at home, those that leave by colour, and those that stay.
    let mut bands = [Pile::default(); RANK_COLOURS as usize + 2];
    for (destination, pile) in (0..).zip(frame.piles(node)) {
        let resting = if destination == node { 0 } else { RANK_COLOURS + 1 };
        let band = &mut bands[pile.leaving.map_or(resting, |colour| colour + 1) as usize];
        *band = Pile { blocks: band.blocks + pile.blocks, ..*pile };
    }
    let mut bottom = area.bottom();
    for (index, band) in bands.into_iter().enumerate().filter(|(_, band)| band.blocks > 0) {
        let ((class, colour), height) =
            (look(band, index == 0), area.height * f64::from(band.blocks) / f64::from(full));
        bottom -= height;
        batch.add_box(class, colour, rect(area.x, bottom, area.width, height));
    }
}
