//! One end of a message: the buffer as it lies there, with its indices, padding and the type's bounds.

use std::collections::BTreeMap;

use ranklab_catalogue::Catalogue;
use ranklab_trace::{Layout, Object, ObjectScalar, Sample, Text, text};

use super::grid::{Grid, Kind, RULER, Style, address, has_members, length};
use super::is_derived;
use crate::diagram::{TINY_CHARACTER, badge, cell, fitted};
use crate::geometry::{Rect, point, rect};
use crate::ranks::{CHARACTER, Form, SMALL_CHARACTER, Shape, width_of};
use crate::values::{label, shorten};
use crate::words;

/// Above the grid: the call, the declaration and the heads of the columns.
const HEAD: f64 = 62.0;
/// Below it: size and bounds.
const FOOT: f64 = 26.0;
/// Left of it, for the numbers of the rows.
const GUTTER: f64 = 28.0;
/// No scalar is aligned more strictly, so no padding is as long.
const STRICTEST_ALIGNMENT: u64 = 16;

pub struct Panel {
    pub shapes: Vec<Shape>,
    /// One per entry of the type map.
    pub slots: Vec<Slot>,
    pub bottom: f64,
}

pub struct Slot {
    /// `Err` if it is folded away.
    pub area: Result<Rect, Rect>,
    /// The values of the C scalar before and after the transfer, if the entry is exactly one.
    pub values: Option<[Sample; 2]>,
}

impl Panel {
    pub fn new(
        layout: &Layout,
        verb: &Text,
        style: Style,
        cell_width: f64,
        room: Rect,
        catalogue: &Catalogue,
    ) -> Self {
        let gutter = GUTTER.max(width_of(&longest_row_name(layout), TINY_CHARACTER) + 8.0);
        let inside =
            rect(room.x + gutter, room.y + HEAD, room.width - gutter - 2.0, room.height - HEAD - FOOT);
        let mut grid = Grid::new(layout, style, cell_width, inside);
        if grid.kind == Kind::Strip {
            grid.corner.y -= RULER;
        }
        let scalars = layout.object.iter().flat_map(|object| &object.scalars);
        let scalars: BTreeMap<_, _> = scalars.map(|scalar| (scalar.offset as i64, scalar)).collect();
        let mut drawing = Drawing { layout, grid: &grid, shapes: Vec::new() };
        drawing.heading(room, &words(catalogue, verb));
        drawing.extent();
        if let Some(object) = &layout.object {
            drawing.contents(object, &scalars);
            drawing.indices(object);
        }
        drawing.ruler();
        drawing.folds();
        let bottom = grid.area().bottom() + FOOT;
        let facts = facts(layout).map(|text| words(catalogue, &text));
        let fitting = facts.iter().find(|facts| width_of(facts, SMALL_CHARACTER) <= room.width - gutter);
        drawing.shapes.push(Shape::text(
            "facts",
            point(inside.x + 1.0, bottom - 10.0),
            fitting.unwrap_or(&facts[1]),
        ));
        let slot = |entry: &ranklab_trace::MapEntry| {
            let address = address(layout, entry.offset);
            let scalar = scalars.get(&address).filter(|scalar| scalar.size == entry.size);
            Slot {
                area: grid.place(address, entry.size),
                values: scalar.map(|scalar| [scalar.before, scalar.after]),
            }
        };
        Self { shapes: drawing.shapes, slots: layout.entries.iter().map(slot).collect(), bottom }
    }
}

/// The ways to write a value in a cell, the fullest first.
pub fn spellings(sample: &Sample) -> Vec<String> {
    let full = label(sample);
    let bare = full.trim_matches('\'').replace("\\x00", "\\0");
    vec![full.replace("\\x00", "\\0"), bare]
}

/// In full, and for a narrow panel.
fn facts(layout: &Layout) -> [Text; 2] {
    let (size, extent, lb) = (layout.size, layout.extent, layout.lb);
    let ub = lb.saturating_add(extent);
    [
        text!("layouts-facts", size = size, extent = extent, lb = lb, ub = ub),
        text!("layouts-facts-short", size = size, extent = extent),
    ]
}

fn longest_row_name(layout: &Layout) -> String {
    match layout.object.as_ref().map_or(&[][..], |object| &object.dimensions) {
        [length] => length.to_string(),
        [outer @ .., _] => outer.iter().map(u64::to_string).collect::<Vec<_>>().join(","),
        [] => String::new(),
    }
}

