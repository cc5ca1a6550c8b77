//! One value as a small tile: its label, where it came from, and all of that in words.

use ranklab_catalogue::Catalogue;
use ranklab_trace::{BufferState, Cell, Origin, Owner, Rank, Sample, Text, Value, text};

use crate::values::{label, shorten};
use crate::words;

const LONGEST_LABEL: usize = 18;
const LONGEST_STRING: usize = 72;
const MOST_TERMS_NAMED: usize = 12;

#[derive(Clone, Debug, PartialEq)]
pub struct Tile {
    pub label: String,
    pub source: Source,
    pub owned: Option<Owner>,
    pub changed: bool,
    pub note: String,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Source {
    Uninitialized,
    /// The rank that holds it computed it.
    Own(Rank),
    Received(Rank),
    /// The first terms of a reduction.
    Reduced(Vec<Rank>),
}

/// Makes the tiles of one rank's values.
#[derive(Clone, Copy)]
pub struct Tiler<'a> {
    pub rank: Rank,
    pub origins: &'a [Origin],
    pub catalogue: &'a Catalogue,
}

impl Tiler<'_> {
    /// `name` is the C expression for the value.
    pub fn tile(self, name: &str, cell: &Cell) -> Tile {
        let (name, value) = (Value::code(name), Value::code(cell.word.clone().unwrap_or(exact(cell.value))));
        let source = source(cell, self.rank, self.origins);
        let fact = match (&source, origin(cell, self.origins)) {
            (Source::Uninitialized, _) => text!("inside-value-uninitialized"),
            (Source::Received(rank), _) => text!("inside-value-received", rank = Value::rank(*rank)),
            (Source::Reduced(_), Some(origin)) => reduction(origin),
            _ => text!("inside-value-own"),
        };
        let owned = cell.owned.map(|owner| match owner {
            Owner::Send => text!("inside-value-sending"),
            Owner::Receive => text!("inside-value-receiving"),
        });
        let changed = cell.changed.then(|| text!("inside-value-changed"));
        let sentences = [Some(fact.with("name", name).with("value", value)), owned, changed];
        let note: Vec<String> = sentences.iter().flatten().map(|text| words(self.catalogue, text)).collect();
        Tile { label: short(cell), source, owned: cell.owned, changed: cell.changed, note: note.join(" ") }
    }

    pub fn buffer(self, buffer: &BufferState) -> Vec<Tile> {
        let tile = |(index, cell)| self.tile(&format!("{}[{index}]", buffer.name), cell);
        buffer.cells.iter().enumerate().map(tile).collect()
    }
}

pub(crate) fn short(cell: &Cell) -> String {
    let label = cell.word.clone().unwrap_or_else(|| label(&cell.value));
    shorten(&label, if label.starts_with('"') { LONGEST_STRING } else { LONGEST_LABEL })
}

pub(crate) fn source(cell: &Cell, holder: Rank, origins: &[Origin]) -> Source {
    match origin(cell, origins).map(|origin| &origin.ranks[..]) {
        _ if cell.value == Sample::Uninitialized => Source::Uninitialized,
        Some(&[rank]) if rank != holder => Source::Received(rank),
        Some(terms @ [_, _, ..]) => Source::Reduced(terms.to_vec()),
        _ => Source::Own(holder),
    }
}

fn origin<'a>(cell: &Cell, origins: &'a [Origin]) -> Option<&'a Origin> {
    origins.get(cell.origin? as usize)
}

/// The terms stay in the order they were combined.
fn reduction(origin: &Origin) -> Text {
    let mut terms: Vec<Value> = origin.ranks.iter().take(MOST_TERMS_NAMED).map(Value::plain).collect();
    let left_out = origin.terms as usize - terms.len().min(origin.terms as usize);
    terms.extend((left_out > 0).then(|| text!("list-more", count = left_out).into()));
    let op = origin.op.as_ref().map_or(text!("inside-value-some-op").into(), Value::code);
    text!("inside-value-reduced", op = op, terms = Value::List(terms))
}

/// With every digit it takes to tell it from its neighbours.
pub(crate) fn exact(value: Sample) -> String {
    match value {
        Sample::Float(number) => format!("{number:?}"),
        Sample::Double(number) => format!("{number:?}"),
        other => label(&other),
    }
}

/// A row of characters as the string it spells, if it is one and all of it has the same story.
pub(crate) fn as_string(cells: &[&Cell], length: u64) -> Option<Cell> {
    let character = |cell: &&Cell| match cell.value {
        Sample::Char(byte @ (b' '..=b'~' | b'\n' | b'\t' | 0x80..)) => Some(byte),
        _ => None,
    };
    let bytes: Vec<u8> = cells.iter().map_while(character).collect();
    let (spelled, first) = (&cells[..bytes.len()], *cells.first()?);
    let rest = match cells.get(bytes.len()) {
        Some(end) if end.value == Sample::Char(0) => "",
        None if length > cells.len() as u64 => "…",
        _ => return None,
    };
    let alike = spelled.iter().all(|cell| (cell.origin, cell.owned) == (first.origin, first.owned));
    (alike && !bytes.is_empty()).then(|| Cell {
        word: Some(format!("\"{}{rest}\"", String::from_utf8_lossy(&bytes).escape_debug())),
        changed: cells.iter().any(|cell| cell.changed),
        ..first.clone()
    })
}
