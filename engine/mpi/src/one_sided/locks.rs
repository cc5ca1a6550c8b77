//! The lock on each member's window. Its network interface grants requests in the order they arrive.

use std::collections::{BTreeSet, VecDeque};

use ranklab_trace::{Rank, Text, Value, text};

use super::{Opened, Seat, Side};
use crate::checks::causality::Clock;
use crate::world::{Origin, World};

/// What one lock counts towards the limit on steps, which so bounds the memory of all ranks locking all.
const LOCK_STEPS: u64 = 200;

#[derive(Clone, Default)]
pub struct Lock {
    holders: BTreeSet<Seat>,
    is_exclusive: bool,
    queue: VecDeque<(Side, bool)>,
    /// What earlier holders knew: all of them, and the exclusive ones. Shared locks order nothing among themselves.
    released: Clock,
    released_exclusively: Clock,
}

/// A lock as its origin sees it.
#[derive(Clone, Copy)]
pub struct Held {
    pub opened: Opened,
    /// Not so with `MPI_MODE_NOCHECK`: the target never hears of it.
    pub was_requested: bool,
}

impl Lock {
    fn excludes(&self, is_exclusive: bool) -> bool {
        !self.holders.is_empty() && (is_exclusive || self.is_exclusive)
    }
}

impl World {
    pub fn request_lock(&mut self, from: Side, target: Seat, is_exclusive: bool, origin: Origin) {
        let to = self.partner(from, target);
        self.budget.steps += LOCK_STEPS + self.processes.len() as u64 / 4;
        self.member_mut(from).awaited.insert(target);
        self.signal(from, to, origin, move |world| {
            world.member_mut(to).lock.queue.push_back((from, is_exclusive));
            world.grant_locks(to);
        });
    }

    fn grant_locks(&mut self, at: Side) {
        loop {
            let lock = &mut self.member_mut(at).lock;
            let Some(&(to, is_exclusive)) = lock.queue.front() else { return };
            // Under noise, a request can overtake its origin's own release.
            if lock.excludes(is_exclusive) || lock.holders.contains(&to.seat) {
                return;
            }
            lock.queue.pop_front();
            lock.holders.insert(to.seat);
            lock.is_exclusive = is_exclusive;
            let known = if is_exclusive { lock.released.clone() } else { lock.released_exclusively.clone() };
            self.signal_back(at, to, move |world| {
                world.learn(to.rank, &known);
                world.member_mut(to).awaited.remove(&at.seat);
                world.wake(to);
            });
        }
    }

    /// The release costs the origin nothing, and takes effect one latency later.
    pub fn release_lock(&mut self, from: Side, target: Seat) {
        let (at, known) = (self.partner(from, target), self.process(from.rank).clock.clone());
        self.after(self.link(from.rank, at.rank).latency, move |world| {
            if !world.windows.open.contains_key(&at.window) {
                return;
            }
            let lock = &mut world.member_mut(at).lock;
            lock.holders.remove(&from.seat);
            lock.released.merge(&known);
            if lock.is_exclusive {
                lock.released_exclusively.merge(&known);
            }
            world.grant_locks(at);
        });
    }

    /// Another member whose lock on the target rules out such a lock, with the call that took it.
    pub fn rival_lock(&self, side: Side, target: Seat, is_exclusive: bool) -> Option<(Rank, Origin)> {
        let members = &self.window(side).members;
        let lock = &members[target as usize].lock;
        let mut holders = lock.holders.iter().take_while(|_| lock.excludes(is_exclusive));
        holders.find_map(|&seat| {
            Some((self.partner(side, seat).rank, members[seat as usize].lock_on(target)?.opened.by))
        })
    }

    pub(super) fn describe_lock_wait(&self, side: Side) -> (Vec<Rank>, Text) {
        let target = self.partner(side, self.member(side).awaited.first().copied().unwrap_or(side.seat));
        let holders = self.first_ranks(side, self.member(target).lock.holders.iter().copied());
        let text = text!(
            "rma-waits-for-lock",
            target = Value::rank(target.rank),
            holders = Value::Ranks(holders.clone())
        );
        let since = self
            .rival_lock(side, target.seat, true)
            .map_or_else(|| self.processes[side.rank as usize].vm.place(), |(_, by)| by.place);
        (holders, text.with("line", since))
    }
}
