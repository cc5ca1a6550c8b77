//! The state of ranks at one moment: their variables, and their side of MPI.

use serde::{Deserialize, Serialize};

use crate::{CommId, MessageId, Place, Rank, Sample};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Snapshot {
    /// At most 64.
    pub ranks: Vec<RankState>,
    /// What [`Cell::origin`] points into.
    pub origins: Vec<Origin>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct RankState {
    pub rank: Rank,
    /// The statement it is about to run, or the call it is in.
    pub place: Option<Place>,
    /// Outermost first. Of a deep stack, `main` and the innermost.
    pub frames: Vec<Frame>,
    pub frames_left_out: u32,
    pub globals: Vec<Variable>,
    /// The blocks that variables point to, each named after its pointer.
    pub heap: Vec<Variable>,
    /// The latest few buffers that its MPI calls have named, in the order they first were.
    pub buffers: Vec<BufferState>,
    /// Oldest first; only the program's own, and only the first few.
    pub posted: Vec<PostedReceive>,
    pub unexpected: Vec<WaitingMessage>,
    pub attached: Option<AttachedBuffer>,
    pub requests: Vec<PendingRequest>,
    /// The memory of its windows.
    pub windows: Vec<BufferState>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Frame {
    pub function: String,
    pub place: Place,
    /// Those in scope, in the order of declaration.
    pub variables: Vec<Variable>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Variable {
    pub name: String,
    pub c_type: String,
    /// Where it was declared or allocated.
    pub place: Place,
    pub content: Content,
    /// Whether it is an array of numbers that `Query::Array` can fetch by this name.
    pub pictured: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Content {
    Cell(Cell),
    /// Only the first elements are given.
    Array {
        length: u64,
        elements: Vec<Content>,
    },
    /// Also a union.
    Struct(Vec<(String, Content)>),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Cell {
    pub value: Sample,
    /// What to show in place of the number: an enumerator, a handle's name, `NULL`, or `&a[3]`.
    pub word: Option<String>,
    /// Index into [`Snapshot::origins`]. `None` if this rank computed the value.
    pub origin: Option<u32>,
    /// Set while a pending operation owns it.
    pub owned: Option<Owner>,
    /// Whether it was different at the query's `since`.
    pub changed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Owner {
    Send,
    Receive,
}

/// Where a value came from.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Origin {
    /// The rank that computed it; or the first few terms of a reduction, in order.
    pub ranks: Vec<Rank>,
    /// How many terms there are in all.
    pub terms: u32,
    /// The operation that combined them, such as `MPI_SUM`.
    pub op: Option<String>,
    /// The last message that carried it. If the trace was cut, the message may not be in it.
    pub message: Option<MessageId>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BufferState {
    /// As the source spells the argument.
    pub name: String,
    pub datatype: String,
    /// How many scalars it holds.
    pub length: u64,
    /// The first ones, in packing order.
    pub cells: Vec<Cell>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PostedReceive {
    pub place: Place,
    pub buffer: String,
    /// `None` is a wildcard.
    pub from: Option<Rank>,
    pub tag: Option<i32>,
    pub comm: CommId,
}

/// A message, or its request to send, that has arrived before its receive.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct WaitingMessage {
    pub message: MessageId,
    pub from: Rank,
    pub tag: i32,
    pub comm: CommId,
    pub bytes: u64,
    pub rendezvous: bool,
    /// Why each of [`RankState::posted`] does not take it.
    pub misses: Vec<Miss>,
}

/// Which parts of an envelope differ from what a receive asks for.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Miss {
    pub source: bool,
    pub tag: bool,
    pub comm: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct AttachedBuffer {
    pub size: u64,
    pub used: u64,
    pub messages: u64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PendingRequest {
    pub function: String,
    pub place: Place,
    /// It is done, and the program has not asked yet.
    pub complete: bool,
}
