//! Follows every block through a schedule and enforces the rules. It shares no code with the generators.

use std::collections::{BTreeMap, BTreeSet};
use std::mem::replace;

use ranklab_trace::{Text, Value, text};

use super::{Block, Cost, Message, Ports, Schedule, StepCost};
use crate::topology::{Grid, Link, Topology, Vertex, links};

const MOST_VIOLATIONS: usize = 100;

#[derive(Clone, Debug, PartialEq)]
pub struct Verdict {
    pub cost: Cost,
    /// The first few, each with the index of its step.
    pub violations: Vec<(usize, Violation)>,
    pub undelivered: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Violation {
    /// The message of this index does not take a shortest route in dimension order. It is ignored.
    Route {
        message: usize,
    },
    /// The sender did not hold the block when the step began, or sends it twice. It stays where it is.
    NotHeld {
        sender: Vertex,
        block: Block,
    },
    SendsTwice(Vertex),
    ReceivesTwice(Vertex),
    SharedLink(Link),
}

/// What a link carries in one step.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Load {
    pub blocks: u64,
    pub messages: u32,
}

/// Where every block is, a step at a time.
#[derive(Clone)]
pub struct Replay<'t> {
    topology: &'t Topology,
    ports: Ports,
    /// By source, then by destination.
    holders: Vec<Vertex>,
    loads: BTreeMap<Link, Load>,
}

pub fn check(schedule: &Schedule) -> Verdict {
    let mut replay = Replay::new(&schedule.topology, schedule.ports);
    let (mut cost, mut violations) = (Cost::default(), Vec::new());
    for (index, step) in schedule.steps.iter().enumerate() {
        let found = replay.apply(&step.messages);
        violations.extend(
            found.into_iter().map(|violation| (index, violation)).take(MOST_VIOLATIONS - violations.len()),
        );
        cost.steps.extend(
            replay
                .loads()
                .values()
                .map(|load| StepCost { blocks: load.blocks, messages: load.messages })
                .max(),
        );
    }
    Verdict { cost, violations, undelivered: replay.undelivered() }
}

impl Verdict {
    /// Every block arrives, no rule is broken and no link is shared.
    pub fn is_sound(&self) -> bool {
        self.undelivered == 0 && self.violations.is_empty()
    }
}

impl<'t> Replay<'t> {
    /// Takes memory for each pair of nodes.
    pub fn new(topology: &'t Topology, ports: Ports) -> Self {
        let nodes = topology.nodes();
        let holders = (0..nodes).flat_map(|source| std::iter::repeat_n(source, nodes as usize)).collect();
        Self { topology, ports, holders, loads: BTreeMap::new() }
    }

    /// Carries out one step. Shared links come last among the violations.
    pub fn apply(&mut self, messages: &[Message]) -> Vec<Violation> {
        const UNDER_WAY: Vertex = Vertex::MAX;
        let mut violations = Vec::new();
        let [mut has_sent, mut has_received] = [(); 2].map(|()| vec![false; self.topology.nodes() as usize]);
        let (mut arrivals, mut crossings) = (Vec::new(), Vec::new());
        for (index, message) in messages.iter().enumerate() {
            if !is_route(self.topology, &message.route) {
                violations.push(Violation::Route { message: index });
                continue;
            }
            let (sender, receiver) = (message.sender(), message.receiver());
            if self.ports == Ports::One {
                let is_again = |has_done: &mut [bool], node| replace(&mut has_done[node as usize], true);
                violations.extend(is_again(&mut has_sent, sender).then_some(Violation::SendsTwice(sender)));
                violations.extend(
                    is_again(&mut has_received, receiver).then_some(Violation::ReceivesTwice(receiver)),
                );
            }
            crossings.extend(links(&message.route).map(|link| (link, message.blocks.len() as u64)));
            for &block in &message.blocks {
                match self.slot(block).filter(|slot| self.holders[*slot] == sender) {
                    Some(slot) => {
                        self.holders[slot] = UNDER_WAY;
                        arrivals.push((slot, receiver));
                    }
                    None => violations.push(Violation::NotHeld { sender, block }),
                }
            }
        }
        arrivals.into_iter().for_each(|(slot, receiver)| self.holders[slot] = receiver);
        self.loads = summed(crossings);
        violations.extend(
            self.loads
                .iter()
                .filter(|(_, load)| load.messages > 1)
                .map(|(link, _)| Violation::SharedLink(*link)),
        );
        violations
    }