/// The indices of a row of a matrix, such as `2`, or `1,0` in three dimensions.
fn row_name(dimensions: &[u64], row: i64) -> String {
    let indices = super::table::indices(&dimensions[..dimensions.len() - 1], row);
    indices.iter().map(i64::to_string).collect::<Vec<_>>().join(",")
}

struct Drawing<'a> {
    layout: &'a Layout,
    grid: &'a Grid,
    shapes: Vec<Shape>,
}

impl Drawing<'_> {
    fn heading(&mut self, room: Rect, verb: &str) {
        let Layout { buffer, count, datatype, .. } = self.layout;
        let (x, y) = (room.x + GUTTER, room.y + 11.0);
        self.shapes.extend(badge(self.layout.rank, point(room.x + 10.0, y)));
        self.shapes.push(Shape::text("title", point(x, y), verb));
        let code_x = x + width_of(verb, 6.5) + 14.0;
        let cut = |text: &str, x: f64| shorten(text, ((room.right() - x) / CHARACTER) as usize);
        self.shapes.push(Shape::text(
            "code",
            point(code_x, y),
            cut(&format!("{buffer}, {count}, {datatype}"), code_x),
        ));
        if let Some(Object { c_type, name, dimensions, .. }) = &self.layout.object {
            let dimensions: String = dimensions.iter().map(|length| format!("[{length}]")).collect();
            let declaration =
                if name.contains(' ') { name.clone() } else { format!("{c_type} {name}{dimensions}") };
            self.shapes.push(Shape::text("name", point(x, y + 20.0), cut(&declaration, x)));
        }
    }

    /// A band from the lower to the upper bound of the first element, with a bracket at each end.
    fn extent(&mut self) {
        let lb = address(self.layout, self.layout.lb);
        let ub = lb.saturating_add(self.layout.extent);
        let bytes = lb.min(ub)..lb.max(ub);
        for (part, area) in self.grid.cover(&bytes).into_iter().filter(|_| is_derived(&self.layout.datatype))
        {
            self.shapes.push(Shape::boxed("extent", area, 0.0));
            let ends =
                [(part.start == bytes.start, area.x, 5.0), (part.end == bytes.end, area.right(), -5.0)];
            for (_, x, serif) in ends.into_iter().filter(|(is_end, ..)| *is_end) {
                let path = format!("M{} {}h{}v{}h{serif}", x + serif, area.y, -serif, area.height);
                self.shapes.push(Shape::new("bound", Form::Path(path)));
            }
        }
    }

    /// Every scalar of the object but those that the type map covers, and the padding between them.
    fn contents(&mut self, object: &Object, scalars: &BTreeMap<i64, &ObjectScalar>) {
        let mut places: Vec<(i64, u64)> = Vec::new();
        if has_members(object) {
            places.extend(scalars.values().map(|scalar| (scalar.offset as i64, scalar.size)));
            self.padding(object);
        } else {
            let size = object.element_size.max(1) as i64;
            for &(row, _) in &self.grid.rows.lines {
                for &(column, _) in &self.grid.columns.lines {
                    let first = row
                        .saturating_mul(self.grid.row_bytes)
                        .saturating_add(column * self.grid.column_bytes);
                    let starts =
                        first.max(0)..first.saturating_add(self.grid.column_bytes).min(length(object));
                    places.extend(starts.filter(|start| start % size == 0).map(|start| (start, size as u64)));
                }
            }
        }
        let mapped = self.layout.entries.iter().map(|entry| (address(self.layout, entry.offset), entry.size));
        let mapped: BTreeMap<_, _> = mapped.collect();
        for (start, size) in places {
            let Ok(area) = self.grid.place(start, size) else { continue };
            self.shapes.push(cell("gap", area));
            let last_before_end = mapped.range(..start.saturating_add_unsigned(size)).next_back();
            let is_covered =
                last_before_end.is_some_and(|(at, size)| at.saturating_add_unsigned(*size) > start);
            let scalar = scalars.get(&start).filter(|_| !is_covered);
            self.shapes.extend(scalar.and_then(|scalar| fitted("resting", area, &spellings(&scalar.before))));
        }
    }

    fn padding(&mut self, object: &Object) {
        let nexts = object.scalars.iter().skip(1).map(|next| next.offset).chain([length(object) as u64]);
        for (scalar, next) in object.scalars.iter().zip(nexts) {
            let end = scalar.offset + scalar.size;
            if (end + 1..end + STRICTEST_ALIGNMENT).contains(&next) {
                let parts = self.grid.cover(&(end as i64..next as i64));
                self.shapes.extend(parts.into_iter().map(|(_, area)| cell("padding", area.grown(-1.5))));
            }
        }
    }

    fn indices(&mut self, object: &Object) {
        let Grid { kind, corner, rows, columns, row_bytes, column_bytes } = self.grid;
        let head = |x: f64, width: f64| rect(x, corner.y - 16.0, width, 14.0);
        for &(row, y) in rows.lines.iter().filter(|_| !object.dimensions.is_empty()) {
            let name = match kind {
                Kind::Strip => return,
                Kind::Matrix => row_name(&object.dimensions, row),
                Kind::Array | Kind::Structs => row.saturating_mul(row_bytes / column_bytes).to_string(),
            };
            self.shapes.push(Shape::text(
                "index end",
                point(corner.x - 6.0, corner.y + y + rows.pitch / 2.0),
                name,
            ));
        }
        if *kind == Kind::Structs {
            let first = object.scalars.first().map_or(0, |scalar| scalar.offset / object.element_size);
            let members = object.scalars.iter().filter(|scalar| scalar.offset / object.element_size == first);
            let base =
                |scalar: &ObjectScalar| scalar.member.split('[').next().unwrap_or_default().to_string();
            let x_of = |offset: u64| {
                corner.x + (offset % object.element_size) as f64 * columns.pitch / *row_bytes as f64
            };
            let mut names: Vec<_> = members.map(|scalar| (base(scalar), x_of(scalar.offset))).collect();
            names.dedup_by(|next, kept| next.0 == kept.0);
            let ends = names.iter().skip(1).map(|next| next.1).chain([corner.x + columns.pitch]);
            for ((name, x), end) in names.iter().zip(ends) {
                let most = ((end - x - 4.0) / TINY_CHARACTER) as usize;
                let shape = Shape::text("index", point(x + 2.0, corner.y - 9.0), shorten(name, most));
                self.shapes.extend((most > 0).then_some(shape));
            }
        } else if *kind != Kind::Strip && !object.dimensions.is_empty() {
            let plus = if *kind == Kind::Array && rows.lines.len() > 1 { "+" } else { "" };
            let widest = columns
                .lines
                .last()
                .map_or(0.0, |(last, _)| width_of(&format!("{plus}{last}"), TINY_CHARACTER));
            let every = ((widest + 4.0) / columns.pitch).ceil() as i64;
            for &(column, x) in columns.lines.iter().filter(|(column, _)| column % every == 0) {
                let at = head(corner.x + x, columns.pitch).centre();
                self.shapes.push(Shape::text("index middle", at, format!("{plus}{column}")));
            }
        }
    }

    /// Over a strip of bytes: a tick for each, and displacements from the buffer's address.
    fn ruler(&mut self) {
        let Grid { kind: Kind::Strip, corner, rows, columns, row_bytes, .. } = self.grid else { return };
        let per_byte = columns.pitch / 8.0;
        let end = self.layout.object.as_ref().map_or(i64::MAX, length);
        let mut ticks = String::new();
        for &(row, y) in &rows.lines {
            let first = row.saturating_mul(*row_bytes);
            let mut free_from = 0.0;
            for byte in 0..if first < end { end.saturating_sub(first).min(*row_bytes) } else { *row_bytes } {
                let (x, y) = (corner.x + byte as f64 * per_byte, corner.y + y + RULER);
                let displacement = first.saturating_add(byte).saturating_sub(address(self.layout, 0));
                let name = displacement.to_string();
                let right = x + 2.0 + width_of(&name, TINY_CHARACTER);
                let is_named = displacement % 8 == 0 && x >= free_from && right <= corner.x + columns.length;
                ticks += &format!("M{x:.1} {y}v{}", if is_named { -11 } else { -2 });
                if is_named {
                    self.shapes.push(Shape::text("index", point(x + 3.0, y - 8.0), name));
                    free_from = right + 6.0;
                }
            }
        }
        self.shapes.push(Shape::new("tick", Form::Path(ticks)));
    }

    /// Three dots wherever rows or columns are left out.
    fn folds(&mut self) {
        let area = self.grid.area();
        let across = self
            .grid
            .rows
            .folds
            .iter()
            .map(|y| format!("M{} {}v.1m0 3.5v.1m0-7.2v.1", area.centre().x, area.y + y));
        let down = self
            .grid
            .columns
            .folds
            .iter()
            .map(|x| format!("M{} {}h.1m4 0h.1m-8.2 0h.1", area.x + x, area.centre().y));
        self.shapes.extend(across.chain(down).map(|path| Shape::new("fold", Form::Path(path))));
    }
}
