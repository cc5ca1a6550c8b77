//! Packets between network interfaces, timed by LogGP.

use ranklab_trace::{self as trace, Machine, MessageId, PacketKind, Rank, Time};

use super::MessageKey;
use crate::world::{Action, Event, World};

/// When a rank's network interface is next free in each direction.
#[derive(Clone, Copy, Default)]
pub struct Port {
    transmit: Time,
    receive: Time,
}

#[derive(Clone)]
pub struct Packet {
    from: Rank,
    to: Rank,
    wire: Time,
    load: Load,
    record: Option<u32>,
}

/// What happens when a packet is delivered.
#[derive(Clone)]
pub enum Load {
    /// Eager data, or a request to send: it is matched.
    Envelope(MessageKey),
    ClearToSend(MessageKey),
    Data(MessageKey),
    Other(Action),
}

/// LogGP charges for every byte after the first.
fn per_byte(cost: Time, bytes: u64) -> Time {
    cost.saturating_mul(bytes.saturating_sub(1))
}

pub fn wire_time(machine: &Machine, bytes: u64) -> Time {
    per_byte(machine.gap_per_byte, bytes)
}

pub fn send_overhead(machine: &Machine, bytes: u64) -> Time {
    machine.overhead.saturating_add(per_byte(machine.send_per_byte, bytes))
}

pub fn receive_overhead(machine: &Machine, bytes: u64) -> Time {
    machine.overhead.saturating_add(per_byte(machine.receive_per_byte, bytes))
}

impl World {
    /// Hands a packet to the sender's interface, and returns when it starts to leave.
    pub fn inject(
        &mut self,
        from: Rank,
        to: Rank,
        bytes: u64,
        load: Load,
        shown: Option<(MessageId, PacketKind)>,
    ) -> Time {
        let wire = wire_time(&self.machine, bytes);
        let port = &mut self.processes[from as usize].port;
        let sent = self.now.max(port.transmit);
        port.transmit = sent.saturating_add(self.machine.gap).saturating_add(wire);
        let arrives = sent.saturating_add(self.machine.latency);
        let record = shown.and_then(|(message, kind)| {
            let packet = trace::Packet { message, kind, sent, delivered: arrives.saturating_add(wire) };
            self.recorder.packet(from, self.now, packet)
        });
        let key = self.packets.insert(Packet { from, to, wire, load, record });
        self.events.push(arrives, Event::Arrives(key as u32), from);
        sent
    }

    pub fn arrive(&mut self, key: usize) {
        let packet = &self.packets[key];
        let port = &mut self.processes[packet.to as usize].port;
        let delivered = self.now.max(port.receive).saturating_add(packet.wire);
        port.receive = delivered.saturating_add(self.machine.gap);
        self.recorder.delivery_time(packet.record, delivered);
        self.events.push(delivered, Event::Delivered(key as u32), packet.from);
    }

    pub fn deliver(&mut self, key: usize) {
        self.changes += 1;
        match self.packets.remove(key).load {
            Load::Envelope(message) => self.deliver_envelope(message),
            Load::ClearToSend(message) => self.deliver_clear_to_send(message),
            Load::Data(message) => self.deliver_data(message),
            Load::Other(action) => action(self),
        }
    }

    pub(super) fn is_on_its_way(&self, message: MessageKey) -> bool {
        self.packets.iter().any(|(_, packet)| matches!(packet.load, Load::Envelope(key) if key == message))
    }
}
