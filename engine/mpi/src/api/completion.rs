//! Waiting for, testing, starting, cancelling and freeing requests.

use std::rc::Rc;

use ranklab_trace::Event;

use super::binding::prelude::*;
use super::status::{StatusOut, StatusSlot, StatusesOut};
use crate::objects::handles::{Handle, HandleKind};
use crate::objects::request::{RequestKey, Status, UserRequest, Work};
use crate::world::Need;

const NULL: Handle = HandleKind::Request.null();

role!(RequestIn: "MPI_Request" In -> Handle = |call, index| Ok(call.raw(index) as Handle));
role!(RequestInOut: "MPI_Request *" InOut -> Array<Handle> = |call, index| Slot::writable(call, index).map(Array));
role!(Requests: "MPI_Request[]" InOut -> Array<Handle> = Array::at);

functions! { FUNCTIONS, "nonblocking", call;
    MPI_Wait(request: RequestInOut, status: StatusOut) => Set::read(call, request, 1)?.wait(call, Goal::One(status));
    MPI_Test(request: RequestInOut, flag: IntOut, status: StatusOut) =>
        Set::read(call, request, 1)?.test(call, Goal::One(status), Some(flag));
    MPI_Waitall(count: Count, array_of_requests: Requests, array_of_statuses: StatusesOut) =>
        Set::read(call, array_of_requests, count)?.wait(call, Goal::All(array_of_statuses.checked(call, count)?));
    MPI_Testall(count: Count, array_of_requests: Requests, flag: IntOut, array_of_statuses: StatusesOut) =>
        Set::read(call, array_of_requests, count)?.test(call, Goal::All(array_of_statuses.checked(call, count)?), Some(flag));
    MPI_Waitany(count: Count, array_of_requests: Requests, index: IntOut, status: StatusOut) =>
        Set::read(call, array_of_requests, count)?.wait(call, Goal::Any(index, status));
    MPI_Testany(count: Count, array_of_requests: Requests, index: IntOut, flag: IntOut, status: StatusOut) =>
        Set::read(call, array_of_requests, count)?.test(call, Goal::Any(index, status), Some(flag));
    MPI_Waitsome(incount: Count, array_of_requests: Requests, outcount: IntOut, array_of_indices: IntsOut, array_of_statuses: StatusesOut) =>
        Set::read(call, array_of_requests, incount)?.wait(call, Goal::Some(outcount, array_of_indices, array_of_statuses));
    MPI_Testsome(incount: Count, array_of_requests: Requests, outcount: IntOut, array_of_indices: IntsOut, array_of_statuses: StatusesOut) =>
        Set::read(call, array_of_requests, incount)?.test(call, Goal::Some(outcount, array_of_indices, array_of_statuses), None);
    MPI_Request_get_status(request: RequestIn, flag: IntOut, status: StatusOut) => get_status(call, request, flag, status);
    MPI_Start(request: RequestInOut) => start(call, request, 1);
    MPI_Startall(count: Count, array_of_requests: Requests) => start(call, array_of_requests, count);
    MPI_Cancel(request: RequestInOut) => cancel(call, request.0);
    MPI_Request_free(request: RequestInOut) => free(call, request.0);
}

/// The requests that a call was given.
#[derive(Clone)]
struct Set {
    array: Array<Handle>,
    length: usize,
    active: Rc<[Member]>,
}

#[derive(Clone, Copy)]
struct Member {
    position: usize,
    handle: Handle,
    key: RequestKey,
}

/// Which of them it completes, and where the results go.
#[derive(Clone, Copy)]
enum Goal {
    One(StatusSlot),
    All(StatusSlot),
    Any(Slot<i32>, StatusSlot),
    Some(Slot<i32>, Array<i32>, StatusSlot),
}

