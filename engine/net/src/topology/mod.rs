//! Interconnection networks and their routes.

pub mod gallery;
mod grid;
mod tree;
mod wiring;

pub use grid::{Grid, Leg};
use ranklab_trace::{Text, Value, text};
pub use tree::SwitchTree;
pub use wiring::{parse_wiring, spell_wiring};

/// A computer, or in a tree also a switch: switch `s` is the vertex `nodes + s`.
pub type Vertex = u32;

/// One direction of a full-duplex link.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Link {
    pub from: Vertex,
    pub to: Vertex,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Topology {
    Grid(Grid),
    Tree(SwitchTree),
}

pub const MOST_NODES: u32 = 65_536;

impl Topology {
    /// The computers, which are the vertices from 0 on.
    pub fn nodes(&self) -> u32 {
        match self {
            Self::Grid(grid) => grid.nodes(),
            Self::Tree(tree) => tree.machines(),
        }
    }

    /// Every vertex passed, with both ends.
    pub fn route(&self, from: Vertex, to: Vertex) -> Vec<Vertex> {
        match self {
            Self::Grid(grid) => grid.route(from, to),
            Self::Tree(tree) => tree.route(from, to),
        }
    }
}

pub fn links(route: &[Vertex]) -> impl Iterator<Item = Link> + Clone {
    route.windows(2).map(|pair| Link { from: pair[0], to: pair[1] })
}

/// Reads `8x8`, also with `X`, `×` or `*`.
pub fn parse_shape(shape: &str) -> Result<Vec<u32>, Text> {
    let numbers = shape.split(['x', 'X', '×', '*']).map(|part| part.trim().parse().ok());
    numbers.collect::<Option<_>>().ok_or_else(|| text!("net-not-a-shape", shape = Value::code(shape)))
}

/// As [`parse_shape`] reads it.
pub fn spell_shape(numbers: &[u32]) -> String {
    numbers.iter().map(u32::to_string).collect::<Vec<_>>().join("x")
}
