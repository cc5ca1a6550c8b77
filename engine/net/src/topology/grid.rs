//! Rings, tori, meshes and hypercubes. Nodes are numbered with the last dimension running fastest.

use ranklab_trace::{Text, text};

use super::{MOST_NODES, Vertex};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    sides: Vec<u32>,
    /// How far apart in number two neighbours are, in each dimension.
    strides: Vec<u32>,
    wraps: bool,
}

/// A straight part of a route.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Leg {
    pub dimension: usize,
    /// Negative towards lower coordinates.
    pub hops: i32,
}

impl Grid {
    pub fn torus(sides: &[u32]) -> Result<Self, Text> {
        Self::new(sides, true)
    }

    /// With sides of 2, this is a hypercube.
    pub fn mesh(sides: &[u32]) -> Result<Self, Text> {
        Self::new(sides, false)
    }

    fn new(sides: &[u32], wraps: bool) -> Result<Self, Text> {
        if sides.is_empty() || sides.iter().any(|side| *side < 2) {
            return Err(text!("net-side-too-short"));
        }
        if sides.iter().fold(1_u32, |nodes, side| nodes.saturating_mul(*side)) > MOST_NODES {
            return Err(text!("net-too-many-nodes", most = MOST_NODES));
        }
        let strides = (1..=sides.len()).map(|next| sides[next..].iter().product()).collect();
        Ok(Self { sides: sides.into(), strides, wraps })
    }

    pub fn sides(&self) -> &[u32] {
        &self.sides
    }

    pub fn wraps(&self) -> bool {
        self.wraps
    }

    pub fn nodes(&self) -> u32 {
        self.sides[0] * self.strides[0]
    }

    pub fn coordinate(&self, node: Vertex, dimension: usize) -> u32 {
        node / self.strides[dimension] % self.sides[dimension]
    }

    pub fn coordinates(&self, node: Vertex) -> Vec<u32> {
        (0..self.sides.len()).map(|dimension| self.coordinate(node, dimension)).collect()
    }

    /// Where a leg ends, going round if it passes an edge.
    pub fn follow(&self, node: Vertex, Leg { dimension, hops }: Leg) -> Vertex {
        let here = self.coordinate(node, dimension);
        let there = (here as i32 + hops).rem_euclid(self.sides[dimension] as i32) as u32;
        node - here * self.strides[dimension] + there * self.strides[dimension]
    }

    pub fn route(&self, from: Vertex, to: Vertex) -> Vec<Vertex> {
        self.walk(from, self.legs(from, to))
    }

    /// Dimension 0 first, and so on; the shorter way round, and upwards at exactly half a ring.
    pub fn legs(&self, from: Vertex, to: Vertex) -> impl Iterator<Item = Leg> {
        let leg = move |(dimension, side): (usize, &u32)| {
            let (side, straight) = (
                *side as i32,
                self.coordinate(to, dimension) as i32 - self.coordinate(from, dimension) as i32,
            );
            let upwards = straight.rem_euclid(side);
            let round = if 2 * upwards <= side { upwards } else { upwards - side };
            Leg { dimension, hops: if self.wraps { round } else { straight } }
        };
        self.sides.iter().enumerate().map(leg)
    }

    /// Every node passed on these legs, with both ends.
    pub fn walk(&self, from: Vertex, legs: impl IntoIterator<Item = Leg>) -> Vec<Vertex> {
        let mut route = vec![from];
        for leg in legs {
            for _ in 0..leg.hops.abs() {
                route.push(self.follow(route[route.len() - 1], Leg { hops: leg.hops.signum(), ..leg }));
            }
        }
        route
    }
}
