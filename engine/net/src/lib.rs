//! Machines and schedules, as pure functions. Nothing here knows memory, datatypes or a clock.

pub mod clos;
pub mod collective;
pub mod cost;
pub mod exchange;
pub mod machine;
pub mod nodes;
pub mod noise;
pub mod switching;
pub mod topology;
