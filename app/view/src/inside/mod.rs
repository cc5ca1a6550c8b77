//! The inside of a run, as a replay tells it: variables, messages, arrays and windows.

pub mod message;
pub mod pictures;
pub mod tile;
pub mod variables;
pub mod windows;
