//! Reduce and Allreduce.

use std::ops::Range;

use super::butterfly::Butterfly;
use super::plan::{Pieces, Plan};
use super::tree::Tree;
use super::{Algorithm, Shape, Slice, allgather};

pub fn to_root(plan: &mut Plan, shape: &Shape, algorithm: Algorithm) {
    if algorithm == Algorithm::Binomial { binomial(plan, shape) } else { halving_gather(plan, shape) }
}

pub fn to_all(plan: &mut Plan, shape: &Shape, algorithm: Algorithm) {
    let held = shape.output(0);
    let arrived = plan.scratch(held.length);
    plan.copy(shape.input(0), held);
    if algorithm == Algorithm::Ring {
        return ring(plan, shape, held, arrived);
    }
    let butterfly = Butterfly::new(shape, None);
    butterfly.pair_up(plan, held, arrived);
    if algorithm == Algorithm::RecursiveDoubling {
        butterfly.nearest_first(plan, |round, level| {
            let (seat, partner) = butterfly.partner(level);
            round.receive(partner, [arrived]);
            round.send(partner, [held]);
            round.merge(held, arrived, seat < butterfly.seat);
        });
    } else {
        let pieces = halve(plan, butterfly, held, arrived);
        butterfly.farthest_first(plan, |round, level| {
            let (seat, partner) = butterfly.partner(level);
            round.receive(partner, [pieces.span(share(butterfly, seat, level))]);
            round.send(partner, [pieces.span(share(butterfly, butterfly.seat, level))]);
        });
    }
    butterfly.hand_back(plan, |_| held, held);
}

fn binomial(plan: &mut Plan, shape: &Shape) {
    // Only a tree that starts at rank 0 combines in rank order.
    let top = if shape.commutative { shape.root } else { 0 };
    let into = (shape.rank == top && top == shape.root).then(|| shape.output(0));
    let result = Tree::new(shape, top).reduce(plan, shape.input(0), into);
    plan.steps(u32::from(top != shape.root), |round, _| {
        if shape.rank == top {
            round.send(shape.root, [result]);
        } else if shape.rank == shape.root {
            round.receive(top, [shape.output(0)]);
        }
    });
}

fn halving_gather(plan: &mut Plan, shape: &Shape) {
    let input = shape.input(0);
    let held = if shape.rank == shape.root { shape.output(0) } else { plan.scratch(input.length) };
    let arrived = plan.scratch(input.length);
    let butterfly = Butterfly::new(shape, Some(shape.root));
    plan.copy(input, held);
    butterfly.pair_up(plan, held, arrived);
    let pieces = halve(plan, butterfly, held, arrived);
    butterfly.farthest_first(plan, |round, level| {
        let (seat, partner) = butterfly.partner(level);
        // Those that differ from the root in a higher bit have already sent their share.
        match (butterfly.seat ^ butterfly.seat_of(shape.root)) >> level {
            0 => round.receive(partner, [pieces.span(share(butterfly, seat, level))]),
            1 => round.send(partner, [pieces.span(share(butterfly, butterfly.seat, level))]),
            _ => {}
        }
    });
}

/// Leaves each seat with one piece of the result.
fn halve(plan: &mut Plan, butterfly: Butterfly, held: Slice, arrived: Slice) -> Pieces<'static> {
    let pieces = Pieces::even(held, butterfly.seats());
    butterfly.nearest_first(plan, |round, level| {
        let (seat, partner) = butterfly.partner(level);
        let kept = share(butterfly, butterfly.seat, level);
        let arrived = pieces.over(arrived).span(kept.clone());
        round.receive(partner, [arrived]);
        round.send(partner, [pieces.span(share(butterfly, seat, level))]);
        round.merge(pieces.span(kept), arrived, seat < butterfly.seat);
    });
    pieces
}

/// The pieces that a seat keeps at a level: its lowest bit picks a half, the next a half of that, and so on.
fn share(butterfly: Butterfly, seat: u32, level: u32) -> Range<u32> {
    let width = butterfly.seats() >> (level + 1);
    let first = (seat.reverse_bits() >> (31 - level)) * width;
    first..first + width
}

/// Each piece goes round the ring once to collect its terms, and once more to be handed out.
fn ring(plan: &mut Plan, shape: &Shape, held: Slice, arrived: Slice) {
    let pieces = Pieces::even(held, shape.size);
    plan.steps(shape.size - 1, |round, step| {
        let coming = shape.behind(step + 2);
        let arrived = pieces.over(arrived).one(coming);
        round.receive(shape.behind(1), [arrived]);
        round.send(shape.ahead(1), [pieces.one(shape.behind(step + 1))]);
        round.merge(pieces.one(coming), arrived, true);
    });
    allgather::ring(plan, shape, pieces, 0);
}
