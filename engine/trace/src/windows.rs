//! The record of one-sided communication: windows, epochs, and accesses from issue to completion.
//!
//! Like the rest of the trace's detail it stops at `cut_at`; what had not happened by then is `None`.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::{CallId, MessageId, NameId, Place, Rank, Time};

/// Index into [`OneSided::windows`].
pub type WindowId = u32;
/// Index into [`OneSided::epochs`].
pub type EpochId = u32;
/// Index into [`OneSided::accesses`].
pub type AccessId = u32;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct OneSided {
    pub windows: Vec<Window>,
    /// In the order they were opened.
    pub epochs: Vec<Epoch>,
    /// In the order they were issued.
    pub accesses: Vec<RemoteAccess>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Window {
    /// The variable that holds its handle, as the source spells it.
    pub name: NameId,
    pub place: Place,
    /// One per member, in the order of the window's group. In a dynamic window, one per attachment.
    pub regions: Vec<Region>,
}

/// Memory that one rank offers.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Region {
    pub rank: Rank,
    /// The memory as the source spells it.
    pub variable: NameId,
    pub address: u64,
    pub size: u64,
    /// Bytes per step of a displacement.
    pub unit: u32,
    pub offered: Time,
    pub withdrawn: Option<Time>,
}

/// From the return of the call that opens it to the return of the call that closes it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Epoch {
    pub window: WindowId,
    pub rank: Rank,
    pub kind: EpochKind,
    /// The locked rank, or the group of a start or a post. Empty where it is the whole window.
    pub partners: Vec<Rank>,
    pub opened_by: CallId,
    pub start: Time,
    pub end: Option<Time>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum EpochKind {
    Fence,
    Start,
    /// The only kind in which the rank is not an origin. It may overlap the rank's other epochs.
    Post,
    SharedLock,
    ExclusiveLock,
    LockAll,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RemoteAccess {
    pub window: WindowId,
    pub kind: AccessKind,
    pub origin: Rank,
    pub target: Rank,
    /// At the target, from the first byte to the last. A derived datatype may leave gaps.
    pub addresses: Range<u64>,
    /// In the origin's lane; it has the place and the function's name.
    pub call: CallId,
    pub issued: Time,
    /// When the target's memory was read or written.
    pub applied: Option<Time>,
    /// When the origin's program learnt that it is complete: by a flush, the end of the epoch, or a
    /// wait for what it fetches.
    pub completed: Option<Time>,
    /// From the origin to the target; empty for a get.
    pub message: MessageId,
    /// What was fetched, on its way back. Its send counts as started by the call that made the window.
    pub reply: Option<MessageId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum AccessKind {
    Put,
    Get,
    Accumulate,
    /// `MPI_Fetch_and_op` too.
    GetAccumulate,
    CompareAndSwap,
}
