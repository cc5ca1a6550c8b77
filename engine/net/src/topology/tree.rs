//! A tree of switches with machines as its leaves.

use ranklab_trace::{Text, text};

use super::{Link, MOST_NODES, Vertex};

/// Switch 0 is the root.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SwitchTree {
    /// For switch 1 and on.
    parents: Vec<u32>,
    homes: Vec<u32>,
}

impl SwitchTree {
    /// `parents[s - 1]` is the switch above switch `s`, and has a lower number. `homes[m]` is machine `m`'s switch.
    pub fn new(parents: Vec<u32>, homes: Vec<u32>) -> Result<Self, Text> {
        if homes.len().max(parents.len()) > MOST_NODES as usize {
            return Err(text!("net-too-many-nodes", most = MOST_NODES));
        }
        let is_tree = parents.iter().zip(0..).all(|(parent, highest)| *parent <= highest);
        if !is_tree || homes.is_empty() || homes.iter().any(|home| *home as usize > parents.len()) {
            return Err(text!("net-not-a-tree"));
        }
        Ok(Self { parents, homes })
    }

    /// Leaf switches under one root, with the machines numbered switch by switch.
    pub fn uniform(switches: u32, machines_each: u32) -> Result<Self, Text> {
        let machines = switches.saturating_mul(machines_each).min(MOST_NODES + 1);
        let homes = (0..machines).map(|machine| 1 + machine / machines_each).collect();
        Self::new(vec![0; switches.min(machines) as usize], homes)
    }

    /// The same tree with its machines numbered in a seeded random order.
    #[must_use]
    pub fn scattered(mut self, seed: u64) -> Self {
        let mut random = fastrand::Rng::with_seed(seed);
        // Drawn as u32, so that the order is the same where `usize` is narrower.
        for last in 1..self.machines() {
            self.homes.swap(last as usize, random.u32(..=last) as usize);
        }
        self
    }

    pub fn machines(&self) -> u32 {
        self.homes.len() as u32
    }

    pub fn switches(&self) -> u32 {
        self.parents.len() as u32 + 1
    }

    /// The vertex above a machine or a switch; `None` for the root.
    pub fn above(&self, vertex: Vertex) -> Option<Vertex> {
        let switch = match vertex.checked_sub(self.machines()) {
            None => self.homes[vertex as usize],
            Some(switch) => self.parents[switch.checked_sub(1)? as usize],
        };
        Some(self.machines() + switch)
    }

    pub fn route(&self, from: Vertex, to: Vertex) -> Vec<Vertex> {
        let to_root =
            |start| std::iter::successors(Some(start), |vertex| self.above(*vertex)).collect::<Vec<_>>();
        let (mut up, down) = (to_root(from), to_root(to));
        let shared = up.iter().rev().zip(down.iter().rev()).take_while(|(a, b)| a == b).count();
        up.truncate(up.len() - shared + 1);
        up.extend(down.iter().rev().skip(shared));
        up
    }

    /// For each vertex, how many machines are at or below it.
    pub fn machines_below(&self) -> Vec<u32> {
        let mut below = vec![1; self.homes.len()];
        below.resize(self.homes.len() + self.switches() as usize, 0);
        for vertex in
            (0..self.machines()).chain((1..self.switches()).rev().map(|switch| self.machines() + switch))
        {
            below[self.above(vertex).expect("only the root has nothing above") as usize] +=
                below[vertex as usize];
        }
        below
    }

    /// The upward link that an all-to-all loads most, and how many blocks cross it each way.
    pub fn bottleneck(&self) -> (Link, u64) {
        let loads = (0..).zip(self.machines_below()).filter_map(|(from, below)| {
            Some((
                Link { from, to: self.above(from)? },
                u64::from(below) * u64::from(self.machines() - below),
            ))
        });
        loads.min_by_key(|(_, load)| std::cmp::Reverse(*load)).expect("a tree has a machine")
    }
}
