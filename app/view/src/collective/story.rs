//! What happened in one collective, gathered from the trace and from the replay's answer.

use std::collections::BTreeMap;

use ranklab_trace::{
    Block, CollectiveRecord, Holdings, MessageId, PacketKind, Purpose, Rank, Stage, Text, Time, Trace, Value,
    text,
};

use super::blocks::{self, Change, Placed};
use crate::Recording;

/// As many as a replay answers for.
const MOST_ROWS: usize = 64;

pub struct Story {
    pub(super) rows: Vec<Row>,
    /// The messages between those rows.
    pub(super) arrows: BTreeMap<MessageId, Arrow>,
    pub(super) root: Option<Rank>,
    /// Empty unless it reduces.
    pub(super) operation: String,
    pub(super) members: usize,
    pub algorithm: String,
    /// Those in which a message is sent.
    pub rounds: usize,
    pub messages: usize,
    pub bytes: u64,
    /// From the first call until every member has done its part, if all have.
    pub duration: Option<Time>,
}

pub(super) struct Row {
    pub rank: Rank,
    pub called: Option<Time>,
    pub done: Option<Time>,
    pub before: Vec<Placed>,
    pub changes: Vec<Change>,
    pub after: Vec<Placed>,
}

pub(super) struct Arrow {
    /// Rows.
    pub from: usize,
    pub to: usize,
    pub round: usize,
    pub bytes: u64,
    /// When its data leaves and arrives.
    pub flight: Option<(Time, Time)>,
}

impl Story {
    pub fn new(recording: &Recording, id: u32, holdings: &[Holdings]) -> Self {
        let trace = recording.trace();
        let record = &trace.collectives[id as usize];
        let members = members(trace, record);
        let ranks: Vec<_> = match holdings {
            [] => members.iter().copied().take(MOST_ROWS).collect(),
            _ => holdings.iter().map(|holdings| holdings.rank).collect(),
        };
        let row_of: BTreeMap<Rank, usize> = ranks.iter().copied().zip(0..).collect();
        let messages = (0..).zip(&trace.messages).filter(|(_, message)| message.collective == Some(id));
        let messages: Vec<_> = messages.collect();
        let round_of = |purpose| if let Purpose::Collective { round, .. } = purpose { round } else { 0 };
        let mut rounds: Vec<_> = messages.iter().map(|(_, message)| round_of(message.purpose)).collect();
        rounds.sort_unstable();
        rounds.dedup();

        // A nonblocking collective is done later than its call returns.
        let mut done: BTreeMap<Rank, Option<Time>> =
            record.members.iter().map(|&(rank, call)| (rank, trace.call(rank, call).end)).collect();
        let mut arrows = BTreeMap::new();
        for &(id, message) in &messages {
            let received = message.receive.map(|end| (message.to, end.completed));
            for (rank, completed) in [(message.from, message.send.completed)].into_iter().chain(received) {
                done.entry(rank)
                    .and_modify(|done| *done = done.zip(completed).map(|(one, other)| one.max(other)));
            }
            if let (Some(&from), Some(&to)) = (row_of.get(&message.from), row_of.get(&message.to)) {
                let round = rounds.partition_point(|&round| round < round_of(message.purpose));
                arrows.insert(id, Arrow { from, to, round, bytes: message.bytes, flight: None });
            }
        }
        for packet in trace.packets.iter().filter(|packet| packet.kind == PacketKind::Data) {
            if let Some(arrow) = arrows.get_mut(&packet.message) {
                arrow.flight = Some((packet.sent, packet.delivered));
            }
        }
        let reduces = record.op.is_some();
        let row = |(at, &rank): (usize, &Rank)| {
            let call = record.members.iter().find(|member| member.0 == rank);
            let departures = departures(at, holdings, &arrows);
            let holdings = holdings.get(at);
            Row {
                rank,
                called: call.map(|&(rank, call)| trace.call(rank, call).start),
                done: done.get(&rank).copied().flatten(),
                before: holdings.map(blocks::before).unwrap_or_default(),
                changes: holdings
                    .map(|holdings| blocks::changes(holdings, reduces, &departures))
                    .unwrap_or_default(),
                after: holdings.map(|holdings| blocks::after(holdings, reduces)).unwrap_or_default(),
            }
        };
        let is_complete = done.values().flatten().count() == members.len();
        Self {
            rows: ranks.iter().enumerate().map(row).collect(),
            arrows,
            root: record.root,
            operation: record.op.map_or("", |name| trace.name(name)).into(),
            members: members.len(),
            algorithm: trace.name(record.algorithm).into(),
            rounds: rounds.len(),
            messages: messages.len(),
            bytes: messages.iter().map(|(_, message)| message.bytes).sum(),
            duration: is_complete.then(|| record.end.saturating_sub(record.start)),
        }
    }

