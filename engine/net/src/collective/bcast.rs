//! Broadcast: the whole vector down a tree, or its pieces scattered and then gathered by all.

use super::plan::{Pieces, Plan};
use super::tree::{Link, Tree};
use super::{Algorithm, Shape, allgather};

pub fn plan(plan: &mut Plan, shape: &Shape, algorithm: Algorithm) {
    let tree = Tree::new(shape, shape.root);
    let is_root = shape.rank == shape.root;
    match algorithm {
        Algorithm::Binomial => tree.broadcast(plan, if is_root { shape.input(0) } else { shape.output(0) }),
        Algorithm::Linear if is_root => plan.step(|round| {
            (1..shape.size).for_each(|distance| round.send(shape.ahead(distance), [shape.input(0)]));
        }),
        Algorithm::Linear => plan.step(|round| round.receive(shape.root, [shape.output(0)])),
        _ => {
            let pieces = scatter(plan, shape, tree);
            if algorithm == Algorithm::ScatterDoubling {
                allgather::recursive_doubling(plan, shape, pieces, shape.root);
            } else {
                allgather::ring(plan, shape, pieces, shape.root);
            }
        }
    }
}

/// Leaves piece i at position i of the tree.
fn scatter(plan: &mut Plan, shape: &Shape, tree: Tree) -> Pieces<'static> {
    let mut vector = shape.output(0);
    if shape.rank == shape.root {
        // The root receives in the allgather like any other rank, and its input may not be written.
        vector = plan.scratch(vector.length);
        plan.copy(shape.input(0), vector);
    }
    let pieces = Pieces::even(vector, shape.size);
    tree.downwards(plan, |round, link| match link {
        Link::Parent(parent) => round.receive(parent, [pieces.span(tree.subtree())]),
        Link::Child(child, subtree) => round.send(child, [pieces.span(subtree)]),
    });
    pieces
}
