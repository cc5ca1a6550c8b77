//! The split lab: a colour and a key for each rank, as C expressions with exceptions for single ranks.

use std::collections::BTreeMap;
use std::fmt::Write;

use ranklab_trace::{Job, Limits, Rank, SourceFile, Text, Value, text};

pub const MOST_RANKS: u32 = 64;
const UNDEFINED: &str = "MPI_UNDEFINED";
/// Far more than any expression needs, and quickly spent by one that never ends.
const MOST_STEPS: u64 = 5_000_000;

/// One of the two arguments that decide a split.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Argument {
    Colour,
    Key,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    /// As typed.
    pub ranks: String,
    expressions: [String; 2],
    /// Cells of the table that were typed over.
    cells: BTreeMap<(Argument, Rank), String>,
}

pub struct Preset {
    pub title: Text,
    pub colour: &'static str,
    pub key: &'static str,
}

pub fn presets() -> [Preset; 5] {
    [
        (text!("split-preset-deal"), "rank % 3", "rank / 3"),
        (text!("split-preset-blocks"), "rank / 4", "rank"),
        (text!("split-preset-reverse"), "0", "size - rank"),
        (text!("split-preset-ties"), "rank % 2", "0"),
        (text!("split-preset-workers"), "rank == 0 ? MPI_UNDEFINED : 0", "rank"),
    ]
    .map(|(title, colour, key)| Preset { title, colour, key })
}

impl Default for Settings {
    fn default() -> Self {
        let [Preset { colour, key, .. }, ..] = presets();
        Self { ranks: "10".into(), expressions: [colour.into(), key.into()], cells: BTreeMap::new() }
    }
}

impl Argument {
    fn variable(self) -> &'static str {
        match self {
            Self::Colour => "color",
            Self::Key => "key",
        }
    }
}

impl Settings {
    pub fn expression(&self, argument: Argument) -> &str {
        &self.expressions[argument as usize]
    }

    /// The new expression decides for every rank again.
    pub fn set_expression(&mut self, argument: Argument, expression: &str) {
        self.expressions[argument as usize] = expression.into();
        self.cells.retain(|(of, _), _| *of != argument);
    }

    /// An empty cell goes back to the expression.
    pub fn set_cell(&mut self, argument: Argument, rank: Rank, typed: &str) {
        match typed.trim() {
            "" => _ = self.cells.remove(&(argument, rank)),
            typed => _ = self.cells.insert((argument, rank), typed.into()),
        }
    }

    pub fn has_cells(&self) -> bool {
        !self.cells.is_empty()
    }

    pub fn clear_cells(&mut self) {
        self.cells.clear();
    }

    pub fn job(&self) -> Result<Job, Text> {
        let ranks = self.ranks.trim().parse().ok().filter(|ranks| (1..=MOST_RANKS).contains(ranks));
        let ranks = ranks.ok_or_else(|| text!("split-bad-ranks", most = MOST_RANKS))?;
        let [colour, key] = self.expressions.each_ref().map(|expression| expression.trim());
        if colour.is_empty() || key.is_empty() {
            return Err(text!("split-no-expression"));
        }
        let mut exceptions = String::new();
        for (&(argument, rank), typed) in self.cells.iter().filter(|((_, rank), _)| *rank < ranks) {
            let value = cell_value(argument, rank, typed)?;
            _ = writeln!(exceptions, "  if (rank == {rank}) {} = {value};", argument.variable());
        }
        let text = format!(include_str!("split.c.in"), colour = colour, key = key, exceptions = exceptions);
        Ok(Job {
            sources: vec![SourceFile { name: "split.c".into(), text }],
            limits: Limits { steps: MOST_STEPS, ..Limits::default() },
            ..Job::new("", ranks)
        })
    }
}

fn cell_value(argument: Argument, rank: Rank, typed: &str) -> Result<String, Text> {
    let (typed_value, rank) = (Value::code(typed), Value::rank(rank));
    match (argument, typed.parse::<i32>()) {
        (Argument::Colour, Ok(number @ 0..)) | (Argument::Key, Ok(number)) => Ok(number.to_string()),
        (Argument::Colour, _) if ["-", "–", UNDEFINED].contains(&typed) => Ok(UNDEFINED.into()),
        (Argument::Colour, _) => Err(text!("split-bad-colour", typed = typed_value, rank = rank)),
        (Argument::Key, _) => Err(text!("split-bad-key", typed = typed_value, rank = rank)),
    }
}
