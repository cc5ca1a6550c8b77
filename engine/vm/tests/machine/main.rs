//! The virtual machine and the C library, tested with C programs.

mod faults;
mod host;
mod library;
mod limits;
mod rank;
mod sameness;
mod unset;
