//! One module for each route.

pub mod course;
pub mod home;
pub mod labs;
pub mod playground;
pub mod reference;
