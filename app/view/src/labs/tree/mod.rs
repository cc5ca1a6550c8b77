//! The switch-tree lab: a tree, the order of its machines' numbers, and the four schedules on it.

mod layout;

use std::sync::Arc;

use ranklab_net::exchange::tree::Algorithm;
use ranklab_net::exchange::{Bounds, Ports};
use ranklab_net::topology::{SwitchTree, parse_shape};
use ranklab_trace::{Text, Value, text};

use super::{Facts, Runner, Start, only_keys};
use crate::exchange::start::{choice, number, panel};
use crate::exchange::{Contest, Entry, Pricing, Proof, nearest_shapes};
use crate::network::switch_name;
pub use layout::{Edit, Layout, Switch};

#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    pub layout: Layout,
    pub placement: Placement,
    /// Decides a scattered placement.
    pub seed: u32,
    pub algorithm: Algorithm,
    pub pricing: Pricing,
    pub panel: Option<usize>,
}

/// Which machines get which numbers.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Placement {
    /// Switch by switch.
    Block,
    /// One to each switch in turn.
    Cycle,
    Random,
}

/// Every algorithm's schedule on one tree, or its refusal.
pub struct Field {
    tree: SwitchTree,
    proofs: [Result<Arc<Proof>, Text>; 4],
}

/// Each with the way it is typed.
pub fn examples() -> Vec<(Text, &'static str)> {
    let equal = |(switches, each, typed): (u32, u32, _)| {
        (text!("tree-example-equal", switches = switches, each = each), typed)
    };
    let others = [
        (text!("tree-example-single"), "8"),
        (text!("tree-example-uneven"), "(7, 3, 2)"),
        (text!("tree-example-chain"), "4(4(4))"),
        (text!("tree-example-deep"), "((3, 3), (3, 3))"),
    ];
    [(3, 2, "3x2"), (4, 4, "4x4"), (2, 8, "2x8"), (4, 8, "4x8")]
        .map(equal)
        .into_iter()
        .chain(others)
        .collect()
}

impl Settings {
    pub fn started(start: &Start) -> Result<Self, Text> {
        only_keys(
            start,
            &["shape", "algorithm", "placement", "seed", "machine", "block", "penalty", "panel"],
        )?;
        let algorithm = choice(start, "algorithm", &Algorithm::ALL.map(Algorithm::name))?;
        let placement = choice(start, "placement", &Placement::ALL.map(Placement::name))?;
        Ok(Self {
            layout: Layout::parse(start.get("shape").map_or("4x4", String::as_str))?,
            placement: Placement::ALL[placement.unwrap_or(0)],
            seed: number(start, "seed", u32::MAX)?.unwrap_or(1),
            algorithm: algorithm.map_or(Algorithm::Combining, |index| Algorithm::ALL[index]),
            pricing: Pricing { machine: 1, block: 1024, penalty: 0 }.started(start)?,
            panel: panel(start)?,
        })
    }
}

pub fn read_seed(typed: &str) -> Result<u32, Text> {
    super::fields::number(&text!("tree-seed").into(), typed, 0..=u32::MAX.into()).map(|seed| seed as u32)
}

impl Placement {
    pub const ALL: [Self; 3] = [Self::Block, Self::Cycle, Self::Random];

    pub fn tree(self, layout: &Layout, seed: u32) -> SwitchTree {
        // A machine's place on its switch, and that switch.
        let seats = (0..)
            .zip(layout.switches())
            .flat_map(|(home, switch)| (0..switch.machines).map(move |seat| (seat, home)));
        let mut seats: Vec<(u32, u32)> = seats.collect();
        if self == Self::Cycle {
            seats.sort_unstable();
        }
        let homes = seats.into_iter().map(|(_, home)| home).collect();
        let tree = SwitchTree::new(layout.parents(), homes).expect("a layout is a tree");
        if self == Self::Random { tree.scattered(seed.into()) } else { tree }
    }

    pub fn title(self) -> Text {
        text!("tree-placement-choice", placement = Value::variant(self.name()))
    }

    fn name(self) -> &'static str {
        ["block", "cycle", "random"][self as usize]
    }
}

impl Field {
    pub fn new(tree: SwitchTree) -> Self {
        let prove = |algorithm: Algorithm| {
            algorithm.schedule(&tree).map(Proof::of).map(Arc::new).map_err(within_limits)
        };
        Self { proofs: Algorithm::ALL.map(prove), tree }
    }

    pub fn proof(&self, algorithm: Algorithm) -> Result<Arc<Proof>, Text> {
        self.proofs[algorithm as usize].clone()
    }

    pub fn contest(&self) -> Contest {
        let entry = |algorithm: Algorithm| Entry {
            name: algorithm.name(),
            title: algorithm.title(),
            ports: Ports::One,
            cost: self
                .proof(algorithm)
                .map(|proof| proof.cost.clone())
                .map_err(|_| text!("exchange-not-this-shape")),
        };
        Contest {
            entries: Algorithm::ALL.map(entry).into(),
            bounds: vec![(Ports::One, Bounds::of_tree(&self.tree))],
        }
    }

    /// Where it is, and why it bounds the transmission.
    pub fn bottleneck(&self) -> Text {
        let ((link, blocks), machines) = (self.tree.bottleneck(), self.tree.machines());
        let below = self.tree.machines_below()[link.from as usize];
        match link.from.checked_sub(machines) {
            None => text!("tree-bottleneck-machine", blocks = blocks),
            Some(switch) => {
                let name = Value::plain(switch_name(switch));
                text!(
                    "tree-bottleneck",
                    switch = name,
                    below = below,
                    above = machines - below,
                    blocks = blocks
                )
            }
        }
    }
}

/// The refusal, offering only trees that the lab takes.
fn within_limits(refusal: Text) -> Text {
    let nearest = nearest_shapes(&refusal).into_iter().filter_map(|shape| parse_shape(&shape).ok());
    let nearest = nearest.map(|shape| Value::code(Layout::equal_within_limits(shape[0], shape[1])));
    Text { values: Vec::new(), ..refusal }.with("nearest", Value::List(nearest.collect()))
}

pub fn facts(start: &Start, _: Runner) -> Result<Facts, Text> {
    let settings = Settings::started(start)?;
    let field = Field::new(settings.placement.tree(&settings.layout, settings.seed));
    let proof = field.proof(settings.algorithm)?;
    Ok(field.contest().facts(settings.pricing, settings.algorithm.name(), Some(&proof)))
}
