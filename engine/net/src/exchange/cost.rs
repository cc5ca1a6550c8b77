//! What a schedule costs, and what any schedule must.

use ranklab_trace::{Machine, Time};

use super::Ports;
use crate::topology::{Grid, SwitchTree};

/// One entry for each step in which something is sent.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Cost {
    pub steps: Vec<StepCost>,
}

/// The busiest link's load. Where no link is shared, that is the largest message.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct StepCost {
    pub blocks: u64,
    pub messages: u32,
}

/// No schedule on the network does better in either.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bounds {
    pub startups: u64,
    pub transmission: u64,
}

impl Cost {
    /// Of steps that share no link. Those without blocks are left out.
    pub(super) fn unshared(largest_messages: impl IntoIterator<Item = u64>) -> Self {
        let sizes = largest_messages.into_iter().filter(|blocks| *blocks > 0);
        Self { steps: sizes.map(|blocks| StepCost { blocks, messages: 1 }).collect() }
    }

    pub fn startups(&self) -> u64 {
        self.steps.len() as u64
    }

    /// In blocks.
    pub fn transmission(&self) -> u64 {
        self.steps.iter().map(|step| step.blocks).sum()
    }

    /// Each message beyond the first on a step's busiest link makes the step slower by the fraction
    /// `penalty`. That is illustrative: it stands for packets lost on a shared link.
    pub fn time(&self, machine: &Machine, block_bytes: u64, penalty: f64) -> Time {
        let step = |step: &StepCost| {
            time(machine, 1, step.blocks, block_bytes) * (1.0 + penalty * f64::from(step.messages - 1))
        };
        self.steps.iter().map(step).sum::<f64>().round() as Time
    }
}

impl Bounds {
    pub fn of_torus(torus: &Grid, ports: Ports) -> Self {
        let nodes = u64::from(torus.nodes());
        let side = u64::from(*torus.sides().iter().max().expect("a grid has a dimension"));
        // Halving the longest dimension cuts two links of each of its rings.
        let across_the_cut = (nodes / side * (side * side / 4)).div_ceil(2);
        match ports {
            Ports::One => {
                Self { startups: steps_to_reach(nodes, 2), transmission: across_the_cut.max(nodes - 1) }
            }
            Ports::All => Self {
                startups: steps_to_reach(nodes, 2 * torus.sides().len() as u64 + 1),
                transmission: across_the_cut,
            },
        }
    }

    pub fn of_tree(tree: &SwitchTree) -> Self {
        Self { startups: steps_to_reach(tree.machines().into(), 2), transmission: tree.bottleneck().1 }
    }

    pub fn time(self, machine: &Machine, block_bytes: u64) -> Time {
        time(machine, self.startups, self.transmission, block_bytes).round() as Time
    }
}

/// Hockney's model, with the start-up and the time per byte that a ping-pong would measure.
fn time(machine: &Machine, startups: u64, blocks: u64, block_bytes: u64) -> f64 {
    let startup = 2 * machine.overhead + machine.latency;
    let per_byte = machine.send_per_byte + machine.gap_per_byte + machine.receive_per_byte;
    startups as f64 * startup as f64 + blocks as f64 * block_bytes as f64 * per_byte as f64
}

/// The nodes that one source has reached grow at most `growth`-fold in a step.
fn steps_to_reach(nodes: u64, growth: u64) -> u64 {
    (nodes - 1).checked_ilog(growth).map_or(0, |steps| u64::from(steps) + 1)
}
