//! The course of a link or a route. It breaks where it leaves one edge of a torus for the other.

use crate::geometry::{Point, Rect, point, rect, stroke};

const ARC_SEGMENTS: u32 = 8;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Line {
    /// Each has at least two points.
    pieces: Vec<Vec<Point>>,
}

impl Line {
    /// As the `d` of an SVG path.
    pub fn path(&self) -> String {
        self.pieces.iter().map(|piece| stroke(piece)).collect()
    }

    /// The point after this share of the length.
    pub fn at(&self, share: f64) -> Point {
        let mut left = share * self.segments().map(|[from, to]| from.distance(to)).sum::<f64>();
        let mut end = Point::default();
        for [from, to] in self.segments() {
            let length = from.distance(to);
            if left < length {
                return from.towards(to, left / length);
            }
            (left, end) = (left - length, to);
        }
        end
    }

    /// The path of an arrowhead at the end.
    pub fn head(&self, length: f64) -> String {
        self.segments().last().map_or_else(String::new, |[tail, tip]| {
            let [left, right] = tip.barbs(tail, length);
            Self { pieces: vec![vec![tip, left, right]] }.path() + "z"
        })
    }

    /// To the right of the middle of the first segment.
    pub fn beside(&self, distance: f64) -> Point {
        let [from, to] = shifted(self.segments().next().unwrap_or_default(), distance);
        from.towards(to, 0.5)
    }

    /// Without the parts that lie in the areas at its two ends.
    #[must_use]
    pub fn between(mut self, start: Rect, end: Rect) -> Self {
        if let Some(first) = self.pieces.first_mut() {
            leave(first, start);
        }
        if let Some(last) = self.pieces.last_mut() {
            last.reverse();
            leave(last, end);
            last.reverse();
        }
        self
    }

    /// Each piece lies `offset` to the right of the one given.
    pub(crate) fn straight(pieces: &[[Point; 2]], offset: f64) -> Self {
        Self { pieces: pieces.iter().map(|piece| shifted(*piece, offset).into()).collect() }
    }

    /// It swings out to the right, by at most `swing`.
    pub(super) fn arc(from: Point, to: Point, swing: f64) -> Self {
        let swing = swing.min(from.distance(to) / 8.0);
        let along = |index: u32| {
            let share = f64::from(index) / f64::from(ARC_SEGMENTS);
            let [from, to] = shifted([from, to], 4.0 * swing * share * (1.0 - share));
            from.towards(to, share)
        };
        Self { pieces: vec![(0..=ARC_SEGMENTS).map(along).collect()] }
    }

    pub(super) fn then(mut self, next: Self) -> Self {
        let mut pieces = next.pieces.into_iter();
        if let Some(last) = self.pieces.last_mut() {
            last.extend(pieces.next().unwrap_or_default());
        }
        self.pieces.extend(pieces);
        self
    }

    fn segments(&self) -> impl Iterator<Item = [Point; 2]> {
        self.pieces.iter().flat_map(|piece| piece.windows(2).map(|pair| [pair[0], pair[1]]))
    }
}

fn shifted([from, to]: [Point; 2], offset: f64) -> [Point; 2] {
    let scale = offset / from.distance(to).max(1e-9);
    [from, to].map(|at| point(at.x - (to.y - from.y) * scale, at.y + (to.x - from.x) * scale))
}

/// Makes the piece start where it first leaves the area.
fn leave(piece: &mut Vec<Point>, area: Rect) {
    let outside = piece.iter().position(|at| !area.contains(rect(at.x, at.y, 0.0, 0.0)));
    let Some(outside @ 1..) = outside else { return };
    let (from, to) = (piece[outside - 1], piece[outside]);
    let share = |from: f64, to: f64, low: f64, high: f64| {
        if (low..=high).contains(&to) { 1.0 } else { (to.clamp(low, high) - from) / (to - from) }
    };
    let share = share(from.x, to.x, area.x, area.right()).min(share(from.y, to.y, area.y, area.bottom()));
    piece[outside - 1] = from.towards(to, share);
    piece.drain(..outside - 1);
}
