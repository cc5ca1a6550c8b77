//! Running a rank's own code. It runs ahead of the world's clock, and whatever stops it takes effect
//! only when the clock has caught up.

use std::rc::Rc;

use ranklab_net::cost::product;
use ranklab_trace::{Activity, CallId, Chunk, Event as Step, Finding, Kind, Rank, Time, Value, text};
use ranklab_vm::{AccessError, Stop, SystemOutcome};

use super::{Action, Blocked, Event, Phase, State, World, budget};
use crate::api::Call;

/// How far a rank runs ahead before the others get their turn. It is fixed, so that the order in
/// which steps and memory are counted does not depend on where the caller pauses.
pub const QUANTUM: i64 = 200_000;

/// A guest function that MPI has called.
#[derive(Clone)]
pub struct Callback {
    /// The call that was blocked when it began.
    pub outer: Option<Blocked>,
    then: Action,
}

#[derive(Clone, Copy)]
enum Ran {
    /// The caller's fuel ran out before the quantum.
    Partly,
    /// A replay wants it no further.
    ToHorizon,
    /// Its process says why.
    Stopped { spent: Time },
}

impl World {
    #[inline(always)]
    pub(super) fn run_ahead(&mut self, rank: Rank, fuel: u64) {
        let allowance = self.memory_allowance(rank);
        self.process(rank).vm.set_memory_allowance(allowance);
        let before = self.budget.steps;
        let is_watched = self.is_sampling() || self.must_step(rank);
        let ran = if is_watched { self.run_watched(rank) } else { self.run_quantum(rank, fuel) };
        self.processes[rank as usize].stretch += self.budget.steps - before;
        if let Ran::Partly = ran {
            return;
        }
        self.runnable.advance();
        self.count_memory(rank);
        let Ran::Stopped { mut spent } = ran else { return };
        // `for (;;);` has no operators, and must still let the others' clocks pass it.
        if spent == 0 && matches!(self.process(rank).stop, Some(Stop::OutOfFuel)) {
            spent = self.machine.operation * QUANTUM as u64;
        }
        let resumes = self.now.saturating_add(spent);
        if let Some(replay) = &mut self.replay {
            replay.reach = replay.reach.max(resumes);
        }
        self.events.push(resumes, Event::Resumes(rank), rank);
    }

    #[inline(never)]
    fn run_watched(&mut self, rank: Rank) -> Ran {
        let stopped = if self.is_sampling() { Some(self.sample_ahead(rank)) } else { self.step_ahead(rank) };
        let Some((stop, spent)) = stopped else { return Ran::ToHorizon };
        self.process(rank).stop = Some(stop);
        Ran::Stopped { spent }
    }

    #[inline(always)]
    fn run_quantum(&mut self, rank: Rank, fuel: u64) -> Ran {
        let process = &mut self.processes[rank as usize];
        let given = process.quantum.min(i64::try_from(fuel).unwrap_or(i64::MAX));
        let mut left = given;
        match process.vm.run_to_stop(&mut left) {
            Some(function) => process.stop = Some(Stop::Host(function)),
            None => process.take_stop(),
        }
        process.quantum -= given - left;
        self.budget.steps += (given - left) as u64;
        if matches!(process.stop, Some(Stop::OutOfFuel)) && process.quantum > 0 {
            process.stop = None;
            return Ran::Partly;
        }
        process.quantum = QUANTUM;
        let spent = product(process.vm.take_operations(), process.pace);
        Ran::Stopped { spent: spent.saturating_add(std::mem::take(&mut process.debt)) }
    }

    #[inline(always)]
    pub fn return_from_call(&mut self, rank: Rank, record: Option<CallId>, result: u64) {
        self.process(rank).vm.finish_call(result);
        self.recorder.close_call(rank, record, self.now);
        self.release_to_run(rank);
    }

    /// Lets the rank go on with its own code.
    #[inline(always)]
    pub fn release_to_run(&mut self, rank: Rank) {
        self.recorder.switch(rank, self.now, Activity::Computing, None);
        let process = &mut self.processes[rank as usize];
        process.released = self.now;
        process.pace = process.random.disturb(&self.machine, self.machine.operation);
        self.runnable.push_back(rank);
    }

    #[inline(always)]
    pub(super) fn resume(&mut self, rank: Rank) {
        self.budget.latest = rank;
        let process = &mut self.processes[rank as usize];
        let Some(Stop::Host(function)) = process.stop else { return self.resume_otherwise(rank) };
        process.stop = None;
        self.budget.steps += budget::CALL_STEPS;
        self.budget.end_stretch(std::mem::take(&mut process.stretch));
        Call::dispatch(self, rank, function);
    }

