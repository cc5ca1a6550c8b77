//! Clos networks, in which connections are set up and released one at a time.
//!
//! There are `r` input switches with `n` inputs each, and as many output switches and outputs. One link joins
//! every pair of switches in neighbouring stages, and carries one connection.

mod four_stage;
mod three_stage;

use std::collections::BTreeSet;

pub use four_stage::{FourStage, FourStageSizes};
use ranklab_trace::{Text, text};
pub use three_stage::{Move, ThreeStage, ThreeStageSizes};

/// Of any one size, for a network that carries connections.
pub const LARGEST: u32 = 256;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Request {
    pub input: u32,
    pub outputs: BTreeSet<u32>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Connection {
    pub request: Request,
    /// For each output switch, the switch passed in every stage. Paths share their beginnings.
    pub paths: Vec<Vec<u32>>,
}

/// From a switch of `stage`, counted from 0, to one of the next stage.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct StageLink {
    pub stage: usize,
    pub from: u32,
    pub to: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// It names no output, or a port that does not exist.
    NoSuchPort,
    InputBusy(u32),
    OutputBusy(u32),
    /// The ports are free, but the routing rule finds no way to this output switch.
    Blocked(u32),
}

impl Request {
    pub fn new(input: u32, outputs: impl IntoIterator<Item = u32>) -> Self {
        Self { input, outputs: outputs.into_iter().collect() }
    }

    /// The output switches to reach, if the ports are free. An output can be in `fold` connections at once.
    fn targets(
        &self,
        (n, r, fold): (u32, u32, u32),
        connections: &[Connection],
    ) -> Result<BTreeSet<u32>, Refusal> {
        let uses =
            |output: &u32| connections.iter().filter(|each| each.request.outputs.contains(output)).count();
        if self.outputs.last().is_none_or(|last| *last.max(&self.input) >= n * r) {
            Err(Refusal::NoSuchPort)
        } else if connections.iter().any(|each| each.request.input == self.input) {
            Err(Refusal::InputBusy(self.input))
        } else if let Some(output) = self.outputs.iter().find(|output| uses(output) >= fold as usize) {
            Err(Refusal::OutputBusy(*output))
        } else {
            Ok(self.outputs.iter().map(|output| output / n).collect())
        }
    }
}

impl Connection {
    pub fn links(&self) -> BTreeSet<StageLink> {
        let hops = self.paths.iter().flat_map(|path| path.windows(2).enumerate());
        hops.map(|(stage, pair)| StageLink { stage, from: pair[0], to: pair[1] }).collect()
    }
}

impl Refusal {
    pub fn text(self) -> Text {
        match self {
            Self::NoSuchPort => text!("net-clos-no-port"),
            Self::InputBusy(input) => text!("net-clos-input-busy", input = input),
            Self::OutputBusy(output) => text!("net-clos-output-busy", output = output),
            Self::Blocked(switch) => text!("net-clos-blocked", switch = switch),
        }
    }
}

pub fn crossbar_crosspoints(ports: u32) -> u64 {
    u64::from(ports).pow(2)
}

/// The links that connections hold.
struct Busy(BTreeSet<StageLink>);

impl Busy {
    fn of(connections: &[Connection]) -> Self {
        Self(connections.iter().flat_map(Connection::links).collect())
    }

    fn is_free(&self, stage: usize, from: u32, to: u32) -> bool {
        !self.0.contains(&StageLink { stage, from, to })
    }

    fn leaving(&self, stage: usize, from: u32) -> usize {
        self.0.range(StageLink { stage, from, to: 0 }..StageLink { stage, from: from + 1, to: 0 }).count()
    }
}

fn check_sizes(sizes: &[u32]) -> Result<(), Text> {
    if sizes.iter().all(|size| (1..=LARGEST).contains(size)) {
        Ok(())
    } else {
        Err(text!("net-clos-size", most = LARGEST))
    }
}

/// The ways to put `ports` on equal switches, as `n` and `r`.
fn groupings(ports: u32) -> impl Iterator<Item = (u32, u32)> {
    (1..=ports).filter(move |n| ports.is_multiple_of(*n)).map(move |n| (n, ports / n))
}
