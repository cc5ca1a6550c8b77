//! Machines, networks and schedules.

mod clos;
mod costs;
mod data;
mod exchange;
mod executor;
mod machines;
mod switching;
