//! The variables of several ranks as one table: a row for each variable, a column for each rank.

use ranklab_catalogue::Catalogue;
use ranklab_trace::{Cell, Content, Place, RankState, Sample, Snapshot, Text, Value, Variable, text};

use super::tile::{Tile, Tiler, as_string};
use crate::ranks::CHARACTER;

/// How many lines an array takes until it is opened.
const FOLDED_LINES: usize = 2;
const FOLDED_ROWS: usize = 4;
/// The pixels that a tile takes besides its characters.
const AROUND_TILE: f64 = 12.0;
const ELLIPSIS: f64 = 14.0;

#[derive(Clone, Debug, PartialEq)]
pub struct Section {
    pub title: Text,
    pub rows: Vec<Row>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    pub name: String,
    pub c_type: String,
    pub place: Place,
    /// Whether opening it shows more, or has.
    pub folds: bool,
    /// One for each rank; `None` where it has no such variable now.
    pub values: Vec<Option<Shown>>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Shown {
    Tile(Tile),
    /// Tiles side by side, each as wide as `characters`, and how many are left out.
    Line {
        tiles: Vec<Tile>,
        characters: usize,
        more: u64,
    },
    /// The rows of a matrix, or the structs of an array, and how many are left out.
    Stack {
        items: Vec<Shown>,
        more: u64,
    },
    Members(Vec<(String, Shown)>),
}

/// The innermost calls come first. `width` is that of a rank's column; `opened` names unfolded rows.
pub fn sections(snapshot: &Snapshot, width: f64, opened: &[String], catalogue: &Catalogue) -> Vec<Section> {
    let mut groups: Vec<(Group, Vec<Row>)> = Vec::new();
    for (column, state) in snapshot.ranks.iter().enumerate() {
        let tiler = Tiler { rank: state.rank, origins: &snapshot.origins, catalogue };
        for (group, variable) in variables(state) {
            // A pointer may have come by its block on another line in each rank.
            let anywhere = group == Group::Heap;
            let (_, rows) = entry(&mut groups, |(held, _)| *held == group, || (group, Vec::new()));
            let is_it = |row: &Row| {
                row.name == variable.name
                    && (anywhere || row.place == variable.place)
                    && row.values[column].is_none()
            };
            let row = entry(rows, is_it, || Row {
                name: variable.name.clone(),
                c_type: variable.c_type.clone(),
                place: variable.place,
                folds: false,
                values: vec![None; snapshot.ranks.len()],
            });
            let mut folder = Folder { tiler, width, open: opened.contains(&variable.name), folds: false };
            row.values[column] = Some(folder.show(&variable.name, &variable.content, None));
            row.folds |= folder.folds;
        }
    }
    groups.sort_by_key(|(group, _)| *group);
    let section = |(group, mut rows): (Group, Vec<Row>)| {
        match group {
            // By name, so that swapping two pointers does not swap their rows.
            Group::Heap => rows.sort_by(|a, b| a.name.cmp(&b.name)),
            _ => rows.sort_by_key(|row| row.place),
        }
        let title = match group {
            Group::Frame(_, function) => text!("inside-frame", function = Value::code(function)),
            Group::Heap => text!("inside-heap"),
            Group::Globals => text!("inside-globals"),
        };
        Section { title, rows }
    };
    groups.into_iter().map(section).collect()
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Group<'a> {
    Frame(std::cmp::Reverse<usize>, &'a str),
    Heap,
    Globals,
}

fn variables(state: &RankState) -> impl Iterator<Item = (Group<'_>, &Variable)> {
    let stack = state.frames.iter().enumerate().flat_map(|(depth, frame)| {
        let group = Group::Frame(std::cmp::Reverse(depth), &frame.function);
        let skipped = if depth == 0 && has_no_arguments(&frame.variables) { 2 } else { 0 };
        frame.variables.iter().skip(skipped).map(move |variable| (group, variable))
    });
    let heap = state.heap.iter().map(|block| (Group::Heap, block));
    stack.chain(heap).chain(state.globals.iter().map(|global| (Group::Globals, global)))
}

/// Then `argc` and `argv` would head every table and say nothing.
fn has_no_arguments(main: &[Variable]) -> bool {
    matches!(main, [Variable { name, content: Content::Cell(count), .. }, argv, ..]
        if name == "argc" && argv.name == "argv" && count.value == Sample::Signed(1))
}

fn entry<T>(list: &mut Vec<T>, is_it: impl Fn(&T) -> bool, make: impl FnOnce() -> T) -> &mut T {
    let index = list.iter().position(is_it).unwrap_or_else(|| {
        list.push(make());
        list.len() - 1
    });
    &mut list[index]
}

/// Cuts one variable down to its column.
struct Folder<'a> {
    tiler: Tiler<'a>,
    width: f64,
    open: bool,
    folds: bool,
}

impl Folder<'_> {
    /// `aligned` is the width of the tiles of the matrix that this is a row of.
    fn show(&mut self, name: &str, content: &Content, aligned: Option<usize>) -> Shown {
        let (length, elements) = match content {
            Content::Cell(cell) => return Shown::Tile(self.tiler.tile(name, cell)),
            Content::Array { length, elements } => (*length, elements),
            Content::Struct(members) => {
                let member = |(member, content): &(String, Content)| {
                    (member.clone(), self.show(&format!("{name}.{member}"), content, None))
                };
                // The other members of an `MPI_Status` are the library's own.
                let is_status = members.iter().any(|(name, _)| name == "MPI_SOURCE");
                let public = members.iter().filter(|(name, _)| !is_status || name.starts_with("MPI_"));
                return Shown::Members(public.map(member).collect());
            }
        };
        let cells: Vec<&Cell> = elements.iter().filter_map(cell).collect();
        if cells.len() < elements.len() {
            let is_matrix = matches!(elements[0], Content::Array { .. });
            let aligned = is_matrix.then(|| longest_label(content));
            let count = self.fold(elements.len(), if is_matrix { FOLDED_ROWS } else { FOLDED_LINES });
            let item = |index| self.show(&format!("{name}[{index}]"), &elements[index], aligned);
            return Shown::Stack { items: (0..count).map(item).collect(), more: length - count as u64 };
        }
        if let Some(string) = as_string(&cells, length) {
            return Shown::Tile(self.tiler.tile(name, &string));
        }
        let characters = aligned.unwrap_or_else(|| longest_label(content));
        let lines = if aligned.is_some() { 1 } else { FOLDED_LINES };
        let fitting = |width: f64| (width / (characters as f64 * CHARACTER + AROUND_TILE)).max(1.0) as usize;
        let all_fit = length <= (lines * fitting(self.width)) as u64;
        let last_line = fitting(if all_fit { self.width } else { self.width - ELLIPSIS });
        let count = self.fold(cells.len(), (lines - 1) * fitting(self.width) + last_line);
        let tile = |index| self.tiler.tile(&format!("{name}[{index}]"), cells[index]);
        Shown::Line { tiles: (0..count).map(tile).collect(), characters, more: length - count as u64 }
    }

    fn fold(&mut self, given: usize, most: usize) -> usize {
        self.folds |= given > most;
        if self.open { given } else { given.min(most) }
    }
}

fn cell(content: &Content) -> Option<&Cell> {
    if let Content::Cell(cell) = content { Some(cell) } else { None }
}

fn longest_label(content: &Content) -> usize {
    match content {
        Content::Cell(cell) => super::tile::short(cell).chars().count(),
        Content::Array { elements, .. } => elements.iter().map(longest_label).fold(2, usize::max),
        Content::Struct(_) => 0,
    }
}
