//! The signals of post, start, complete and wait: one empty message each way between two partners.

use super::{Opened, Seat, Side};
use crate::checks::causality::{Clock, Stamp};
use crate::checks::history::Batch;
use crate::world::{Origin, Task, World};
use std::collections::BTreeSet;

/// The epoch between a post and its wait.
#[derive(Clone)]
pub struct Exposure {
    pub opened: Opened,
    pub refuses_puts: bool,
    /// The origins that have not completed yet.
    pub awaited: BTreeSet<Seat>,
    /// What those that have completed knew, and their updates, which are complete once the wait returns.
    pub known: Clock,
    pub batches: Vec<Batch>,
}

#[derive(Clone)]
pub struct Post {
    pub origin: Origin,
    pub stamp: Stamp,
    pub known: Clock,
    /// With `MPI_MODE_NOCHECK` there is no message.
    pub is_unchecked: bool,
}

impl World {
    pub fn send_post(&mut self, from: Side, origin: Seat, post: Post) {
        let (to, by, is_unchecked) = (self.partner(from, origin), post.origin, post.is_unchecked);
        let arrive = move |world: &mut World| {
            let member = world.member_mut(to);
            member.posts.insert(from.seat, post.clone());
            // Otherwise it may be waiting for a lock on this very rank.
            if matches!(member.epoch, super::Epoch::Start { .. }) {
                member.awaited.remove(&from.seat);
                world.wake(to);
            }
        };
        if is_unchecked { arrive(self) } else { self.send_empty(from, to, by, arrive) }
    }

    /// It follows the epoch's accesses, so they are all applied when it arrives.
    pub fn send_complete(&mut self, from: Side, target: Seat, batch: Option<Batch>, origin: Origin) {
        let (to, known) = (self.partner(from, target), self.process(from.rank).clock.clone());
        self.send_empty(from, to, origin, move |world| {
            let exposure =
                world.member_mut(to).exposure.as_mut().expect("it lasts until all its origins complete");
            exposure.awaited.remove(&from.seat);
            exposure.known.merge(&known);
            exposure.batches.extend(batch);
            world.wake(to);
        });
    }

    /// Like any message, it costs the receiver's CPU too.
    fn send_empty(&mut self, from: Side, to: Side, origin: Origin, taken: impl Fn(&mut World) + 'static) {
        let taken = Task::Other(self.defer(taken));
        self.signal(from, to, origin, move |world| {
            world.queue_task(to.rank, world.link(from.rank, to.rank).overhead, taken)
        });
    }
}
