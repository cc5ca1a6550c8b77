//! An ordered set of ranks. Every member holds the same one.

use std::collections::VecDeque;
use std::rc::Rc;

use ranklab_trace::Rank;
use rustc_hash::FxHashMap;

pub type SharedGroup = Rc<Group>;

#[derive(Debug, PartialEq, Eq)]
pub enum Group {
    /// Consecutive world ranks, which need no table.
    Range {
        first: Rank,
        size: u32,
    },
    List {
        members: Vec<Rank>,
        positions: FxHashMap<Rank, u32>,
    },
}

impl Group {
    pub const EMPTY: Self = Self::Range { first: 0, size: 0 };

    pub fn new(members: Vec<Rank>) -> Self {
        if members.windows(2).all(|pair| pair[0] + 1 == pair[1]) {
            return Self::Range { first: members.first().copied().unwrap_or(0), size: members.len() as u32 };
        }
        Self::List { positions: members.iter().copied().zip(0..).collect(), members }
    }

    pub fn size(&self) -> u32 {
        match self {
            Self::Range { size, .. } => *size,
            Self::List { members, .. } => members.len() as u32,
        }
    }

    /// The world rank of the member at a position.
    pub fn member(&self, position: u32) -> Rank {
        match self {
            Self::Range { first, .. } => first + position,
            Self::List { members, .. } => members[position as usize],
        }
    }

    pub fn position(&self, rank: Rank) -> Option<u32> {
        match self {
            Self::Range { first, size } => rank.checked_sub(*first).filter(|position| position < size),
            Self::List { positions, .. } => positions.get(&rank).copied(),
        }
    }

    pub fn members(&self) -> impl Iterator<Item = Rank> + '_ {
        (0..self.size()).map(|position| self.member(position))
    }
}

/// The groups that ranks have built lately. All ranks tend to build the same ones, and then hold one copy.
#[derive(Clone, Default)]
pub struct RecentGroups(VecDeque<SharedGroup>);

impl RecentGroups {
    const REMEMBERED: usize = 16;

    /// Also says whether the group is a new copy.
    pub fn share(&mut self, members: Vec<Rank>) -> (SharedGroup, bool) {
        let is_same = |group: &&SharedGroup| {
            group.size() as usize == members.len() && group.members().eq(members.iter().copied())
        };
        if let Some(known) = self.0.iter().find(is_same) {
            return (known.clone(), false);
        }
        let group = Rc::new(Group::new(members));
        self.0.truncate(Self::REMEMBERED - 1);
        self.0.push_front(group.clone());
        (group, true)
    }
}
