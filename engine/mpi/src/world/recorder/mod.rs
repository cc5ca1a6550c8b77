//! Writes the trace. Totals are always kept; detail stops at the cap.

mod lanes;
mod names;

use lanes::Doing;
use ranklab_trace::windows::OneSided;
use ranklab_trace::{
    CollectiveRecord, CommId, CommRecord, End, Event, Lane, Message, MessageId, NameId, Packet, Rank,
    Revised, Sample, SplitRecord, Step, Time, Trace, Wanted, make_room,
};
use rustc_hash::FxHashMap;

#[derive(Clone)]
pub struct Recorder {
    trace: Trace,
    doing: Vec<Doing>,
    names: FxHashMap<String, NameId>,
    /// By the address and length of the text, which is quicker to look up.
    placed_names: FxHashMap<(usize, usize), NameId>,
    /// Indices into the trace's communicators.
    comms: FxHashMap<CommId, usize>,
    /// By communicator and number.
    collectives: FxHashMap<(CommId, u64), u32>,
    room: u32,
    /// Not once the trace is cut, nor while what exited ranks left in flight is carried through.
    keeps_detail: bool,
    pub messages_sent: u64,
    /// How many messages and packets there were at the last [`Self::look`].
    seen_messages: MessageId,
    seen_packets: u32,
    revised: Revised,
}

impl Recorder {
    pub fn new(ranks: u32, room: u32) -> Self {
        let lanes = vec![Lane::default(); ranks as usize];
        Self {
            trace: Trace { lanes, cut_at: (room == 0).then_some(0), ..Trace::default() },
            doing: vec![Doing::default(); ranks as usize],
            names: FxHashMap::default(),
            placed_names: FxHashMap::default(),
            comms: FxHashMap::default(),
            collectives: FxHashMap::default(),
            room,
            keeps_detail: room > 0,
            messages_sent: 0,
            seen_messages: 0,
            seen_packets: 0,
            revised: Revised::default(),
        }
    }

    /// Its totals are not filled in yet.
    pub fn look(&mut self) -> (&Trace, Revised) {
        self.seen_messages = self.trace.messages.len() as MessageId;
        self.seen_packets = self.trace.packets.len() as u32;
        (&self.trace, std::mem::take(&mut self.revised))
    }

    #[inline(always)]
    pub fn keeps_detail(&self) -> bool {
        self.keeps_detail
    }

    /// Takes the room for one record, or cuts the trace.
    #[inline(always)]
    fn reserve(&mut self, now: Time) -> bool {
        if self.keeps_detail() && self.room == 0 {
            self.cut(now);
        }
        self.room = self.room.saturating_sub(1);
        self.keeps_detail()
    }

    pub fn comm(&mut self, record: CommRecord) {
        if self.reserve(record.time) {
            self.room = self.room.saturating_sub((record.members.len() + record.remote.len()) as u32);
            self.comms.insert(record.id, self.trace.comms.len());
            self.trace.comms.push(record);
        }
    }

    /// Says whether the communicator has a record. The two sides of an intercommunicator have a parent each.
    pub fn add_parent(&mut self, comm: CommId, parent: CommId) -> bool {
        let Some(&index) = self.comms.get(&comm) else { return false };
        let parents = &mut self.trace.comms[index].parents;
        if !parents.contains(&parent) {
            parents.push(parent);
        }
        true
    }

    pub fn split(&mut self, record: SplitRecord) {
        if self.reserve(record.end) {
            self.room = self.room.saturating_sub(record.rows.len() as u32);
            self.trace.splits.push(record);
        }
    }

    pub fn step(&mut self, time: Time, rank: Rank, event: Event) {
        if self.reserve(time) {
            push(&mut self.trace.steps, Step { time, rank, event });
        }
    }