impl Set {
    fn read(call: &mut Call, array: Array<Handle>, count: u64) -> Outcome<Self> {
        let mut active = Vec::new();
        for (position, handle) in
            array.read(call, count)?.into_iter().enumerate().filter(|(_, handle)| *handle != NULL)
        {
            let request = call.lookup::<UserRequest>(array.index(), handle)?;
            active.extend(request.active.map(|key| Member { position, handle, key }));
        }
        let mut keys: Vec<RequestKey> = active.iter().map(|member| member.key).collect();
        keys.sort_unstable();
        if keys.windows(2).any(|pair| pair[0] == pair[1]) {
            return Err(call.invalid(array.index(), ERR_REQUEST, text!("mpi-request-twice")));
        }
        Ok(Self { array, length: count as usize, active: active.into() })
    }

    /// Those that may end the call: all, unless a variation of the job prescribes one.
    fn candidates(&self, call: &Call, goal: Goal) -> &[Member] {
        let picks = matches!(goal, Goal::Any(..) | Goal::Some(..)) && self.active.len() > 1;
        let pick = call.world.choices.prescribed(call.rank, call.process().decisions).filter(|_| picks);
        let picked =
            pick.and_then(|pick| self.active.iter().position(|member| member.position == pick as usize));
        picked.map_or(&self.active, |index| &self.active[index..=index])
    }

    fn wait(self, call: &mut Call, goal: Goal) -> Outcome {
        let keys: Vec<RequestKey> = self.candidates(call, goal).iter().map(|member| member.key).collect();
        if !keys.iter().all(|key| call.world.is_complete(*key)) {
            call.step(|call| Event::Enters { call });
        }
        let need = if matches!(goal, Goal::One(_) | Goal::All(_)) { Need::All } else { Need::Any };
        call.wait_for(need, keys, move |call| self.collect(call, goal))
    }

    fn test(self, call: &mut Call, goal: Goal, flag: Option<Slot<i32>>) -> Outcome {
        let keys: Vec<RequestKey> = self.candidates(call, goal).iter().map(|member| member.key).collect();
        let attempt = move |call: &mut Call| {
            let candidates = self.candidates(call, goal);
            let complete = candidates.iter().filter(|member| call.world.is_complete(member.key)).count();
            let found = complete == candidates.len()
                || (complete > 0 && matches!(goal, Goal::Any(..) | Goal::Some(..)));
            flag.map_or(Ok(()), |flag| flag.set(call, found.into()))?;
            match goal {
                _ if found => self.collect(call, goal)?,
                Goal::Any(index, _) => index.set(call, UNDEFINED)?,
                Goal::Some(count, ..) => count.set(call, 0)?,
                Goal::One(_) | Goal::All(_) => {}
            }
            Ok(found)
        };
        call.poll(attempt, move |world| world.pending(&keys))
    }

    /// The goal has been reached.
    fn collect(&self, call: &mut Call, goal: Goal) -> Outcome {
        let mut done: Vec<Member> = self
            .candidates(call, goal)
            .iter()
            .copied()
            .filter(|member| call.world.is_complete(member.key))
            .collect();
        if let (Goal::Any(..) | Goal::Some(..), Some(first), 2..) = (goal, done.first(), self.active.len()) {
            let active = self.active.iter().map(|member| member.position as u32);
            call.world.decide_request(call.rank, call.place(), first.position as u32, active);
        }
        match goal {
            Goal::One(status) | Goal::Any(_, status) => {
                done.truncate(1);
                if let Goal::Any(index, _) = goal {
                    index.set(call, done.first().map_or(UNDEFINED, |member| member.position as i32))?;
                }
                match done.first() {
                    Some(member) => self.complete(call, *member, status),
                    None => set_empty(call, status),
                }
            }
            Goal::All(statuses) => {
                (0..self.length).try_for_each(|position| set_empty(call, statuses.element(position)))?;
                self.complete_many(
                    call,
                    done.iter().map(|member| (*member, statuses.element(member.position))),
                )
            }
            Goal::Some(count, indices, statuses) => {
                count.set(call, if self.active.is_empty() { UNDEFINED } else { done.len() as i32 })?;
                indices.write(call, &done.iter().map(|member| member.position as i32).collect::<Vec<_>>())?;
                let statuses = statuses.checked(call, done.len() as u64)?;
                self.complete_many(
                    call,
                    done.iter().enumerate().map(|(position, member)| (*member, statuses.element(position))),
                )
            }
        }
    }

