//! A new communicator as all its members see it, and who belongs to which after a split.

use std::rc::Rc;

use ranklab_trace::Rank;

use super::comm::{Comm, Context, Inter};
use super::group::{Group, SharedGroup};

#[derive(Clone)]
pub struct Blueprint {
    context: Context,
    everyone: SharedGroup,
    /// The two groups of an intercommunicator, which `everyone` lists one after the other.
    sides: Option<[SharedGroup; 2]>,
}

impl Blueprint {
    pub fn intra(context: Context, group: SharedGroup) -> Self {
        Self { context, everyone: group, sides: None }
    }

    pub fn inter(context: Context, sides: [SharedGroup; 2]) -> Self {
        let everyone = Rc::new(Group::new(sides.iter().flat_map(|side| side.members()).collect()));
        Self { context, everyone, sides: Some(sides) }
    }

    /// Some of a communicator's members, in this order. Of an intercommunicator, there must be some of each group.
    pub fn part_of(parent: &Comm, context: Context, members: Vec<Rank>) -> Option<Self> {
        let group = |members| Rc::new(Group::new(members));
        if parent.inter.is_none() {
            return Some(Self::intra(context, group(members)));
        }
        let (own, remote): (Vec<_>, Vec<_>) =
            members.iter().partition(|rank| parent.group.position(**rank).is_some());
        let mut sides = [own, remote];
        // Any member may be the one that works this out.
        sides.sort();
        (!sides[0].is_empty()).then(|| Self::inter(context, sides.map(group)))
    }

    /// `None` for a rank that is not a member.
    pub fn seen_by(&self, rank: Rank) -> Option<Comm> {
        let Some([first, second]) = &self.sides else {
            return Some(Comm::intra(self.context, self.everyone.clone(), self.everyone.position(rank)?));
        };
        let (own, remote) = if first.position(rank).is_some() { (first, second) } else { (second, first) };
        let inter = Some(Inter { remote: remote.clone(), union: self.everyone.clone() });
        Some(Comm { context: self.context, group: own.clone(), rank: own.position(rank)?, inter })
    }
}

/// What a rank gives to `MPI_Comm_split`.
#[derive(Clone, Copy)]
pub struct Ballot {
    /// `None` is `MPI_UNDEFINED`.
    pub colour: Option<u32>,
    pub key: i32,
}

/// For each colour in ascending order, its old ranks in their new order: by key, and then by old rank.
pub fn split(ballots: &[Ballot]) -> Vec<Vec<u32>> {
    let mut order: Vec<_> =
        (0..).zip(ballots).filter_map(|(rank, ballot)| Some((ballot.colour?, ballot.key, rank))).collect();
    order.sort_unstable();
    order.chunk_by(|a, b| a.0 == b.0).map(|part| part.iter().map(|(.., rank)| *rank).collect()).collect()
}
