//! Reduce-scatter.

use super::butterfly::Butterfly;
use super::plan::{Pieces, Plan};
use super::{Algorithm, Area, Shape, Slice};

pub fn plan(plan: &mut Plan, shape: &Shape, algorithm: Algorithm) {
    let (input, output) = buffers(shape);
    if algorithm == Algorithm::Pairwise {
        return pairwise(plan, shape, input, output);
    }
    let held = input.over(plan.scratch(input.whole().length));
    let arrived = input.over(plan.scratch(input.whole().length));
    let butterfly = Butterfly::new(shape, None);
    plan.copy(input.whole(), held.whole());
    butterfly.pair_up(plan, held.whole(), arrived.whole());
    if algorithm == Algorithm::RecursiveHalving {
        recursive_halving(plan, butterfly, held, arrived);
    } else {
        recursive_doubling(plan, butterfly, held, arrived);
    }
    butterfly.hand_back(plan, |mate| held.one(mate), output);
    if butterfly.is_seated() {
        plan.copy(held.one(shape.rank), output);
    }
}

/// The input as every rank's share, and the output for this rank's.
pub fn buffers(shape: &Shape) -> (Pieces<'_>, Slice) {
    let input = Pieces::of(Area::Input, &shape.receive, shape.size);
    (input, Slice::whole(Area::Output, shape.receive.length(shape.rank)))
}

fn pairwise(plan: &mut Plan, shape: &Shape, input: Pieces, output: Slice) {
    let arrived = plan.scratch(output.length);
    plan.copy(input.one(shape.rank), output);
    plan.steps(shape.size - 1, |round, step| {
        let to = shape.ahead(step + 1);
        round.receive(shape.behind(step + 1), [arrived]);
        round.send(to, [input.one(to)]);
        round.merge(output, arrived, true);
    });
}

/// Far partners come first, so that a half is a run of shares. That loses the rank order.
fn recursive_halving(plan: &mut Plan, butterfly: Butterfly, held: Pieces, arrived: Pieces) {
    butterfly.farthest_first(plan, |round, level| {
        let (seat, partner) = butterfly.partner(level);
        let kept = butterfly.ranks_around(butterfly.seat, level);
        round.receive(partner, [arrived.span(kept.clone())]);
        round.send(partner, [held.span(butterfly.ranks_around(seat, level))]);
        round.merge(held.span(kept.clone()), arrived.span(kept), true);
    });
}

/// Keeps the rank order, at the price of sending all shares but those of the ranks already heard from.
fn recursive_doubling(plan: &mut Plan, butterfly: Butterfly, held: Pieces, arrived: Pieces) {
    butterfly.nearest_first(plan, |round, level| {
        let (seat, partner) = butterfly.partner(level);
        let theirs = butterfly.ranks_around(seat, level);
        round.receive(partner, arrived.outside(theirs.clone()));
        round.send(partner, held.outside(butterfly.ranks_around(butterfly.seat, level)));
        for (held, arrived) in held.outside(theirs.clone()).into_iter().zip(arrived.outside(theirs)) {
            round.merge(held, arrived, seat < butterfly.seat);
        }
    });
}
