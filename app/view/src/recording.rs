//! A run, with the indices that let a view find any moment of it quickly.

use ranklab_trace::{
    CallId, Event, Finding, Kind, MessageId, PacketKind, Purpose, Rank, Run, Step, Time, Trace,
};

use crate::intervals::Intervals;

pub struct Recording {
    pub run: Run,
    pub(crate) ranks: Vec<RankIndex>,
    /// Per message: when its data is where it belongs, or `Time::MAX`.
    pub(crate) landed: Vec<Time>,
    /// Per packet: its time on the wire.
    pub(crate) flights: Intervals,
    /// Per packet: until its receiver has dealt with it.
    pub(crate) lifetimes: Intervals,
}

/// Each list is in order of time.
#[derive(Clone, Default)]
pub(crate) struct RankIndex {
    pub sends: Vec<MessageId>,
    pub receives: Vec<MessageId>,
    pub prints: Vec<u32>,
    pub collectives: Vec<CallId>,
    /// The calls that expect a message from one particular rank.
    pub expects: Vec<(CallId, Rank)>,
}

impl Recording {
    pub fn new(run: Run) -> Self {
        let trace = &run.trace;
        let landed = landing_times(trace);
        Self {
            ranks: index_ranks(&run),
            flights: Intervals::new(
                trace.packets.iter().map(|packet| (packet.sent, packet.delivered)).collect(),
            ),
            lifetimes: lifetimes(trace, &landed),
            landed,
            run,
        }
    }

    pub fn trace(&self) -> &Trace {
        &self.run.trace
    }

    pub fn rank_count(&self) -> u32 {
        self.ranks.len() as u32
    }

    /// The last moment with detail.
    pub fn end(&self) -> Time {
        let last_step = self.trace().steps.last().map_or(0, |step| step.time);
        self.trace().cut_at.unwrap_or(self.run.time).max(last_step)
    }

    pub fn steps_at(&self, time: Time) -> &[Step] {
        let steps = &self.trace().steps;
        &steps
            [steps.partition_point(|step| step.time < time)..steps.partition_point(|step| step.time <= time)]
    }

    pub fn has_collectives(&self) -> bool {
        self.ranks.iter().any(|rank| !rank.collectives.is_empty())
    }

    pub(crate) fn is_collective(&self, rank: Rank, call: CallId) -> bool {
        self.ranks[rank as usize].collectives.binary_search(&call).is_ok()
    }

    pub(crate) fn sends_begun(&self, rank: Rank, time: Time) -> &[MessageId] {
        let sends = &self.ranks[rank as usize].sends;
        &sends[..sends.partition_point(|&id| self.trace().messages[id as usize].send.started <= time)]
    }

    pub(crate) fn receives_begun(&self, rank: Rank, time: Time) -> &[MessageId] {
        let receives = &self.ranks[rank as usize].receives;
        let begun = |&id: &MessageId| {
            self.trace().messages[id as usize].receive.is_some_and(|end| end.started <= time)
        };
        &receives[..receives.partition_point(begun)]
    }

    /// The error that has ended the run by `time`, if one has.
    pub fn failure_at(&self, time: Time) -> Option<&Finding> {
        let error = self.run.findings.iter().find(|finding| finding.is_error())?;
        (error.time? <= time).then_some(error)
    }

    pub fn deadlock_at(&self, time: Time) -> Option<&Finding> {
        self.failure_at(time).filter(|error| error.kind == Kind::Deadlock)
    }

    /// An early moment that shows the run at its liveliest: data has arrived, and more is on its way.
    pub fn telling_moment(&self) -> Time {
        let arrivals = self.trace().steps.iter().filter(|step| matches!(step.event, Event::Receives { .. }));
        let is_lively = |&time: &Time| self.lifetimes.touching(time, time).nth(1).is_some();
        let lively: Vec<Time> = arrivals.take(64).map(|step| step.time).filter(is_lively).collect();
        let in_flight = self.trace().packets.first().map(|packet| packet.sent.midpoint(packet.delivered));
        lively.get(lively.len() / 2).copied().or(in_flight).unwrap_or(self.end())
    }
}

fn landing_times(trace: &Trace) -> Vec<Time> {
    let completed = |message: &ranklab_trace::Message| message.receive.and_then(|end| end.completed);
    let mut landed: Vec<Time> =
        trace.messages.iter().map(|message| completed(message).unwrap_or(Time::MAX)).collect();
    for packet in &trace.packets {
        if trace.messages[packet.message as usize].purpose == Purpose::OneSided {
            landed[packet.message as usize] = packet.delivered;
        }
    }
    for step in &trace.steps {
        if let Event::Receives { message } = step.event {
            landed[message as usize] = step.time;
        }
    }
    landed
}

fn lifetimes(trace: &Trace, landed: &[Time]) -> Intervals {
    // Going backwards, each packet of a message lasts until the next one sets out.
    let mut next = landed.to_vec();
    let mut stretches = vec![(0, 0); trace.packets.len()];
    for (packet, stretch) in trace.packets.iter().zip(&mut stretches).rev() {
        let gone = std::mem::replace(&mut next[packet.message as usize], packet.sent);
        let gone = if packet.kind == PacketKind::ClearToSend { packet.delivered } else { gone };
        *stretch = (packet.sent, gone.max(packet.delivered));
    }
    Intervals::new(stretches)
}

fn index_ranks(run: &Run) -> Vec<RankIndex> {
    let trace = &run.trace;
    let mut ranks = vec![RankIndex::default(); trace.lanes.len()];
    for (id, message) in (0..).zip(&trace.messages) {
        let collective = matches!(message.purpose, Purpose::Collective { .. });
        let sender = &mut ranks[message.from as usize];
        sender.sends.push(id);
        sender.collectives.extend(collective.then_some(message.send.call));
        if let Some(receive) = message.receive {
            let receiver = &mut ranks[message.to as usize];
            receiver.receives.push(id);
            receiver.collectives.extend(collective.then_some(receive.call));
        }
    }
    for (id, chunk) in (0..).zip(&run.output) {
        ranks[chunk.rank as usize].prints.push(id);
    }
    for step in &trace.steps {
        if let Event::Expects { call, from: Some(from), .. } = step.event {
            ranks[step.rank as usize].expects.push((call, from));
        }
    }
    for rank in &mut ranks {
        rank.receives.sort_by_key(|&id| trace.messages[id as usize].receive.map(|end| end.started));
        rank.collectives.sort_unstable();
        rank.collectives.dedup();
    }
    ranks
}
