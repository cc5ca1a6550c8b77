//! Machines and schedules, as pure functions. Nothing here knows memory, datatypes or a clock.

pub mod collective;
pub mod exchange;
pub mod machine;
pub mod topology;
