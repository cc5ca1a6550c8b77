//! The binomial tree. A rank's position is how far it lies past the root, and a subtree is a range of
//! positions.

use std::ops::Range;

use super::plan::Plan;
use super::{Round, Shape, Slice};

#[derive(Clone, Copy)]
pub struct Tree {
    pub position: u32,
    size: u32,
    root: u32,
    levels: u32,
}

pub enum Link {
    Parent(u32),
    /// A rank, and the positions of its subtree.
    Child(u32, Range<u32>),
}

impl Tree {
    pub fn new(shape: &Shape, root: u32) -> Self {
        Self { position: shape.behind(root), size: shape.size, root, levels: shape.levels() }
    }

    pub fn rank_at(self, position: u32) -> u32 {
        (position + self.root) % self.size
    }

    /// This rank and all below it.
    pub fn subtree(self) -> Range<u32> {
        self.subtree_at(self.position)
    }

    /// The rounds from the root to the leaves, for `make` to fill wherever this rank has a link.
    pub fn downwards(self, plan: &mut Plan, make: impl FnOnce(&mut Round, Link)) {
        plan.steps(self.levels, |round, step| {
            if let Some(link) = self.link(self.levels - 1 - step) {
                make(round, link);
            }
        });
    }

    pub fn upwards(self, plan: &mut Plan, make: impl FnOnce(&mut Round, Link)) {
        plan.steps(self.levels, |round, step| {
            if let Some(link) = self.link(step) {
                make(round, link);
            }
        });
    }

    pub fn broadcast(self, plan: &mut Plan, data: Slice) {
        self.downwards(plan, |round, link| match link {
            Link::Parent(parent) => round.receive(parent, [data]),
            Link::Child(child, _) => round.send(child, [data]),
        });
    }

    /// Reduces in order of position, and returns where the result for this rank's subtree lies: in `into`
    /// if that is given.
    pub fn reduce(self, plan: &mut Plan, input: Slice, into: Option<Slice>) -> Slice {
        let is_leaf = self.subtree().len() == 1;
        let held = into.unwrap_or_else(|| if is_leaf { input } else { plan.scratch(input.length) });
        let arrived = plan.scratch(if is_leaf { 0 } else { input.length });
        if held != input {
            plan.copy(input, held);
        }
        self.upwards(plan, |round, link| match link {
            Link::Parent(parent) => round.send(parent, [held]),
            Link::Child(child, _) => {
                round.receive(child, [arrived]);
                round.merge(held, arrived, false);
            }
        });
        held
    }

    fn link(self, level: u32) -> Option<Link> {
        let distance = 1 << level;
        let child = self.position + distance;
        match self.position % (2 * distance) {
            0 if child < self.size => Some(Link::Child(self.rank_at(child), self.subtree_at(child))),
            rest if rest == distance => Some(Link::Parent(self.rank_at(self.position - distance))),
            _ => None,
        }
    }

    fn subtree_at(self, position: u32) -> Range<u32> {
        position..self.size.min(position + (1 << position.trailing_zeros().min(self.levels)))
    }
}
