//! The record of a run at the level of MPI: what each rank did when, and every message.
//!
//! Records point at each other by index. Totals cover the whole run; the rest stops at `cut_at`.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::windows::OneSided;
use crate::{CollectiveRecord, CommId, CommRecord, Place, Rank, SplitRecord, Time};

/// Index into [`Trace::names`].
pub type NameId = u32;
/// Index into the [`Lane::calls`] of the rank concerned.
pub type CallId = u32;
/// Index into [`Trace::messages`].
pub type MessageId = u32;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Trace {
    /// One per rank.
    pub lanes: Vec<Lane>,
    /// In the order their sends began.
    pub messages: Vec<Message>,
    /// In the order they were handed to the network.
    pub packets: Vec<Packet>,
    /// The links of the machine's network that were used, over the whole run.
    pub links: Vec<LinkUse>,
    /// The moments worth stopping at, in order of time.
    pub steps: Vec<Step>,
    /// In the order they were made.
    pub comms: Vec<CommRecord>,
    pub splits: Vec<SplitRecord>,
    /// In the order they began.
    pub collectives: Vec<CollectiveRecord>,
    /// Names of functions, datatypes, buffers and algorithms.
    pub names: Vec<String>,
    /// The leading values of messages; see [`Message::preview`].
    pub samples: Vec<Sample>,
    pub one_sided: OneSided,
    /// When detail reached its cap, if it did.
    pub cut_at: Option<Time>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Lane {
    /// Back to back from time 0, none empty.
    pub spans: Vec<Span>,
    /// In order. MPI calls that communicate or wait, Init, Finalize, output and sleep; not local queries.
    pub calls: Vec<Call>,
    pub totals: Totals,
    /// When the rank exited and with what status, if it did.
    pub exit: Option<(Time, i32)>,
    /// Where the rank stood when the run ended without it.
    pub halted_at: Option<Place>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Totals {
    pub computing: Time,
    pub overhead: Time,
    pub waiting: Time,
    pub messages_sent: u64,
    pub bytes_sent: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "bitcode", derive(bitcode::Encode, bitcode::Decode))]
pub struct Span {
    pub start: Time,
    pub end: Time,
    pub activity: Activity,
    pub call: Option<CallId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "bitcode", derive(bitcode::Encode, bitcode::Decode))]
pub enum Activity {
    /// The program's own work, sleep included, and combining in a reduction.
    Computing,
    /// The CPU works for MPI.
    Overhead,
    Waiting,
}

/// Fruitless polls in a row from one place are one call.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "bitcode", derive(bitcode::Encode, bitcode::Decode))]
pub struct Call {
    pub function: NameId,
    pub place: Place,
    pub start: Time,
    /// `None` if it never returned.
    pub end: Option<Time>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "bitcode", derive(bitcode::Encode, bitcode::Decode))]
pub struct Message {
    pub from: Rank,
    pub to: Rank,
    pub comm: CommId,
    pub purpose: Purpose,
    /// Index into [`Trace::collectives`], for one of a collective's messages.
    pub collective: Option<u32>,
    /// Whether the data waits for a handshake with the receiver.
    pub rendezvous: bool,
    pub bytes: u64,
    pub count: u64,
    pub datatype: NameId,
    /// Up to eight leading values, in [`Trace::samples`].
    #[cfg_attr(feature = "bitcode", bitcode(skip))]
    pub preview: Range<u32>,
    pub send: End,
    /// `None` until a receive matches it.
    pub receive: Option<End>,
    /// What the program's receive that took it had asked for.
    pub wanted: Option<Wanted>,
}

/// `None` is a wildcard.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "bitcode", derive(bitcode::Encode, bitcode::Decode))]
pub struct Wanted {
    pub from: Option<Rank>,
    pub tag: Option<i32>,
    pub count: u64,
    pub datatype: NameId,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "bitcode", derive(bitcode::Encode, bitcode::Decode))]
pub enum Purpose {
    PointToPoint {
        mode: SendMode,
        tag: i32,
    },
    /// One message of a collective's schedule; rounds count from 0.
    Collective {
        algorithm: NameId,
        round: u32,
    },
    /// A one-sided transfer, or the signal that opens or closes an epoch. It has no receive.
    OneSided,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "bitcode", derive(bitcode::Encode, bitcode::Decode))]
pub enum SendMode {
    Standard,
    Synchronous,
    Buffered,
    Ready,
}

/// The send or the receive of a message.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "bitcode", derive(bitcode::Encode, bitcode::Decode))]
pub struct End {
    /// The call that started it.
    pub call: CallId,
    /// The buffer argument as the source spells it.
    pub buffer: Option<NameId>,
    pub started: Time,
    pub completed: Option<Time>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "bitcode", derive(bitcode::Encode, bitcode::Decode))]
