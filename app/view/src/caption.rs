//! Says in a sentence or two what has just happened.

use std::mem::discriminant;

use ranklab_catalogue::{Catalogue, Phrase};
use ranklab_trace::{
    CallId, End, Ending, Event, Message, PacketKind, Purpose, Rank, Step, Text, Time, Value, text,
};

use crate::Recording;
use crate::moment::State;
use crate::values::{contents, shorten};

const MOST_NAMED: usize = 5;
const LONGEST_QUOTE: usize = 60;

/// The sentences for the stop at `time`.
pub fn caption(recording: &Recording, time: Time, catalogue: &Catalogue) -> Vec<Phrase> {
    let texts = match recording.steps_at(time).iter().min_by_key(|step| (urgency(step.event), step.rank)) {
        _ if time == 0 && recording.end() > 0 => {
            vec![text!("app-caption-start", count = recording.rank_count())]
        }
        Some(step) if time < recording.end() || matches!(step.event, Event::Finds { .. }) => {
            [tell(recording, step)].into_iter().chain(meanwhile(recording, step)).collect()
        }
        _ => vec![ending(recording)],
    };
    texts.iter().map(|text| catalogue.phrase(text).capitalised()).collect()
}

/// Of several things that happen at once, the lowest is told.
fn urgency(event: Event) -> u8 {
    match event {
        Event::Finds { .. } => 0,
        Event::Receives { .. } => 1,
        Event::Sends { .. } => 2,
        Event::Prints { .. } => 3,
        Event::ArrivesEarly { .. } => 4,
        Event::Expects { .. } | Event::Enters { .. } => 5,
        Event::Leaves { .. } => 6,
        Event::Exits { .. } => 7,
    }
}

fn ending(recording: &Recording) -> Text {
    let time = Value::Time(recording.run.time);
    match (recording.run.ending, recording.run.findings.iter().find(|finding| finding.is_error())) {
        (Ending::NotStarted, _) => text!("app-caption-not-started"),
        _ if recording.trace().cut_at.is_some() => text!("app-caption-cut", time = time),
        (Ending::Stopped, _) => text!("app-caption-stopped", time = time),
        (Ending::Failed, Some(error)) => headline(error),
        _ => text!("app-caption-finished", count = recording.rank_count(), time = time),
    }
}

pub(crate) fn headline(finding: &ranklab_trace::Finding) -> Text {
    let mut headline = finding.text.clone();
    // As the catalogue does when it words a whole finding.
    for (name, count) in [("ranks", usize::MAX), ("rank", 1)] {
        if headline.values.iter().all(|(given, _)| given != name) {
            headline = headline.with(name, Value::Ranks(finding.ranks.iter().copied().take(count).collect()));
        }
    }
    text!("app-caption-finding", headline = headline)
}

fn tell(recording: &Recording, step: &Step) -> Text {
    let trace = recording.trace();
    let function = |call: CallId| Value::code(trace.name(trace.call(step.rank, call).function));
    let text = match step.event {
        Event::Expects { call, from, tag } => text!(
            "app-caption-expects",
            function = function(call),
            from = from.map_or(text!("app-any-rank").into(), Value::rank),
            tag = tag.map_or(text!("app-any-tag"), |tag| text!("app-tag", tag = tag)),
        ),
        Event::Enters { call } => text!("app-caption-enters", function = function(call)),
        Event::Leaves { call } => {
            let took = Value::Time(step.time.saturating_sub(trace.call(step.rank, call).start));
            text!("app-caption-leaves", function = function(call), time = took)
        }
        Event::Sends { packet } => {
            let packet = &trace.packets[packet as usize];
            let message = &trace.messages[packet.message as usize];
            about(recording, message, message.send, sending(recording, message, packet.kind))
        }
        Event::ArrivesEarly { message } => {
            let message = &trace.messages[message as usize];
            let text = if message.rendezvous {
                text!("app-caption-early-request")
            } else {
                text!("app-caption-early")
            };
            about(recording, message, message.send, text)
        }
        Event::Receives { message } => {
            let message = &trace.messages[message as usize];
            let text = match message.purpose {
                Purpose::PointToPoint { .. } => text!("app-caption-receives"),
                Purpose::Collective { .. } => text!("app-caption-receives-part"),
                Purpose::OneSided => text!("app-caption-lands"),
            };
            about(recording, message, message.receive.unwrap_or(message.send), text)
        }
        Event::Prints { chunk } => {
            let printed = recording.run.output.get(chunk as usize).map(|chunk| first_line(&chunk.bytes));
            match printed.filter(|line| !line.is_empty()) {
                Some(line) => text!("app-caption-prints", line = Value::code(shorten(&line, LONGEST_QUOTE))),
                None => text!("app-caption-prints-blank"),
            }
        }
        Event::Finds { finding } => return headline(&recording.run.findings[finding as usize]),
        Event::Exits { status } => text!("app-caption-exits", status = status),
    };
    text.with("rank", Value::rank(step.rank))
}

