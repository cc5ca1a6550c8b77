//! Windows as the network interfaces see them: who is in which epoch, and what is on its way.
//!
//! `transfer` carries an access to its target and back, `locks` and `pairs` carry the signals that open
//! and close epochs, and `record` enters all of it in the trace.

mod locks;
mod pairs;
mod record;
mod transfer;

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;
use std::rc::Rc;

pub use locks::Held;
pub use pairs::{Exposure, Post};
use ranklab_cc::bytecode::TypeId;
use ranklab_trace::windows::{EpochId, WindowId};
use ranklab_trace::{Place, Rank, Text, Value, text};
use rustc_hash::{FxHashMap, FxHashSet};
pub use transfer::{Depth, Effect, Transfer};

use crate::buffer::Argument;
use crate::checks::causality::Clock;
use crate::objects::comm::Context;
use crate::objects::datatype::Datatype;
use crate::objects::group::SharedGroup;
use crate::objects::request::{RequestKey, Status};
use crate::world::{Origin, World};

/// A rank's position in the window's group.
pub type Seat = u32;

const MOST_PARTNERS_NAMED: usize = 8;

#[derive(Clone, Default)]
pub struct Windows {
    pub open: FxHashMap<Context, Window>,
    /// Numbers accesses, in the order they are made.
    pub serial: u64,
    /// Pairs of places whose race a rank has reported.
    pub reported: FxHashSet<(Rank, Place, Place)>,
    /// The datatype last compared with the C type of a window's memory, by the argument that names the
    /// type, the one that names the memory, and the displacement's alignment.
    pub checked_types: FxHashMap<(Argument, Argument, u8), Rc<Datatype>>,
}

#[derive(Clone)]
pub struct Window {
    pub group: SharedGroup,
    pub members: Vec<Member>,
    /// The call with which each member made it.
    pub made: Vec<Origin>,
    /// The members that have not freed it.
    pub users: u32,
    pub record: Option<WindowId>,
}

/// One member of one window.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Side {
    pub window: Context,
    pub seat: Seat,
    pub rank: Rank,
}

/// Memory that a rank offers.
#[derive(Clone, Copy)]
pub struct Region {
    pub base: u64,
    pub size: u64,
    pub unit: u32,
    pub argument: Argument,
    /// The C type that `base` points at.
    pub pointee: Option<TypeId>,
    pub origin: Origin,
    /// Its position among the window's regions in the trace.
    pub record: Option<usize>,
}

#[derive(Clone, Default)]
pub struct Member {
    /// By base. Only a dynamic window has other than one.
    pub regions: BTreeMap<u64, Region>,
    pub epoch: Epoch,
    /// The call that closed its last access epoch.
    pub closed_by: Option<Origin>,
    pub exposure: Option<Exposure>,
    /// Posts that no start has used yet, by their target.
    pub posts: BTreeMap<Seat, Post>,
    /// The targets whose post or grant its current call waits for.
    pub awaited: BTreeSet<Seat>,
    pub fences: u64,
    /// The fences that promised `MPI_MODE_NOPUT`, by the parity of their number: an origin may be one behind.
    pub no_put: [Option<Origin>; 2],
    /// Where its own code first wrote the window since its last synchronisation.
    pub stored: Option<Place>,
    /// What the origins of the updates so far knew, and of the atomic ones alone. Who sees a value learns that.
    pub updates: Clock,
    atomics: Clock,
    lock: locks::Lock,
    traffic: BTreeMap<Seat, transfer::Traffic>,
    /// Accesses to any target that have yet to reach each [`Depth`].
    unfinished: [u32; 2],
    waiting: Option<(RequestKey, Goal)>,
}

/// The access epoch that a member is in.
#[derive(Clone, Default)]
pub enum Epoch {
    #[default]
    None,
    /// Until its first access, another kind of epoch may take its place.
    Fence {
        opened: Opened,
        first_access: Option<Origin>,
    },
    Start {
        opened: Opened,
        targets: BTreeSet<Seat>,
    },
    /// At least one.
    Locks(BTreeMap<Seat, Held>),
    LockAll(Held),
}

#[derive(Clone, Copy)]
pub struct Opened {
    pub by: Origin,
    pub record: Option<EpochId>,
}

