//! A run in progress: the ranks, everything between them, and the loop that moves time on.
//!
//! The world is plain data that can be cloned. What is to happen later is kept as closures that
//! capture only values that never change.

mod budget;
mod cpu;
mod ending;
mod events;
mod execute;
mod findings;
mod lookahead;
mod pool;
mod process;
mod queue;
mod recorder;

use std::rc::Rc;

pub use budget::Budget;
pub use cpu::{Blocked, Need, Task, Then};
pub use events::Event;
pub use execute::QUANTUM;
use pool::Pool;
pub use process::{Origin, Phase, Process};
pub use queue::Queue;
use ranklab_cc::bytecode::Program;
use ranklab_net::collective::Round;
use ranklab_trace::{Chunk, Ending, Finding, Job, Limits, Machine, Rank, Time};
use ranklab_vm::{Image, System};
pub use recorder::Recorder;

use crate::checks::c_types::Checked;
use crate::checks::causality;
use crate::checks::choices::Choices;
use crate::collective::{Meetings, Running};
use crate::objects::comm::Context;
use crate::objects::file::SharedPositions;
use crate::objects::group::{Group, RecentGroups};
use crate::objects::request::Request;
use crate::one_sided::Windows;
use crate::replay::Replay;
use crate::transport::{Fabric, Message, Nodes, Packet};

pub type Action = Rc<dyn Fn(&mut World)>;
pub type ActionKey = usize;

#[derive(Clone)]
pub struct World {
    pub image: Rc<Image>,
    pub machine: Rc<Machine>,
    pub limits: Limits,
    pub keep_going: bool,
    pub no_buffering: bool,

    pub now: Time,
    pub events: events::Events,
    /// Those that a timer, a task or a packet is to run.
    actions: Pool<Action>,
    /// Ranks whose CPU may have something new to do.
    stirred: Queue<Rank>,
    /// Ranks about to run ahead through their own code.
    runnable: Queue<Rank>,

    pub processes: Vec<Process>,
    pub nodes: Nodes,
    pub fabric: Option<Fabric>,
    pub system: System,
    pub requests: Pool<Request>,
    pub messages: Pool<Message>,
    pub packets: Pool<Packet>,
    pub collectives: Pool<Running>,
    /// For each of those, its round's transfers that are not complete. They lie apart, as a send needs nothing else.
    pub open_transfers: Vec<u32>,
    /// Where a schedule writes a round, so that its lists are made only once.
    pub spare_round: Round,
    pub meetings: Meetings,
    pub recent_groups: RecentGroups,
    pub windows: Windows,
    pub file_positions: SharedPositions,
    contexts: u64,

    pub budget: Budget,
    pub choices: Choices,
    pub checked_types: Checked,
    /// Counts the things that could end another rank's polling.
    pub changes: u64,

    pub findings: findings::Findings,
    pub recorder: Recorder,
    pub output: Vec<Chunk>,
    pub replay: Option<Box<Replay>>,
    state: State,
    exited: u32,
    /// When the last rank to exit did so.
    last_exit: Time,
}

#[derive(Clone, Copy, PartialEq)]
enum State {
    Running,
    /// Rank 0 reads, and the input has not been given yet.
    NeedsInput,
    /// An error has been found. Until the news could reach them, the other ranks go on with their own code.
    Failing {
        until: Time,
    },
    Ended(Ending),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Running,
    NeedsInput,
    Done,
}

impl World {
    pub fn new(job: &Job, image: Rc<Image>, compiler_findings: Vec<Finding>) -> Self {
        Self::start(job, image, compiler_findings, None)
    }

    pub fn for_replay(job: &Job, image: Rc<Image>) -> Self {
        Self::start(job, image, Vec::new(), Some(Box::default()))
    }

    fn start(
        job: &Job,
        image: Rc<Image>,
        compiler_findings: Vec<Finding>,
        replay: Option<Box<Replay>>,
    ) -> Self {
        let everyone = Rc::new(Group::Range { first: 0, size: job.ranks });
        let arguments = [vec!["./a.out".to_string()], job.arguments.clone()].concat();
        let tracking =
            process::Tracking { causes: causality::is_needed(job, &image), origins: replay.is_some() };
        let processes =
            (0..job.ranks).map(|rank| Process::new(job, &image, &arguments, &everyone, rank, tracking));
        let (mut processes, nodes): (Vec<_>, _) = (processes.collect(), Nodes::new(job));
        (0..).zip(&mut processes).for_each(|(rank, process)| process.vm.node = nodes.of(rank));
        Self {
            processes,
            image,
            machine: Rc::new(job.machine.clone()),
            limits: job.limits,
            keep_going: job.keep_going,
            no_buffering: job.variation.no_buffering,
            now: 0,
            events: events::Events::default(),
            actions: Pool::default(),
            stirred: Queue::default(),
            runnable: (0..job.ranks).collect(),
            nodes,
            fabric: Fabric::new(job).expect("a job that does not fit its network is not linked"),
            system: System::new(&job.files, job.stdin.clone(), job.seed),
            requests: Pool::default(),
            messages: Pool::default(),
            packets: Pool::default(),
            collectives: Pool::default(),
            open_transfers: Vec::new(),
            spare_round: Round::default(),
            meetings: Meetings::default(),
            windows: Windows::default(),
            file_positions: SharedPositions::default(),
            recent_groups: RecentGroups::default(),
            // The world's comes first, then each rank's own.
            contexts: u64::from(job.ranks),
            budget: Budget::default(),
            choices: Choices::new(&job.variation.choices),
            checked_types: Checked::default(),
            changes: 0,
            findings: findings::Findings::new(compiler_findings),
            recorder: Recorder::new(job.ranks, job.limits.trace_records),
            output: Vec::new(),
            replay,
            state: State::Running,
            exited: 0,
            last_exit: 0,
        }
    }

