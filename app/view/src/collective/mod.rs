//! The Collectives view: each rank's blocks before, during and after a collective, and the messages of
//! its algorithm round by round.

mod blocks;
mod frame;
mod names;
mod picture;
mod story;
mod table;

use ranklab_net::collective::Collective;
use ranklab_trace::{CollectiveRecord, Text, Trace, Value, text};

use crate::Recording;
use crate::episodes::{Episode, Episodes};
pub use names::Naming;
pub use picture::Picture;
pub use story::Story;
pub use table::tables;

/// Whether the run has a collective to show.
pub fn is_offered(trace: &Trace) -> bool {
    trace.collectives.iter().any(|record| is_shown(trace, record))
}

/// The cursor follows those that move data, if there are any.
pub fn episodes(recording: &Recording) -> Episodes {
    let trace = recording.trace();
    let episode = |(id, record): (u32, &CollectiveRecord)| {
        is_shown(trace, record).then_some(Episode {
            id,
            start: record.start,
            end: record.end.max(record.start),
        })
    };
    let all = (0..).zip(&trace.collectives).filter_map(episode).collect();
    Episodes::new(all, |id| trace.collectives[id as usize].moves_data)
}

/// A collective's line in the list to pick from.
pub fn title(trace: &Trace, id: u32) -> Text {
    let record = &trace.collectives[id as usize];
    let function = Value::plain(trace.name(record.function));
    let comm = trace.comms.iter().find(|comm| comm.id == record.comm);
    let Some(&(rank, call)) = record.members.first() else {
        return text!("layouts-as-it-is", words = function);
    };
    let line = trace.call(rank, call).place;
    match comm {
        Some(comm) => {
            let ranks = Value::Ranks(comm.members.clone());
            text!("layouts-collective-title-on", function = function, line = line, ranks = ranks)
        }
        None => text!("layouts-collective-title", function = function, line = line),
    }
}

/// The words for an algorithm's name in the trace.
pub fn algorithm_title(name: &str) -> Text {
    let mut algorithms = Collective::ALL.iter().flat_map(|collective| collective.algorithms());
    match algorithms.find(|algorithm| algorithm.name() == name) {
        Some(algorithm) => algorithm.title(),
        None => text!("layouts-as-it-is", words = Value::plain(name)),
    }
}

/// Calls that make a communicator or a window are collective too, but have other views.
fn is_shown(trace: &Trace, record: &CollectiveRecord) -> bool {
    record.moves_data || trace.name(record.function).ends_with("arrier")
}
