//! The simulated MPI library, and the event loop that runs a job on it.
//!
//! - `api` declares each MPI function once and checks its arguments.
//! - `objects` are what handles stand for.
//! - `transport` carries and matches messages; `collective` runs schedules of them.
//! - `one_sided` carries accesses to windows, and the signals of their epochs.
//! - `world` orders everything in simulated time and records the trace.
//! - `checks` explains what went wrong; `check` reruns a job in other legal ways.
//! - `replay` runs a job again to answer questions about its inside.

mod api;
mod buffer;
mod check;
mod checks;
mod collective;
mod constants;
mod header;
mod objects;
mod one_sided;
mod replay;
mod simulation;
mod transport;
mod world;

pub use check::Check;
use constants::{ANY_SOURCE, ANY_TAG, PROC_NULL};
pub use replay::Inspector;
pub use simulation::{Simulation, compile_findings, run};
pub use world::Status;

/// What Ranklab supports of MPI.
pub mod reference {
    pub use crate::constants::constants;

    pub fn functions() -> Vec<ranklab_trace::FunctionEntry> {
        crate::api::functions().iter().map(|function| function.entry()).collect()
    }
}
