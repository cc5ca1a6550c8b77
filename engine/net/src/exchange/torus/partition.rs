//! The partition schedule, and with the single stride 1 the plain one that goes dimension by dimension.
//!
//! A level takes blocks that lie a multiple of its stride from home in every dimension, and leaves them a
//! multiple of the next stride away. Nodes fall into as many classes as the stride is long. Each class has a
//! direction to itself, and its messages tile their lines.

use ranklab_trace::{Text, text};

use super::{Journey, Legs, Rule, ahead, straight};
use crate::exchange::Cost;

#[derive(Clone)]
pub struct Level {
    pub sides: Vec<u32>,
    pub stride: u32,
    /// The next stride. After the last level, each dimension's side takes its place.
    pub next: Option<u32>,
    /// Only nodes whose coordinates add up to a multiple of this take part.
    pub spacing: u32,
}

/// Which way a step of a level sends, and how many such steps came before it in its phase.
#[derive(Clone, Copy)]
struct Sweep {
    phase: usize,
    forwards: bool,
    number: u32,
}

pub fn rules(sides: &[u32], strides: &[u32]) -> Vec<Rule> {
    levels(sides, strides).flat_map(|level| level.rules()).collect()
}

pub fn cost(sides: &[u32], strides: &[u32]) -> Cost {
    Cost::unshared(levels(sides, strides).flat_map(|level| level.largest_messages()))
}

/// Those with the least transmission, and then with the fewest start-ups.
pub fn best_strides(sides: &[u32]) -> Vec<u32> {
    let mut chains = vec![vec![1]];
    for stride in
        (2..=2 * sides.len() as u32).filter(|stride| sides.iter().all(|side| side.is_multiple_of(*stride)))
    {
        let extendable = chains.iter().filter(|chain| stride.is_multiple_of(chain[chain.len() - 1]));
        chains.extend(extendable.map(|chain| [chain, &[stride][..]].concat()).collect::<Vec<_>>());
    }
    let measure = |chain: &Vec<u32>| {
        let cost = cost(sides, chain);
        (cost.transmission(), cost.startups())
    };
    chains.into_iter().min_by_key(measure).expect("stride 1 always works")
}

fn levels(sides: &[u32], strides: &[u32]) -> impl Iterator<Item = Level> {
    let level = |(index, stride): (usize, &u32)| Level {
        sides: sides.into(),
        stride: *stride,
        next: strides.get(index + 1).copied(),
        spacing: 1,
    };
    strides.iter().enumerate().map(level)
}

impl Level {
    pub fn rules(&self) -> Vec<Rule> {
        let rule = |sweep| {
            let level = self.clone();
            Rule::new(self.caption(sweep), move |journey| level.legs(sweep, journey))
        };
        self.sweeps().map(rule).collect()
    }

    fn sweeps(&self) -> impl Iterator<Item = Sweep> {
        let ratio = (0..self.sides.len())
            .map(|dimension| self.ratio(dimension))
            .max()
            .expect("a torus has a dimension");
        let ways = [(true, ratio / 2), (false, (ratio - 1) / 2)];
        let phase = move |phase| {
            ways.into_iter().flat_map(move |(forwards, count)| {
                (0..count).map(move |number| Sweep { phase, forwards, number })
            })
        };
        (0..self.sides.len()).flat_map(phase)
    }

    fn ratio(&self, dimension: usize) -> u32 {
        self.next.unwrap_or(self.sides[dimension]) / self.stride
    }

    fn classes(&self) -> u32 {
        self.stride / self.spacing
    }

    fn dimension_of(&self, class: u32, phase: usize) -> usize {
        (class as usize / 2 + phase) % self.sides.len()
    }

    fn legs(&self, sweep: Sweep, Journey { at, to, .. }: &Journey) -> Option<Legs> {
        let class = at.iter().sum::<u32>() / self.spacing % self.classes();
        let dimension = self.dimension_of(class, sweep.phase);
        let (side, ratio) = (self.sides[dimension], self.ratio(dimension));
        // The block is bound for the node that takes part on its destination's behalf.
        let shortfall = if dimension == 0 { to.iter().sum::<u32>() % self.spacing } else { 0 };
        let (here, there) = (at[dimension], ahead(shortfall, to[dimension], side));
        let upwards = class.is_multiple_of(2);
        let strides =
            if upwards { ahead(here, there, side) } else { ahead(there, here, side) } / self.stride % ratio;
        let moves = strides > 0 && (!sweep.forwards || strides <= ratio / 2);
        moves
            .then(|| straight(dimension, if upwards == sweep.forwards { 1 } else { -1 } * self.stride as i32))
    }

    /// A node's blocks are spread evenly over the distances that are left.
    fn largest_messages(&self) -> Vec<u64> {
        let nodes: u32 = self.sides.iter().product();
        let size = |sweep: Sweep, class| {
            let ratio = self.ratio(self.dimension_of(class, sweep.phase));
            let farthest = if sweep.forwards { ratio / 2 } else { (ratio - 1) / 2 };
            u64::from(farthest.saturating_sub(sweep.number) * (nodes / ratio))
        };
        self.sweeps()
            .map(|sweep| (0..self.classes()).map(|class| size(sweep, class)).max().unwrap_or(0))
            .collect()
    }

    fn caption(&self, sweep: Sweep) -> Text {
        if self.spacing > 1 {
            text!("net-step-leaders", hops = self.stride)
        } else if self.stride == 1 {
            text!(
                "net-step-neighbours",
                dimension = sweep.phase,
                upwards = sweep.forwards,
                halving = self.next == Some(2)
            )
        } else {
            text!("net-step-classes", hops = self.stride)
        }
    }
}
