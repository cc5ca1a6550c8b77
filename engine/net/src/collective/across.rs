//! Collectives on an intercommunicator, where each group gets the other group's data.

use super::plan::Plan;
use super::tree::Tree;
use super::{Algorithm, Area, Collective, Peer, Shape, Slice, reduce_scatter};

/// Where the root of a collective on an intercommunicator is. Collectives without one ignore it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Root {
    /// This rank, which passed `MPI_ROOT`.
    Here,
    /// Another rank of this group; this one passed `MPI_PROC_NULL`.
    Peer,
    Remote(u32),
}

/// The rank that speaks for its group.
const LEADER: u32 = 0;
const REMOTE_LEADER: Peer = Peer::Remote(LEADER);

pub fn algorithm(collective: Collective) -> Algorithm {
    use Collective::*;
    match collective {
        Barrier | Bcast | Reduce | Allreduce | ReduceScatter => Algorithm::Leaders,
        _ => Algorithm::Linear,
    }
}

pub fn plan(plan: &mut Plan, shape: &Shape, remote_size: u32, root: Root) {
    use Collective::*;
    let tree = Tree::new(shape, LEADER);
    match (shape.collective, root) {
        (Barrier, _) => allreduce(plan, shape, Slice::whole(Area::Input, 0), Slice::whole(Area::Output, 0)),
        (Allreduce, _) => allreduce(plan, shape, shape.input(0), shape.output(0)),
        (ReduceScatter, _) => reduce_and_scatter(plan, shape),
        (Allgather | Allgatherv, _) => exchange(plan, shape, remote_size, |_| shape.input(0)),
        (Alltoall | Alltoallv, _) => exchange(plan, shape, remote_size, |rank| shape.input(rank)),
        (Scan | Exscan, _) | (_, Root::Peer) => {}
        (Bcast, Root::Here) => plan.step(|round| round.send(REMOTE_LEADER, [shape.input(0)])),
        (Bcast, Root::Remote(root)) => {
            if shape.rank == LEADER {
                plan.step(|round| round.receive(Peer::Remote(root), [shape.output(0)]));
            } else {
                plan.step(|_| {});
            }
            tree.broadcast(plan, shape.output(0));
        }
        (Reduce, Root::Here) => plan.step(|round| round.receive(REMOTE_LEADER, [shape.output(0)])),
        (Reduce, Root::Remote(root)) => {
            let result = tree.reduce(plan, shape.input(0), None);
            if shape.rank == LEADER {
                plan.step(|round| round.send(Peer::Remote(root), [result]));
            }
        }
        (Gather | Gatherv, Root::Here) => plan.step(|round| {
            (0..remote_size).for_each(|rank| round.receive(Peer::Remote(rank), [shape.output(rank)]));
        }),
        (Gather | Gatherv, Root::Remote(root)) => {
            plan.step(|round| round.send(Peer::Remote(root), [shape.input(0)]));
        }
        (Scatter | Scatterv, Root::Here) => plan.step(|round| {
            (0..remote_size).for_each(|rank| round.send(Peer::Remote(rank), [shape.input(rank)]));
        }),
        (Scatter | Scatterv, Root::Remote(root)) => {
            plan.step(|round| round.receive(Peer::Remote(root), [shape.output(0)]));
        }
    }
}

fn exchange(plan: &mut Plan, shape: &Shape, remote_size: u32, block_for: impl Fn(u32) -> Slice) {
    plan.step(|round| {
        // Each rank starts with a different partner, so that they do not all queue at one.
        for rank in (0..remote_size).map(|step| (shape.rank + step) % remote_size) {
            round.receive(Peer::Remote(rank), [shape.output(rank)]);
            round.send(Peer::Remote(rank), [block_for(rank)]);
        }
    });
}

fn allreduce(plan: &mut Plan, shape: &Shape, input: Slice, output: Slice) {
    swap_results(plan, shape, input, output);
    Tree::new(shape, LEADER).broadcast(plan, output);
}

fn reduce_and_scatter(plan: &mut Plan, shape: &Shape) {
    let (input, output) = reduce_scatter::buffers(shape);
    let result = plan.scratch(if shape.rank == LEADER { input.whole().length } else { 0 });
    swap_results(plan, shape, input.whole(), result);
    plan.step(|round| {
        if shape.rank == LEADER {
            let shares = input.over(result);
            (1..shape.size).for_each(|rank| round.send(rank, [shares.one(rank)]));
            round.copy(shares.one(LEADER), output);
        } else {
            round.receive(LEADER, [output]);
        }
    });
}

/// Leaves the reduction of the other group's inputs in the leader's `into`.
fn swap_results(plan: &mut Plan, shape: &Shape, input: Slice, into: Slice) {
    let result = Tree::new(shape, LEADER).reduce(plan, input, None);
    plan.step(|round| {
        if shape.rank == LEADER {
            round.receive(REMOTE_LEADER, [into]);
            round.send(REMOTE_LEADER, [result]);
        }
    });
}