    #[inline(never)]
    fn resume_otherwise(&mut self, rank: Rank) {
        match self.process(rank).stop.take() {
            // It has slept.
            None => self.release_to_run(rank),
            Some(Stop::OutOfFuel) => self.runnable.push_back(rank),
            Some(Stop::Host(_)) => unreachable!("a call has been dispatched"),
            Some(Stop::System) => self.system_call(rank),
            Some(Stop::Returned) => {
                let process = self.process(rank);
                let callback = process.callbacks.pop().expect("only a callback returns to MPI");
                process.cpu.blocked = callback.outer;
                (callback.then)(self);
                self.stir(rank);
            }
            Some(Stop::Warning(finding)) => {
                self.report(rank, *finding);
                self.runnable.push_back(rank);
            }
            Some(Stop::Touched(touch)) => {
                self.report_touch(rank, &touch);
                self.runnable.push_back(rank);
            }
            Some(Stop::Fault(finding)) => {
                self.report(rank, *finding);
            }
            Some(Stop::Exited(status)) => self.exit(rank, status),
        }
    }

    #[cold]
    #[inline(never)]
    pub(super) fn resume_while_failing(&mut self, time: Time, rank: Rank) {
        if !matches!(self.process(rank).stop, Some(Stop::OutOfFuel)) {
            self.now = time;
            self.resume(rank);
        }
    }

    /// Runs a function of the program from within the rank's current MPI call.
    pub fn call_guest(
        &mut self,
        rank: Rank,
        function: u64,
        arguments: &[u64],
        then: impl Fn(&mut World) + 'static,
    ) -> Result<(), AccessError> {
        let process = &mut self.processes[rank as usize];
        process.vm.call_guest(function, arguments)?;
        let outer = process.cpu.blocked.take();
        let record = outer.as_ref().and_then(|blocked| blocked.call.origin.record);
        process.callbacks.push(Callback { outer, then: Rc::new(then) });
        self.recorder.switch(rank, self.now, Activity::Computing, record);
        self.runnable.push_back(rank);
        Ok(())
    }

    pub(super) fn system_call(&mut self, rank: Rank) {
        self.budget.steps += budget::CALL_STEPS;
        if !matches!(self.process(rank).phase, Phase::Initialized(_)) {
            self.keep_last_state(rank);
        }
        let process = &mut self.processes[rank as usize];
        let place = process.vm.place();
        match process.vm.system_call(&mut self.system, self.now) {
            SystemOutcome::NeedsInput => {
                self.collect_output(rank, place);
                self.state = State::NeedsInput;
            }
            SystemOutcome::Fault(finding) => {
                self.report(rank, *finding);
            }
            SystemOutcome::Done { name, sleep, read_clock } => {
                self.changes += u64::from(read_clock);
                let wakes = self.now.saturating_add(process.random.disturb(&self.machine, sleep));
                if self.collect_output(rank, place) || sleep > 0 {
                    let record = self.recorder.open_call(rank, name, place, self.now);
                    self.recorder.switch(rank, self.now, Activity::Computing, record);
                    self.recorder.close_call(rank, record, wakes);
                }
                if sleep > 0 {
                    self.events.push(wakes, Event::Resumes(rank), rank);
                } else {
                    self.release_to_run(rank);
                }
            }
        }
    }

    /// Takes what the rank has just written, and says whether there was any.
    pub(super) fn collect_output(&mut self, rank: Rank, place: ranklab_trace::Place) -> bool {
        let before = self.output.len();
        for (stream, mut bytes) in self.system.take_output() {
            let room = self.limits.output.saturating_sub(self.budget.output);
            self.budget.output += bytes.len() as u64;
            bytes.truncate(room.min(bytes.len() as u64) as usize);
            if !bytes.is_empty() {
                self.recorder.step(self.now, rank, Step::Prints { chunk: self.output.len() as u32 });
                self.output.push(Chunk { time: self.now, rank, stream, place, bytes });
            }
        }
        self.output.len() > before
    }

    fn exit(&mut self, rank: Rank, status: i32) {
        let process = &mut self.processes[rank as usize];
        let (place, phase) = (process.vm.place(), process.phase);
        process.exited = true;
        process.vm.flush_output(&mut self.system);
        self.collect_output(rank, place);
        self.recorder.exit(rank, self.now, status);
        self.changes += 1;
        self.exited += 1;
        self.last_exit = self.now;
        if let Phase::Initialized(init) = phase {
            let text = text!("mpi-no-finalize", status = Value::plain(status));
            let finding = Finding::new(Kind::Lifecycle, text).label(place, text!("mpi-label-exits"));
            self.report(rank, finding.label(init.place, text!("mpi-label-initialized")));
        } else if self.exited as usize == self.processes.len() {
            self.recorder.freeze();
        }
    }
}
