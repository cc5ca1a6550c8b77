//! Writes the trace. Totals are always kept; detail stops at the cap.

mod forgetting;
mod lanes;
mod names;

use std::ops::Range;

use lanes::Doing;
use names::Names;
use ranklab_trace::windows::OneSided;
use ranklab_trace::{
    CollectiveRecord, CommId, CommRecord, End, Event, Forgotten, Lane, Message, MessageId, Packet, Rank,
    Revised, Sample, SplitRecord, Step, Time, Trace, Wanted, make_room,
};
use rustc_hash::FxHashMap;

#[derive(Clone)]
pub struct Recorder {
    trace: Trace,
    doing: Vec<Doing>,
    names: Names,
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
    forgotten: Forgotten,
}

impl Recorder {
    pub fn new(ranks: u32, room: u32) -> Self {
        let lanes = vec![Lane::default(); ranks as usize];
        Self {
            trace: Trace { lanes, cut_at: (room == 0).then_some(0), ..Trace::default() },
            doing: vec![Doing::default(); ranks as usize],
            names: Names::default(),
            comms: FxHashMap::default(),
            collectives: FxHashMap::default(),
            room,
            keeps_detail: room > 0,
            messages_sent: 0,
            seen_messages: 0,
            seen_packets: 0,
            revised: Revised::default(),
            forgotten: Forgotten::default(),
        }
    }

    /// Its totals are not filled in yet.
    pub fn look(&mut self) -> (&Trace, Revised) {
        self.seen_messages = self.message_count();
        self.seen_packets = self.packet_count();
        (&self.trace, std::mem::take(&mut self.revised))
    }

    #[inline(always)]
    pub fn keeps_detail(&self) -> bool {
        self.keeps_detail
    }

    fn message_count(&self) -> MessageId {
        (self.forgotten.messages + self.trace.messages.len()) as MessageId
    }

    fn packet_count(&self) -> u32 {
        (self.forgotten.packets + self.trace.packets.len()) as u32
    }

    fn sample_count(&self) -> u32 {
        (self.forgotten.samples + self.trace.samples.len()) as u32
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

    #[inline(always)]
    pub fn step(&mut self, time: Time, rank: Rank, event: Event) {
        if self.reserve(time) {
            push(&mut self.trace.steps, || Step { time, rank, event });
        }
    }

    #[inline(always)]
    pub fn message(
        &mut self,
        now: Time,
        samples: impl Iterator<Item = Sample>,
        with_preview: impl FnOnce(Range<u32>) -> Message,
    ) -> Option<MessageId> {
        if !self.reserve(now) {
            return None;
        }
        let first = self.sample_count();
        for sample in samples {
            // Copied whole, a number that has just been read would make the processor wait for its own stores.
            match sample {
                Sample::Signed(number) => push(&mut self.trace.samples, || Sample::Signed(number)),
                Sample::Double(number) => push(&mut self.trace.samples, || Sample::Double(number)),
                _ => push(&mut self.trace.samples, || sample),
            }
        }
        let preview = first..self.sample_count();
        push(&mut self.trace.messages, || with_preview(preview));
        Some(self.message_count() - 1)
    }

    pub fn send_completes(&mut self, message: Option<MessageId>, now: Time) {
        if let Some(message) = self.recorded(message) {
            message.send.completed = Some(now);
        }
    }

    #[inline(always)]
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
            ranklab_vm::prefetch(&self.trace.messages[id as usize - self.forgotten.messages].receive);
        }
    }

    fn recorded(&mut self, message: Option<MessageId>) -> Option<&mut Message> {
        let id = message.filter(|_| self.keeps_detail())?;
        if id < self.seen_messages {
            self.revised.messages.push(id);
        }
        Some(&mut self.trace.messages[id as usize - self.forgotten.messages])
    }

    #[inline(always)]
    pub fn packet(&mut self, from: Rank, now: Time, packet: Packet) -> Option<u32> {
        if !self.reserve(now) {
            return None;
        }
        let id = self.packet_count();
        push(&mut self.trace.packets, || packet);
        self.step(now, from, Event::Sends { packet: id });
        Some(id)
    }

    pub fn delivery_time(&mut self, packet: Option<u32>, time: Time) {
        if let Some(packet) = packet {
            self.trace.packets[packet as usize - self.forgotten.packets].delivered = time;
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
fn push<T>(list: &mut Vec<T>, record: impl FnOnce() -> T) {
    make_room(list, 1);
    list.push(record());
}
