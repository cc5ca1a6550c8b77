//! What is checked beyond single arguments, and the findings that come of it.

pub mod c_types;
pub mod causality;
pub mod choices;
mod deadlock;
pub mod history;
pub mod holds;
mod leftovers;
mod matches;
pub mod overlap;
pub mod polling;
pub mod windows;
