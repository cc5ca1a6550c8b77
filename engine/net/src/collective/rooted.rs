//! Gather, and scatter, which is a gather run backwards.

use std::ops::Range;

use super::plan::{Pieces, Plan};
use super::tree::{Link, Tree};
use super::{Algorithm, Area, Round, Shape, Slice};

pub fn gather(plan: &mut Plan, shape: &Shape, algorithm: Algorithm) {
    let all = (shape.rank == shape.root).then(|| Pieces::of(Area::Output, &shape.receive, shape.size));
    if let Some(all) = all {
        plan.copy(shape.input(0), all.one(shape.rank));
    }
    let route = Route::new(plan, shape, algorithm, shape.input(0), all);
    let (up, down): (Move, Move) =
        (|round, peer, parts| round.send(peer, parts), |round, peer, parts| round.receive(peer, parts));
    match route.tree {
        Some(tree) => tree.upwards(plan, |round, link| route.follow(round, tree, link, up, down)),
        None => plan.step(|round| route.direct(round, up, down)),
    }
}

pub fn scatter(plan: &mut Plan, shape: &Shape, algorithm: Algorithm) {
    let all = (shape.rank == shape.root).then(|| Pieces::of(Area::Input, &shape.send, shape.size));
    if let Some(all) = all {
        plan.copy(all.one(shape.rank), shape.output(0));
    }
    let route = Route::new(plan, shape, algorithm, shape.output(0), all);
    let (up, down): (Move, Move) =
        (|round, peer, parts| round.receive(peer, parts), |round, peer, parts| round.send(peer, parts));
    match route.tree {
        Some(tree) => tree.downwards(plan, |round, link| route.follow(round, tree, link, up, down)),
        None => plan.step(|round| route.direct(round, up, down)),
    }
}

/// A send or a receive.
type Move = fn(&mut Round, u32, [Slice; 2]);

/// Where blocks lie on this rank, on their way to or from the root.
struct Route<'a> {
    shape: &'a Shape,
    tree: Option<Tree>,
    own: Slice,
    /// At the root, every rank's block.
    all: Option<Pieces<'a>>,
    /// Elsewhere, the blocks of the ranks further down the tree.
    passing: Slice,
}

impl<'a> Route<'a> {
    fn new(
        plan: &mut Plan,
        shape: &'a Shape,
        algorithm: Algorithm,
        own: Slice,
        all: Option<Pieces<'a>>,
    ) -> Self {
        let tree = (algorithm == Algorithm::Binomial).then(|| Tree::new(shape, shape.root));
        let below = tree.filter(|_| all.is_none()).map_or(0, |tree| tree.subtree().len() as u64 - 1);
        Self { shape, tree, own, all, passing: plan.scratch(own.length.saturating_mul(below)) }
    }

    fn direct(&self, round: &mut Round, with_root: Move, with_others: Move) {
        let Some(all) = self.all else {
            return with_root(round, self.shape.root, [self.own, self.passing]);
        };
        for rank in (0..self.shape.size).filter(|rank| *rank != self.shape.root) {
            with_others(round, rank, all.wrapping(rank, 1));
        }
    }

    fn follow(&self, round: &mut Round, tree: Tree, link: Link, with_parent: Move, with_child: Move) {
        match link {
            Link::Parent(parent) => with_parent(round, parent, [self.own, self.passing]),
            Link::Child(child, subtree) => with_child(round, child, self.blocks_of(tree, subtree)),
        }
    }

    fn blocks_of(&self, tree: Tree, subtree: Range<u32>) -> [Slice; 2] {
        let count = subtree.len() as u32;
        match self.all {
            Some(all) => all.wrapping(tree.rank_at(subtree.start), count),
            None => Pieces::even(self.passing, tree.subtree().len() as u32 - 1)
                .wrapping(subtree.start - tree.position - 1, count),
        }
    }
}
