//! The Derived types view: a message's type maps over the buffers at its two ends, and its way between them.

mod axis;
mod grid;
mod panel;
mod picture;
mod table;

use ranklab_trace::{Message, MessageId, PacketKind, Purpose, Text, Time, Trace, Value, text};

use crate::Recording;
use crate::episodes::{Episode, Episodes, share};
pub use grid::Style;
pub use picture::Picture;
pub use table::tables;

/// Whether the run has a message to show.
pub fn is_offered(trace: &Trace) -> bool {
    trace.messages.iter().any(has_layout)
}

/// The cursor follows the messages with a derived type at either end, if there are any.
pub fn episodes(recording: &Recording) -> Episodes {
    let trace = recording.trace();
    let episode = |(id, message): (MessageId, &Message)| {
        let end = recording.landed[id as usize].min(recording.end());
        has_layout(message).then_some(Episode { id, start: message.send.started, end })
    };
    let names_derived: Vec<bool> = trace.names.iter().map(|name| is_derived(name)).collect();
    Episodes::new((0..).zip(&trace.messages).filter_map(episode).collect(), |id| {
        let message = &trace.messages[id as usize];
        let wanted = message.wanted.map(|wanted| wanted.datatype);
        [message.datatype].into_iter().chain(wanted).any(|name| names_derived[name as usize])
    })
}

/// A message's line in the list to pick from.
pub fn title(trace: &Trace, id: MessageId) -> Text {
    let message = &trace.messages[id as usize];
    text!(
        "layouts-message-title",
        from = message.from,
        to = message.to,
        count = message.count,
        datatype = Value::plain(trace.name(message.datatype)),
        line = trace.call(message.from, message.send.call).place
    )
}

fn has_layout(message: &Message) -> bool {
    matches!(message.purpose, Purpose::PointToPoint { .. }) && message.bytes > 0
}

fn is_derived(datatype: &str) -> bool {
    !datatype.starts_with("MPI_")
}

/// When a message is packed, on the wire and unpacked; `None` for what never happens.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Journey([Option<(Time, Time)>; 3]);

/// How far each part of a journey has come, from 0 to 1.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Progress {
    pub packed: f64,
    pub flown: f64,
    pub unpacked: f64,
}

impl Journey {
    pub fn new(recording: &Recording, id: MessageId) -> Self {
        let trace = recording.trace();
        let message = &trace.messages[id as usize];
        let data =
            trace.packets.iter().find(|packet| packet.message == id && packet.kind == PacketKind::Data);
        let landed = Some(recording.landed[id as usize]).filter(|&time| time != Time::MAX);
        let unpacking = || Some((data?.delivered.max(message.receive?.started), landed?));
        let packing = data.map(|data| (message.send.started, data.sent));
        Self([packing, data.map(|data| (data.sent, data.delivered)), unpacking()])
    }

    /// Moments for a cursor to stop at, so that playback dwells on packing and unpacking.
    pub fn stops(self) -> impl Iterator<Item = Time> {
        let parts = self.0.into_iter().zip([3, 1, 3]).filter_map(|(part, steps)| Some((part?, steps)));
        parts.flat_map(|((start, end), steps)| {
            (1..=steps).map(move |step| start + end.saturating_sub(start) * step / steps)
        })
    }

    pub fn at(self, time: Time) -> Progress {
        let [packed, flown, unpacked] =
            self.0.map(|part| part.map_or(0.0, |(start, end)| share(start, end, time)));
        Progress { packed, flown, unpacked }
    }
}