    /// Sets the message's preview to the samples.
    pub fn message(
        &mut self,
        now: Time,
        mut message: Message,
        samples: impl Iterator<Item = Sample>,
    ) -> Option<MessageId> {
        if !self.reserve(now) {
            return None;
        }
        let first = self.trace.samples.len() as u32;
        self.trace.samples.extend(samples);
        message.preview = first..self.trace.samples.len() as u32;
        push(&mut self.trace.messages, message);
        Some(self.trace.messages.len() as MessageId - 1)
    }

    pub fn send_completes(&mut self, message: Option<MessageId>, now: Time) {
        if let Some(message) = self.recorded(message) {
            message.send.completed = Some(now);
        }
    }

    pub fn matched(&mut self, message: Option<MessageId>, receive: Option<End>, wanted: Option<Wanted>) {
        if let Some(message) = self.recorded(message) {
            (message.receive, message.wanted) = (receive, wanted);
        }
    }

    pub fn belongs_to(&mut self, message: Option<MessageId>, collective: Option<u32>) {
        if let Some(message) = self.recorded(message) {
            message.collective = collective;
        }
    }

    /// Adds one member's record of a collective to those of the others.
    pub fn join_collective(&mut self, record: CollectiveRecord) -> Option<u32> {
        if !self.reserve(record.start) {
            return None;
        }
        let collectives = &mut self.trace.collectives;
        let index = *self.collectives.entry((record.comm, record.number)).or_insert(collectives.len() as u32);
        match collectives.get_mut(index as usize) {
            Some(known) => {
                known.members.extend(record.members);
                (known.root, known.op, known.end) =
                    (known.root.or(record.root), known.op.or(record.op), record.end);
            }
            None => collectives.push(record),
        }
        Some(index)
    }

    pub fn collective_goes_on(&mut self, collective: Option<u32>, until: Time) {
        if let Some(index) = collective {
            self.trace.collectives[index as usize].end = until;
        }
    }

    /// The number that the next message gets, whether or not the trace has room for it.
    pub fn next_message(&self) -> MessageId {
        self.messages_sent as MessageId
    }

    pub fn received(&mut self, id: Option<MessageId>, now: Time) {
        if let Some((message, id)) = self.recorded(id).zip(id) {
            if let Some(receive) = &mut message.receive {
                receive.completed = Some(now);
            }
            let to = message.to;
            self.step(now, to, Event::Receives { message: id });
        }
    }

    pub fn prefetch_message(&self, message: Option<MessageId>) {
        if let Some(id) = message.filter(|_| self.keeps_detail) {
            ranklab_vm::prefetch(&self.trace.messages[id as usize].receive);
        }
    }

    fn recorded(&mut self, message: Option<MessageId>) -> Option<&mut Message> {
        let id = message.filter(|_| self.keeps_detail())?;
        if id < self.seen_messages {
            self.revised.messages.push(id);
        }
        Some(&mut self.trace.messages[id as usize])
    }

    pub fn packet(&mut self, from: Rank, now: Time, packet: Packet) -> Option<u32> {
        if !self.reserve(now) {
            return None;
        }
        let id = self.trace.packets.len() as u32;
        push(&mut self.trace.packets, packet);
        self.step(now, from, Event::Sends { packet: id });
        Some(id)
    }

    pub fn delivery_time(&mut self, packet: Option<u32>, time: Time) {
        if let Some(packet) = packet {
            self.trace.packets[packet as usize].delivered = time;
            if packet < self.seen_packets {
                self.revised.packets.push(packet);
            }
        }
    }

    /// To add one record to.
    pub fn reserve_one_sided(&mut self, now: Time) -> Option<&mut OneSided> {
        self.reserve(now).then_some(&mut self.trace.one_sided)
    }

    /// To complete a record of.
    pub fn one_sided(&mut self) -> Option<&mut OneSided> {
        self.keeps_detail().then_some(&mut self.trace.one_sided)
    }

    pub fn freeze(&mut self) {
        self.keeps_detail = false;
    }

    pub fn thaw(&mut self) {
        self.keeps_detail = self.trace.cut_at.is_none();
    }
}

#[inline(always)]
fn push<T>(list: &mut Vec<T>, record: T) {
    make_room(list, 1);
    list.push(record);
}
