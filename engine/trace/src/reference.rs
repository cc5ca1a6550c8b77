//! The MPI functions and constants that Ranklab supports. Their descriptions are in the catalogue.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FunctionEntry {
    pub name: String,
    pub topic: String,
    /// As in `mpi.h`, without the semicolon.
    pub prototype: String,
    pub parameters: Vec<ParameterEntry>,
    /// For a function that MPI has removed, the one that took its place.
    pub successor: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ParameterEntry {
    pub name: String,
    /// Such as `const void *buf`.
    pub declaration: String,
    pub direction: Direction,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Direction {
    In,
    Out,
    InOut,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ConstantEntry {
    pub name: String,
    pub topic: String,
    /// As in `mpi.h`.
    pub value: String,
    /// For a datatype, the C type that it describes.
    pub c_type: Option<String>,
}
