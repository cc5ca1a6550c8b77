//! The simulated machine: LogGPS parameters and the choice of collective algorithms.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::{NANOSECOND, Time};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Machine {
    /// L: time on the wire.
    pub latency: Time,
    /// o: CPU time at each end of a message.
    pub overhead: Time,
    /// g: least gap between two packets at one network interface.
    pub gap: Time,
    /// G: wire time per byte.
    pub gap_per_byte: Time,
    /// Os: the sender's CPU time per byte.
    pub send_per_byte: Time,
    /// Or: the receiver's CPU time per byte.
    pub receive_per_byte: Time,
    /// S: the longest standard send, in bytes, that does not wait for its receiver.
    pub eager_limit: u64,
    /// op: the time of one C operator, assignment or call.
    pub operation: Time,
    /// Collective name to algorithm name, where MPICH's own choice is overridden.
    pub algorithms: BTreeMap<String, String>,
}

impl Default for Machine {
    /// LogGOPSim's default parameters.
    fn default() -> Self {
        Self {
            latency: 2500 * NANOSECOND,
            overhead: 1500 * NANOSECOND,
            gap: 1000 * NANOSECOND,
            gap_per_byte: 6 * NANOSECOND,
            send_per_byte: 0,
            receive_per_byte: 0,
            eager_limit: 65535,
            operation: NANOSECOND,
            algorithms: BTreeMap::new(),
        }
    }
}
