//! Barrier.

use super::Shape;
use super::plan::Plan;

/// After step j a rank has heard, directly or not, from the 2^(j+1) − 1 ranks behind it.
pub fn dissemination(plan: &mut Plan, shape: &Shape) {
    plan.steps(shape.levels(), |round, step| {
        round.receive(shape.behind(1 << step), []);
        round.send(shape.ahead(1 << step), []);
    });
}
