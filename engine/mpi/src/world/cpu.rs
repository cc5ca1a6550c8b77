//! A rank's one CPU while it is inside MPI: the tasks it runs, and when its call may return.

use std::rc::Rc;

use ranklab_trace::{Activity, Rank, Time};
use smallvec::SmallVec;

use super::{ActionKey, Event, Queue, World};
use crate::api::{ActiveCall, Call, Outcome, StatusSlot};
use crate::collective::RunningKey;
use crate::objects::request::RequestKey;
use crate::transport::MessageKey;

#[derive(Clone, Default)]
pub struct Cpu {
    running: Option<Task>,
    /// The first charges of sends. They run ahead of the queue, and no call returns before them.
    starts: Queue<(Time, Task)>,
    /// These run only while the rank is blocked in MPI.
    queue: Queue<(Time, Task)>,
    pub blocked: Option<Blocked>,
    /// How many more completions the blocked call needs.
    missing: usize,
    /// Whether the call that is about to block has a send of its own; see [`Party::Call`](crate::transport::Party).
    pub awaits_send: bool,
}

#[derive(Clone, Copy)]
pub enum Task {
    /// Ends by injecting the data, or the request to send.
    StartSend(MessageKey),
    /// Ends by injecting the clear to send.
    AnswerRequest(MessageKey),
    /// Ends by injecting the data of a rendezvous.
    SendData(MessageKey),
    /// Ends by completing the receive.
    TakeData(MessageKey),
    /// Ends by carrying a collective on. It takes time only to combine values.
    Continue(RunningKey),
    Other(ActionKey),
}

#[derive(Clone)]
pub struct Blocked {
    pub call: ActiveCall,
    pub requests: SmallVec<[RequestKey; 2]>,
    pub need: Need,
    pub then: Then,
}

/// The rest of a blocked call.
#[derive(Clone)]
pub enum Then {
    /// Retires its one request, if it has one. The commonest calls end so, and are spared the making of a closure.
    Retire(Option<StatusSlot>),
    Other(Rc<dyn Fn(&mut Call) -> Outcome>),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Need {
    All,
    Any,
    /// Only the time of one poll; the requests are those that it tests.
    Poll,
}

const SHORTEST_POLL: Time = 100 * ranklab_trace::NANOSECOND;

impl Cpu {
    pub fn has_starts(&self) -> bool {
        !self.starts.is_empty()
    }

    pub(super) fn running(&self) -> Option<&Task> {
        self.running.as_ref()
    }

    pub fn is_idle(&self) -> bool {
        self.running.is_none() && self.starts.is_empty() && self.queue.is_empty()
    }
}

impl World {
    #[inline(always)]
    pub fn block(
        &mut self,
        rank: Rank,
        need: Need,
        requests: &[RequestKey],
        blocked: impl FnOnce() -> Blocked,
    ) {
        let missing = if need == Need::Poll {
            self.events.push(self.now.saturating_add(self.poll_time()), Event::PollEnds(rank), rank);
            1
        } else {
            let mut open = 0;
            for &key in requests {
                let request = &mut self.requests[key];
                request.awaited = request.status.is_none();
                open += usize::from(request.awaited);
            }
            if need == Need::All { open } else { usize::from(open > 0 && open == requests.len()) }
        };
        let cpu = &mut self.process(rank).cpu;
        cpu.missing = missing + usize::from(std::mem::take(&mut cpu.awaits_send));
        cpu.blocked = Some(blocked());
        self.stir(rank);
    }

    pub fn poll_time(&self) -> Time {
        self.machine.overhead.max(SHORTEST_POLL)
    }

    #[inline(always)]
    pub fn count_towards_return(&mut self, rank: Rank) {
        let cpu = &mut self.process(rank).cpu;
        cpu.missing = cpu.missing.saturating_sub(1);
        self.stir(rank);
    }

    /// A charge that the current call pays before it returns.
    #[inline(always)]
    pub fn start_task(&mut self, rank: Rank, duration: Time, task: Task) {
        self.process(rank).cpu.starts.push_back_with(|| (duration, task));
        self.stir(rank);
    }

