//! The story of one message: its two ends, its journey, and why it is received or is not.

use ranklab_catalogue::Catalogue;
use ranklab_trace::{
    Cell, CommId, End, Event, Message, MessageId, Miss, PacketKind, Place, Purpose, Rank, RankState,
    SendMode, Text, Time, Trace, Value, text,
};

use super::tile::{Source, Tile, Tiler, as_string};
use crate::Recording;
use crate::values::contents;

/// How many steps back the message of the moment is looked for.
const RECENT_STEPS: usize = 256;

#[derive(Clone, Debug, PartialEq)]
pub struct Story {
    pub headline: Text,
    /// The send, then the receive if there ever is one.
    pub ends: Vec<Side>,
    pub values: Vec<Tile>,
    pub more_values: bool,
    /// In order of time.
    pub journey: Vec<(Time, Text)>,
    pub reasons: Vec<Text>,
}

/// A send or a receive, as its call spells it.
#[derive(Clone, Debug, PartialEq)]
pub struct Side {
    pub rank: Rank,
    pub function: Value,
    pub place: Place,
    pub started: Time,
    /// Buffer, count and datatype; empty where they are not known.
    pub triple: [String; 3],
    /// Source, tag and communicator. Only the program's own messages have one.
    pub envelope: Option<[String; 3]>,
    /// For a receive, which parts of the envelope keep it from taking the message.
    pub miss: Option<[bool; 3]>,
}

/// The messages that the program sends itself, in order.
pub fn own_messages(trace: &Trace) -> Vec<MessageId> {
    (0..).zip(&trace.messages).filter(|(_, message)| is_own(message)).map(|(id, _)| id).collect()
}

pub fn has_point_to_point(trace: &Trace) -> bool {
    trace.messages.iter().any(is_own)
        || trace.steps.iter().any(|step| matches!(step.event, Event::Expects { .. }))
}

fn is_own(message: &Message) -> bool {
    matches!(message.purpose, Purpose::PointToPoint { .. })
}

/// The one of `own` that something last happened to; before any has set out, the first.
pub fn message_at(trace: &Trace, own: &[MessageId], time: Time) -> Option<MessageId> {
    let passed = &trace.steps[..trace.steps.partition_point(|step| step.time <= time)];
    let concerned = passed.iter().rev().take(RECENT_STEPS).filter_map(|step| match step.event {
        Event::Sends { packet } => Some(trace.packets[packet as usize].message),
        Event::ArrivesEarly { message } | Event::Receives { message } => Some(message),
        _ => None,
    });
    let begun = own.partition_point(|&id| trace.messages[id as usize].send.started <= time);
    concerned
        .chain(own.get(begun.saturating_sub(1)).copied())
        .find(|&id| is_own(&trace.messages[id as usize]))
}

impl Story {
    pub fn new(recording: &Recording, id: MessageId, catalogue: &Catalogue) -> Self {
        let trace = recording.trace();
        let message = &trace.messages[id as usize];
        let headline = text!(
            "inside-message-headline",
            contents = contents(trace, message),
            size = Value::Bytes(message.bytes),
            from = Value::rank(message.from),
            to = Value::rank(message.to),
        );
        let packets = || trace.packets.iter().filter(|packet| packet.message == id);
        let mut journey = vec![(message.send.started, text!("inside-journey-started"))];
        for packet in packets() {
            journey.push(match packet.kind {
                PacketKind::RequestToSend => (packet.sent, text!("inside-journey-request")),
                PacketKind::ClearToSend => (packet.sent, text!("inside-journey-clear")),
                PacketKind::Data => (packet.sent, text!("inside-journey-leaves")),
            });
            journey.extend(
                (packet.kind == PacketKind::Data)
                    .then(|| (packet.delivered, text!("inside-journey-arrives"))),
            );
        }
        if let Some(receive) = message.receive {
            journey.push((receive.started, text!("inside-journey-posted")));
            journey.push((recording.landed[id as usize], text!("inside-journey-received")));
        }
        journey.retain(|(time, _)| *time <= recording.end());
        journey.sort_by_key(|(time, _)| *time);
        let arrival = packets().next().map(|packet| packet.delivered);
        let (values, more_values) = values(recording, id, catalogue);
        let (ends, reasons) = (ends(trace, message), reasons(trace, message, arrival));
        Self { headline, ends, values, more_values, journey, reasons }
    }
}

/// The receives that `receiver` has posted and that do not take the message, which waits there.
pub fn refusals(trace: &Trace, receiver: &RankState, id: MessageId) -> Vec<Side> {
    let misses = receiver
        .unexpected
        .iter()
        .filter(|waiting| waiting.message == id)
        .flat_map(|waiting| &waiting.misses);
    let side = |(posted, miss): (&ranklab_trace::PostedReceive, &Miss)| Side {
        rank: receiver.rank,
        function: text!("inside-message-posted").into(),
        place: posted.place,
        started: 0,
        triple: [posted.buffer.clone(), String::new(), String::new()],
        envelope: Some(envelope(trace, posted.from, posted.tag, posted.comm)),
        miss: Some([miss.source, miss.tag, miss.comm]),
    };
    receiver.posted.iter().zip(misses).map(side).collect()
}

