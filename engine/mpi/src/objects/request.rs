//! Something that a rank has started and can wait for. Every blocking call waits on these too.

use std::rc::Rc;

use ranklab_trace::{Rank, Text, Time};
use smallvec::SmallVec;

use super::errhandler::Scope;
use crate::api::{Call, Failure, Outcome};
use crate::buffer::Buffer;
use crate::checks::causality::Clock;
use crate::checks::holds::HoldId;
use crate::collective::RunningKey;
use crate::transport::{MessageKey, Pattern};
use crate::world::{Action, Origin, World};

pub type RequestKey = usize;

#[derive(Clone)]
pub struct Request {
    pub rank: Rank,
    pub origin: Origin,
    pub started: Time,
    pub work: Work,
    /// Set once it is complete.
    pub status: Option<Status>,
    /// An error for the call that completes it to raise.
    pub failure: Option<Failure>,
    pub scope: Scope,
    /// Whether its rank is blocked on it.
    pub awaited: bool,
    /// The program has given up its handle, so it retires by itself.
    pub freed: bool,
    pub holds: SmallVec<[HoldId; 1]>,
    /// What its rank learns of others by completing it.
    pub clock: Clock,
    /// Index into the run's decisions, if it took a wildcard match.
    pub decision: Option<usize>,
    /// What else follows once the program knows that it is complete.
    pub on_reveal: Option<Action>,
}

#[derive(Clone)]
pub enum Work {
    /// The message outlives the send.
    Send(MessageKey),
    Receive(Pattern, Buffer),
    Probe(Pattern),
    Collective(RunningKey),
    /// Anything else. It can say whom it waits for, and for what, should the run come to a stand.
    Other(Explainer),
    /// Complete from the start.
    Nothing,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Status {
    pub source: i32,
    pub tag: i32,
    pub bytes: u64,
    pub cancelled: bool,
}

/// What a request's handle stands for.
#[derive(Clone)]
pub struct UserRequest {
    /// `None` for a persistent request at rest.
    pub active: Option<RequestKey>,
    /// How a persistent request starts.
    pub start: Option<Starter>,
}

pub type Explainer = Rc<dyn Fn(&World) -> (Vec<Rank>, Text)>;
pub type Starter = Rc<dyn Fn(&mut Call) -> Outcome<RequestKey>>;

impl Request {
    #[inline(always)]
    pub fn new(rank: Rank, origin: Origin, started: Time, scope: Scope, work: Work) -> Self {
        Self {
            rank,
            origin,
            started,
            status: matches!(work, Work::Nothing).then_some(Status::EMPTY),
            work,
            failure: None,
            scope,
            awaited: false,
            freed: false,
            holds: SmallVec::new(),
            clock: Clock::default(),
            decision: None,
            on_reveal: None,
        }
    }

    /// Whether retiring it is all that its completion means to its rank.
    #[inline(always)]
    pub fn is_plain(&self) -> bool {
        self.holds.is_empty()
            && self.decision.is_none()
            && self.on_reveal.is_none()
            && !self.clock.is_tracked()
    }

    /// Of a request that was posted.
    pub fn receive(&self) -> (Pattern, &Buffer) {
        let Work::Receive(pattern, buffer) = &self.work else { unreachable!("only receives are posted") };
        (*pattern, buffer)
    }
}

impl Status {
    pub const EMPTY: Self =
        Self { source: crate::ANY_SOURCE, tag: crate::ANY_TAG, bytes: 0, cancelled: false };
    pub const FROM_NOBODY: Self = Self { source: crate::PROC_NULL, ..Self::EMPTY };
}

impl World {
    #[inline(always)]
    pub fn complete(&mut self, key: RequestKey, status: Status) {
        self.changes += 1;
        let request = &mut self.requests[key];
        request.status = Some(status);
        let rank = request.rank;
        if request.freed {
            self.retire_freed(key);
        } else if std::mem::take(&mut request.awaited) {
            self.count_towards_return(rank);
        }
    }

    #[cold]
    fn retire_freed(&mut self, key: RequestKey) {
        self.retire(key, None);
    }

    pub fn is_complete(&self, key: RequestKey) -> bool {
        self.requests[key].status.is_some()
    }

    /// The program has learnt, in the call `by`, that the request is complete: it gets its buffers back.
    #[inline(never)]
    pub fn reveal(&mut self, key: RequestKey, by: Option<Origin>) {
        let request = &mut self.requests[key];
        let (rank, clock, decision) =
            (request.rank, std::mem::take(&mut request.clock), request.decision.take());
        for hold in std::mem::take(&mut request.holds) {
            self.release(rank, hold, by);
        }
        if by.is_some() {
            self.learn(rank, &clock);
            if let Some(decision) = decision {
                self.settle_decision(rank, decision);
            }
            if let Some(action) = self.requests[key].on_reveal.take() {
                action(self);
            }
        }
    }

    pub fn retire(&mut self, key: RequestKey, by: Option<Origin>) {
        if !self.requests[key].is_plain() {
            self.reveal(key, by);
        }
        self.requests.free(key);
    }
}
