//! The one event heap. Everything that ranks can observe of each other happens in its order.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use ranklab_trace::{Rank, Time};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Event {
    TaskEnds(Rank),
    PollEnds(Rank),
    /// Of a message.
    SendCompletes(u32),
    /// Of a stored action.
    Timer(u32),
    /// The head of a packet reaches its destination.
    Arrives(u32),
    /// Its last byte does.
    Delivered(u32),
    /// The rank's clock has caught up with where it ran ahead to.
    Resumes(Rank),
}

#[derive(Clone, Default)]
pub struct Events {
    /// Time, then the tie-breaker.
    heap: BinaryHeap<Reverse<(u128, Event)>>,
    created: u64,
}

const SERIAL_BITS: u32 = 44;
const RANK_BITS: u32 = 18;

impl Events {
    /// At equal times: completions, then packets by sender, then ranks by number, then order of creation.
    /// `by` is the sender of a packet or the rank that resumes.
    pub fn push(&mut self, time: Time, event: Event, by: Rank) {
        let (class, rank) = match event {
            Event::TaskEnds(_) | Event::PollEnds(_) | Event::SendCompletes(_) | Event::Timer(_) => (0, 0),
            Event::Arrives(_) | Event::Delivered(_) => (1, by),
            Event::Resumes(_) => (2, by),
        };
        self.created += 1;
        let tie = (class << RANK_BITS | u64::from(rank)) << SERIAL_BITS | self.created;
        self.heap.push(Reverse((u128::from(time) << 64 | u128::from(tie), event)));
    }

    pub fn pop(&mut self) -> Option<(Time, Event)> {
        self.heap.pop().map(|Reverse((key, event))| ((key >> 64) as Time, event))
    }

    pub fn iter(&self) -> impl Iterator<Item = Event> + '_ {
        self.heap.iter().map(|Reverse((_, event))| *event)
    }
}
