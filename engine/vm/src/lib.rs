//! One rank of a run: checked memory, execution and the C library.
//!
//! A [`Vm`] is plain data that runs until it needs its host. `run` defines what every instruction
//! means, with all checks. `fast` runs the common cases of the same code and hands the rest to it.

mod arithmetic;
mod data;
mod digest;
mod explain;
mod fast;
mod headers;
mod image;
mod inspect;
mod library;
mod memory;
mod prefetch;
mod run;
mod system;

pub use data::Data;
pub use explain::{ObjectInfo, Storage};
pub use headers::HEADERS;
pub use image::Image;
pub use memory::{Access, AccessError, Hold, How, Memory, Problem, Touch};
pub use prefetch::prefetch;
pub use run::{Config, Stop, Vm};
pub use system::{Folder, FolderFull, System, SystemOutcome};