fn sending(recording: &Recording, message: &Message, kind: PacketKind) -> Text {
    let trace = recording.trace();
    match (kind, message.purpose) {
        (PacketKind::RequestToSend, _) => text!("app-caption-asks"),
        (PacketKind::ClearToSend, _) => text!("app-caption-clears"),
        (PacketKind::Data, Purpose::PointToPoint { tag, .. }) => text!("app-caption-sends", tag = tag),
        (PacketKind::Data, Purpose::Collective { round, .. }) => {
            let function = trace.name(trace.call(message.from, message.send.call).function);
            text!("app-caption-sends-part", round = round + 1, function = Value::code(function))
        }
        (PacketKind::Data, Purpose::OneSided) => text!("app-caption-sends-one-sided"),
    }
}

/// Adds what every sentence about a message may use.
fn about(recording: &Recording, message: &Message, end: End, text: Text) -> Text {
    let trace = recording.trace();
    let buffer =
        end.buffer.filter(|_| message.bytes > 0).map(|name| trace.name(name).trim_start_matches('&'));
    text.with("from", Value::rank(message.from))
        .with("to", Value::rank(message.to))
        .with("contents", contents(trace, message))
        .with("named", buffer.is_some())
        .with("buffer", Value::code(buffer.unwrap_or_default()))
}

/// Who else does the same at this very time; failing that, after an arrival, who still waits.
fn meanwhile(recording: &Recording, told: &Step) -> Option<Text> {
    if matches!(told.event, Event::Finds { .. }) {
        return None;
    }
    let kind = |step: &Step| {
        let trace = recording.trace();
        let detail = match step.event {
            Event::Sends { packet } => trace.packets[packet as usize].kind as u32,
            Event::Enters { call } | Event::Leaves { call } => trace.call(step.rank, call).function,
            _ => 0,
        };
        (discriminant(&step.event), detail)
    };
    let others = recording.steps_at(told.time).iter().filter(|step| step.rank != told.rank);
    let mut alike: Vec<Rank> = others.filter(|step| kind(step) == kind(told)).map(|step| step.rank).collect();
    alike.sort_unstable();
    alike.dedup();
    if !alike.is_empty() {
        let deed = Value::variant(match told.event {
            Event::Receives { .. } => "receive",
            Event::Sends { .. } => "send",
            Event::Prints { .. } => "print",
            Event::Expects { .. } => "expect",
            Event::ArrivesEarly { .. } => "early",
            _ => "same",
        });
        return Some(text!("app-caption-likewise", deed = deed, count = alike.len(), ranks = several(alike)));
    }
    if !matches!(told.event, Event::Receives { .. }) {
        return None;
    }
    let waits = |&rank: &Rank| rank != told.rank && recording.state(rank, told.time) == State::Waiting;
    let waiting: Vec<Rank> = (0..recording.rank_count()).filter(waits).collect();
    (!waiting.is_empty())
        .then(|| text!("app-caption-still-wait", count = waiting.len(), ranks = several(waiting)))
}

/// A few ranks by name, and a crowd by number.
fn several(ranks: Vec<Rank>) -> Value {
    if ranks.len() <= MOST_NAMED {
        Value::Ranks(ranks)
    } else {
        text!("app-caption-crowd", count = ranks.len()).into()
    }
}

pub(crate) fn first_line(bytes: &[u8]) -> String {
    let start = String::from_utf8_lossy(&bytes[..bytes.len().min(512)]);
    start.trim().lines().next().unwrap_or_default().into()
}
