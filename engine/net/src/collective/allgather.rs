//! Allgather. Broadcast and Allreduce end with one too.

use super::plan::{Pieces, Plan};
use super::{Algorithm, Area, Shape};

pub fn plan(plan: &mut Plan, shape: &Shape, algorithm: Algorithm) {
    let blocks = Pieces::of(Area::Output, &shape.receive, shape.size);
    plan.copy(shape.input(0), blocks.one(shape.rank));
    match algorithm {
        Algorithm::RecursiveDoubling => recursive_doubling(plan, shape, blocks, 0),
        Algorithm::Bruck => bruck(plan, shape, blocks),
        _ => ring(plan, shape, blocks, 0),
    }
}

/// At the start rank `first` has piece 0, the next rank piece 1, and so on. The size is a power of two.
pub fn recursive_doubling(plan: &mut Plan, shape: &Shape, pieces: Pieces, first: u32) {
    plan.steps(shape.levels(), |round, step| {
        let held_by = |position: u32| pieces.wrapping(position >> step << step, 1 << step);
        let own = shape.behind(first);
        let other = own ^ (1 << step);
        let partner = (other + first) % shape.size;
        round.receive(partner, held_by(other));
        round.send(partner, held_by(own));
    });
}

/// At the start rank `first` has piece 0, the next rank piece 1, and so on.
pub fn ring(plan: &mut Plan, shape: &Shape, pieces: Pieces, first: u32) {
    plan.steps(shape.size - 1, |round, step| {
        let newest = shape.behind((first + step) % shape.size);
        round.receive(shape.behind(1), [pieces.one((newest + shape.size - 1) % shape.size)]);
        round.send(shape.ahead(1), [pieces.one(newest)]);
    });
}

/// Each rank holds a run of blocks that starts with its own and doubles in every step.
fn bruck(plan: &mut Plan, shape: &Shape, blocks: Pieces) {
    plan.steps(shape.levels(), |round, step| {
        let held = 1 << step;
        let count = (shape.size - held).min(held);
        round.receive(shape.ahead(held), blocks.wrapping(shape.ahead(held), count));
        round.send(shape.behind(held), blocks.wrapping(shape.rank, count));
    });
}
