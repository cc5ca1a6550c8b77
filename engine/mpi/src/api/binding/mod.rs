//! How a C call becomes a Rust call with checked arguments, and how it waits, returns or fails.

mod buffers;
mod call;
mod declare;
mod failure;
mod pointers;
mod ranges;
mod roles;
mod waiting;

pub use call::{ActiveCall, Call};
pub use declare::Function;
pub use failure::{Failure, Outcome};

/// What a module of MPI functions needs.
pub mod prelude {
    pub use ranklab_trace::{Finding, Kind, Value, text};
    pub use ranklab_vm::Access;

    pub use super::buffers::{BufferIn, BufferInOut, BufferOut, Pointer};
    pub use super::declare::{Parameter, Role};
    pub(crate) use super::declare::{functions, role};
    pub use super::pointers::*;
    pub use super::roles::*;
    pub use super::{Call, Failure, Function, Outcome};
    pub use crate::constants::*;
}
