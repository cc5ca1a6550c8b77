//! A message from its send to its receive: eager, or after a handshake.
//!
//! The data is copied when the send starts and written when the receive completes. A program that
//! could tell the difference touches a buffer it has lent out, and is told so.

mod attached;
mod fabric;
mod mailbox;
pub mod network;
mod preview;

use std::ops::Range;

pub use attached::Attached;
pub use fabric::Fabric;
pub use mailbox::{Envelope, Mailbox, Pattern};
use network::Load;
pub use network::{Nodes, Packet, Port};
pub use preview::{Shown, samples};
use ranklab_net::cost::{receive_overhead, send_overhead};
use ranklab_trace::{MessageId, PacketKind, Purpose, Rank, SendMode, Time};
use ranklab_vm::Data;

use crate::buffer::{Amount, Argument};
use crate::checks::causality::Clock;
use crate::collective::RunningKey;
use crate::objects::errhandler::Scope;
use crate::objects::request::{RequestKey, Status};
use crate::world::{Event, Origin, Task, World};

pub type MessageKey = usize;

#[derive(Clone)]
pub struct Message {
    pub envelope: Envelope,
    pub to: Rank,
    /// The sender's rank in the communicator, for the status.
    pub source: u32,
    /// Empty if only its time matters.
    pub data: Data,
    pub bytes: u64,
    pub amount: Amount,
    /// `None` for a message of a collective.
    pub mode: Option<SendMode>,
    pub rendezvous: bool,
    pub origin: Origin,
    pub clock: Clock,
    /// `None` once the send is complete, or cancelled.
    pub sender: Option<Party>,
    /// `None` until it is matched.
    pub receiver: Option<Party>,
    /// Sending sets these: its number in the run, and the same if the trace has it.
    pub id: MessageId,
    pub record: Option<MessageId>,
}

/// Who is told when one end of a message is done.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Party {
    Request(RequestKey),
    /// The sender's blocking call.
    Call,
    /// With the index of the transfer in its round.
    Collective(RunningKey, u32),
}

/// What a matched probe's handle stands for.
#[derive(Clone, Copy)]
pub struct ProbedMessage {
    pub message: MessageKey,
    pub scope: Scope,
}

impl Message {
    pub fn from(&self) -> Rank {
        self.envelope.source
    }

    pub fn status(&self) -> Status {
        Status {
            source: self.source as i32,
            tag: self.envelope.tag as i32,
            bytes: self.bytes,
            cancelled: false,
        }
    }
}

impl World {
    #[inline(always)]
    pub fn send(&mut self, message: Message, purpose: Purpose, buffer: Option<Argument>) -> MessageKey {
        let key = self.messages.insert(|| message);
        self.start_send(key, purpose, buffer);
        key
    }

    #[inline(always)]
    pub fn start_send(&mut self, key: MessageKey, purpose: Purpose, buffer: Option<Argument>) {
        let (message, id) = (&mut self.messages[key], self.recorder.next_message());
        let (from, to, bytes, rendezvous) = (message.from(), message.to, message.bytes, message.rendezvous);
        message.id = id;
        self.budget.in_transit += message.data.len() as u64;
        self.budget.charge_bytes(message.data.len() as u64);
        self.recorder.count_message(from, message.amount.bytes());
        if self.recorder.keeps_detail() {
            self.messages[key].record = self.record_message(key, purpose, buffer);
        }
        if self.replay.is_some() {
            let mut data = std::mem::take(&mut self.messages[key].data);
            self.mark_sent(&mut data, from, Some(id));
            self.messages[key].data = data;
        }
        let charge = send_overhead(&self.link(from, to), if rendezvous { 0 } else { bytes });
        self.start_task(from, charge, Task::StartSend(key));
    }

    pub fn inject_first(&mut self, key: MessageKey) {
        let message = &self.messages[key];
        if message.rendezvous {
            self.inject_for(key, PacketKind::RequestToSend, Load::Envelope(key));
        } else {
            let sent = self.inject_for(key, PacketKind::Data, Load::Envelope(key));
            self.complete_send_at(key, sent.start);
        }
    }

    pub fn inject_clear_to_send(&mut self, key: MessageKey) {
        self.inject_for(key, PacketKind::ClearToSend, Load::ClearToSend(key));
    }

