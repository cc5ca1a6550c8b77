//! The cost of the direct exchange, which has no formula: its messages are counted on the links.

use crate::exchange::{Cost, StepCost};
use crate::topology::{Grid, Leg};

/// A step looks the same from every slice across the first dimension. So only the first slice's messages are
/// followed, and each link is counted as its twin in that slice.
pub fn cost(torus: &Grid) -> Cost {
    let (nodes, ways) = (torus.nodes(), 2 * torus.sides().len());
    let slice = nodes / torus.sides()[0];
    let step = |distance| {
        // By the node that the link leaves, its dimension and its direction.
        let mut loads = vec![0; slice as usize * ways];
        for source in 0..slice {
            let mut at = source;
            for Leg { dimension, hops } in torus.legs(source, (source + distance) % nodes) {
                for _ in 0..hops.abs() {
                    loads[(at % slice) as usize * ways + 2 * dimension + usize::from(hops < 0)] += 1;
                    at = torus.follow(at, Leg { dimension, hops: hops.signum() });
                }
            }
        }
        let messages = loads.into_iter().max().unwrap_or(0);
        StepCost { blocks: messages.into(), messages }
    };
    Cost { steps: (1..nodes).map(step).collect() }
}
