//! The datatypes lab: one message, with a buffer and a nest of type constructors at each end.

mod constructor;
mod presets;
mod program;

use ranklab_trace::{Job, Text, text};

pub use constructor::{Constructor, Layer, Parameter};
pub use presets::{PRESETS, Preset};

/// How many constructors may be nested at one end.
pub const MOST_LAYERS: usize = 4;
pub const MOST_ROWS: i64 = 16;
pub const MOST_COLUMNS: i64 = 32;
pub const MOST_COUNT: i64 = MOST_ROWS * MOST_COLUMNS;

#[derive(Clone, Debug, PartialEq)]
pub struct Setup {
    pub element: Element,
    /// Which of [`MEMBERS`] the struct type describes, if the elements are particles.
    pub members: [bool; 3],
    pub sender: Side,
    pub receiving: Receiving,
    /// Counts only with [`Receiving::Own`].
    pub receiver: Side,
}

/// One end of the message. Numbers are kept as they were typed.
#[derive(Clone, Debug, PartialEq)]
pub struct Side {
    /// Particles always lie in one row.
    pub rows: String,
    pub columns: String,
    /// The element that the buffer argument points at, counted row by row.
    pub start: String,
    pub count: String,
    /// Each is built from the one before it.
    pub layers: Vec<Layer>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Element {
    Int,
    Double,
    Particle,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Receiving {
    /// Side by side in a plain array.
    Row,
    Same,
    Own,
}

pub struct Member {
    pub declaration: &'static str,
    name: &'static str,
    length: u32,
    datatype: &'static str,
}

/// Chosen so that the struct has padding both inside and at its end.
pub const MEMBERS: [Member; 3] = [
    Member { declaration: "char kind", name: "kind", length: 1, datatype: "MPI_CHAR" },
    Member { declaration: "double pos[2]", name: "pos", length: 2, datatype: "MPI_DOUBLE" },
    Member { declaration: "int id", name: "id", length: 1, datatype: "MPI_INT" },
];

impl Default for Setup {
    fn default() -> Self {
        (PRESETS[0].setup)()
    }
}

impl Setup {
    pub fn job(&self) -> Result<Job, Text> {
        Ok(Job::new(&program::write(self)?, 2))
    }
}

impl Element {
    pub const ALL: [Self; 3] = [Self::Int, Self::Double, Self::Particle];

    pub fn c_type(self) -> &'static str {
        match self {
            Self::Int => "int",
            Self::Double => "double",
            Self::Particle => "Particle",
        }
    }

    fn size(self) -> i64 {
        match self {
            Self::Int => 4,
            Self::Double => 8,
            Self::Particle => 32,
        }
    }
}

impl Receiving {
    pub const ALL: [Self; 3] = [Self::Row, Self::Same, Self::Own];

    pub fn title(self) -> Text {
        match self {
            Self::Row => text!("layouts-receiving-row"),
            Self::Same => text!("layouts-receiving-same"),
            Self::Own => text!("layouts-receiving-own"),
        }
    }
}
