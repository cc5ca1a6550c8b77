//! A communicator as one of its members sees it.

use std::rc::Rc;

use ranklab_trace::Rank;

use super::errhandler::{Errhandler, Scope};
use super::extras::Attribute;
use super::group::SharedGroup;
use super::handles::Handle;
use super::topology::Topology;

pub const WORLD: Handle = 0x4400_0000;
pub const SELF: Handle = 0x4400_0001;

/// Keeps one communicator's messages apart from all others. No two communicators share one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Context(pub u64);

impl Context {
    pub const WORLD: Self = Self(0);

    /// A context that members can each work out alone from the same numbers. It is a hash, in a range of its own.
    pub fn derived(self, numbers: impl IntoIterator<Item = u64>) -> Self {
        let mix = |state: u64| (state ^ state >> 31).wrapping_mul(0x9e37_79b9_7f4a_7c15).wrapping_add(1);
        let hash = numbers.into_iter().fold(mix(self.0), |state, number| mix(mix(state) ^ number));
        Self(mix(hash) >> 2 | 1 << 62)
    }

    /// Where the messages of collectives travel, out of the program's reach.
    pub fn hidden(self) -> Self {
        Self(self.0 | 1 << 63)
    }

    pub fn visible(self) -> Self {
        Self(self.0 & !(1 << 63))
    }
}

/// What never changes about a communicator. Pending operations keep it alive.
#[derive(Clone, Debug)]
pub struct Comm {
    pub context: Context,
    pub group: SharedGroup,
    /// This member's position in `group`.
    pub rank: u32,
    pub inter: Option<Inter>,
}

#[derive(Clone, Debug)]
pub struct Inter {
    pub remote: SharedGroup,
    /// Both groups, one after the other, in the same order on either side.
    pub union: SharedGroup,
}

/// What a communicator's handle stands for.
#[derive(Clone)]
pub struct CommState {
    pub comm: Rc<Comm>,
    pub name: Vec<u8>,
    pub errhandler: Errhandler,
    pub topology: Option<Rc<Topology>>,
    /// In the order they were set.
    pub attributes: Vec<Attribute>,
}

impl CommState {
    pub fn new(comm: Comm, name: &str) -> Self {
        Self {
            comm: Rc::new(comm),
            name: name.into(),
            errhandler: Errhandler::Fatal,
            topology: None,
            attributes: Vec::new(),
        }
    }

    pub fn scope(&self, handle: Handle) -> Scope {
        Scope { handle, errhandler: self.errhandler, peers: self.comm.peers().size() }
    }
}

impl Comm {
    pub fn intra(context: Context, group: SharedGroup, rank: u32) -> Self {
        Self { context, group, rank, inter: None }
    }

    pub fn size(&self) -> u32 {
        self.group.size()
    }

    pub fn world_rank(&self) -> Rank {
        self.group.member(self.rank)
    }

    /// The group that a source, destination or root refers to.
    pub fn peers(&self) -> &SharedGroup {
        self.inter.as_ref().map_or(&self.group, |inter| &inter.remote)
    }

    /// All who take part in a collective.
    pub fn everyone(&self) -> &SharedGroup {
        self.inter.as_ref().map_or(&self.group, |inter| &inter.union)
    }

    /// This member's position in [`Self::everyone`].
    pub fn seat(&self) -> u32 {
        match &self.inter {
            Some(inter) => inter.union.position(self.world_rank()).expect("the union holds both groups"),
            None => self.rank,
        }
    }
}
