//! A machine's network as a setting, such as `torus:8x8`.

use ranklab_trace::{Text, Value, Wiring, text};

use super::{Grid, MOST_NODES, SwitchTree, Topology, parse_shape, spell_shape};

impl Topology {
    pub fn of(wiring: &Wiring) -> Result<Self, Text> {
        match wiring {
            Wiring::Torus(sides) => Grid::torus(sides).map(Self::Grid),
            Wiring::Mesh(sides) => Grid::mesh(sides).map(Self::Grid),
            Wiring::Tree { switches, machines_each } => {
                SwitchTree::uniform(*switches, *machines_each).map(Self::Tree)
            }
        }
    }
}

pub fn parse_wiring(setting: &str) -> Result<Option<Wiring>, Text> {
    if setting == "none" {
        return Ok(None);
    }
    let unknown = || text!("net-bad-network", value = Value::code(setting));
    let (kind, shape) = setting.split_once(':').ok_or_else(unknown)?;
    let wiring = match (kind.trim(), &parse_shape(shape)?[..]) {
        ("torus", sides) | ("ring", sides @ [_]) => Wiring::Torus(sides.into()),
        ("mesh", sides) => Wiring::Mesh(sides.into()),
        ("hypercube", &[dimensions]) => {
            Wiring::Mesh(vec![2; dimensions.min(MOST_NODES.ilog2() + 1) as usize])
        }
        ("tree", &[switches, machines_each]) => Wiring::Tree { switches, machines_each },
        _ => return Err(unknown()),
    };
    Topology::of(&wiring).and(Ok(Some(wiring)))
}

pub fn spell_wiring(wiring: &Wiring) -> String {
    match wiring {
        Wiring::Torus(sides) => format!("torus:{}", spell_shape(sides)),
        Wiring::Mesh(sides) => format!("mesh:{}", spell_shape(sides)),
        Wiring::Tree { switches, machines_each } => format!("tree:{switches}x{machines_each}"),
    }
}
