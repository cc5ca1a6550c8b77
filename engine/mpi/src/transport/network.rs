//! Packets between network interfaces, timed by LogGP.

use std::collections::BTreeMap;
use std::ops::Range;
use std::rc::Rc;

use ranklab_net::cost::wire_time;
use ranklab_net::nodes::{NodeMap, place};
use ranklab_net::topology;
use ranklab_trace::{self as trace, Job, Link, MessageId, PacketKind, Rank, Time};

use super::MessageKey;
use crate::objects::comm::{Comm, Context};
use crate::world::{ActionKey, Event, World};

/// The work of reserving one link, in steps.
const LINK_STEPS: u64 = 20;

/// When a network interface is next free in each direction.
#[derive(Clone, Copy, Default)]
pub struct Port {
    transmit: Time,
    receive: Time,
    /// No packet arrives before an earlier one from here, however noise changes their latencies.
    last_arrival: Time,
}

/// Where the ranks are. It is empty if each has a node to itself.
#[derive(Clone, Default)]
pub struct Nodes {
    of_rank: Rc<[u32]>,
    ports: Vec<Port>,
    maps: BTreeMap<Context, Rc<NodeMap>>,
}

#[derive(Clone)]
pub struct Packet {
    from: Rank,
    pub to: Rank,
    wire: Time,
    /// On an all-port machine, the link that it comes in by.
    entry: Option<topology::Link>,
    load: Load,
    record: Option<u32>,
}

/// What happens when a packet is delivered.
#[derive(Clone, Copy)]
pub enum Load {
    /// Eager data, or a request to send: it is matched.
    Envelope(MessageKey),
    ClearToSend(MessageKey),
    Data(MessageKey),
    Other(ActionKey),
}

/// What a packet is in the trace, if its message is there.
type ShownAs = Option<(MessageId, PacketKind)>;

/// A packet's way through the network. It has an `exit` and an `entry` where links have their own interfaces.
struct Crossing {
    exit: Option<topology::Link>,
    entry: Option<topology::Link>,
    sent: Time,
    hops: Time,
}

impl Packet {
    pub fn message(&self) -> Option<MessageKey> {
        match self.load {
            Load::Envelope(message) | Load::ClearToSend(message) | Load::Data(message) => Some(message),
            Load::Other(_) => None,
        }
    }
}

impl Nodes {
    pub fn new(job: &Job) -> Self {
        if job.machine.nodes.cores <= 1 {
            return Self::default();
        }
        let of_rank: Rc<[u32]> = place(&job.machine.nodes, job.ranks, job.seed).into();
        let ports = vec![Port::default(); job.ranks.div_ceil(job.machine.nodes.cores) as usize];
        Self { of_rank, ports, maps: BTreeMap::new() }
    }

    pub fn of(&self, rank: Rank) -> u32 {
        self.of_rank.get(rank as usize).copied().unwrap_or(rank)
    }

    /// With one core to a node, even a message to oneself takes the network.
    fn share(&self, a: Rank, b: Rank) -> bool {
        !self.of_rank.is_empty() && self.of(a) == self.of(b)
    }

    pub fn map(&mut self, comm: &Comm) -> Rc<NodeMap> {
        let make = || Rc::new(NodeMap::new(comm.group.members().map(|rank| self.of(rank))));
        let map = self.maps.get(&comm.context).cloned().unwrap_or_else(make);
        self.maps.insert(comm.context, map.clone());
        map
    }
}

impl World {
    /// The parameters of messages between two ranks.
    #[inline(always)]
    pub fn link(&self, from: Rank, to: Rank) -> Link {
        if self.nodes.share(from, to) { self.machine.nodes.inside } else { self.machine.link() }
    }

    /// The interface through which a rank reaches a partner: that of `link`, if links have their own.
    #[inline(always)]
    fn port(&mut self, rank: Rank, partner: Rank, link: Option<topology::Link>) -> &mut Port {
        if let Some((link, fabric)) = link.zip(self.fabric.as_mut()) {
            return fabric.port(link);
        }
        if self.nodes.ports.is_empty() || self.nodes.share(rank, partner) {
            return &mut self.processes[rank as usize].port;
        }
        let node = self.nodes.of(rank);
        &mut self.nodes.ports[node as usize]
    }