    /// Its rounds, messages and bytes.
    pub fn costs(&self) -> Text {
        let size = Value::plain(ranklab_catalogue::format_size(self.bytes));
        text!("layouts-costs", rounds = self.rounds, messages = self.messages, size = size)
    }

    /// How to read its picture, and what that leaves out.
    pub fn notes(&self) -> Vec<Text> {
        let shown = self.rows.len();
        let mut changes = self.rows.iter().flat_map(|row| &row.changes).peekable();
        let lacks_stages = self.has_blocks() && self.messages > 0 && changes.peek().is_none();
        let has_passing = changes.flat_map(|change| &change.shown).any(|placed| !placed.is_result);
        let notes = [
            (shown < self.members, text!("layouts-first-members", shown = shown, count = self.members)),
            (lacks_stages, text!("layouts-no-stages")),
            (self.has_blocks() && !lacks_stages, text!("layouts-key-terms")),
            (self.root.is_some() && !lacks_stages, text!("layouts-key-root")),
            (has_passing, text!("layouts-key-passing")),
        ];
        notes.into_iter().filter_map(|(applies, note)| applies.then_some(note)).collect()
    }

    pub fn has_blocks(&self) -> bool {
        self.rows.iter().any(|row| !row.before.is_empty() || !row.after.is_empty())
    }

    /// What an arrow's message brought, where the replay knows it.
    pub(super) fn cargo(&self, id: MessageId) -> Option<(Time, &[Placed])> {
        self.rows[self.arrows.get(&id)?.to].changes.iter().find_map(|change| {
            let (_, brought) = change.arrival.as_ref().filter(|(message, _)| *message == id)?;
            Some((change.time, &brought[..]))
        })
    }
}

impl Row {
    pub fn is_done(&self, time: Time) -> bool {
        self.done.is_some_and(|done| done <= time)
    }

    pub fn shown_at(&self, time: Time) -> &[Placed] {
        if self.is_done(time) {
            return &self.after;
        }
        self.changes.iter().rfind(|change| change.time <= time).map_or(&[], |change| &change.shown)
    }
}

/// The blocks that the others got from this row, and when they left it.
fn departures<'a>(
    row: usize,
    holdings: &'a [Holdings],
    arrows: &BTreeMap<MessageId, Arrow>,
) -> Vec<(Time, &'a Block)> {
    let sent = |stage: &Stage| Some(arrows.get(&stage.message?).filter(|arrow| arrow.from == row)?.flight?.0);
    let stages = holdings.iter().flat_map(|holdings| &holdings.stages);
    stages
        .flat_map(|stage| {
            sent(stage).into_iter().flat_map(|time| stage.gained.iter().map(move |block| (time, block)))
        })
        .collect()
}

/// In the communicator's order, with those that never call.
fn members(trace: &Trace, record: &CollectiveRecord) -> Vec<Rank> {
    match trace.comms.iter().find(|comm| comm.id == record.comm) {
        Some(comm) => [&comm.members[..], &comm.remote[..]].concat(),
        None if record.comm == 0 => (0..trace.lanes.len() as Rank).collect(),
        None => record.members.iter().map(|member| member.0).collect(),
    }
}
