//! The torus lab: a shape and an algorithm, the schedule that they make, and its rivals.

use ranklab_net::exchange::torus::{Algorithm, LONGEST_SIDE};
use ranklab_net::exchange::{Bounds, Cost, Ports, Schedule};
use ranklab_net::topology::{Grid, Topology, parse_shape, spell_shape};
use ranklab_trace::{Text, Value, text};

use super::plan::{PORTS, SHAPES as PLAN_SHAPES};
use super::{Facts, Runner, Start, only_keys};
use crate::exchange::start::{choice, panel};
use crate::exchange::{Contest, Entry, Pricing, Proof};

const MOST_NODES_DRAWN: u32 = 256;
const LONGEST_SIDE_DRAWN: u32 = 64;
const MOST_DIMENSIONS_DRAWN: usize = 4;
/// With more, making and checking the whole schedule takes longer than a picture may.
const MOST_NODES_AT_ONCE: u32 = 36;

/// The shapes on offer, from rings to four dimensions. Any other can be typed.
pub const SHAPES: [&str; 17] = [
    "4", "7", "8", "16", "32", "4x4", "6x6", "7x7", "8x8", "8x12", "16x16", "48x48", "3x3x3", "4x4x4",
    "12x12x12", "4x4x4x4", "8x8x8x16",
];

#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    pub torus: Grid,
    pub algorithm: Algorithm,
    pub pricing: Pricing,
    pub panel: Option<usize>,
    /// The ports of the planner, if that is open.
    pub planning: Option<Ports>,
}

impl Settings {
    pub fn started(start: &Start) -> Result<Self, Text> {
        only_keys(start, &["shape", "algorithm", "machine", "block", "penalty", "panel", "plan"])?;
        let algorithm = choice(start, "algorithm", &Algorithm::ALL.map(Algorithm::name))?;
        let planning = choice(start, "plan", &PORTS.map(|(name, _)| name))?.map(|index| PORTS[index].1);
        if planning.is_some() {
            choice(start, "shape", &PLAN_SHAPES)?;
        }
        Ok(Self {
            torus: parse_torus(start.get("shape").map_or("4x4", String::as_str))?,
            algorithm: algorithm.map_or(Algorithm::Partition, |index| Algorithm::ALL[index]),
            pricing: Pricing { machine: 0, block: 1024, penalty: 0 }.started(start)?,
            panel: panel(start)?,
            planning,
        })
    }
}

pub fn parse_torus(shape: &str) -> Result<Grid, Text> {
    let torus = Grid::torus(&parse_shape(shape)?)?;
    if torus.sides().iter().any(|side| *side > LONGEST_SIDE) {
        return Err(text!("net-side-too-long", most = LONGEST_SIDE));
    }
    Ok(torus)
}

/// `Ring of 8`, or `4 × 4`.
pub fn shape_title(shape: &str) -> Text {
    text!("torus-shape-title", ring = !shape.contains('x'), shape = Value::plain(shape.replace('x', " × ")))
}

/// Why the algorithm has no picture on this torus, if it has none.
pub fn obstacle(torus: &Grid, algorithm: Algorithm) -> Option<Text> {
    let refusal = (algorithm != Algorithm::Direct).then(|| algorithm.cost(torus).err()).flatten();
    let is_drawn = torus.nodes() <= MOST_NODES_DRAWN
        && torus.sides().len() <= MOST_DIMENSIONS_DRAWN
        && torus.sides().iter().all(|side| *side <= LONGEST_SIDE_DRAWN);
    refusal.or_else(|| {
        (!is_drawn).then(|| {
            text!(
                "torus-too-large",
                shape = Value::code(spell_shape(torus.sides())),
                nodes = torus.nodes(),
                most = MOST_NODES_DRAWN,
                side = LONGEST_SIDE_DRAWN,
                dimensions = MOST_DIMENSIONS_DRAWN
            )
        })
    })
}

/// `None` where there is an [`obstacle`].
pub fn schedule(torus: &Grid, algorithm: Algorithm) -> Option<Schedule> {
    obstacle(torus, algorithm).is_none().then(|| algorithm.schedule(torus).ok())?
}

/// What can be shown at once: the whole proof of a small schedule, or the opening of a large one.
pub fn first_proof(torus: &Grid, algorithm: Algorithm) -> Option<Proof> {
    if torus.nodes() <= MOST_NODES_AT_ONCE || obstacle(torus, algorithm).is_some() {
        return schedule(torus, algorithm).map(Proof::of);
    }
    let steps = algorithm.steps(torus).ok()?.take(1).collect();
    let first = Schedule { topology: Topology::Grid(torus.clone()), ports: algorithm.ports(), steps };
    let count = if algorithm == Algorithm::Direct {
        u64::from(torus.nodes()) - 1
    } else {
        algorithm.cost(torus).ok()?.startups()
    };
    Some(Proof::opening(first, count as usize))
}

/// `pause` lets the page draw, and says whether the proof is still wanted.
pub async fn whole_proof(torus: &Grid, algorithm: Algorithm, pause: impl AsyncFn() -> bool) -> Option<Proof> {
    let steps = algorithm.steps(torus).ok()?;
    Proof::as_steps_come(Topology::Grid(torus.clone()), algorithm.ports(), steps, pause).await
}

/// With the direct exchange, where that has a picture.
pub fn whole_contest(torus: &Grid) -> Contest {
    let direct = obstacle(torus, Algorithm::Direct).is_none().then(|| Algorithm::Direct.cost(torus).ok());
    contest(torus, direct.flatten().as_ref())
}

/// A direct exchange has no formula, so its cost has to be given.
pub fn contest(torus: &Grid, direct: Option<&Cost>) -> Contest {
    let entry = |algorithm: Algorithm| Entry {
        name: algorithm.name(),
        title: algorithm.title(),
        ports: algorithm.ports(),
        cost: match algorithm {
            Algorithm::Direct => direct.cloned().ok_or_else(|| text!("torus-no-formula")),
            _ => algorithm.cost(torus).map_err(|_| text!("exchange-not-this-shape")),
        },
    };
    let bounds = PORTS.map(|(_, ports)| (ports, Bounds::of_torus(torus, ports)));
    Contest { entries: Algorithm::ALL.map(entry).into(), bounds: bounds.into() }
}

pub fn facts(start: &Start, _: Runner) -> Result<Facts, Text> {
    let Settings { torus, algorithm, pricing, .. } = Settings::started(start)?;
    let proof = schedule(&torus, algorithm).map(Proof::of);
    Ok(whole_contest(&torus).facts(pricing, algorithm.name(), proof.as_ref()))
}
