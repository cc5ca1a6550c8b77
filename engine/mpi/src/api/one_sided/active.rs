//! Epochs in which the target takes part: fences, and post, start, complete and wait.

use std::collections::BTreeSet;

use ranklab_trace::windows::EpochKind;
use ranklab_trace::{Event, Severity};

use super::{Promises, Win, WinIn, broken_promise, mode_name, out_of_sync};
use crate::api::binding::prelude::*;
use crate::api::groups::GroupIn;
use crate::checks::causality::Clock;
use crate::collective::Claim;
use crate::objects::group::Group;
use crate::one_sided::{Depth, Epoch, Exposure, Goal, Opened, Post, Seat};

functions! { FUNCTIONS, "one-sided", call;
    MPI_Win_fence(assert: Int, win: WinIn) =>
        fence(call, win, Promises::read(call, assert, &[MODE_NOSTORE, MODE_NOPUT, MODE_NOPRECEDE, MODE_NOSUCCEED])?);
    MPI_Win_post(group: GroupIn, assert: Int, win: WinIn) =>
        post(call, win, &group, Promises::read(call, assert, &[MODE_NOCHECK, MODE_NOSTORE, MODE_NOPUT])?);
    MPI_Win_start(group: GroupIn, assert: Int, win: WinIn) =>
        start(call, win, &group, Promises::read(call, assert, &[MODE_NOCHECK])?.has(MODE_NOCHECK));
    MPI_Win_complete(win: WinIn) => complete(call, win);
    MPI_Win_wait(win: WinIn) => {
        check_posted(call, win)?;
        call.step(|call| Event::Enters { call });
        win.wait_for(call, Goal::Completed, move |call| end_exposure(call, win))
    };
    MPI_Win_test(win: WinIn, flag: IntOut) => test(call, win, flag);
}

fn fence(call: &mut Call, win: Win, promises: Promises) -> Outcome {
    win.check_no_exposure(call)?;
    match win.member(call).epoch {
        Epoch::Fence { first_access: Some(access), .. } if promises.has(MODE_NOPRECEDE) => {
            let failure = out_of_sync(call, broken_promise(MODE_NOPRECEDE, "precede"));
            return Err(failure.map(|finding| finding.label(access.place, text!("rma-label-pending"))));
        }
        Epoch::Fence { .. } => {}
        _ => win.check_no_access_epoch(call)?,
    }
    check_stores(call, win, promises);
    let (origin, member) = (call.origin(), win.member(call));
    member.fences += 1;
    member.no_put[member.fences as usize % 2] = promises.has(MODE_NOPUT).then_some(origin);
    // Either every rank gives these two, or none does.
    let common = [MODE_NOPRECEDE, MODE_NOSUCCEED].into_iter().filter(|mode| promises.has(*mode));
    let key = common.clone().sum::<i32>() as u64;
    let shown = if key == 0 {
        text!("rma-no-common-promise").into()
    } else {
        Value::List(common.map(mode_name).collect())
    };
    win.settle(call, None, Depth::Target, move |call| {
        let comm = win.state(call).comm.clone();
        let barrier =
            call.start_barrier(&comm, [Claim { parameter: "assert", key, shown: shown.clone() }])?;
        call.wait_for_collective(barrier, move |call| {
            win.change_epoch(call, Epoch::None);
            if promises.has(MODE_NOSUCCEED) {
                win.member(call).closed_by = Some(call.origin());
            } else {
                let opened = call.world.open_epoch(win.side, EpochKind::Fence, [], call.origin());
                win.member(call).epoch = Epoch::Fence { opened, first_access: None };
            }
            Ok(())
        })
    })
}

/// Most libraries ignore `MPI_MODE_NOSTORE`, so breaking it does not end the run.
fn check_stores(call: &mut Call, win: Win, promises: Promises) {
    if let Some(place) = win.member(call).stored.take().filter(|_| promises.has(MODE_NOSTORE)) {
        let finding = Finding::new(Kind::RmaSync, broken_promise(MODE_NOSTORE, "store"))
            .with_severity(Severity::Warning);
        call.warn(finding.at(call.place()).label(place, text!("rma-label-stored")));
    }
}

/// The group is the call's first argument.
fn seats(call: &mut Call, win: Win, group: &Group) -> Outcome<BTreeSet<Seat>> {
    call.world.budget.steps += 100 * u64::from(group.size());
    let members = &call.world.window(win.side).group;
    let outsider = |rank| call.invalid(0, ERR_GROUP, text!("rma-outsider", outsider = Value::rank(rank)));
    group.members().map(|rank| members.position(rank).ok_or_else(|| outsider(rank))).collect()
}

