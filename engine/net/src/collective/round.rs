//! What a rank does in one round of a collective.

use smallvec::SmallVec;

/// First `before`; then all transfers are started together; `after` runs when they are all complete.
/// No transfer writes what another in the same round reads or writes.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Round {
    pub before: Vec<Local>,
    pub receives: Vec<Transfer>,
    pub sends: Vec<Transfer>,
    pub after: Vec<Local>,
}

/// One message.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Transfer {
    pub peer: Peer,
    /// Tells apart the messages of one pair of ranks where their order does not.
    pub tag: u32,
    /// The message is these, one after another. None is empty, so an empty message has no parts.
    pub parts: SmallVec<[Slice; 1]>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Peer {
    Local(u32),
    /// In the other group of an intercommunicator.
    Remote(u32),
}

/// The two slices are equally long, never empty, and do not overlap.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Local {
    Copy {
        from: Slice,
        to: Slice,
    },
    /// `right = left op right`, as MPI's user functions do it.
    Combine {
        left: Slice,
        right: Slice,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slice {
    pub area: Area,
    pub start: u64,
    pub length: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Area {
    /// What this rank contributes, packed, with blocks in rank order. It is only read.
    Input,
    /// Ends up holding what this rank receives, packed, with blocks in rank order.
    Output,
    Scratch,
}

impl Round {
    pub(super) fn clear(&mut self) {
        self.before.clear();
        self.receives.clear();
        self.sends.clear();
        self.after.clear();
    }

    pub(super) fn send(&mut self, to: impl Into<Peer>, parts: impl IntoIterator<Item = Slice>) {
        self.sends.push(Transfer::new(to.into(), 0, parts));
    }

    pub(super) fn receive(&mut self, from: impl Into<Peer>, parts: impl IntoIterator<Item = Slice>) {
        self.receives.push(Transfer::new(from.into(), 0, parts));
    }

    pub(super) fn copy(&mut self, from: Slice, to: Slice) {
        if to.length > 0 {
            self.after.push(Local::Copy { from, to });
        }
    }

    /// Reduces `arrived` into `held`, with the lower ranks' data on the left. `arrived` is used up.
    pub(super) fn merge(&mut self, held: Slice, arrived: Slice, arrived_is_lower: bool) {
        if held.length == 0 {
            return;
        }
        if arrived_is_lower {
            self.after.push(Local::Combine { left: arrived, right: held });
        } else {
            self.after.push(Local::Combine { left: held, right: arrived });
            self.copy(arrived, held);
        }
    }
}

impl Transfer {
    pub(super) fn new(peer: Peer, tag: u32, parts: impl IntoIterator<Item = Slice>) -> Self {
        Self { peer, tag, parts: parts.into_iter().filter(|part| part.length > 0).collect() }
    }

    pub fn length(&self) -> u64 {
        self.parts.iter().map(|part| part.length).sum()
    }
}

impl From<u32> for Peer {
    fn from(rank: u32) -> Self {
        Self::Local(rank)
    }
}

impl Slice {
    pub(super) fn whole(area: Area, length: u64) -> Self {
        Self { area, start: 0, length }
    }

    /// Counted from this slice's start.
    pub(super) fn between(self, start: u64, end: u64) -> Self {
        Self { area: self.area, start: self.start + start, length: end - start }
    }
}