pub enum Sample {
    Signed(i64),
    Unsigned(u64),
    Float(f32),
    Double(f64),
    Char(u8),
    Uninitialized,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "bitcode", derive(bitcode::Encode, bitcode::Decode))]
pub struct Packet {
    pub message: MessageId,
    pub kind: PacketKind,
    /// When it leaves the network interface.
    pub sent: Time,
    /// When its last byte is there. If the run ended first, when it would have been at the earliest.
    pub delivered: Time,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "bitcode", derive(bitcode::Encode, bitcode::Decode))]
pub enum PacketKind {
    Data,
    RequestToSend,
    /// The only kind that goes from the message's receiver to its sender.
    ClearToSend,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "bitcode", derive(bitcode::Encode, bitcode::Decode))]
pub struct Step {
    pub time: Time,
    pub rank: Rank,
    pub event: Event,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "bitcode", derive(bitcode::Encode, bitcode::Decode))]
pub enum Event {
    /// A receive or probe begins. `None` is a wildcard.
    Expects {
        call: CallId,
        from: Option<Rank>,
        tag: Option<i32>,
    },
    /// A collective or a wait begins.
    Enters {
        call: CallId,
    },
    /// A collective, or a call that waited for its send to be taken, returns.
    Leaves {
        call: CallId,
    },
    /// Index into [`Trace::packets`]; the step's rank has just put it on the wire.
    Sends {
        packet: u32,
    },
    /// The message, or its request to send, is there and no receive is posted for it.
    ArrivesEarly {
        message: MessageId,
    },
    /// The data is in the receive buffer, or in the target's window.
    Receives {
        message: MessageId,
    },
    /// Index into `Run::output`.
    Prints {
        chunk: u32,
    },
    /// Index into `Run::findings`.
    Finds {
        finding: u32,
    },
    Exits {
        status: i32,
    },
}

/// One direction of a link. Its ends are nodes, or in a tree also switches, which are numbered after them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct LinkUse {
    pub from: u32,
    pub to: u32,
    pub packets: u64,
    pub bytes: u64,
    pub busy: Time,
    /// How long packets that were ready have waited for it.
    pub delay: Time,
}

/// The records of a growing trace that have changed since it was last looked at. An index may come twice.
#[derive(Clone, Debug, Default)]
pub struct Revised {
    pub messages: Vec<MessageId>,
    pub packets: Vec<u32>,
}

/// How many records are gone from the start of each long list of a growing trace. Indices still count them.
#[derive(Clone, Debug, Default)]
pub struct Forgotten {
    /// Spans and calls. Empty until something is forgotten.
    pub lanes: Vec<[usize; 2]>,
    pub messages: usize,
    pub packets: usize,
    pub steps: usize,
    pub samples: usize,
}

impl Lane {
    /// How many spans of a growing lane will not change. The last may yet grow.
    pub fn settled_spans(&self) -> usize {
        self.spans.len().saturating_sub(1)
    }

    /// The same for calls, of which `known` are known to be settled. The last call may return or poll again, and so
    /// may one that it is within.
    pub fn settled_calls(&self, known: usize) -> usize {
        let latest = self.calls.last().map_or(0, |call| call.start);
        known + self.calls[known..].iter().take_while(|call| call.end.is_some_and(|end| end < latest)).count()
    }
}

impl Trace {
    pub fn name(&self, id: NameId) -> &str {
        &self.names[id as usize]
    }

    pub fn call(&self, rank: Rank, id: CallId) -> &Call {
        &self.lanes[rank as usize].calls[id as usize]
    }

    pub fn preview(&self, message: &Message) -> &[Sample] {
        &self.samples[message.preview.start as usize..message.preview.end as usize]
    }

    /// The ranks that a packet goes from and to.
    pub fn route(&self, packet: &Packet) -> (Rank, Rank) {
        let message = &self.messages[packet.message as usize];
        match packet.kind {
            PacketKind::ClearToSend => (message.to, message.from),
            PacketKind::Data | PacketKind::RequestToSend => (message.from, message.to),
        }
    }
}

/// Makes room in one of a trace's long lists. WebAssembly copies a list whenever it grows, so until it is
/// very large it grows fourfold.
#[inline(always)]
pub fn make_room<T>(list: &mut Vec<T>, more: usize) {
    if list.capacity() - list.len() < more {
        list.reserve(more.max(if size_of_val(&list[..]) < 32 << 20 { 3 * list.len() } else { 0 }));
    }
}
