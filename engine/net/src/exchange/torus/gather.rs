//! Few start-ups: gather the blocks at leaders, exchange among those, and send the blocks back out.

use ranklab_trace::text;

use super::partition::{self, Level};
use super::{Rule, ahead, fits, straight};
use crate::exchange::Cost;
use crate::topology::Leg;

/// On a side of this length every node is a leader.
const SHORTEST_SIDE: u32 = 8;

pub fn rules(sides: &[u32]) -> Vec<Rule> {
    let side = sides[0];
    if side < SHORTEST_SIDE {
        return partition::rules(sides, &powers_below(side).collect::<Vec<_>>());
    }
    let spacing = side / SHORTEST_SIDE;
    let mut rules = Vec::new();
    for stride in powers_below(spacing) {
        let hops = stride as i32;
        for dimension in 1..sides.len() {
            rules.push(Rule::new(text!("net-step-sort", dimension = dimension), move |journey| {
                let is_astray =
                    !ahead(journey.at[dimension], journey.to[dimension], side).is_multiple_of(2 * stride);
                is_astray.then_some([Leg { dimension: 0, hops: -hops }, Leg { dimension, hops }])
            }));
        }
        rules.push(Rule::new(text!("net-step-gather", hops = stride), move |journey| {
            (journey.at.iter().sum::<u32>() % (2 * stride) == stride).then(|| straight(0, -hops))
        }));
    }
    for stride in [spacing, 2 * spacing, 4 * spacing] {
        rules.extend(Level { sides: sides.into(), stride, next: Some(2 * stride), spacing }.rules());
    }
    for stride in powers_below(spacing).rev() {
        rules.push(Rule::new(text!("net-step-send-back", hops = stride), move |journey| {
            (ahead(journey.at[0], journey.to[0], side) >= stride).then(|| straight(0, stride as i32))
        }));
    }
    rules
}

pub fn cost(sides: &[u32]) -> Cost {
    let nodes = u64::from(sides.iter().product::<u32>());
    if sides[0] < SHORTEST_SIDE {
        return Cost::unshared((0..nodes.ilog2()).map(|_| nodes / 2));
    }
    let spacing = sides[0] / SHORTEST_SIDE;
    // A node that stands for `stride` nodes holds all their blocks.
    let held = |stride| nodes * u64::from(stride);
    let gathering = powers_below(spacing)
        .flat_map(|stride| (1..sides.len()).map(move |_| held(stride) / 2).chain([held(stride)]));
    let exchanging = (0..3 * sides.len()).map(|_| held(spacing) / 2);
    Cost::unshared(gathering.chain(exchanging).chain(powers_below(spacing).rev().map(held)))
}

/// The nearest in nodes from below and from above, of the same number of dimensions if that can be.
pub fn nearest_shapes(sides: &[u32]) -> Vec<Vec<u32>> {
    let is_taken = |shape: &[u32]| {
        shape.iter().all(|side| *side == shape[0] && side.is_power_of_two())
            && (shape[0] < SHORTEST_SIDE || matches!(shape.len(), 2 | 3))
    };
    if sides.is_empty() || is_taken(sides) {
        return Vec::new();
    }
    let nodes = |shape: &[u32]| shape.iter().fold(1_u64, |nodes, side| nodes.saturating_mul((*side).into()));
    let shapes = |dimensions| {
        (1..=8).map(move |power| vec![1 << power; dimensions]).filter(|shape| fits(shape) && is_taken(shape))
    };
    let candidates = || shapes(sides.len()).chain(shapes(sides.len().clamp(2, 3)));
    let is_alike = |shape: &Vec<u32>| shape.len() == sides.len();
    let below = candidates()
        .filter(|shape| nodes(shape) <= nodes(sides))
        .max_by_key(|shape| (nodes(shape), is_alike(shape)));
    let above = candidates()
        .filter(|shape| nodes(shape) > nodes(sides))
        .min_by_key(|shape| (nodes(shape), !is_alike(shape)));
    let mut nearest: Vec<_> = below.into_iter().chain(above).collect();
    nearest.sort_by_key(|shape| nodes(shape).abs_diff(nodes(sides)));
    nearest
}

fn powers_below(end: u32) -> impl DoubleEndedIterator<Item = u32> {
    (0..end.ilog2()).map(|power| 1 << power)
}
