//! All-to-all exchange in steps, on tori and switch trees.
//!
//! Every node has one block for every node. In a step, messages travel shortest routes and carry blocks
//! that their senders held when the step began. The constructions are rebuilt from the published
//! properties of such schedules; they are not the original authors' own algorithms.

mod check;
mod cost;
mod program;
mod routes;
pub mod torus;
pub mod tree;

pub use check::{Load, Replay, Verdict, Violation, check};
pub use cost::{Bounds, Cost, StepCost};
pub use program::program;
use ranklab_trace::{Text, Value, text};
pub use routes::{Routes, schedule_name};

use crate::topology::{Topology, Vertex};

#[derive(Clone, Debug, PartialEq)]
pub struct Schedule {
    pub topology: Topology,
    pub ports: Ports,
    pub steps: Vec<Step>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ports {
    /// In a step, a node sends at most one message and receives at most one.
    One,
    /// A node can use all its links at once.
    All,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Step {
    /// One sentence on what happens.
    pub caption: Text,
    pub messages: Vec<Message>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    /// Every vertex passed, from the sender to the receiver.
    pub route: Vec<Vertex>,
    pub blocks: Vec<Block>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Block {
    pub source: Vertex,
    pub destination: Vertex,
}

/// The schedules that a machine with a network can name for `MPI_Alltoall`.
pub const ON_NETWORKS: [&str; 6] = ["dimension", "partition", "gather", "all-port", "direct", "combining"];

pub fn named(topology: &Topology, name: &str) -> Result<Schedule, Text> {
    let schedule = match topology {
        Topology::Grid(grid) => {
            torus::Algorithm::ALL.iter().find(|each| each.name() == name).map(|each| each.schedule(grid))
        }
        Topology::Tree(switches) => {
            tree::Algorithm::ALL.iter().find(|each| each.name() == name).map(|each| each.schedule(switches))
        }
    };
    schedule.unwrap_or_else(|| Err(text!("net-schedule-of-other-network", name = Value::code(name))))
}

impl Schedule {
    /// The messages that carry a block, each with the index of its step.
    pub fn journey(&self, block: Block) -> impl Iterator<Item = (usize, &Message)> {
        let steps = self.steps.iter().enumerate();
        steps.filter_map(move |(index, step)| {
            Some((index, step.messages.iter().find(|message| message.blocks.contains(&block))?))
        })
    }
}

impl Message {
    pub fn sender(&self) -> Vertex {
        self.route[0]
    }

    pub fn receiver(&self) -> Vertex {
        self.route[self.route.len() - 1]
    }

    /// A block on its way straight from its source to its destination.
    fn direct(topology: &Topology, source: Vertex, destination: Vertex) -> Self {
        Self { route: topology.route(source, destination), blocks: vec![Block { source, destination }] }
    }
}

/// In step j every node sends to the node j further on, whatever the links are.
fn shifts(topology: Topology) -> impl Iterator<Item = Step> {
    let nodes = topology.nodes();
    (1..nodes).map(move |distance| Step {
        caption: text!("net-step-shift", distance = distance),
        messages: (0..nodes)
            .map(|node| Message::direct(&topology, node, (node + distance) % nodes))
            .collect(),
    })
}
