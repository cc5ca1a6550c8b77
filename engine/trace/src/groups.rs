//! The communicators of a run, and the collectives called on them.

use serde::{Deserialize, Serialize};

use crate::{CallId, NameId, Place, Rank, Time};

/// A communicator's context. The world's is 0.
pub type CommId = u64;

/// One that the program made. The two sides of an intercommunicator are one record.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CommRecord {
    pub id: CommId,
    /// The variable it was stored in, as the source spells it.
    pub name: String,
    pub function: String,
    pub place: Place,
    pub time: Time,
    /// What it was made from; two for an intercommunicator.
    pub parents: Vec<CommId>,
    /// World ranks, in its order.
    pub members: Vec<Rank>,
    /// The other group of an intercommunicator.
    pub remote: Vec<Rank>,
    /// Of a Cartesian grid: each dimension's length and whether it wraps. Ranks lie row by row.
    pub grid: Vec<(u32, bool)>,
}

/// One call of `MPI_Comm_split`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SplitRecord {
    pub parent: CommId,
    pub place: Place,
    /// When the first member called it, and when the first had its result.
    pub start: Time,
    pub end: Time,
    /// By old rank.
    pub rows: Vec<SplitRow>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct SplitRow {
    pub world_rank: Rank,
    /// `None` is `MPI_UNDEFINED`.
    pub color: Option<i32>,
    pub key: i32,
    /// The new communicator, and the rank in it.
    pub result: Option<(CommId, u32)>,
    /// Whether another rank has the same colour and key, so that the old order decides.
    pub tied: bool,
}

/// One collective call, over all its members.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CollectiveRecord {
    pub comm: CommId,
    /// Counts the communicator's collectives from 0.
    pub number: u64,
    pub function: NameId,
    pub algorithm: NameId,
    /// A world rank.
    pub root: Option<Rank>,
    pub op: Option<NameId>,
    /// False for a barrier and for calls that make an object.
    pub moves_data: bool,
    /// When the first member called it, and when the last so far had its part done.
    pub start: Time,
    pub end: Time,
    /// In the order they called it.
    pub members: Vec<(Rank, CallId)>,
}
