//! The one-sided calls, and what they share: the window argument, assertions, and waiting for a goal.

mod accesses;
mod active;
mod passive;
mod windows;

use std::rc::Rc;

pub use accesses::FUNCTIONS as ACCESSES;
pub use active::FUNCTIONS as ACTIVE;
pub use passive::FUNCTIONS as PASSIVE;
use ranklab_trace::Text;
pub use windows::{FUNCTIONS as WINDOWS, check_windows_closed};

use super::binding::prelude::*;
use crate::objects::handles::Handle;
use crate::objects::request::Work;
use crate::objects::window::WinState;
use crate::one_sided::{Depth, Epoch, Goal, Member, Seat, Side};
use crate::world::Origin;

role!(WinIn: "MPI_Win" In -> Win = |call, index| Win::at(call, index, call.raw(index) as Handle),
    scope = |call, index| Ok(call.lookup::<WinState>(index, call.raw(index) as Handle)?.scope(call.raw(index) as Handle)));

/// A window argument that has been checked.
#[derive(Clone, Copy)]
pub struct Win {
    handle: Handle,
    side: Side,
}

impl Win {
    fn at(call: &Call, index: usize, handle: Handle) -> Outcome<Self> {
        Ok(Self { handle, side: call.lookup::<WinState>(index, handle)?.side() })
    }

    fn state<'c>(self, call: &'c mut Call) -> &'c mut WinState {
        call.process_mut().handles.get_mut(self.handle).expect("its role has found it")
    }

    fn member<'c>(self, call: &'c mut Call) -> &'c mut Member {
        call.world.member_mut(self.side)
    }

    /// The caller returns this; `then` is the rest of the call.
    fn wait_for(self, call: &mut Call, goal: Goal, then: impl Fn(&mut Call) -> Outcome + 'static) -> Outcome {
        let request = call.new_request(self.work(goal));
        call.world.complete_at(self.side, goal, request);
        call.wait([request], move |call| {
            call.retire(request)?;
            then(call)
        })
    }

    fn work(self, goal: Goal) -> Work {
        Work::Other(Rc::new(move |world| world.describe_goal(self.side, goal)))
    }

    /// Completes the accesses to one target, or to all.
    fn settle(
        self,
        call: &mut Call,
        target: Option<Seat>,
        depth: Depth,
        then: impl Fn(&mut Call) -> Outcome + 'static,
    ) -> Outcome {
        self.wait_for(call, Goal::Settled(target, depth), move |call| {
            call.world.end_accesses(self.side, target, depth, call.origin());
            then(call)
        })
    }

    /// Puts another access epoch in the place of the present one, which this call so closes.
    fn change_epoch(self, call: &mut Call, epoch: Epoch) {
        let opened = match std::mem::replace(&mut self.member(call).epoch, epoch) {
            Epoch::None | Epoch::Locks(_) => return,
            Epoch::Fence { opened, .. } | Epoch::Start { opened, .. } => opened,
            Epoch::LockAll(held) => held.opened,
        };
        call.world.close_epoch(opened);
        self.member(call).closed_by = Some(call.origin());
    }

    /// Fails if an access epoch is open.
    fn check_no_access_epoch(self, call: &Call) -> Outcome {
        let member = call.world.member(self.side);
        let Some(opened) = member.unclosed() else { return Ok(()) };
        let failure = still_open(call, opened);
        Err(match member.epoch {
            Epoch::Fence { first_access: Some(access), .. } => {
                failure.map(|finding| finding.label(access.place, text!("rma-label-pending")))
            }
            _ => failure,
        })
    }

    fn check_no_exposure(self, call: &Call) -> Outcome {
        call.world
            .member(self.side)
            .exposure
            .as_ref()
            .map_or(Ok(()), |exposure| Err(still_open(call, exposure.opened.by)))
    }

    /// The call needs an epoch that `opener` opens, and there is none.
    fn not_open(self, call: &Call, opener: &'static str) -> Failure {
        self.with_epoch(call, out_of_sync(call, text!("rma-not-open", opener = Value::code(opener))))
    }

    /// Adds where the rank's present access epoch began, or else where its last one ended.
    fn with_epoch(self, call: &Call, failure: Failure) -> Failure {
        let member = call.world.member(self.side);
        failure.map(|finding| match (member.unclosed(), member.closed_by) {
            (Some(opened), _) => finding.label(opened.place, text!("rma-label-opened")),
            (None, Some(closed)) => finding.label(closed.place, text!("rma-label-closed")),
            (None, None) => finding.label(
                call.world.window(self.side).made[self.side.seat as usize].place,
                text!("rma-label-made"),
            ),
        })
    }
}

/// The text may use `$function`.
fn out_of_sync(call: &Call, text: Text) -> Failure {
    let text = text.with("function", Value::code(call.function().name));
    Failure::new(ERR_RMA_SYNC, Finding::new(Kind::RmaSync, text).at(call.place()))
}

fn still_open(call: &Call, opened: Origin) -> Failure {
    let closer = match opened.function {
        "MPI_Win_start" => "MPI_Win_complete",
        "MPI_Win_post" => "MPI_Win_wait",
        "MPI_Win_lock" => "MPI_Win_unlock",
        "MPI_Win_lock_all" => "MPI_Win_unlock_all",
        fence => fence,
    };
    let text = text!("rma-still-open", opener = Value::code(opened.function), closer = Value::code(closer));
    out_of_sync(call, text).map(|finding| finding.label(opened.place, text!("rma-label-opened")))
}

/// The promises in a call's `assert`.
#[derive(Clone, Copy)]
struct Promises(i32);

impl Promises {
    fn read(call: &Call, assert: i32, allowed: &[i32]) -> Outcome<Self> {
        if allowed.iter().fold(assert, |rest, mode| rest & !mode) == 0 {
            return Ok(Self(assert));
        }
        let allowed = Value::List(allowed.iter().map(|mode| mode_name(*mode)).collect());
        Err(call.invalid(
            call.index_of("assert"),
            ERR_ASSERT,
            text!("rma-bad-assert", value = Value::plain(assert), allowed = allowed),
        ))
    }

    fn has(self, mode: i32) -> bool {
        self.0 & mode != 0
    }
}

fn mode_name(mode: i32) -> Value {
    let found = NUMBERS.iter().find(|(topic, _, value)| (*topic, *value) == ("one-sided", mode));
    Value::code(format!("MPI_{}", found.expect("every mode is a constant").1))
}

/// `case` picks the words for what was promised, and what happened instead.
fn broken_promise(mode: i32, case: &'static str) -> Text {
    text!("rma-broken-promise", mode = mode_name(mode), case = Value::variant(case))
}
