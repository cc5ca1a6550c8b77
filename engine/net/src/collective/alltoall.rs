//! All-to-all.

use super::plan::{Pieces, Plan};
use super::{Algorithm, Area, Shape};

/// How many receives and sends MPICH has under way at once.
const BATCH: u32 = 32;

pub fn plan(plan: &mut Plan, shape: &Shape, algorithm: Algorithm) {
    if algorithm == Algorithm::Bruck {
        return bruck(plan, shape);
    }
    plan.copy(shape.input(shape.rank), shape.output(shape.rank));
    if algorithm == Algorithm::Batched { batched(plan, shape) } else { pairwise(plan, shape) }
}

fn batched(plan: &mut Plan, shape: &Shape) {
    plan.steps(shape.size.div_ceil(BATCH), |round, batch| {
        for distance in (batch * BATCH).max(1)..shape.size.min((batch + 1) * BATCH) {
            let (from, to) = (shape.ahead(distance), shape.behind(distance));
            round.receive(from, [shape.output(from)]);
            round.send(to, [shape.input(to)]);
        }
    });
}

fn pairwise(plan: &mut Plan, shape: &Shape) {
    plan.steps(shape.size - 1, |round, step| {
        let distance = step + 1;
        let (from, to) = if shape.size.is_power_of_two() {
            (shape.rank ^ distance, shape.rank ^ distance)
        } else {
            (shape.behind(distance), shape.ahead(distance))
        };
        round.receive(from, [shape.output(from)]);
        round.send(to, [shape.input(to)]);
    });
}

/// Slot d holds a block that travels d ranks in all, by one hop for each bit of d.
fn bruck(plan: &mut Plan, shape: &Shape) {
    let input = Pieces::of(Area::Input, &shape.send, shape.size);
    let slots = input.over(plan.scratch(input.whole().length));
    let arrived = input.over(plan.scratch(input.whole().length));
    let wrap = shape.size - shape.rank;
    plan.copy(input.span(shape.rank..shape.size), slots.span(0..wrap));
    plan.copy(input.span(0..shape.rank), slots.span(wrap..shape.size));
    plan.steps(shape.levels(), |round, step| {
        let hop = 1 << step;
        let moving = (hop..shape.size).step_by(2 << step).map(|first| first..shape.size.min(first + hop));
        round.receive(shape.behind(hop), moving.clone().map(|run| arrived.span(run)));
        round.send(shape.ahead(hop), moving.clone().map(|run| slots.span(run)));
        moving.for_each(|run| round.copy(arrived.span(run.clone()), slots.span(run)));
    });
    plan.copies(|round| {
        (0..shape.size).for_each(|slot| round.copy(slots.one(slot), shape.output(shape.behind(slot))));
    });
}
