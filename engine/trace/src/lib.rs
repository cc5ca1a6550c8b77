//! The plain data that passes between the engine and its views.
//!
//! A [`Job`] goes in and a [`Run`] comes out. Nothing here knows C, MPI semantics or wording.

mod finding;
mod groups;
mod inspect;
mod job;
mod machine;
mod reference;
mod run;
mod snapshot;
mod text;
mod timeline;
pub mod windows;

pub use finding::{Finding, Kind, Label, Place, Severity, Wait};
pub use groups::*;
pub use inspect::*;
pub use job::{Choice, DataFile, Job, Limits, SourceFile, Variation};
pub use machine::{Link, Machine, Network, Nodes, Placement, Wiring};
pub use reference::{ConstantEntry, Direction, FunctionEntry, ParameterEntry};
pub use run::{Chunk, Decision, DecisionKind, Ending, Progress, Run, Search, Stream};
pub use snapshot::*;
pub use text::{Text, Value};
pub use timeline::*;

/// Simulated time in picoseconds. Integers keep a run identical on every target.
pub type Time = u64;

/// A rank's number in `MPI_COMM_WORLD`.
pub type Rank = u32;

pub const NANOSECOND: Time = 1_000;
pub const MICROSECOND: Time = 1_000_000;
pub const MILLISECOND: Time = 1_000_000_000;
pub const SECOND: Time = 1_000_000_000_000;
