//! The recent accesses to each byte of a rank's windows, and whether a new one races with them.
//!
//! Two accesses race if one of them writes and the first is not known to be complete when the second
//! begins. The history is bounded: forgetting can hide a race, but never makes one up.

use std::collections::BTreeMap;
use std::ops::Range;
use std::rc::Rc;

use ranklab_trace::{Place, Rank};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::causality::{Clock, Stamp};
use crate::objects::datatype::Predefined;
use crate::objects::op::Builtin;

const MOST_PER_BYTE: usize = 8;
const FEWEST_SWEPT: usize = 64;

#[derive(Clone, Default)]
pub struct History {
    /// By their first address.
    segments: BTreeMap<u64, Segment>,
    /// Batches that have ended since the last sweep.
    ended: FxHashMap<Batch, Stamp>,
}

/// Accesses that become complete together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Batch(pub u64);

#[derive(Clone)]
struct Segment {
    end: u64,
    /// Oldest first.
    entries: SmallVec<[Entry; 2]>,
}

#[derive(Clone)]
pub struct Entry {
    pub visit: Rc<Visit>,
    pub ends: Ends,
}

#[derive(Clone, Copy)]
pub enum Ends {
    At(Stamp),
    With(Batch),
}

pub struct Visit {
    pub serial: u64,
    pub rank: Rank,
    pub place: Place,
    /// `None` for the program's own code.
    pub function: Option<&'static str>,
    pub is_remote: bool,
    pub way: Way,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Way {
    Read,
    Write,
    /// Without an operation it is a compare-and-swap.
    Atomic(Option<Builtin>, &'static Predefined),
}

impl Visit {
    pub fn writes(&self) -> bool {
        !matches!(self.way, Way::Read | Way::Atomic(Some(Builtin::NoOp), _))
    }

    fn conflicts_with(&self, other: &Self) -> bool {
        let are_atomic = match (self.way, other.way) {
            (Way::Atomic(op, datatype), Way::Atomic(other_op, other_datatype)) => {
                let goes_with_any = |op| matches!(op, None | Some(Builtin::NoOp));
                // Those of one origin are applied in order.
                let agree =
                    op == other_op || goes_with_any(op) || goes_with_any(other_op) || self.rank == other.rank;
                agree && datatype == other_datatype
            }
            _ => false,
        };
        (self.writes() || other.writes()) && !are_atomic
    }
}

impl History {
    /// Enters an access by a rank with this clock. Returns the first address at which it races, and with what.
    pub fn enter(
        &mut self,
        addresses: Range<u64>,
        entry: &Entry,
        clock: &Clock,
        steps: &mut u64,
    ) -> Option<(u64, Rc<Visit>)> {
        self.split(addresses.start);
        self.split(addresses.end);
        let (new, mut race) = (&entry.visit, None);
        let mut previous: Option<(u64, Segment)> = None;
        let mut start = addresses.start;
        while start < addresses.end {
            *steps += 20;
            let mut segment = self.segments.remove(&start).unwrap_or_else(|| {
                let next = self.segments.range(start..addresses.end).next();
                Segment { end: next.map_or(addresses.end, |(next, _)| *next), entries: SmallVec::new() }
            });
            segment.entries.retain(|old| {
                let is_past = self.end_of(old).is_some_and(|stamp| clock.knows(stamp) != Some(false));
                if !is_past && old.visit.serial != new.serial && old.visit.conflicts_with(new) {
                    race.get_or_insert((start, old.visit.clone()));
                }
                // It is dropped if whatever races with it would race with the new one too.
                let stands_in = new.way == Way::Write || new.way == old.visit.way;
                !(stands_in
                    && (is_past || (old.visit.rank, old.visit.is_remote) == (new.rank, new.is_remote)))
            });
            if segment.entries.len() == MOST_PER_BYTE {
                segment.entries.remove(0);
            }
            segment.entries.push(entry.clone());
            let end = segment.end;
            match &mut previous {
                Some((_, previous)) if previous.serials().eq(segment.serials()) => previous.end = end,
                _ => self.segments.extend(previous.replace((start, segment))),
            }
            start = end;
        }
        self.segments.extend(previous);
        race
    }

    /// Whoever knows the stamp knows that the batch is complete.
    pub fn end(&mut self, batch: Batch, stamp: Stamp) {
        self.ended.insert(batch, stamp);
        if self.ended.len() > self.segments.len().max(FEWEST_SWEPT) {
            let ended = std::mem::take(&mut self.ended);
            for entry in self.segments.values_mut().flat_map(|segment| &mut segment.entries) {
                if let Ends::With(batch) = entry.ends
                    && let Some(stamp) = ended.get(&batch)
                {
                    entry.ends = Ends::At(*stamp);
                }
            }
        }
    }

    /// If there are more than `most` segments, forgets the older half.
    pub fn trim(&mut self, most: usize) {
        if self.segments.len() > most {
            let age = |start: u64, segment: &Segment| (segment.serials().last(), start);
            let mut ages: Vec<_> =
                self.segments.iter().map(|(start, segment)| age(*start, segment)).collect();
            let middle = *ages.select_nth_unstable(self.segments.len() / 2).1;
            self.segments.retain(|start, segment| age(*start, segment) >= middle);
        }
    }

    fn end_of(&self, entry: &Entry) -> Option<Stamp> {
        match entry.ends {
            Ends::At(stamp) => Some(stamp),
            Ends::With(batch) => self.ended.get(&batch).copied(),
        }
    }

    /// Makes sure that no segment spans the address.
    fn split(&mut self, address: u64) {
        if let Some((_, segment)) =
            self.segments.range_mut(..address).next_back().filter(|(_, segment)| segment.end > address)
        {
            let rest = segment.clone();
            segment.end = address;
            self.segments.insert(address, rest);
        }
    }
}

impl Segment {
    fn serials(&self) -> impl Iterator<Item = u64> {
        self.entries.iter().map(|entry| entry.visit.serial)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pending_write(serial: u64) -> Entry {
        let visit = Visit {
            serial,
            rank: 0,
            place: Place::default(),
            function: None,
            is_remote: true,
            way: Way::Write,
        };
        Entry { visit: Rc::new(visit), ends: Ends::With(Batch(serial)) }
    }

    #[test]
    fn a_long_run_keeps_a_bounded_history_of_its_latest_accesses() {
        let (mut history, clock) = (History::default(), Clock::new(1));
        for serial in 0..5000 {
            assert!(
                history.enter(8 * serial..8 * serial + 4, &pending_write(serial), &clock, &mut 0).is_none()
            );
            history.trim(100);
            if serial % 2 == 0 {
                history.end(Batch(serial), clock.latest(0));
            }
            assert!(history.segments.len() <= 100 && history.ended.len() <= 101);
        }
        let race = history.enter(8 * 4960..8 * 5000, &pending_write(5000), &clock, &mut 0);
        assert_eq!(race.map(|(address, visit)| (address, visit.serial)), Some((8 * 4961, 4961)));
    }
}
