//! All ports at once. Blocks have as many colours as there are dimensions, and in each phase every colour
//! runs the ring schedule in a dimension of its own.

use ranklab_trace::{Text, text};

use super::{Rule, ahead, straight};
use crate::exchange::Cost;
use crate::topology::Grid;

/// What the rings of even length do in a step. Those of odd length always move everything one hop.
#[derive(Clone, Copy, PartialEq)]
enum Part {
    /// Leaves every block an even distance from home.
    OddDistances,
    /// Two hops: even nodes upwards, and odd nodes downwards.
    EvenNodesUp,
    EvenNodesDown,
    Rest,
}

pub fn rules(sides: &[u32]) -> Vec<Rule> {
    let rule = |phase: usize, part: Part| {
        let sides = sides.to_vec();
        Rule::new(part.caption(), move |journey| {
            let offsets = sides
                .iter()
                .enumerate()
                .map(|(dimension, side)| ahead(journey.from[dimension], journey.to[dimension], *side));
            let dimension = (colour(&sides, offsets) + phase) % sides.len();
            let (side, here) = (sides[dimension], journey.at[dimension]);
            part.hops(side, here, ahead(here, journey.to[dimension], side))
                .map(|hops| straight(dimension, hops))
        })
    };
    (0..sides.len()).flat_map(|phase| parts(sides).map(move |part| rule(phase, part))).collect()
}

/// Every node has one block for each offset, so it is enough to follow those of one even and one odd node.
pub fn cost(torus: &Grid) -> Cost {
    let sides = torus.sides();
    // By colour, dimension and offset in that dimension.
    let mut counts: Vec<Vec<Vec<u64>>> =
        vec![sides.iter().map(|side| vec![0; *side as usize]).collect(); sides.len()];
    for offsets in (0..torus.nodes()).map(|node| torus.coordinates(node)) {
        let counts = &mut counts[colour(sides, offsets.iter().copied())];
        counts.iter_mut().zip(offsets).for_each(|(counts, offset)| counts[offset as usize] += 1);
    }
    let phase = |phase: usize| {
        let mut largest = vec![0; parts(sides).count()];
        for (colour, counts) in counts.iter().enumerate() {
            let sizes = ring_messages(&counts[(colour + phase) % sides.len()], parts(sides));
            largest.iter_mut().zip(sizes).for_each(|(largest, size)| *largest = size.max(*largest));
        }
        largest
    };
    Cost::unshared((0..sides.len()).flat_map(phase))
}

/// The largest message of each step on a ring whose nodes each start with `counts[d]` blocks for offset d.
fn ring_messages(counts: &[u64], parts: impl Iterator<Item = Part>) -> impl Iterator<Item = u64> {
    let side = counts.len() as u32;
    let kinds_of_node = 2 - side % 2;
    let starts = (0..kinds_of_node)
        .flat_map(|node| (0..).zip(counts).map(move |(offset, count)| (node, offset, *count)));
    let mut blocks: Vec<_> = starts.collect();
    parts.map(move |part| {
        let mut messages = [[0; 2]; 2];
        for (node, offset, count) in &mut blocks {
            if let Some(hops) = part.hops(side, *node, *offset) {
                messages[*node as usize][usize::from(hops > 0)] += *count;
                *node = (*node + hops.unsigned_abs()) % kinds_of_node;
                *offset = (*offset as i32 - hops).rem_euclid(side as i32) as u32;
            }
        }
        messages.into_iter().flatten().max().unwrap_or(0)
    })
}

/// The steps of one phase.
fn parts(sides: &[u32]) -> impl Iterator<Item = Part> + use<> {
    let even = sides.iter().copied().filter(|side| side.is_multiple_of(2)).max().unwrap_or(0);
    let longest = sides.iter().copied().max().unwrap_or(0);
    let runs = [
        (Part::OddDistances, even.min(1)),
        (Part::EvenNodesUp, even / 4),
        (Part::EvenNodesDown, even.saturating_sub(2) / 4),
        (Part::Rest, longest / 2 - even / 2),
    ];
    runs.into_iter().flat_map(|(part, count)| std::iter::repeat_n(part, count as usize))
}

/// Chosen so that the colours load the links of a dimension equally.
fn colour(sides: &[u32], mut offsets: impl Iterator<Item = u32>) -> usize {
    match *sides {
        [side, other] if side == other && side % 2 == 1 => {
            let mut sign = || {
                offsets.next().map_or(0, |offset| if offset > side / 2 { -1 } else { offset.min(1) as i32 })
            };
            let (first, second) = (sign(), sign());
            usize::from(first * second <= 0 && second != 0)
        }
        _ => offsets.sum::<u32>() as usize % sides.len(),
    }
}

impl Part {
    /// How a block moves that is at coordinate `here` and `offset` below its destination.
    fn hops(self, side: u32, here: u32, offset: u32) -> Option<i32> {
        let is_even_node = here.is_multiple_of(2);
        let upwards = 2 * offset < side || (2 * offset == side && is_even_node);
        let distance = match self {
            _ if offset == 0 => None,
            _ if side % 2 == 1 => Some(1),
            Self::OddDistances => (offset % 2 == 1).then_some(1),
            Self::EvenNodesUp => (upwards == is_even_node).then_some(2),
            Self::EvenNodesDown => (upwards != is_even_node).then_some(2),
            Self::Rest => None,
        };
        distance.map(|distance| if upwards { distance } else { -distance })
    }

    fn caption(self) -> Text {
        match self {
            Self::OddDistances => text!("net-step-odd-distances"),
            Self::EvenNodesUp | Self::EvenNodesDown => {
                text!("net-step-two-hops", upwards = self == Self::EvenNodesUp)
            }
            Self::Rest => text!("net-step-one-hop"),
        }
    }
}
