//! Epochs in which the target takes no part: locks, and the flushes within them.

use std::collections::BTreeMap;
use std::ops::Range;

use ranklab_trace::Event;
use ranklab_trace::windows::EpochKind;

use super::{Promises, Win, WinIn, broken_promise, out_of_sync};
use crate::api::binding::prelude::*;
use crate::one_sided::{Depth, Epoch, Goal, Held, Seat};

role!(
    /// Whether it is exclusive.
    LockType: "int" In -> bool = |call, index| {
        let kinds = [("MPI_LOCK_EXCLUSIVE", LOCK_EXCLUSIVE), ("MPI_LOCK_SHARED", LOCK_SHARED)];
        let kind = call.one_of(index, call.raw(index) as i32, &kinds).map_err(|failure| failure.with_class(ERR_LOCKTYPE))?;
        Ok(kind == LOCK_EXCLUSIVE)
    }
);

functions! { FUNCTIONS, "one-sided", call;
    MPI_Win_lock(lock_type: LockType, rank: Destination, assert: Int, win: WinIn) =>
        rank.map_or(Ok(()), |target| lock(call, win, target, lock_type, assert));
    MPI_Win_unlock(rank: Destination, win: WinIn) => rank.map_or(Ok(()), |target| unlock(call, win, target));
    MPI_Win_lock_all(assert: Int, win: WinIn) => lock_all(call, win, assert);
    MPI_Win_unlock_all(win: WinIn) => unlock_all(call, win);
    MPI_Win_flush(rank: Destination, win: WinIn) => rank.map_or(Ok(()), |_| flush(call, win, rank, Depth::Target));
    MPI_Win_flush_all(win: WinIn) => flush(call, win, None, Depth::Target);
    MPI_Win_flush_local(rank: Destination, win: WinIn) => rank.map_or(Ok(()), |_| flush(call, win, rank, Depth::Origin));
    MPI_Win_flush_local_all(win: WinIn) => flush(call, win, None, Depth::Origin);
    MPI_Win_sync(win: WinIn) => {
        // A window has one copy here, so there is nothing to bring in line.
        win.member(call).stored = None;
        Ok(())
    };
}

fn lock(call: &mut Call, win: Win, target: Seat, is_exclusive: bool, assert: i32) -> Outcome {
    if !matches!(&win.member(call).epoch, Epoch::Locks(_)) {
        win.check_no_access_epoch(call)?;
    } else if let Some(held) = win.member(call).lock_on(target) {
        return Err(super::still_open(call, held.opened.by));
    }
    let kind = if is_exclusive { EpochKind::ExclusiveLock } else { EpochKind::SharedLock };
    acquire(call, win, target..target + 1, kind, assert, move |call, held| {
        match &mut win.member(call).epoch {
            Epoch::Locks(locks) => drop(locks.insert(target, held)),
            _ => win.change_epoch(call, Epoch::Locks(BTreeMap::from([(target, held)]))),
        }
    })
}

fn lock_all(call: &mut Call, win: Win, assert: i32) -> Outcome {
    win.check_no_access_epoch(call)?;
    let everyone = 0..win.state(call).comm.size();
    acquire(call, win, everyone, EpochKind::LockAll, assert, move |call, held| {
        win.change_epoch(call, Epoch::LockAll(held))
    })
}

fn acquire(
    call: &mut Call,
    win: Win,
    targets: Range<Seat>,
    kind: EpochKind,
    assert: i32,
    keep: impl Fn(&mut Call, Held) + 'static,
) -> Outcome {
    let was_requested = !Promises::read(call, assert, &[MODE_NOCHECK])?.has(MODE_NOCHECK);
    let is_exclusive = kind == EpochKind::ExclusiveLock;
    if targets.contains(&win.side.seat) {
        win.check_no_exposure(call)?;
    }
    if win.state(call).info.get(b"no_locks") == Some(b"true") {
        return Err(out_of_sync(call, text!("rma-no-locks")));
    }
    call.world.budget.steps += targets.len() as u64;
    if was_requested {
        call.step(|call| Event::Enters { call });
        targets
            .clone()
            .for_each(|target| call.world.request_lock(win.side, target, is_exclusive, call.origin()));
    } else if let Some((rank, by)) =
        targets.clone().find_map(|target| call.world.rival_lock(win.side, target, is_exclusive))
    {
        let failure = out_of_sync(call, broken_promise(MODE_NOCHECK, "lock"));
        return Err(failure
            .map(|finding| finding.label(by.place, text!("rma-label-locked", rank = Value::rank(rank)))));
    }
    win.wait_for(call, Goal::Granted, move |call| {
        let partner = (kind != EpochKind::LockAll).then_some(targets.start);
        let opened = call.world.open_epoch(win.side, kind, partner, call.origin());
        keep(call, Held { opened, was_requested });
        Ok(())
    })
}

fn unlock(call: &mut Call, win: Win, target: Seat) -> Outcome {
    let member = win.member(call);
    let held = member.lock_on(target).filter(|_| matches!(member.epoch, Epoch::Locks(_)));
    let held = held.ok_or_else(|| not_locked(call, win, target))?;
    win.settle(call, Some(target), Depth::Target, move |call| {
        let (origin, member) = (call.origin(), win.member(call));
        if let Epoch::Locks(locks) = &mut member.epoch {
            locks.remove(&target);
            if locks.is_empty() {
                member.epoch = Epoch::None;
            }
        }
        member.closed_by = Some(origin);
        call.world.close_epoch(held.opened);
        release(call, win, target..target + 1, held)
    })
}

fn unlock_all(call: &mut Call, win: Win) -> Outcome {
    let Epoch::LockAll(held) = win.member(call).epoch else {
        return Err(win.not_open(call, "MPI_Win_lock_all"));
    };
    win.settle(call, None, Depth::Target, move |call| {
        win.change_epoch(call, Epoch::None);
        let everyone = 0..win.state(call).comm.size();
        release(call, win, everyone, held)
    })
}

fn release(call: &mut Call, win: Win, targets: Range<Seat>, held: Held) -> Outcome {
    win.member(call).stored = None;
    if held.was_requested {
        targets.for_each(|target| call.world.release_lock(win.side, target));
    }
    Ok(())
}

fn flush(call: &mut Call, win: Win, target: Option<Seat>, depth: Depth) -> Outcome {
    let member = win.member(call);
    match target {
        Some(target) if member.lock_on(target).is_none() => Err(not_locked(call, win, target)),
        None if !matches!(member.epoch, Epoch::Locks(_) | Epoch::LockAll(_)) => {
            Err(win.not_open(call, "MPI_Win_lock_all"))
        }
        _ => win.settle(call, target, depth, |_| Ok(())),
    }
}

pub(super) fn not_locked(call: &Call, win: Win, target: Seat) -> Failure {
    let target = Value::rank(call.world.partner(win.side, target).rank);
    win.with_epoch(call, out_of_sync(call, text!("rma-not-locked", target = target)))
}
