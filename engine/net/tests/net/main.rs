//! Machines, networks and schedules.

mod costs;
mod data;
mod exchange;
mod executor;
mod machines;