/// Why none of the posted receives takes a message, by the one that comes nearest.
pub fn nearest_miss(misses: &[Miss]) -> Text {
    let differences = |miss: &Miss| {
        let parts = [
            (miss.source, text!("inside-envelope-source")),
            (miss.tag, text!("inside-envelope-tag")),
            (miss.comm, text!("inside-envelope-comm")),
        ];
        parts.into_iter().filter(|(differs, _)| *differs).map(|(_, part)| part.into()).collect::<Vec<Value>>()
    };
    match misses.iter().map(differences).min_by_key(Vec::len) {
        Some(parts) if !parts.is_empty() => {
            text!("inside-miss", count = parts.len(), parts = Value::List(parts))
        }
        _ => text!("inside-miss-no-receive"),
    }
}

/// The name that the program gave a communicator.
pub fn comm_name(trace: &Trace, comm: CommId) -> String {
    match trace.comms.iter().find(|record| record.id == comm) {
        _ if comm == 0 => "MPI_COMM_WORLD".into(),
        Some(record) => record.name.clone(),
        None => "MPI_COMM_SELF".into(),
    }
}

/// The source is numbered as in the communicator, since that is how the program writes it.
fn envelope(trace: &Trace, from: Option<Rank>, tag: Option<i32>, comm: CommId) -> [String; 3] {
    let groups = trace
        .comms
        .iter()
        .filter(|record| record.id == comm)
        .flat_map(|record| [&record.members, &record.remote]);
    let number = |from: Rank| {
        let local = groups.clone().find_map(|group| group.iter().position(|&member| member == from));
        local.unwrap_or(if comm == 0 { from as usize } else { 0 }).to_string()
    };
    [
        from.map_or("MPI_ANY_SOURCE".into(), number),
        tag.map_or("MPI_ANY_TAG".into(), |tag| tag.to_string()),
        comm_name(trace, comm),
    ]
}

fn ends(trace: &Trace, message: &Message) -> Vec<Side> {
    let side = |rank, end: End, count: u64, datatype| {
        let call = trace.call(rank, end.call);
        let buffer = end.buffer.map_or("", |name| trace.name(name));
        Side {
            rank,
            function: Value::code(trace.name(call.function)),
            place: call.place,
            started: end.started,
            triple: [buffer.into(), count.to_string(), trace.name(datatype).into()],
            envelope: None,
            miss: None,
        }
    };
    let mut send = side(message.from, message.send, message.count, message.datatype);
    if let Purpose::PointToPoint { tag, .. } = message.purpose {
        send.envelope = Some(envelope(trace, Some(message.from), Some(tag), message.comm));
    }
    let receive = message.receive.map(|end| match message.wanted.filter(|_| is_own(message)) {
        Some(wanted) => Side {
            envelope: Some(envelope(trace, wanted.from, wanted.tag, message.comm)),
            miss: Some([false; 3]),
            ..side(message.to, end, wanted.count, wanted.datatype)
        },
        None => side(message.to, end, message.count, message.datatype),
    });
    [send].into_iter().chain(receive).collect()
}

fn values(recording: &Recording, id: MessageId, catalogue: &Catalogue) -> (Vec<Tile>, bool) {
    let message = &recording.trace().messages[id as usize];
    let cell = |&value| Cell { value, word: None, origin: None, owned: None, changed: false };
    let mut cells: Vec<Cell> = recording.trace().preview(message).iter().map(cell).collect();
    let mut more = !cells.is_empty() && message.count > cells.len() as u64;
    if let Some(string) = as_string(&cells.iter().collect::<Vec<_>>(), message.count) {
        (cells, more) = (vec![string], false);
    }
    let tiler = Tiler { rank: crate::ranks::origin(recording, id), origins: &[], catalogue };
    let tile = |cell: &Cell| {
        let tile = tiler.tile("", cell);
        let source =
            if tile.source == Source::Uninitialized { tile.source } else { Source::Received(tiler.rank) };
        Tile { source, note: super::tile::exact(cell.value), ..tile }
    };
    (cells.iter().map(tile).collect(), more)
}

/// `arrival` is when the receiver first hears of it.
fn reasons(trace: &Trace, message: &Message, arrival: Option<Time>) -> Vec<Text> {
    let mode = match message.purpose {
        Purpose::PointToPoint { mode, .. } => mode,
        Purpose::OneSided => return vec![text!("inside-reason-one-sided")],
        Purpose::Collective { algorithm, round } => {
            let algorithm = Value::plain(trace.name(algorithm));
            return vec![text!("inside-reason-collective", round = round + 1, algorithm = algorithm)];
        }
    };
    let matching = match message.wanted {
        None => text!("inside-reason-unreceived"),
        Some(wanted) => match (wanted.from, wanted.tag) {
            (Some(_), Some(_)) => text!("inside-reason-same"),
            (None, Some(_)) => text!("inside-reason-any-source"),
            (Some(_), None) => text!("inside-reason-any-tag"),
            (None, None) => text!("inside-reason-any"),
        },
    };
    let protocol = match mode {
        SendMode::Buffered => text!("inside-reason-buffered"),
        SendMode::Synchronous => text!("inside-reason-synchronous"),
        _ if message.rendezvous => text!("inside-reason-rendezvous"),
        _ => text!("inside-reason-eager"),
    };
    let early = message.receive.zip(arrival).filter(|(receive, arrival)| receive.started > *arrival);
    let early = early.map(|(receive, arrival)| {
        text!("inside-reason-early", wait = Value::Time(receive.started - arrival))
    });
    [matching, protocol].into_iter().chain(early).collect()
}