    /// Goes on for about `fuel` steps. Where it pauses has no effect on the run.
    pub fn advance(&mut self, fuel: u64) -> Status {
        let pause_at = self.budget.steps.saturating_add(fuel.max(1));
        loop {
            match self.state {
                State::Ended(_) => return Status::Done,
                State::NeedsInput => return Status::NeedsInput,
                _ if self.budget.steps >= pause_at => return Status::Running,
                _ => {}
            }
            if !self.work_off(pause_at - self.budget.steps) && !self.is_past_a_limit() {
                self.next_event();
            }
        }
    }

    /// Does one thing that the last event has left to do, if there is one.
    #[inline(always)]
    fn work_off(&mut self, fuel: u64) -> bool {
        if let Some(rank) = self.stirred.pop_front() {
            self.progress(rank);
        } else if let Some(&rank) = self.runnable.front() {
            self.run_ahead(rank, fuel);
        } else {
            return false;
        }
        true
    }

    fn next_event(&mut self) {
        self.look_ahead();
        let next = self.events.pop();
        // Ranks that stand at the horizon have no event, so an empty heap is no deadlock there.
        if let Some(horizon) = self.replay.as_ref().and_then(|replay| replay.horizon)
            && next.is_none_or(|(time, _)| time > horizon)
        {
            return self.halt();
        }
        if let State::Failing { until } = self.state {
            match next {
                Some((time, Event::Resumes(rank))) if time <= until => self.resume_while_failing(time, rank),
                Some((time, _)) if time <= until => {}
                _ => self.end(Ending::Failed),
            }
            return;
        }
        let Some((time, event)) = next else { return self.come_to_a_stand() };
        if self.is_past_the_horizon(time) {
            return;
        }
        self.now = time;
        self.budget.steps += budget::EVENT_STEPS;
        match event {
            Event::TaskEnds(rank) => self.end_task(rank),
            Event::PollEnds(rank) => self.count_towards_return(rank),
            Event::SendCompletes(message) => self.complete_send(message as usize),
            Event::Timer(action) => self.act(action as usize),
            Event::Arrives(packet) => self.arrive(packet as usize),
            Event::Delivered(packet) => self.deliver(packet as usize),
            Event::Resumes(rank) => self.resume(rank),
        }
    }

    /// Goes on until no rank is in the middle of running ahead.
    pub fn settle(&mut self) {
        while self.work_off(u64::MAX) {}
    }

    /// Ends a replay where it stands.
    pub fn halt(&mut self) {
        self.state = State::Ended(Ending::Stopped);
    }

    /// Does something later that needs no rank's CPU.
    pub fn after(&mut self, delay: Time, action: impl Fn(&mut World) + 'static) {
        let key = self.defer(action);
        self.events.push(self.now.saturating_add(delay), Event::Timer(key as u32), 0);
    }

    /// Keeps an action for one [`Self::act`]. What refers to it is then a plain number, and quick to move.
    pub fn defer(&mut self, action: impl Fn(&mut World) + 'static) -> ActionKey {
        self.actions.insert(|| Rc::new(action))
    }

    #[inline(never)]
    pub fn act(&mut self, key: ActionKey) {
        self.actions.take(key)(self);
    }

    pub fn new_context(&mut self) -> Context {
        self.contexts += 1;
        Context(self.contexts)
    }

    #[inline(always)]
    pub fn process(&mut self, rank: Rank) -> &mut Process {
        &mut self.processes[rank as usize]
    }

    pub fn program(&self) -> &Program {
        self.image.program()
    }

    pub fn feed_stdin(&mut self, bytes: &[u8]) {
        self.system.feed_stdin(bytes);
        if self.state == State::NeedsInput {
            self.state = self.findings.failing_until.map_or(State::Running, |until| State::Failing { until });
            self.system_call(0);
        }
    }
}
