//! Questions about the inside of a run, and their answers. A replay answers them, so the same question
//! always gets the same answer.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::{CollectiveRecord, CommId, MessageId, Place, Rank, Sample, Snapshot, Time, Trace};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Query {
    /// The state of some ranks at a time. With `since`, values that were different then are marked.
    Moment { time: Time, since: Option<Time>, ranks: Range<Rank> },
    /// Where every rank stands at a time.
    Places { time: Time },
    /// How long the ranks together have computed on each line. It takes about as long as the run did.
    Work { until: Time },
    /// When a rank next reaches a line, or last did.
    Line { rank: Rank, from: Time, step: LineStep },
    /// The layouts at both ends of a point-to-point message.
    Transfer { message: MessageId, sent: Time },
    /// Who holds which block in the course of a collective.
    Collective { comm: CommId, number: u64, start: Time },
    /// All the numbers of an array on some ranks. `name` is that of a [`Variable`](crate::Variable) that is pictured.
    Array { time: Time, ranks: Range<Rank>, name: String },
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum LineStep {
    Next,
    Previous,
    To { file: u32, line: u32 },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reply {
    Moment(Snapshot),
    Work(Vec<LineWork>),
    /// `None` for a rank that has exited.
    Places(Vec<Option<Place>>),
    /// `None` if the rank does not get there.
    Line(Option<Time>),
    Transfer(Option<Box<Transfer>>),
    /// One for each of the first 64 members, in the communicator's order. Empty if it carries no data.
    Collective(Vec<Holdings>),
    /// One for each rank asked about that has such an array.
    Array(Vec<Numbers>),
}

impl Query {
    pub fn transfer(trace: &Trace, message: MessageId) -> Self {
        Self::Transfer { message, sent: trace.messages[message as usize].send.started }
    }

    pub fn collective(record: &CollectiveRecord) -> Self {
        Self::Collective { comm: record.comm, number: record.number, start: record.start }
    }

    /// How far the run must have been replayed before this can be answered quickly.
    pub fn time(&self) -> Time {
        match *self {
            Self::Moment { time, .. }
            | Self::Places { time }
            | Self::Work { until: time }
            | Self::Array { time, .. } => time,
            Self::Line { from: time, .. }
            | Self::Transfer { sent: time, .. }
            | Self::Collective { start: time, .. } => time,
        }
    }
}

/// Sleep and the combining in reductions are not counted here: the trace has them, under their calls.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct LineWork {
    pub file: u32,
    pub line: u32,
    pub time: Time,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Transfer {
    pub send: Layout,
    /// `None` if the message is never received.
    pub receive: Option<Layout>,
    /// The first values in the order they travel. The n-th belongs to the n-th entry of each layout.
    pub wire: Vec<Sample>,
    /// How many values travel in all.
    pub scalars: u64,
}

/// A buffer triple, and the C object that it lies over.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Layout {
    pub rank: Rank,
    /// The arguments as the source spells them.
    pub buffer: String,
    pub datatype: String,
    pub count: u64,
    /// These are of one element, in bytes.
    pub size: u64,
    pub lb: i64,
    pub extent: i64,
    pub true_lb: i64,
    pub true_extent: i64,
    /// The first entries of the type map of all `count` elements, in packing order.
    pub entries: Vec<MapEntry>,
    pub object: Option<Object>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MapEntry {
    /// Bytes from the buffer's address.
    pub offset: i64,
    pub size: u64,
    /// Such as `MPI_INT`.
    pub datatype: String,
    /// Which of the `count` elements it belongs to.
    pub element: u64,
}

/// A variable or a heap block, as a row of scalars.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Object {
    pub name: String,
    /// Of one element, such as `double` or `Particle`.
    pub c_type: String,
    pub element_size: u64,
    /// Outermost first; empty if it is no array. A heap block has one.
    pub dimensions: Vec<u64>,
    /// How many bytes into it the buffer's address points.
    pub start: i64,
    /// By offset; of a large object, from the row that the buffer starts in. Bytes between them are padding.
    pub scalars: Vec<ObjectScalar>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ObjectScalar {
    /// Bytes from the start of the object.
    pub offset: u64,
    pub size: u64,
    /// Its path within an element, such as `cell[2]`; empty unless elements are structs.
    pub member: String,
    /// Before and after the transfer. At the sender they are the same.
    pub before: Sample,
    pub after: Sample,
}

/// One rank's blocks in a collective.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Holdings {
    pub rank: Rank,
    /// Its send buffer.
    pub before: Vec<Block>,
    /// What it holds after each change, its own blocks included. Only for up to 16 ranks.
    pub stages: Vec<Stage>,
    /// Its receive buffer. Empty if the run ends first.
    pub after: Vec<Block>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Stage {
    pub time: Time,
    pub round: u32,
    /// The message that brought the change, unless a combine did.
    pub message: Option<MessageId>,
    /// What that message carried, or what the combine made.
    pub gained: Vec<Block>,
    pub blocks: Vec<Block>,
}

/// Block 2 of rank 0 is `A2`; with the terms 0, 1 and 2 it is `A2+B2+C2`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Block {
    /// The world ranks it came from, in the order they were combined. One, unless it is reduced.
    pub terms: Vec<Rank>,
    /// Its number in their send buffers: the partner in a scatter or an all-to-all, the element (or
    /// the slice, of more than 16) in a broadcast or a reduction, and otherwise 0.
    pub index: u32,
    /// In `before` and `after`, how many elements into the buffer it lies.
    pub displacement: i64,
    /// In elements.
    pub count: u64,
    /// The first few.
    pub values: Vec<Sample>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Numbers {
    pub rank: Rank,
    /// Outermost first. A struct of numbers adds a dimension; so do the rows of an array of pointers.
    pub dimensions: Vec<u64>,
    /// The names along the last dimension, if that is a struct.
    pub members: Vec<String>,
    /// Row by row, with NaN for what has no value. Whole rows are left off to stay within a million.
    pub values: Vec<f32>,
}