/// What a synchronising call waits for.
#[derive(Clone, Copy)]
pub enum Goal {
    /// The accesses to one target, or to all.
    Settled(Option<Seat>, Depth),
    Granted,
    Posted,
    Completed,
}

impl Region {
    pub fn addresses(&self) -> Range<u64> {
        self.base..self.base + self.size
    }
}

impl Member {
    /// In a dynamic window, the region that holds the address.
    pub fn region_at(&self, address: u64) -> Option<&Region> {
        let (_, region) = self.regions.range(..=address).next_back()?;
        region.addresses().contains(&address).then_some(region)
    }

    pub fn lock_on(&self, target: Seat) -> Option<Held> {
        match &self.epoch {
            Epoch::Locks(locks) => locks.get(&target).copied(),
            Epoch::LockAll(held) => Some(*held),
            _ => None,
        }
    }

    /// The call that opened an access epoch which is yet to be closed.
    pub fn unclosed(&self) -> Option<Origin> {
        match &self.epoch {
            Epoch::None => None,
            Epoch::Fence { opened, first_access } => first_access.map(|_| opened.by),
            Epoch::Start { opened, .. } => Some(opened.by),
            Epoch::Locks(locks) => locks.values().next().map(|held| held.opened.by),
            Epoch::LockAll(held) => Some(held.opened.by),
        }
    }

    pub fn has_reached(&self, goal: Goal) -> bool {
        match goal {
            Goal::Settled(None, depth) => self.unfinished[depth as usize] == 0,
            Goal::Settled(Some(target), depth) => {
                self.traffic.get(&target).is_none_or(|traffic| traffic.unfinished[depth as usize] == 0)
            }
            Goal::Granted | Goal::Posted => self.awaited.is_empty(),
            Goal::Completed => self.exposure.as_ref().is_none_or(|exposure| exposure.awaited.is_empty()),
        }
    }
}

impl World {
    pub fn window(&self, side: Side) -> &Window {
        &self.windows.open[&side.window]
    }

    pub fn window_mut(&mut self, side: Side) -> &mut Window {
        self.windows.open.get_mut(&side.window).expect("a window lasts until all have freed it")
    }

    pub fn member(&self, side: Side) -> &Member {
        &self.window(side).members[side.seat as usize]
    }

    pub fn member_mut(&mut self, side: Side) -> &mut Member {
        &mut self.window_mut(side).members[side.seat as usize]
    }

    /// Another member of the same window.
    pub fn partner(&self, side: Side, seat: Seat) -> Side {
        Side { seat, rank: self.window(side).group.member(seat), ..side }
    }

    /// Completes the request once the member has reached the goal.
    pub fn complete_at(&mut self, side: Side, goal: Goal, request: RequestKey) {
        self.member_mut(side).waiting = Some((request, goal));
        self.wake(side);
    }

    fn wake(&mut self, side: Side) {
        let member = self.member_mut(side);
        if let Some((request, _)) = member.waiting.filter(|(_, goal)| member.has_reached(*goal)) {
            member.waiting = None;
            self.complete(request, Status::EMPTY);
        }
    }

    /// Whom a member waits for, and words that finish "rank 0 waits …".
    pub fn describe_goal(&self, side: Side, goal: Goal) -> (Vec<Rank>, Text) {
        let member = self.member(side);
        let (seats, text) = match goal {
            Goal::Settled(..) => return (Vec::new(), text!("rma-waits-for-accesses")),
            Goal::Granted => return self.describe_lock_wait(side),
            Goal::Posted => (Some(&member.awaited), text!("rma-waits-for-post")),
            Goal::Completed => {
                (member.exposure.as_ref().map(|exposure| &exposure.awaited), text!("rma-waits-for-complete"))
            }
        };
        let ranks = self.first_ranks(side, seats.into_iter().flatten().copied());
        (ranks.clone(), text.with("partners", Value::Ranks(ranks)))
    }

    fn first_ranks(&self, side: Side, seats: impl Iterator<Item = Seat>) -> Vec<Rank> {
        let mut ranks: Vec<Rank> =
            seats.take(MOST_PARTNERS_NAMED).map(|seat| self.partner(side, seat).rank).collect();
        ranks.sort_unstable();
        ranks
    }
}