    /// Of the links that the last step used.
    pub fn loads(&self) -> &BTreeMap<Link, Load> {
        &self.loads
    }

    /// Every block with the node that holds it.
    pub fn blocks(&self) -> impl Iterator<Item = (Block, Vertex)> {
        let nodes = self.topology.nodes();
        let blocks = (0..nodes)
            .flat_map(move |source| (0..nodes).map(move |destination| Block { source, destination }));
        blocks.zip(self.holders.iter().copied())
    }

    pub fn undelivered(&self) -> u64 {
        self.blocks().filter(|(block, holder)| block.destination != *holder).count() as u64
    }

    fn slot(&self, block: Block) -> Option<usize> {
        let nodes = self.topology.nodes();
        (block.source < nodes && block.destination < nodes)
            .then(|| block.source as usize * nodes as usize + block.destination as usize)
    }
}

impl Violation {
    pub fn text(self) -> Text {
        match self {
            Self::Route { message } => text!("net-violation-route", number = message + 1),
            Self::NotHeld { sender, block } => {
                text!(
                    "net-violation-not-held",
                    node = sender,
                    source = block.source,
                    destination = block.destination
                )
            }
            Self::SendsTwice(node) => text!("net-violation-port", node = node, way = Value::variant("sends")),
            Self::ReceivesTwice(node) => {
                text!("net-violation-port", node = node, way = Value::variant("receives"))
            }
            Self::SharedLink(link) => text!("net-violation-link", from = link.from, to = link.to),
        }
    }
}

/// Each crossing is a link and the blocks of one message on it.
fn summed(mut crossings: Vec<(Link, u64)>) -> BTreeMap<Link, Load> {
    crossings.sort_unstable_by_key(|(link, _)| u64::from(link.from) << 32 | u64::from(link.to));
    let load = |same: &[(Link, u64)]| {
        (same[0].0, Load { blocks: same.iter().map(|(_, blocks)| blocks).sum(), messages: same.len() as u32 })
    };
    crossings.chunk_by(|one, other| one.0 == other.0).map(load).collect()
}

fn is_route(topology: &Topology, route: &[Vertex]) -> bool {
    let &[first, .., last] = route else { return false };
    if first == last || first.max(last) >= topology.nodes() {
        return false;
    }
    match topology {
        Topology::Grid(grid) => {
            route.iter().all(|node| *node < grid.nodes()) && is_dimension_ordered(grid, route)
        }
        // In a tree, a walk that passes nothing twice is the only path.
        Topology::Tree(tree) => {
            let passed: BTreeSet<_> =
                route.iter().filter(|vertex| **vertex < tree.machines() + tree.switches()).collect();
            passed.len() == route.len()
                && links(route).all(|link| {
                    tree.above(link.from) == Some(link.to) || tree.above(link.to) == Some(link.from)
                })
        }
    }
}

fn is_dimension_ordered(grid: &Grid, route: &[Vertex]) -> bool {
    let distances = |from, to| {
        grid.sides().iter().enumerate().map(move |(dimension, side)| {
            let apart = grid.coordinate(from, dimension).abs_diff(grid.coordinate(to, dimension));
            if grid.wraps() { apart.min(side - apart) } else { apart }
        })
    };
    let distance = |from, to| distances(from, to).sum::<u32>() as usize;
    distance(route[0], route[route.len() - 1]) == route.len() - 1
        && links(route).all(|link| distance(link.from, link.to) == 1)
        && links(route).map(|link| distances(link.from, link.to).position(|apart| apart > 0)).is_sorted()
}
