//! The objects that MPI programs hold handles to.

pub mod blueprint;
pub mod comm;
pub mod datatype;
pub mod errhandler;
pub mod extras;
pub mod file;
pub mod group;
pub mod handles;
pub mod info;
pub mod op;
pub mod request;
pub mod topology;
pub mod window;
