//! A communicator as one of its members sees it.

use std::rc::Rc;

use ranklab_trace::Rank;

use super::errhandler::{Errhandler, Scope};
use super::group::SharedGroup;
use super::handles::Handle;

pub const WORLD: Handle = 0x4400_0000;
pub const SELF: Handle = 0x4400_0001;

/// Keeps one communicator's messages apart from all others. No two communicators share one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Context(pub u64);

impl Context {
    pub const WORLD: Self = Self(0);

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
}

impl CommState {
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
