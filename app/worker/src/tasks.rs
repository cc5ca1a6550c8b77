//! The runs and checks under way. They take turns, so that a long one holds up no other.

use std::collections::VecDeque;

use ranklab_mpi::{Check, Simulation, Status, reference};
use ranklab_protocol::{Marks, Reference, Reply, Request, Ticket, last_instalment};
use ranklab_trace::{Ending, Job};

use crate::outbox::{post, send};
use crate::replays::Replays;

/// About a millisecond of work.
const FUEL: u64 = 200_000;
const REPORT_MILLISECONDS: f64 = 250.0;
const INSTALMENT_MILLISECONDS: f64 = 20.0;
/// An instalment goes sooner if it has so many messages, while its records are still in the processor's cache.
const INSTALMENT_MESSAGES: u64 = 1000;
/// Each rank adds to the cost of an instalment, and so to the messages that make one worth it.
const INSTALMENT_MESSAGES_PER_RANK: u64 = 4;
const MESSAGES_OF_LARGE_RUN: u64 = 10_000;
/// The page shows no more than this while a run goes on; the rest comes with the run.
const MOST_LIVE_CHUNKS: usize = 4000;

#[derive(Default)]
pub struct Tasks {
    ready: VecDeque<(Ticket, Task)>,
    needing_input: Vec<(Ticket, Task)>,
    replays: Replays,
    /// Set when a large run has just been sent. Its check would take processor time from its drawing.
    pub wants_rest: bool,
}

enum Task {
    Run(Box<Running>),
    Check(Box<Check>),
}

struct Running {
    simulation: Simulation,
    /// Its standard input grows by what the user types, so that reruns read the same.
    job: Box<Job>,
    check: bool,
    reported_at: f64,
    reported_chunks: usize,
    marks: Marks,
    /// The last one, whose room the next one uses.
    instalment: Vec<u8>,
    /// Its real time, and the messages sent by then.
    instalment_at: f64,
    instalment_messages: u64,
}

impl Tasks {
    pub fn is_busy(&self) -> bool {
        !self.ready.is_empty() || self.replays.is_busy()
    }

    /// `now` is in milliseconds of real time.
    pub fn handle(&mut self, ticket: Ticket, request: Request, now: f64) {
        match (request, self.take(ticket)) {
            (Request::Run { job, check }, _) => {
                let simulation = Simulation::new(&job);
                let running = Running {
                    simulation,
                    job,
                    check,
                    reported_at: now,
                    reported_chunks: 0,
                    marks: Marks::default(),
                    instalment: Vec::new(),
                    instalment_at: now,
                    instalment_messages: 0,
                };
                self.ready.push_back((ticket, Task::Run(Box::new(running))));
            }
            (Request::Compile(job), _) => send(ticket, Reply::Compiled(ranklab_mpi::compile_findings(&job))),
            (Request::Reference, _) => {
                let entries =
                    Reference { functions: reference::functions(), constants: reference::constants() };
                send(ticket, Reply::Reference(entries));
            }
            (Request::Input(bytes), Some(Task::Run(mut running))) => {
                running.simulation.feed_stdin(&bytes);
                running.job.stdin.get_or_insert_default().extend(bytes);
                self.ready.push_back((ticket, Task::Run(running)));
            }
            (Request::Input(_), task) => self.ready.extend(task.map(|task| (ticket, task))),
            (Request::Stop, Some(Task::Run(mut running))) => {
                running.check = false;
                running.finish(ticket);
            }
            (Request::Stop, Some(Task::Check(check))) => send(ticket, Reply::Checked(check.finish())),
            (Request::Replay { job, until }, _) => self.replays.open(ticket, &job, until),
            (Request::Ask { replay, query }, _) => self.replays.ask(ticket, replay, query),
            (Request::Cancel, _) => self.replays.cancel(ticket),
            (Request::Stop, _) => {}
        }
    }

    /// Gives the next task its turn.
    pub fn work(&mut self, now: f64) {
        let Some((ticket, task)) = self.ready.pop_front() else { return self.replays.work(FUEL) };
        match task {
            Task::Check(mut check) => match check.advance(FUEL) {
                Status::Running => self.ready.push_back((ticket, Task::Check(check))),
                Status::NeedsInput | Status::Done => send(ticket, Reply::Checked(check.finish())),
            },
            Task::Run(mut running) => match running.simulation.advance(FUEL) {
                Status::Running => {
                    if running.is_instalment_due(now) {
                        running.send_instalment(ticket, now);
                    }
                    if (now - running.reported_at).abs() >= REPORT_MILLISECONDS {
                        running.report(ticket, now);
                    }
                    self.ready.push_back((ticket, Task::Run(running)));
                }
                Status::NeedsInput => {
                    running.report(ticket, now);
                    send(ticket, Reply::NeedsInput);
                    self.needing_input.push((ticket, Task::Run(running)));
                }
                Status::Done => {
                    let is_large = running.simulation.progress().messages >= MESSAGES_OF_LARGE_RUN;
                    let check = running.finish(ticket);
                    self.wants_rest = is_large && check.is_some() && !self.is_busy();
                    self.ready.extend(check.map(|check| (ticket, check)));
                }
            },
        }
    }

    fn take(&mut self, ticket: Ticket) -> Option<Task> {
        let is_it = |(held, _): &(Ticket, Task)| *held == ticket;
        let entry = match self.ready.iter().position(is_it) {
            Some(index) => self.ready.remove(index),
            None => self.needing_input.iter().position(is_it).map(|index| self.needing_input.remove(index)),
        };
        entry.map(|(_, task)| task)
    }
}

impl Running {
    fn report(&mut self, ticket: Ticket, now: f64) {
        let output = self.simulation.output();
        let new = &output[self.reported_chunks..output.len().min(MOST_LIVE_CHUNKS)];
        self.reported_chunks += new.len();
        self.reported_at = now;
        send(ticket, Reply::Going(self.simulation.progress(), new.to_vec()));
    }

    fn is_instalment_due(&self, now: f64) -> bool {
        let enough = INSTALMENT_MESSAGES + INSTALMENT_MESSAGES_PER_RANK * u64::from(self.job.ranks);
        self.simulation.progress().messages >= self.instalment_messages + enough
            || (now - self.instalment_at).abs() >= INSTALMENT_MILLISECONDS
    }

    fn send_instalment(&mut self, ticket: Ticket, now: f64) {
        (self.instalment_at, self.instalment_messages) = (now, self.simulation.progress().messages);
        if let Some((trace, revised)) = self.simulation.trace_so_far()
            && self.marks.has_news(trace, &revised)
        {
            self.instalment.clone_from(&Reply::Recorded.encode(ticket));
            self.marks.write(trace, &revised, &mut self.instalment);
            post(&self.instalment);
            self.simulation.forget_settled().inspect(|forgotten| self.marks.skip(forgotten));
        }
    }

    /// Sends the run, and returns the check that follows it, if any.
    fn finish(mut self: Box<Self>, ticket: Ticket) -> Option<Task> {
        self.simulation.stop();
        let revised = self.simulation.trace_so_far().map(|(_, revised)| revised).unwrap_or_default();
        let run = self.simulation.finish();
        let check_follows = self.check && run.ending == Ending::Finished;
        let (bytes, run) = last_instalment(ticket, run, check_follows, self.marks, &revised);
        post(&bytes);
        check_follows.then(|| Task::Check(Box::new(Check::new(&self.job, &run))))
    }
}
