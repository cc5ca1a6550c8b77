//! Machines and collective schedules.

mod costs;
mod data;
mod executor;
mod machines;
