//! The Communicators view: how a split regroups ranks, and which communicator was made from which.

mod family;
mod seating;

use ranklab_trace::{CommId, Time, Trace};

pub use family::{Family, Member};
pub use seating::{Room, Seating};

pub const WORLD: CommId = 0;

/// The first of the splits that began most recently, or else the very first.
pub fn split_at(trace: &Trace, time: Time) -> Option<usize> {
    let begun = trace.splits.iter().enumerate().filter(|(_, split)| split.start <= time);
    let latest = begun.rev().max_by_key(|(_, split)| split.start).map(|(index, _)| index);
    latest.or((!trace.splits.is_empty()).then_some(0))
}

/// As the program spells it.
pub fn name(trace: &Trace, comm: CommId) -> &str {
    match trace.comms.iter().find(|record| record.id == comm) {
        Some(record) => &record.name,
        None if comm == WORLD => "MPI_COMM_WORLD",
        // The only other communicator that a program does not make.
        None => "MPI_COMM_SELF",
    }
}
