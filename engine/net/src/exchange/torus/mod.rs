//! All-to-all schedules on rings and tori.
//!
//! An algorithm is a list of rules, one for each step. A rule looks at where a block is and where it is
//! going, and says whether it moves and how.

mod all_port;
mod direct;
mod gather;
mod partition;

use std::collections::BTreeMap;

use ranklab_trace::{Text, Value, text};

use super::{Block, Cost, Message, Ports, Schedule, Step, shifts};
use crate::topology::{Grid, Leg, MOST_NODES, Topology, Vertex, spell_shape};

/// Pairs of nodes times steps. Up to this, a schedule is listed block by block; its cost is known beyond.
pub const MOST_WORK: u64 = 80_000_000;
pub const LONGEST_SIDE: u32 = 1024;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Algorithm {
    /// One dimension after another, between neighbours.
    Dimension,
    /// Classes of nodes use different links, for little transmission.
    Partition,
    /// Gather, exchange and send back, for few start-ups.
    Gather,
    AllPort,
    /// Every block goes straight to its destination, and messages share links.
    Direct,
}

/// Decides one step.
struct Rule {
    caption: Text,
    legs: Box<Decide>,
}

/// `None` for a block that stays.
type Decide = dyn Fn(&Journey) -> Option<Legs>;

/// The coordinates of a block's source, its holder and its destination.
struct Journey<'c> {
    from: &'c [u32],
    at: &'c [u32],
    to: &'c [u32],
}

/// The second is mostly empty.
type Legs = [Leg; 2];

impl Algorithm {
    pub const ALL: [Self; 5] = [Self::Dimension, Self::Partition, Self::Gather, Self::AllPort, Self::Direct];

    pub fn name(self) -> &'static str {
        match self {
            Self::Dimension => "dimension",
            Self::Partition => "partition",
            Self::Gather => "gather",
            Self::AllPort => "all-port",
            Self::Direct => "direct",
        }
    }

    /// Its `.about` attribute explains it.
    pub fn title(self) -> Text {
        Text::keyed(format!("net-torus-{}", self.name()))
    }

    pub fn ports(self) -> Ports {
        if self == Self::AllPort { Ports::All } else { Ports::One }
    }

    /// Shapes that the algorithm takes, nearest first. Empty if it takes this one.
    pub fn nearest_shapes(self, sides: &[u32]) -> Vec<Vec<u32>> {
        if self == Self::Gather { gather::nearest_shapes(sides) } else { Vec::new() }
    }

    /// Worked out without listing the blocks. That of [`Self::Direct`] is counted, and only where they could be.
    pub fn cost(self, torus: &Grid) -> Result<Cost, Text> {
        self.accept(torus)?;
        let sides = torus.sides();
        Ok(match self {
            Self::Dimension => partition::cost(sides, &[1]),
            Self::Partition => partition::cost(sides, &partition::best_strides(sides)),
            Self::Gather => gather::cost(sides),
            Self::AllPort => all_port::cost(torus),
            Self::Direct => within_reach(torus, torus.nodes().into()).map(|()| direct::cost(torus))?,
        })
    }

    pub fn schedule(self, torus: &Grid) -> Result<Schedule, Text> {
        let steps = self.steps(torus)?.collect();
        Ok(Schedule { topology: Topology::Grid(torus.clone()), ports: self.ports(), steps })
    }

    /// The steps of the schedule, each made when it is asked for.
    pub fn steps(self, torus: &Grid) -> Result<Box<dyn Iterator<Item = Step>>, Text> {
        self.accept(torus)?;
        let steps = if self == Self::Direct { torus.nodes().into() } else { self.cost(torus)?.startups() };
        within_reach(torus, steps)?;
        let sides = torus.sides();
        let rules = match self {
            Self::Dimension => partition::rules(sides, &[1]),
            Self::Partition => partition::rules(sides, &partition::best_strides(sides)),
            Self::Gather => gather::rules(sides),
            Self::AllPort => all_port::rules(sides),
            Self::Direct => return Ok(Box::new(shifts(Topology::Grid(torus.clone())))),
        };
        Ok(Box::new(follow(torus.clone(), rules)))
    }

    fn accept(self, torus: &Grid) -> Result<(), Text> {
        if !torus.wraps() {
            return Err(text!("net-needs-torus"));
        }
        if torus.sides().iter().any(|side| *side > LONGEST_SIDE) {
            return Err(text!("net-side-too-long", most = LONGEST_SIDE));
        }
        let nearest: Vec<_> =
            self.nearest_shapes(torus.sides()).iter().map(|shape| Value::code(spell_shape(shape))).collect();
        if nearest.is_empty() {
            return Ok(());
        }
        Err(text!(
            "net-gather-shape",
            shape = Value::code(spell_shape(torus.sides())),
            nearest = Value::List(nearest)
        ))
    }
}

fn within_reach(torus: &Grid, steps: u64) -> Result<(), Text> {
    if u64::from(torus.nodes()).pow(2) * steps > MOST_WORK {
        return Err(text!("net-too-large-to-list", shape = Value::code(spell_shape(torus.sides()))));
    }
    Ok(())
}

/// Moves every block as the rules say. Steps in which nothing moves are left out.
fn follow(torus: Grid, rules: Vec<Rule>) -> impl Iterator<Item = Step> {
    let nodes = 0..torus.nodes();
    let coordinates: Vec<_> = nodes.clone().map(|node| torus.coordinates(node)).collect();
    let own_blocks = |source| nodes.clone().map(|destination| Block { source, destination }).collect();
    let mut holdings: Vec<Vec<Block>> = nodes.clone().map(own_blocks).collect();
    rules.into_iter().filter_map(move |rule| {
        let mut messages = Vec::new();
        for (holder, held) in nodes.clone().zip(&mut holdings) {
            let mut leaving = BTreeMap::<Legs, Vec<Block>>::new();
            held.retain(|block| {
                let [from, at, to] = [block.source, holder, block.destination]
                    .map(|node: Vertex| &coordinates[node as usize][..]);
                (rule.legs)(&Journey { from, at, to })
                    .map(|legs| leaving.entry(legs).or_default().push(*block))
                    .is_none()
            });
            for (legs, mut blocks) in leaving {
                blocks.sort_unstable();
                messages.push(Message { route: torus.walk(holder, legs), blocks });
            }
        }
        messages.iter().for_each(|message| holdings[message.receiver() as usize].extend(&message.blocks));
        (!messages.is_empty()).then_some(Step { caption: rule.caption, messages })
    })
}

impl Rule {
    fn new(caption: Text, legs: impl Fn(&Journey) -> Option<Legs> + 'static) -> Self {
        Self { caption, legs: Box::new(legs) }
    }
}

fn straight(dimension: usize, hops: i32) -> Legs {
    [Leg { dimension, hops }, Leg { dimension, hops: 0 }]
}

/// How far upwards it is from one coordinate to another.
fn ahead(from: u32, to: u32, side: u32) -> u32 {
    if to >= from { to - from } else { to + side - from }
}

fn fits(sides: &[u32]) -> bool {
    sides.iter().fold(1_u32, |nodes, side| nodes.saturating_mul(*side)) <= MOST_NODES
}
