//! Messages crossing a grid flit by flit, under the four switching techniques.
//!
//! In a tick a link carries one flit. A message is a header flit and then its payload.

use std::collections::{BTreeMap, BTreeSet};

use ranklab_trace::{Text, text};

use crate::topology::{Grid, Link, Vertex, links};

/// Of nodes, and of messages, flits, buffer places and ticks of delay.
const MOST_NODES: u32 = 256;
const MOST_OF_EACH: u32 = 32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Technique {
    Circuit,
    StoreAndForward,
    CutThrough,
    Wormhole,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Scenario {
    pub grid: Grid,
    pub technique: Technique,
    pub messages: Vec<Traffic>,
    /// The rest matters only for wormhole switching. The flits that a channel's buffer holds.
    pub buffer: u32,
    /// Ticks from a flit leaving a buffer until the node before it learns of the free place.
    pub credit_delay: u32,
    /// Whether a message changes to a second virtual channel from a ring's wrap-around link on.
    pub virtual_channels: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Traffic {
    pub from: Vertex,
    pub to: Vertex,
    pub payload: u32,
    /// Ticks before it sets out.
    pub start: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Channel {
    pub link: Link,
    pub lane: u8,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Film {
    /// For each message.
    pub routes: Vec<Vec<Channel>>,
    /// Frame t is the state after t ticks.
    pub frames: Vec<Frame>,
    /// The tick by which each message is there whole. `None` means deadlock.
    pub arrivals: Vec<Option<u32>>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Frame {
    pub messages: Vec<Progress>,
    /// The message that holds each channel.
    pub owners: BTreeMap<Channel, usize>,
    /// The buffer places that a channel's sender believes to be taken. Its credits are the rest.
    pub credits_out: BTreeMap<Channel, u32>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Progress {
    /// For each flit, header first, how many links it has crossed.
    pub flits: Vec<usize>,
    /// How many links a circuit's acknowledgement has come back.
    pub acknowledged: usize,
    /// Its header needs a channel that another message holds.
    pub blocked: bool,
}

impl Technique {
    pub const ALL: [Self; 4] = [Self::Circuit, Self::StoreAndForward, Self::CutThrough, Self::Wormhole];

    /// Its attributes are `.formula`, and `.blocked` for what a blocked message holds.
    pub fn title(self) -> Text {
        match self {
            Self::Circuit => text!("net-switching-circuit"),
            Self::StoreAndForward => text!("net-switching-store"),
            Self::CutThrough => text!("net-switching-cut-through"),
            Self::Wormhole => text!("net-switching-wormhole"),
        }
    }

    /// With no other traffic, and without the start-up; in the unit of the header's and the payload's time on a link.
    pub fn latency(self, hops: u64, header: u64, payload: u64) -> u64 {
        match self {
            Self::Circuit => 2 * hops * header + payload,
            Self::StoreAndForward => hops * (header + payload),
            Self::CutThrough | Self::Wormhole => hops * header + payload,
        }
    }
}

impl Scenario {
    /// Runs until every message has arrived or nothing can move.
    pub fn film(&self) -> Result<Film, Text> {
        self.check()?;
        let routes: Vec<_> = self.messages.iter().map(|traffic| self.route(traffic)).collect();
        let waiting = |traffic: &Traffic| Progress {
            flits: vec![0; traffic.payload as usize + 1],
            acknowledged: 0,
            blocked: false,
        };
        let frame = Frame { messages: self.messages.iter().map(waiting).collect(), ..Frame::default() };
        let (mut frames, mut arrivals) = (vec![frame.clone()], vec![None; routes.len()]);
        let mut network =
            Network { scenario: self, frame, tick: 0, used: BTreeSet::new(), credits_due: Vec::new() };
        while arrivals.contains(&None) {
            network.tick(&routes);
            for ((arrival, progress), route) in arrivals.iter_mut().zip(&network.frame.messages).zip(&routes)
            {
                *arrival = arrival.or((progress.flits.last() == Some(&route.len())).then_some(network.tick));
            }
            let has_more_to_come = !network.credits_due.is_empty()
                || self.messages.iter().any(|traffic| traffic.start >= network.tick);
            if frames.last() == Some(&network.frame) && !has_more_to_come {
                break;
            }
            frames.push(network.frame.clone());
        }
        Ok(Film { routes, frames, arrivals })
    }

    fn check(&self) -> Result<(), Text> {
        let amounts = self.messages.iter().flat_map(|traffic| [traffic.payload, traffic.start]);
        let mut amounts = amounts.chain([self.messages.len() as u32, self.buffer, self.credit_delay]);
        if self.grid.nodes() > MOST_NODES || self.buffer == 0 || amounts.any(|amount| amount > MOST_OF_EACH) {
            return Err(text!("net-switching-too-large", nodes = MOST_NODES, most = MOST_OF_EACH));
        }
        let is_sound = |traffic: &Traffic| {
            traffic.from != traffic.to && traffic.from.max(traffic.to) < self.grid.nodes()
        };
        if self.messages.iter().all(is_sound) { Ok(()) } else { Err(text!("net-switching-ends")) }
    }

    fn route(&self, traffic: &Traffic) -> Vec<Channel> {
        let mut wrapped_in = None;
        let channel = |link: Link| {
            let (from, to) = (self.grid.coordinates(link.from), self.grid.coordinates(link.to));
            let dimension =
                from.iter().zip(&to).position(|(from, to)| from != to).expect("a link joins two nodes");
            if self.virtual_channels
                && self.technique == Technique::Wormhole
                && from[dimension].abs_diff(to[dimension]) > 1
            {
                wrapped_in = Some(dimension);
            }
            Channel { link, lane: u8::from(wrapped_in == Some(dimension)) }
        };
        links(&self.grid.route(traffic.from, traffic.to)).map(channel).collect()
    }
}

struct Network<'s> {
    scenario: &'s Scenario,
    frame: Frame,
    tick: u32,
    /// The links that have carried a flit in this tick.
    used: BTreeSet<Link>,
    credits_due: Vec<(u32, Channel)>,
}

impl Network<'_> {
    fn tick(&mut self, routes: &[Vec<Channel>]) {
        self.tick += 1;
        self.used.clear();
        // Messages take turns at going first, so that virtual channels share their link.
        let first = (self.tick as usize - 1) % routes.len();
        for index in (first..routes.len()).chain(0..first) {
            if self.scenario.messages[index].start >= self.tick {
                continue;
            }
            let route = &routes[index];
            let next = route.get(self.frame.messages[index].flits[0]);
            self.frame.messages[index].blocked =
                next.is_some_and(|next| self.frame.owners.contains_key(next));
            if self.scenario.technique == Technique::Circuit {
                self.advance_circuit(index, route);
            } else {
                // From the front, so that a flit can take the place that the one before it leaves.
                (0..route.len()).rev().for_each(|hop| self.advance_flit(index, route, hop));
            }
        }
        self.return_credits();
    }

    fn advance_circuit(&mut self, index: usize, route: &[Channel]) {
        let Frame { messages, owners, .. } = &mut self.frame;
        let Progress { flits, acknowledged, blocked } = &mut messages[index];
        if let Some(next) = route.get(flits[0]) {
            if !*blocked && self.used.insert(next.link) {
                owners.insert(*next, index);
                flits[0] += 1;
            }
            return;
        }
        if *acknowledged < route.len() {
            *acknowledged += 1;
        } else if let Some(flit) = flits.iter_mut().find(|flit| **flit == 0) {
            *flit = route.len();
            self.used.extend(route.iter().map(|channel| channel.link));
        }
        if flits.last() == Some(&route.len()) {
            owners.retain(|_, owner| *owner != index);
        }
    }

    fn advance_flit(&mut self, index: usize, route: &[Channel], hop: usize) {
        self.return_credits();
        let (scenario, channel) = (self.scenario, route[hop]);
        let Frame { messages, owners, credits_out } = &mut self.frame;
        let flits = &mut messages[index].flits;
        let Some(flit) = flits.iter().position(|crossed| *crossed == hop) else { return };
        let is_wormhole = scenario.technique == Technique::Wormhole;
        // A destination takes flits at once, and other techniques have room for whole messages.
        let needs_credit = is_wormhole && hop + 1 < route.len();
        let must_wait = owners.get(&channel).is_some_and(|owner| *owner != index)
            || (scenario.technique == Technique::StoreAndForward && flits[flits.len() - 1] < hop)
            || (needs_credit && credits_out.get(&channel) == Some(&scenario.buffer));
        if must_wait || !self.used.insert(channel.link) {
            return;
        }
        flits[flit] += 1;
        owners.insert(channel, index);
        let is_tail = flit + 1 == flits.len();
        if needs_credit {
            *credits_out.entry(channel).or_default() += 1;
        } else if is_tail {
            owners.remove(&channel);
        }
        if is_wormhole && hop > 0 {
            self.credits_due.push((self.tick + scenario.credit_delay, route[hop - 1]));
            if is_tail {
                owners.remove(&route[hop - 1]);
            }
        }
    }

    fn return_credits(&mut self) {
        for (_, channel) in self.credits_due.extract_if(.., |(due, _)| *due <= self.tick) {
            self.frame.credits_out.entry(channel).and_modify(|out| *out -= 1);
        }
    }
}
