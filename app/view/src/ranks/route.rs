//! The curve that a message follows from one rank to another.

use ranklab_trace::Rank;

use super::{Form, Layout};
use crate::geometry::Tenths;
use crate::geometry::{Point, point};

/// Between cards this far apart, a message goes straight across.
const DIRECT_GAP: f64 = 140.0;
/// The room between an arrow's end and its card.
const CLEARANCE: f64 = 3.0;
const ARROWHEAD: f64 = 8.0;

/// A cubic Bézier curve. The two directions between a pair of ranks keep apart.
#[derive(Clone, Copy)]
pub struct Route([Point; 4]);

impl Route {
    pub fn new(layout: &Layout, from: Rank, to: Rank) -> Self {
        let (source, target) = (layout.area(from), layout.area(to));
        let (a, b) = (source.centre(), target.centre());
        if layout.is_grid {
            return Self::bowed(a, b, source.width / 2.0);
        }
        let ((from_row, from_column), (to_row, to_column)) = (layout.cell(from), layout.cell(to));
        let rightwards = (b.x - a.x).signum();
        if from_row == to_row && from_column.abs_diff(to_column) == 1 && layout.gap >= DIRECT_GAP {
            let (reach, y) = (rightwards * (source.width / 2.0 + CLEARANCE), a.y - rightwards * 28.0);
            return Self::straight(point(a.x + reach, y), point(b.x - reach, y));
        }
        let inwards = |row| if row == 0 { 1.0 } else { -1.0 };
        let edge = |centre: Point, row| centre.y + inwards(row) * (source.height / 2.0 + CLEARANCE);
        let (from_y, to_y) = (edge(a, from_row), edge(b, to_row));
        if from_row == to_row {
            // The farther it goes, the deeper it dips into the channel.
            let span = f64::from(from_column.abs_diff(to_column));
            let depth = inwards(from_row) * layout.channel * (0.36 + 0.1 * span + 0.07 * rightwards).min(0.9);
            let inset = rightwards * source.width * (0.14 - 0.08 * rightwards);
            let (start, end) = if from == to { (a.x - 30.0, a.x + 30.0) } else { (a.x + inset, b.x - inset) };
            let points = [(start, from_y), (start, from_y + depth), (end, to_y + depth), (end, to_y)];
            return Self(points.map(|(x, y)| point(x, y)));
        }
        let lane = inwards(from_row) * source.width * if a.x == b.x { 0.26 } else { 0.1 };
        let lean = if a.x == b.x { 0.0 } else { rightwards * source.width * 0.24 };
        Self::straight(point(a.x + lane + lean, from_y), point(b.x + lane - lean, to_y))
    }

    fn straight(start: Point, end: Point) -> Self {
        Self([start, start.towards(end, 1.0 / 3.0), start.towards(end, 2.0 / 3.0), end])
    }

    /// From the rim of one tile to the rim of another, bent to the left.
    fn bowed(a: Point, b: Point, radius: f64) -> Self {
        let b = if a == b { point(a.x + radius, a.y) } else { b };
        let length = a.distance(b);
        let bend = (length * 0.14).min(26.0) / length;
        let aside = |at: Point| point(at.x + (b.y - a.y) * bend, at.y - (b.x - a.x) * bend);
        let (first, second) = (aside(a.towards(b, 0.4)), aside(a.towards(b, 0.6)));
        let rim =
            |centre: Point, to: Point| centre.towards(to, (radius * 0.8 / centre.distance(to)).min(0.8));
        Self([rim(a, first), first, second, rim(b, second)])
    }

    pub fn at(self, share: f64) -> Point {
        self.until(share).0[3]
    }

    /// The first part of the curve.
    pub fn until(self, share: f64) -> Self {
        let [a, b, c, d] = self.0;
        let (ab, bc, cd) = (a.towards(b, share), b.towards(c, share), c.towards(d, share));
        let (abc, bcd) = (ab.towards(bc, share), bc.towards(cd, share));
        Self([a, ab, abc, abc.towards(bcd, share)])
    }

    pub fn line(self) -> Form {
        let [a, b, c, d] = self.0.map(coordinates);
        Form::Path(format!("M{a}C{b} {c} {d}"))
    }

    pub fn arrowhead(self) -> Form {
        let tip = self.0[3];
        let [left, right] = tip.barbs(self.at(0.93), ARROWHEAD).map(coordinates);
        Form::Path(format!("M{}L{left} {right}z", coordinates(tip)))
    }
}

fn coordinates(point: Point) -> String {
    format!("{} {}", Tenths::of(point.x), Tenths::of(point.y))
}