    fn complete(&self, call: &mut Call, member: Member, status: StatusSlot) -> Outcome {
        match call.process_mut().handles.get_mut::<UserRequest>(member.handle) {
            Some(request) if request.start.is_some() => request.active = None,
            _ => {
                call.free_handle(member.handle);
                self.array.element(member.position).set(call, NULL)?;
            }
        }
        call.retire_with_status(member.key, Some(status))
    }

    fn complete_many(&self, call: &mut Call, members: impl Iterator<Item = (Member, StatusSlot)>) -> Outcome {
        let mut outcome = Ok(());
        for (member, status) in members {
            let result = self.complete(call, member, status);
            status.set_error(call, result.as_ref().map_or_else(Failure::class, |()| SUCCESS))?;
            outcome = outcome.and(result.map_err(|failure| failure.with_class(ERR_IN_STATUS)));
        }
        outcome
    }
}

fn set_empty(call: &mut Call, status: StatusSlot) -> Outcome {
    status.set(call, Status::EMPTY)?;
    status.set_error(call, SUCCESS)
}

fn get_status(call: &mut Call, handle: Handle, flag: Slot<i32>, slot: StatusSlot) -> Outcome {
    let key = if handle == NULL { None } else { call.lookup::<UserRequest>(0, handle)?.active };
    let attempt = move |call: &mut Call| {
        let status = key.map_or(Some(Status::EMPTY), |key| call.world.requests[key].status);
        flag.set(call, status.is_some().into())?;
        let Some(key) = key else { return set_empty(call, slot).map(|()| true) };
        if status.is_some() {
            call.world.reveal(key, Some(call.origin()));
        }
        status.map_or(Ok(false), |status| slot.set(call, status).map(|()| true))
    };
    call.poll(attempt, move |world| world.pending(key.as_slice()))
}

fn start(call: &mut Call, array: Array<Handle>, count: u64) -> Outcome {
    for handle in array.read(call, count)? {
        let start = match call.lookup::<UserRequest>(array.index(), handle)? {
            UserRequest { active: None, start: Some(start) } => start.clone(),
            UserRequest { start, .. } => {
                return Err(call.invalid(
                    array.index(),
                    ERR_REQUEST,
                    text!("mpi-start-refused", persistent = start.is_some()),
                ));
            }
        };
        let key = start(call)?;
        call.process_mut().handles.get_mut::<UserRequest>(handle).expect("it was just found").active =
            Some(key);
    }
    Ok(())
}

/// The request behind the slot, which must not be a collective's.
fn active_transfer(call: &mut Call, slot: Slot<Handle>) -> Outcome<(Handle, Option<RequestKey>)> {
    let handle = slot.get(call)?;
    let key = call.lookup::<UserRequest>(slot.index, handle)?.active;
    if key.is_some_and(|key| matches!(call.world.requests[key].work, Work::Collective(_))) {
        return Err(call.invalid(slot.index, ERR_REQUEST, text!("mpi-collective-request")));
    }
    Ok((handle, key))
}

fn cancel(call: &mut Call, slot: Slot<Handle>) -> Outcome {
    let key = active_transfer(call, slot)?
        .1
        .ok_or_else(|| call.invalid(slot.index, ERR_REQUEST, text!("mpi-cancel-inactive")))?;
    call.world.cancel(key);
    Ok(())
}

fn free(call: &mut Call, slot: Slot<Handle>) -> Outcome {
    let (handle, key) = active_transfer(call, slot)?;
    call.free_handle(handle);
    if let Some(key) = key {
        let request = &mut call.world.requests[key];
        request.freed = true;
        let (status, started) = (request.status, request.origin.place);
        if matches!(request.work, Work::Receive(..))
            && !request.holds.is_empty()
            && status.is_none_or(|status| !status.cancelled)
        {
            let finding = Finding::new(Kind::RequestLeak, text!("mpi-receive-freed")).at(call.place());
            call.warn(finding.label(started, text!("mpi-label-started")));
        }
        if status.is_some() {
            call.world.retire(key, None);
        }
    }
    slot.set(call, NULL)
}
