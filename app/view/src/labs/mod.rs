//! The labs' settings, as their controls hold them, and the C programs that they stand for.

pub mod collectives;
pub mod datatypes;
mod fields;
pub mod split;
