//! The quick way to run a function: compact instructions that handle only the common case.
//!
//! They never look at a register's mark. A variable that has ever been marked gets a guard at each
//! mention instead, and the function is translated again when a new one turns up. Whatever is unusual
//! (a mark, a held byte, a fault, a call) stops the loop before the instruction has any effect, and the
//! exact interpreter does it. Both leave the same state, so which one ran can never be seen.

mod execute;
mod fuse;
mod op;
mod plan;
mod strip;
mod translate;
mod uses;

pub use execute::{WINDOW, execute};
pub use op::HostCall;
pub use plan::Plan;
