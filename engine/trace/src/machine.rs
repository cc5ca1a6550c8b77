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
    pub nodes: Nodes,
    pub network: Network,
    /// How far each computation, latency and wire time may be off, in parts of [`Self::FULL_NOISE`].
    pub noise: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Nodes {
    /// Ranks on each node. They share its network interface.
    pub cores: u32,
    pub placement: Placement,
    /// The parameters of messages within a node, if it has more than one core.
    pub inside: Link,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Placement {
    Block,
    Cycle,
    Random,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Network {
    /// Without one, all nodes are equally far apart and packets meet only at their interfaces.
    pub wiring: Option<Wiring>,
    /// Whether a node has an interface for each of its links, and not one for all.
    pub all_port: bool,
    /// What each link on a route adds to the latency.
    pub hop: Time,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Wiring {
    Torus(Vec<u32>),
    Mesh(Vec<u32>),
    Tree { switches: u32, machines_each: u32 },
}

/// One set of LogGPS parameters, named as in [`Machine`].
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Link {
    pub latency: Time,
    pub overhead: Time,
    pub gap: Time,
    pub gap_per_byte: Time,
    pub send_per_byte: Time,
    pub receive_per_byte: Time,
    pub eager_limit: u64,
}

impl Machine {
    pub const FULL_NOISE: u32 = 1_000_000;

    /// The parameters of messages between nodes.
    pub fn link(&self) -> Link {
        let Self {
            latency, overhead, gap, gap_per_byte, send_per_byte, receive_per_byte, eager_limit, ..
        } = *self;
        Link { latency, overhead, gap, gap_per_byte, send_per_byte, receive_per_byte, eager_limit }
    }
}

impl Default for Nodes {
    /// Illustrative figures for shared memory, about a tenth of the default network's.
    fn default() -> Self {
        let inside = Link {
            latency: 200 * NANOSECOND,
            overhead: 200 * NANOSECOND,
            gap: 100 * NANOSECOND,
            gap_per_byte: NANOSECOND / 2,
            send_per_byte: 0,
            receive_per_byte: 0,
            eager_limit: 65535,
        };
        Self { cores: 1, placement: Placement::Block, inside }
    }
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
            nodes: Nodes::default(),
            network: Network::default(),
            noise: 0,
        }
    }
}
