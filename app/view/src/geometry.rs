//! Points and rectangles, in CSS pixels.

use std::fmt;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    pub x: f64,
    pub y: f64,
    pub width: f64,
    pub height: f64,
}

pub fn point(x: f64, y: f64) -> Point {
    Point { x, y }
}

pub fn rect(x: f64, y: f64, width: f64, height: f64) -> Rect {
    Rect { x, y, width, height }
}

/// The points joined by straight lines, as the `d` of an SVG path.
pub fn stroke(points: &[Point]) -> String {
    let mut path = String::new();
    for (index, at) in points.iter().enumerate() {
        for (command, length) in [(if index == 0 { 'M' } else { 'L' }, at.x), (' ', at.y)] {
            path.push(command);
            Tenths::of(length).append_to(&mut path);
        }
    }
    path
}

/// A length in a path. Floats are slow to print.
#[derive(Clone, Copy)]
pub struct Tenths(i32);

impl Tenths {
    pub fn of(pixels: f64) -> Self {
        Self((pixels * 10.0).round() as i32)
    }

    /// Several times as quick as `write!`.
    pub fn append_to(self, path: &mut String) {
        fn digits(number: u32, path: &mut String) {
            if number >= 10 {
                digits(number / 10, path);
            }
            path.push(char::from(b'0' + (number % 10) as u8));
        }
        path.extend((self.0 < 0).then_some('-'));
        digits(self.0.unsigned_abs() / 10, path);
        path.push('.');
        digits(self.0.unsigned_abs() % 10, path);
    }
}

impl fmt::Display for Tenths {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let mut text = String::new();
        self.append_to(&mut text);
        out.write_str(&text)
    }
}

impl Point {
    pub fn towards(self, other: Self, share: f64) -> Self {
        point(self.x + (other.x - self.x) * share, self.y + (other.y - self.y) * share)
    }

    pub fn distance(self, other: Self) -> f64 {
        (other.x - self.x).hypot(other.y - self.y)
    }

    /// The two back corners of an arrowhead at this point, for a line that comes from `tail`.
    pub fn barbs(self, tail: Self, length: f64) -> [Self; 2] {
        let base = self.towards(tail, length / self.distance(tail).max(1e-9));
        let (dx, dy) = ((self.x - base.x) * 0.45, (self.y - base.y) * 0.45);
        [point(base.x - dy, base.y + dx), point(base.x + dy, base.y - dx)]
    }
}

impl Rect {
    pub fn around(centre: Point, width: f64, height: f64) -> Self {
        rect(centre.x - width / 2.0, centre.y - height / 2.0, width, height)
    }

    pub fn right(self) -> f64 {
        self.x + self.width
    }

    pub fn bottom(self) -> f64 {
        self.y + self.height
    }

    pub fn centre(self) -> Point {
        point(self.x + self.width / 2.0, self.y + self.height / 2.0)
    }

    pub fn grown(self, by: f64) -> Self {
        Self::around(self.centre(), self.width + 2.0 * by, self.height + 2.0 * by)
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.x < other.right() && other.x < self.right() && self.y < other.bottom() && other.y < self.bottom()
    }

    pub fn contains(self, other: Self) -> bool {
        self.x <= other.x
            && other.right() <= self.right()
            && self.y <= other.y
            && other.bottom() <= self.bottom()
    }
}

#[test]
fn a_stroke_is_written_in_tenths() {
    assert_eq!(stroke(&[point(0.0, -0.44), point(1203.06, -9.97)]), "M0.0 -0.4L1203.1 -10.0");
}
