//! The one event queue. Everything that ranks can observe of each other happens in its order.
//!
//! Time only moves forward, and ranks in step have thousands of events at one time. So this is a radix heap:
//! a later event is only filed by the highest bit in which its time differs from the present, and
//! the events of one time are sorted together when it comes.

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

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Entry {
    time: Time,
    tie: u64,
    event: Event,
}

#[derive(Clone)]
pub struct Events {
    present: Time,
    /// The events that were waiting for the present, in order, and how many of them are over.
    due: Vec<Entry>,
    done: usize,
    /// Those that were added for the present once it had come.
    added: BinaryHeap<Reverse<Entry>>,
    /// By the highest bit that differs.
    later: [Vec<Entry>; Time::BITS as usize],
    /// A bit for each list in `later` that is not empty.
    filled: u64,
    created: u64,
}

const SERIAL_BITS: u32 = 44;
const RANK_BITS: u32 = 18;

impl Default for Events {
    fn default() -> Self {
        let later = std::array::from_fn(|_| Vec::new());
        Self { present: 0, due: Vec::new(), done: 0, added: BinaryHeap::new(), later, filled: 0, created: 0 }
    }
}

impl Events {
    /// At equal times: completions, then packets by sender, then ranks by number, then order of creation.
    /// `by` is the sender of a packet or the rank that resumes.
    #[inline(always)]
    pub fn push(&mut self, time: Time, event: Event, by: Rank) {
        let (class, rank) = match event {
            Event::TaskEnds(_) | Event::PollEnds(_) | Event::SendCompletes(_) | Event::Timer(_) => (0, 0),
            Event::Arrives(_) | Event::Delivered(_) => (1, by),
            Event::Resumes(_) => (2, by),
        };
        self.created += 1;
        let tie = (class << RANK_BITS | u64::from(rank)) << SERIAL_BITS | self.created;
        if time > self.present { self.file(Entry { time, tie, event }) } else { self.add(time, tie, event) }
    }

    /// Taking an `Entry` would make every caller build one in memory.
    #[inline(never)]
    fn add(&mut self, time: Time, tie: u64, event: Event) {
        self.added.push(Reverse(Entry { time, tie, event }));
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Option<(Time, Event)> {
        match self.due.get(self.done) {
            Some(entry) if self.added.is_empty() => {
                self.done += 1;
                Some((entry.time, entry.event))
            }
            _ => self.pop_with_care().map(|entry| (entry.time, entry.event)),
        }
    }

    #[inline(never)]
    fn pop_with_care(&mut self) -> Option<Entry> {
        match (self.added.peek(), self.due.get(self.done)) {
            (None, None) => self.move_on()?,
            (Some(Reverse(added)), due) if due.is_none_or(|due| added < due) => {
                return Some(self.added.pop()?.0);
            }
            _ => {}
        }
        self.done += 1;
        Some(self.due[self.done - 1])
    }

    /// The rest of the events that were waiting for the present, in order.
    #[inline(always)]
    pub fn coming(&self) -> impl ExactSizeIterator<Item = Event> + '_ {
        self.due[self.done..].iter().map(|entry| entry.event)
    }

    /// In no particular order.
    pub fn iter(&self) -> impl Iterator<Item = Event> + '_ {
        let added = self.added.iter().map(|Reverse(entry)| entry);
        self.coming().chain(added.chain(self.later.iter().flatten()).map(|entry| entry.event))
    }

    #[inline(always)]
    fn file(&mut self, entry: Entry) {
        let bit = (entry.time ^ self.present).ilog2() as usize;
        self.later[bit].push(entry);
        self.filled |= 1 << bit;
    }

    /// Makes the earliest time the present, if there is one.
    fn move_on(&mut self) -> Option<()> {
        let bit = self.filled.trailing_zeros() as usize;
        let mut nearest = std::mem::take(self.later.get_mut(bit)?);
        self.filled &= !(1 << bit);
        self.due.clear();
        (self.done, self.present) = (0, nearest[0].time);
        if nearest.iter().all(|entry| entry.time == self.present) {
            std::mem::swap(&mut nearest, &mut self.due);
        } else {
            self.present = nearest.iter().map(|entry| entry.time).min()?;
            for entry in nearest.drain(..) {
                if entry.time == self.present { self.due.push(entry) } else { self.file(entry) }
            }
        }
        self.later[bit] = nearest;
        sort(&mut self.due);
        Some(())
    }
}

/// Ranks in step make their events in order, and a shift among them only rotates that order.
fn sort(entries: &mut [Entry]) {
    let Some(last) = entries.windows(2).position(|pair| pair[0].tie > pair[1].tie) else { return };
    let (first, second) = entries.split_at(last + 1);
    if second[second.len() - 1].tie < first[0].tie && second.is_sorted_by_key(|entry| entry.tie) {
        entries.rotate_left(last + 1);
    } else {
        entries.sort_unstable_by_key(|entry| entry.tie);
    }
}

#[cfg(test)]
mod tests {
    use ranklab_net::noise::Random;

    use super::*;

    #[test]
    fn events_come_in_the_order_of_a_sorted_list() {
        let (mut random, mut events, mut sorted) = (Random::new(1, 0), Events::default(), Vec::new());
        let mut now = 0;
        for serial in 0..20_000 {
            if random.below(2) == 0 {
                let (delay, by) = (random.below(4) << (8 * random.below(6)), random.below(5) as Rank);
                let (order, event) = match random.below(3) {
                    0 => ((0, 0), Event::Timer(serial)),
                    1 => ((1, by), Event::Arrives(serial)),
                    _ => ((2, by), Event::Resumes(serial)),
                };
                events.push(now + delay, event, by);
                sorted.push(Reverse((now + delay, order, serial, event)));
                sorted.sort();
            } else {
                let expected = sorted.pop().map(|Reverse((time, .., event))| (time, event));
                assert_eq!(events.pop(), expected);
                now = expected.map_or(now, |(time, _)| time);
            }
            assert_eq!(events.iter().count(), sorted.len());
        }
    }
}
