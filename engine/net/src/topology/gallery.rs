//! The classic kinds of network side by side, at one size.

use ranklab_trace::{Text, text};

#[derive(Clone, Debug, PartialEq)]
pub struct Specimen {
    /// Its `.about` attribute describes it.
    pub title: Text,
    pub family: Family,
    /// The most links at one computer.
    pub degree: u32,
    /// The most links between two computers. A bus counts as one.
    pub diameter: u32,
    /// The fewest links whose loss cuts the computers in two halves.
    pub bisection: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    Shared,
    Direct,
    Indirect,
    Hybrid,
}

/// For `side` × `side` computers. `None` unless the side is a power of two from 4 to 256.
pub fn gallery(side: u32) -> Option<Vec<Specimen>> {
    if !side.is_power_of_two() || !(4..=256).contains(&side) {
        return None;
    }
    let (nodes, levels) = (side * side, 2 * side.ilog2());
    let table = [
        (text!("net-gallery-bus"), Family::Shared, 1, 1, 1),
        (text!("net-gallery-ring"), Family::Direct, 2, nodes / 2, 2),
        (text!("net-gallery-mesh"), Family::Direct, 4, 2 * (side - 1), side),
        (text!("net-gallery-torus"), Family::Direct, 4, side, 2 * side),
        (text!("net-gallery-hypercube"), Family::Direct, levels, levels, nodes / 2),
        (text!("net-gallery-crossbar"), Family::Indirect, 1, 2, nodes / 2),
        (text!("net-gallery-omega"), Family::Indirect, 1, levels + 1, nodes / 2),
        (text!("net-gallery-tree"), Family::Indirect, 1, 2 * levels, 1),
        (text!("net-gallery-fat-tree"), Family::Indirect, 1, 2 * levels, nodes / 2),
        (text!("net-gallery-bus-grid"), Family::Hybrid, 2, 2, side),
    ];
    Some(
        table
            .into_iter()
            .map(|(title, family, degree, diameter, bisection)| Specimen {
                title,
                family,
                degree,
                diameter,
                bisection,
            })
            .collect(),
    )
}

impl Family {
    pub fn title(self) -> Text {
        match self {
            Self::Shared => text!("net-family-shared"),
            Self::Direct => text!("net-family-direct"),
            Self::Indirect => text!("net-family-indirect"),
            Self::Hybrid => text!("net-family-hybrid"),
        }
    }
}