    pub fn inject_data(&mut self, key: MessageKey) {
        let sent = self.inject_for(key, PacketKind::Data, Load::Data(key));
        self.complete_send_at(key, sent.end);
    }

    fn inject_for(&mut self, key: MessageKey, kind: PacketKind, load: Load) -> Range<Time> {
        let message = &self.messages[key];
        let (from, to, bytes) = match kind {
            PacketKind::Data => (message.from(), message.to, message.bytes),
            PacketKind::RequestToSend => (message.from(), message.to, 0),
            PacketKind::ClearToSend => (message.to, message.from(), 0),
        };
        self.inject(from, to, bytes, load, message.record.map(|record| (record, kind)))
    }

    #[inline(always)]
    fn complete_send_at(&mut self, key: MessageKey, time: Time) {
        if time == self.now {
            self.complete_send(key);
        } else {
            self.events.push(time, Event::SendCompletes(key as u32), 0);
        }
    }

    #[inline(always)]
    pub fn complete_send(&mut self, key: MessageKey) {
        let message = &mut self.messages[key];
        self.recorder.send_completes(message.record, self.now);
        let from = message.from();
        match message.sender.take() {
            Some(Party::Request(request)) => self.complete(request, Status::EMPTY),
            Some(Party::Call) => {
                self.changes += 1;
                self.count_towards_return(from);
            }
            Some(Party::Collective(collective, _)) => self.finish_transfer(collective),
            None => {}
        }
    }

    /// A receive has been found for the message.
    #[inline(always)]
    pub fn pair(&mut self, key: MessageKey, receiver: Party) {
        self.messages[key].receiver = Some(receiver);
        self.follow_match(key);
    }

    fn follow_match(&mut self, key: MessageKey) {
        if let Some(Party::Request(request)) = self.messages[key].receiver {
            self.check_match(key, request);
            self.watch_receive(self.messages[key].id, request, |_| {});
        }
        if self.recorder.keeps_detail() {
            self.record_match(key);
        }
        self.free_attached_space(key);
        let message = &self.messages[key];
        if message.rendezvous {
            self.queue_task(
                message.to,
                2 * self.link(message.from(), message.to).overhead,
                Task::AnswerRequest(key),
            );
        } else {
            self.deliver_data(key);
        }
    }

    fn deliver_clear_to_send(&mut self, key: MessageKey) {
        let message = &self.messages[key];
        let link = self.link(message.from(), message.to);
        let charge = link.overhead.saturating_add(send_overhead(&link, message.bytes));
        self.queue_task(message.from(), charge, Task::SendData(key));
    }

    #[inline(always)]
    fn deliver_data(&mut self, key: MessageKey) {
        let message = &self.messages[key];
        let charge = receive_overhead(&self.link(message.from(), message.to), message.bytes);
        self.queue_task(message.to, charge, Task::TakeData(key));
    }

    pub fn complete_receive(&mut self, key: MessageKey) {
        let message = &self.messages[key];
        if self.recorder.keeps_detail() {
            self.recorder.received(message.record, self.now);
        }
        match message.receiver.expect("only a matched message is taken") {
            Party::Request(request) => {
                let (id, to, status) = (message.id, message.to, message.status());
                let bytes = message.bytes.min(self.requests[request].receive().1.bytes());
                let watched = self.watch_receive(id, request, |world| {
                    let (memory, data) =
                        (world.processes[to as usize].vm.memory_mut(), &world.messages[key].data);
                    world.requests[request].receive().1.unpack(memory, data, 0..bytes as usize);
                });
                self.discard(key);
                if watched {
                    self.halt();
                }
                self.count_memory(to);
                self.complete(request, Status { bytes, ..status });
            }
            Party::Collective(collective, transfer) => {
                let message = self.messages.take(key);
                self.budget.in_transit -= message.data.len() as u64;
                self.take_transfer(collective, transfer, &message);
            }
            Party::Call => unreachable!("a receive has a request"),
        }
    }

    #[inline(always)]
    fn discard(&mut self, key: MessageKey) {
        self.budget.in_transit -= self.messages[key].data.len() as u64;
        self.messages.free(key);
    }
}