fn post(call: &mut Call, win: Win, group: &Group, promises: Promises) -> Outcome {
    win.check_no_exposure(call)?;
    let member = call.world.member(win.side);
    if member.lock_on(win.side.seat).is_some() || matches!(member.epoch, Epoch::Fence { .. }) {
        win.check_no_access_epoch(call)?;
    }
    let (origins, origin) = (seats(call, win, group)?, call.recorded_origin());
    check_stores(call, win, promises);
    if matches!(win.member(call).epoch, Epoch::Fence { .. }) {
        win.change_epoch(call, Epoch::None);
    }
    let stamp = call.world.stamp(call.rank);
    let post =
        Post { origin, stamp, known: call.process().clock.clone(), is_unchecked: promises.has(MODE_NOCHECK) };
    origins.iter().for_each(|seat| call.world.send_post(win.side, *seat, post.clone()));
    // An origin may answer while the last of these messages is still being paid for.
    let opened = call.world.open_epoch(win.side, EpochKind::Post, origins.iter().copied(), origin);
    let refuses_puts = promises.has(MODE_NOPUT);
    win.member(call).exposure = Some(Exposure {
        opened,
        refuses_puts,
        awaited: origins,
        known: Clock::default(),
        batches: Vec::new(),
    });
    Ok(())
}

/// It waits for its targets' posts, as the standard allows.
fn start(call: &mut Call, win: Win, group: &Group, is_unchecked: bool) -> Outcome {
    win.check_no_access_epoch(call)?;
    let targets = seats(call, win, group)?;
    let (member, clock) = (call.world.member(win.side), &call.process().clock);
    let is_known = |seat: &Seat| {
        member.posts.get(seat).is_some_and(|post| post.is_unchecked && clock.knows(post.stamp) != Some(false))
    };
    if is_unchecked && !targets.iter().all(is_known) {
        return Err(out_of_sync(call, broken_promise(MODE_NOCHECK, "start")));
    }
    let awaited = targets.iter().copied().filter(|seat| !member.posts.contains_key(seat)).collect();
    call.step(|call| Event::Enters { call });
    win.change_epoch(
        call,
        Epoch::Start { opened: Opened { by: call.origin(), record: None }, targets: targets.clone() },
    );
    win.member(call).awaited = awaited;
    win.wait_for(call, Goal::Posted, move |call| {
        let opened =
            call.world.open_epoch(win.side, EpochKind::Start, targets.iter().copied(), call.origin());
        win.member(call).epoch = Epoch::Start { opened, targets: targets.clone() };
        let posts = &mut win.member(call).posts;
        let posts: Vec<Post> = targets.iter().filter_map(|seat| posts.remove(seat)).collect();
        posts.iter().for_each(|post| call.world.learn(call.rank, &post.known));
        let Some(post) = posts.iter().find(|post| post.is_unchecked && !is_unchecked) else { return Ok(()) };
        let failure = out_of_sync(call, broken_promise(MODE_NOCHECK, "post"));
        Err(failure.map(|finding| finding.label(post.origin.place, text!("rma-label-promised"))))
    })
}

fn complete(call: &mut Call, win: Win) -> Outcome {
    let Epoch::Start { targets, .. } = win.member(call).epoch.clone() else {
        return Err(win.not_open(call, "MPI_Win_start"));
    };
    win.settle(call, None, Depth::Origin, move |call| {
        for &target in &targets {
            let batch = call.world.take_updates(win.side, target);
            call.world.send_complete(win.side, target, batch, call.origin());
        }
        call.wait([], move |call| {
            win.change_epoch(call, Epoch::None);
            Ok(())
        })
    })
}

fn check_posted(call: &mut Call, win: Win) -> Outcome {
    if win.member(call).exposure.is_some() { Ok(()) } else { Err(win.not_open(call, "MPI_Win_post")) }
}

fn test(call: &mut Call, win: Win, flag: Slot<i32>) -> Outcome {
    check_posted(call, win)?;
    let origin = call.origin();
    let attempt = move |call: &mut Call| {
        let is_over = win.member(call).has_reached(Goal::Completed);
        flag.set(call, is_over.into())?;
        if is_over { end_exposure(call, win).map(|()| true) } else { Ok(false) }
    };
    call.poll(attempt, move |_| vec![(origin, win.work(Goal::Completed))])
}

fn end_exposure(call: &mut Call, win: Win) -> Outcome {
    let member = win.member(call);
    let exposure = member.exposure.take().expect("the call has checked it");
    member.stored = None;
    call.world.close_epoch(exposure.opened);
    call.world.learn(call.rank, &exposure.known);
    let stamp = call.world.stamp(call.rank);
    exposure.batches.into_iter().for_each(|batch| call.world.end_batch(call.rank, batch, stamp));
    Ok(())
}
