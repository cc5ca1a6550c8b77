//! Scan and Exscan.

use super::plan::Plan;
use super::{Collective, Shape};

/// Partners exchange the totals of their groups, and only a lower group's total goes into the prefix.
pub fn recursive_doubling(plan: &mut Plan, shape: &Shape) {
    let (input, prefix) = (shape.input(0), shape.output(0));
    let total = plan.scratch(input.length);
    let arrived = plan.scratch(input.length);
    let inclusive = shape.collective == Collective::Scan;
    plan.copy(input, total);
    if inclusive {
        plan.copy(input, prefix);
    }
    plan.steps(shape.levels(), |round, level| {
        let partner = shape.rank ^ (1 << level);
        if partner >= shape.size {
            return;
        }
        round.receive(partner, [arrived]);
        round.send(partner, [total]);
        if !inclusive && level == shape.rank.trailing_zeros() {
            round.copy(arrived, prefix);
        } else if partner < shape.rank {
            round.merge(prefix, arrived, true);
        }
        if level + 1 < shape.levels() {
            round.merge(total, arrived, partner < shape.rank);
        }
    });
}
