//! The objects that MPI programs hold handles to.

pub mod comm;
pub mod datatype;
pub mod errhandler;
pub mod group;
pub mod handles;
pub mod op;
pub mod request;