    /// Hands a packet to the sender's interface, and returns when its first and its last byte leave.
    #[inline(always)]
    pub fn inject(&mut self, from: Rank, to: Rank, bytes: u64, load: Load, shown: ShownAs) -> Range<Time> {
        if self.fabric.is_some() {
            return self.inject_into_fabric(from, to, bytes, load, shown);
        }
        self.inject_with(from, to, bytes, load, shown, |world, _| Crossing {
            exit: None,
            entry: None,
            sent: world.now.max(world.port(from, to, None).transmit),
            hops: 0,
        })
    }

    #[inline(never)]
    fn inject_into_fabric(
        &mut self,
        from: Rank,
        to: Rank,
        bytes: u64,
        load: Load,
        shown: ShownAs,
    ) -> Range<Time> {
        self.inject_with(from, to, bytes, load, shown, |world, wire| {
            world.cross_fabric(from, to, wire, bytes)
        })
    }

    /// `cross` gets the packet's time on the wire.
    #[inline(always)]
    fn inject_with(
        &mut self,
        from: Rank,
        to: Rank,
        bytes: u64,
        load: Load,
        shown: ShownAs,
        cross: impl FnOnce(&mut Self, Time) -> Crossing,
    ) -> Range<Time> {
        let (link, now) = (self.link(from, to), self.now);
        let random = &mut self.processes[from as usize].random;
        let latency = random.disturb(&self.machine, link.latency);
        let wire = random.disturb(&self.machine, wire_time(&link, bytes));
        let Crossing { exit, entry, sent, hops } = cross(self, wire);
        let port = self.port(from, to, exit);
        port.transmit = sent.saturating_add(link.gap).saturating_add(wire);
        port.last_arrival = port.last_arrival.max(sent.saturating_add(latency));
        let arrives = port.last_arrival.saturating_add(hops);
        let record = shown.and_then(|(message, kind)| {
            let packet = trace::Packet { message, kind, sent, delivered: arrives.saturating_add(wire) };
            self.recorder.packet(from, now, packet)
        });
        let key = self.packets.insert(|| Packet { from, to, wire, entry, load, record });
        self.events.push(arrives, Event::Arrives(key as u32), from);
        sent..sent.saturating_add(wire)
    }

    /// Reserves the links of the packet's route.
    fn cross_fabric(&mut self, from: Rank, to: Rank, wire: Time, bytes: u64) -> Crossing {
        let route = self.fabric.as_ref().map(|fabric| fabric.route(self.nodes.of(from), self.nodes.of(to)));
        let route = route.unwrap_or_default();
        let [exit, entry] =
            [route.first(), route.last()].map(|link| link.copied().filter(|_| self.machine.network.all_port));
        let ready = self.now.max(self.port(from, to, exit).transmit);
        let sent = self.fabric.as_mut().map_or(ready, |fabric| fabric.reserve(&route, ready, wire, bytes));
        self.budget.steps += LINK_STEPS * route.len() as u64;
        Crossing { exit, entry, sent, hops: self.machine.network.hop.saturating_mul(route.len() as u64) }
    }

    pub fn arrive(&mut self, key: usize) {
        let Packet { from, to, wire, entry, record, .. } = self.packets[key];
        let (gap, now) = (self.link(from, to).gap, self.now);
        let port = self.port(to, from, entry);
        let delivered = now.max(port.receive).saturating_add(wire);
        port.receive = delivered.saturating_add(gap);
        self.recorder.delivery_time(record, delivered);
        self.events.push(delivered, Event::Delivered(key as u32), from);
    }

    pub fn deliver(&mut self, key: usize) {
        self.changes += 1;
        let load = self.packets[key].load;
        self.packets.free(key);
        match load {
            Load::Envelope(message) => self.deliver_envelope(message),
            Load::ClearToSend(message) => self.deliver_clear_to_send(message),
            Load::Data(message) => self.deliver_data(message),
            Load::Other(action) => self.act(action),
        }
    }

    pub(super) fn is_on_its_way(&self, message: MessageKey) -> bool {
        self.packets.values().any(|packet| matches!(packet.load, Load::Envelope(key) if key == message))
    }
}
