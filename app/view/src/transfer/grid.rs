//! Where each byte of a buffer is drawn. A matrix, an array of structs and a plain strip are all one
//! strip of bytes, cut into rows of different lengths.

use std::ops::Range;

use ranklab_trace::{Layout, Object};

use super::axis::Axis;
use crate::geometry::{Point, Rect, point, rect};

/// A longer struct does not fit in one row, and is shown as bytes.
const LONGEST_STRUCT: u64 = 96;
const WIDEST_BYTE: f64 = 22.0;
/// Below this, columns are folded rather than squeezed.
const NARROWEST_CELL: f64 = 9.0;
const ROW_HEIGHTS: Range<f64> = 18.0..36.0;
/// Above each row of a strip of bytes.
pub const RULER: f64 = 16.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Style {
    /// As the matrix, array or struct that the program declares.
    Declared,
    Bytes,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Matrix,
    Array,
    Structs,
    Strip,
}

/// Addresses count bytes from the start of the C object.
pub struct Grid {
    pub kind: Kind,
    pub corner: Point,
    pub row_bytes: i64,
    pub column_bytes: i64,
    pub rows: Axis,
    pub columns: Axis,
}

impl Grid {
    /// `cell_width` is what a value's label would like.
    pub fn new(layout: &Layout, style: Style, cell_width: f64, room: Rect) -> Self {
        let kind = kind(layout.object.as_ref(), style);
        let (columns, column_bytes, column_width) = columns(layout, kind, cell_width, room.width);
        let row_bytes = columns.saturating_mul(column_bytes);
        let first_and_last = [layout.entries.first(), layout.entries.last()].into_iter().flatten();
        let entries = first_and_last.chain(&layout.entries);
        let addresses: Vec<_> = entries.map(|entry| address(layout, entry.offset)).collect();
        let lines = |line_of: &dyn Fn(i64) -> i64| {
            let mut lines: Vec<_> = addresses.iter().map(|address| line_of(*address)).collect();
            lines.dedup();
            lines
        };
        let wanted_rows = lines(&|address| address.div_euclid(row_bytes));
        let all_rows = match &layout.object {
            Some(object) => 0..(length(object).saturating_add(row_bytes - 1) / row_bytes),
            None => wanted_rows.iter().min().map_or(0..0, |&first| first..first),
        };
        let ruler = if kind == Kind::Strip { RULER } else { 0.0 };
        let row_count = (all_rows.end - all_rows.start).max(1) as f64;
        let pitch =
            (room.height / row_count).floor().clamp(ROW_HEIGHTS.start + ruler, ROW_HEIGHTS.end + ruler);
        let wanted_columns = lines(&|address| address.rem_euclid(row_bytes) / column_bytes);
        Self {
            kind,
            corner: point(room.x, room.y),
            row_bytes,
            column_bytes,
            rows: Axis::new(all_rows, &wanted_rows, pitch, room.height),
            columns: Axis::new(0..columns, &wanted_columns, column_width, room.width),
        }
    }

    /// The box of some bytes, up to the end of their row; if they are folded away, a speck in the fold.
    pub fn place(&self, address: i64, size: u64) -> Result<Rect, Rect> {
        let within = address.rem_euclid(self.row_bytes);
        let end = within.saturating_add_unsigned(size).min(self.row_bytes);
        let row = self.rows.find(address.div_euclid(self.row_bytes));
        let area = self.stretch(row.unwrap_or_else(|fold| fold), within..end);
        match (row, self.columns.find(within / self.column_bytes)) {
            (Ok(_), Ok(_)) => Ok(area.grown(-(area.width / 8.0).min(1.5))),
            _ => Err(Rect::around(point(area.x, area.y), 2.0, 2.0)),
        }
    }

    /// The part of each row on show that these bytes cover.
    pub fn cover(&self, bytes: &Range<i64>) -> Vec<(Range<i64>, Rect)> {
        let part = |&(row, y): &(i64, f64)| {
            let first = row.saturating_mul(self.row_bytes);
            let part = bytes.start.max(first)..bytes.end.min(first.saturating_add(self.row_bytes));
            (!part.is_empty()).then(|| (part.clone(), self.stretch(y, part.start - first..part.end - first)))
        };
        self.rows.lines.iter().filter_map(part).collect()
    }

    fn stretch(&self, y: f64, within: Range<i64>) -> Rect {
        let per_byte = self.columns.pitch / self.column_bytes as f64;
        let edge = |byte: i64, side: i64| match self.columns.find(byte / self.column_bytes) {
            Ok(x) => x + (byte % self.column_bytes + side) as f64 * per_byte,
            Err(fold) => fold,
        };
        let (left, right) = (edge(within.start, 0), edge((within.end - 1).max(within.start), 1));
        let ruler = if self.kind == Kind::Strip { RULER } else { 0.0 };
        rect(self.corner.x + left, self.corner.y + y + ruler, right - left, self.rows.pitch - ruler)
    }

    pub fn area(&self) -> Rect {
        rect(self.corner.x, self.corner.y, self.columns.length, self.rows.length)
    }
}

/// Of a displacement in a type map.
pub fn address(layout: &Layout, displacement: i64) -> i64 {
    displacement.saturating_add(layout.object.as_ref().map_or(0, |object| object.start))
}

/// In bytes.
pub fn length(object: &Object) -> i64 {
    let bytes = object.dimensions.iter().fold(object.element_size, |bytes, each| bytes.saturating_mul(*each));
    bytes.try_into().unwrap_or(i64::MAX)
}

pub fn has_members(object: &Object) -> bool {
    object.scalars.iter().any(|scalar| !scalar.member.is_empty())
}

fn kind(object: Option<&Object>, style: Style) -> Kind {
    match object.filter(|object| style == Style::Declared && length(object) > 0) {
        Some(object) if has_members(object) && object.element_size <= LONGEST_STRUCT => Kind::Structs,
        Some(object) if !has_members(object) && object.dimensions.len() > 1 => Kind::Matrix,
        Some(object) if !has_members(object) => Kind::Array,
        _ => Kind::Strip,
    }
}

/// How many there are, and the bytes and the width of each.
fn columns(layout: &Layout, kind: Kind, cell_width: f64, room: f64) -> (i64, i64, f64) {
    let Some(object) = layout.object.as_ref().filter(|_| kind != Kind::Strip) else {
        let largest = layout.entries.iter().map(|entry| entry.size).max().unwrap_or(4).max(1);
        let word = 8.0 * (0.85 * cell_width / largest as f64).clamp(7.0, WIDEST_BYTE);
        let needed = layout.object.as_ref().map_or(i64::MAX, |object| length(object).saturating_add(7) / 8);
        return (((room / word) as i64).min(needed).max(1), 8, word.min(room));
    };
    let size = object.element_size as i64;
    let last = object.dimensions.last().map_or(1, |&last| last as i64);
    match kind {
        Kind::Structs => (1, size, room.min(size as f64 * 14.0)),
        Kind::Matrix if room / last as f64 >= NARROWEST_CELL => {
            (last, size, cell_width.min(room / last as f64))
        }
        Kind::Matrix => (last, size, cell_width),
        _ => {
            let most = ((room / (0.7 * cell_width)) as i64).max(1);
            let even = (most / 2 + 1..=most).rev().find(|columns| last % columns == 0);
            let columns = if last <= most { last } else { even.unwrap_or(most) };
            (columns, size, cell_width.min(room / columns as f64))
        }
    }
}