    #[inline(always)]
    pub fn queue_task(&mut self, rank: Rank, duration: Time, task: Task) {
        let queue = &mut self.process(rank).cpu.queue;
        // A collective goes on as a loop of blocking calls would: before what else is queued.
        if matches!(task, Task::Continue(_)) {
            queue.push_front_with(|| (duration, task));
        } else {
            queue.push_back_with(|| (duration, task));
        }
        self.stir(rank);
    }

    #[inline(always)]
    pub fn stir(&mut self, rank: Rank) {
        if self.stirred.back() != Some(&rank) {
            self.stirred.push_back(rank);
        }
    }

    /// Starts the next task, or lets the blocked call return.
    #[inline(always)]
    pub(super) fn progress(&mut self, rank: Rank) {
        let process = &mut self.processes[rank as usize];
        // What a rank leaves unfinished at Finalize is still carried through, off its clock.
        if process.cpu.running.is_some() || (process.cpu.blocked.is_none() && !process.has_left()) {
            return;
        }
        let cpu = &mut process.cpu;
        let record = cpu.blocked.as_ref().map(|blocked| blocked.call.origin.record);
        if cpu.starts.is_empty() && cpu.missing == 0 && record.is_some() {
            return self.unblock(rank);
        }
        let waiting = if cpu.starts.is_empty() { &mut cpu.queue } else { &mut cpu.starts };
        let next = waiting.front().map(|(duration, task)| (*duration, *task));
        waiting.advance();
        let activity = match next {
            None => Activity::Waiting,
            Some((0, task)) => {
                self.finish_task(rank, task);
                return self.stir(rank);
            }
            Some((duration, task)) => {
                let combines = matches!(task, Task::Continue(_));
                cpu.running = Some(task);
                self.events.push(self.now.saturating_add(duration), Event::TaskEnds(rank), rank);
                if combines { Activity::Computing } else { Activity::Overhead }
            }
        };
        if let Some(record) = record {
            self.recorder.switch(rank, self.now, activity, record);
        }
    }

    /// Most calls have nothing left to do but return.
    #[inline(always)]
    fn unblock(&mut self, rank: Rank) {
        let cpu = &mut self.processes[rank as usize].cpu;
        let Some(Blocked { call, requests, then: Then::Retire(slot), .. }) = &cpu.blocked else {
            return self.carry_on(rank);
        };
        if let Some(&key) = requests.first() {
            let request = &self.requests[key];
            if !(slot.is_none_or(StatusSlot::is_ignored) && request.failure.is_none() && request.is_plain()) {
                return self.carry_on(rank);
            }
            self.requests.free(key);
        }
        let (record, result) = (call.origin.record, call.result);
        cpu.blocked = None;
        self.return_from_call(rank, record, result);
    }

    #[inline(never)]
    fn carry_on(&mut self, rank: Rank) {
        let blocked = self.process(rank).cpu.blocked.take().expect("the rank is blocked");
        if blocked.need == Need::Any {
            blocked.requests.iter().for_each(|key| self.requests[*key].awaited = false);
        }
        Call::carry_on(self, rank, blocked.call, |call| match &blocked.then {
            Then::Retire(slot) => {
                blocked.requests.first().map_or(Ok(()), |key| call.retire_with_status(*key, *slot))
            }
            Then::Other(then) => then(call),
        });
    }

    pub(super) fn end_task(&mut self, rank: Rank) {
        let task = self.process(rank).cpu.running.take().expect("a task ends only once");
        self.finish_task(rank, task);
        self.stir(rank);
    }

    fn finish_task(&mut self, rank: Rank, task: Task) {
        self.changes += 1;
        match task {
            Task::StartSend(message) => self.inject_first(message),
            Task::AnswerRequest(message) => self.inject_clear_to_send(message),
            Task::SendData(message) => self.inject_data(message),
            Task::TakeData(message) => self.complete_receive(message),
            Task::Continue(_) if self.process(rank).has_left() => {}
            Task::Continue(collective) => self.continue_collective(collective),
            Task::Other(action) => self.act(action),
        }
    }
}
