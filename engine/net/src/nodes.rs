//! Which ranks share a node.

use std::collections::BTreeMap;

use ranklab_trace::{Nodes, Placement};

use crate::noise::Random;

/// The node of each rank. There are as few nodes as hold them all.
pub fn place(nodes: &Nodes, ranks: u32, seed: u64) -> Vec<u32> {
    let cores = nodes.cores.max(1);
    let mut places: Vec<u32> = match nodes.placement {
        Placement::Cycle => (0..ranks).map(|rank| rank % ranks.div_ceil(cores)).collect(),
        Placement::Block | Placement::Random => (0..ranks).map(|rank| rank / cores).collect(),
    };
    if nodes.placement == Placement::Random {
        let mut random = Random::new(seed, u64::MAX);
        (1..places.len()).rev().for_each(|last| places.swap(last, random.below(last as u64 + 1) as usize));
    }
    places
}

/// The ranks of a communicator, grouped by node. All its members share one.
#[derive(Debug)]
pub struct NodeMap {
    /// Each is ascending, and they are in order of their first ranks.
    pub groups: Vec<Vec<u32>>,
    /// For each rank, its group and its position in that.
    pub seats: Vec<(u32, u32)>,
    pub largest: u32,
}

impl NodeMap {
    pub fn new(node_of_each_rank: impl Iterator<Item = u32>) -> Self {
        let mut map = Self { groups: Vec::new(), seats: Vec::new(), largest: 0 };
        let mut numbers = BTreeMap::new();
        for (rank, node) in (0..).zip(node_of_each_rank) {
            let number = *numbers.entry(node).or_insert_with(|| {
                map.groups.push(Vec::new());
                map.groups.len() - 1
            });
            let group = &mut map.groups[number];
            map.seats.push((number as u32, group.len() as u32));
            group.push(rank);
            map.largest = map.largest.max(group.len() as u32);
        }
        map
    }
}
