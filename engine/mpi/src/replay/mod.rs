//! Answers questions about the inside of a run by running it again.
//!
//! A scout goes through the run once and leaves checkpoints. Each question is answered by a copy of
//! the last checkpoint before it, which is then thrown away; so no answer depends on earlier questions.

mod holdings;
mod lines;
mod moment;
mod origins;
mod transfer;
mod work;

use std::collections::BTreeMap;

pub use holdings::{BlockKind, Joining};
use ranklab_trace::{Job, Query, Rank, Reply, Time};
use ranklab_vm::Vm;

use crate::buffer::Buffer;
use crate::simulation::link;
use crate::world::{Status, World};

/// Steps between checkpoints, until there are too many and every other one is dropped.
const FIRST_SPACING: u64 = 1_000_000;
const MOST_CHECKPOINTS: u64 = 256;
/// About what a full trace takes of a tab.
const CHECKPOINT_MEMORY: u64 = 512 << 20;
/// What a checkpoint takes besides guest memory, roughly.
const BYTES_PER_RANK: u64 = 6000;
const BYTES_PER_TRANSFER: u64 = 300;
/// How long a question may search ahead.
const SEARCH_STEPS: u64 = 400_000_000;
const MOST_NUMBERS: u64 = 1 << 20;

pub struct Inspector {
    /// `None` once it has reached the end.
    scout: Option<World>,
    /// Empty if the job does not run.
    checkpoints: Vec<World>,
    spacing: u64,
}

/// What a world keeps only when it is a replay.
#[derive(Clone, Default)]
pub struct Replay {
    /// Nothing after this time happens, and ranks stop at their first statement at or after it.
    pub horizon: Option<Time>,
    /// The furthest that any rank has run ahead.
    pub reach: Time,
    origins: origins::Origins,
    named: BTreeMap<Rank, Vec<Buffer>>,
    /// Ranks on their way out, as they last were: an exited rank has no variables.
    leaving: BTreeMap<Rank, Vm>,
    watch: Watch,
}

/// What the current question waits for.
#[derive(Clone, Default)]
enum Watch {
    #[default]
    Nothing,
    Lines(lines::LineWatch),
    Transfer(Box<transfer::TransferWatch>),
    Collective(holdings::CollectiveWatch),
    Work(work::WorkWatch),
}

impl Inspector {
    /// The job must carry all the input that its run read.
    pub fn new(job: &Job) -> Self {
        let mut job = job.clone();
        job.limits.trace_records = 0;
        job.stdin.get_or_insert_default();
        let scout = link(&job).ok().map(|(image, _)| World::for_replay(&job, image));
        Self { checkpoints: scout.iter().cloned().collect(), scout, spacing: FIRST_SPACING }
    }

    /// Replays for about `fuel` steps, and says whether questions up to `until` can now be answered quickly.
    pub fn prepare(&mut self, until: Time, fuel: u64) -> bool {
        let Some(scout) = self.scout.as_mut().filter(|scout| scout.now <= until) else { return true };
        let due = self.checkpoints.last().map_or(0, |last| last.budget.steps) + self.spacing;
        if scout.advance(fuel.min(due.saturating_sub(scout.budget.steps)).max(1)) == Status::Done {
            self.scout = None;
            return true;
        }
        if scout.budget.steps >= due {
            scout.settle();
            scout.output.clear();
            self.checkpoints.push(scout.clone());
            let size = 2 * scout.memory_in_use()
                + scout.processes.iter().map(|process| process.vm.memory_for_origins()).sum::<u64>()
                + BYTES_PER_RANK * scout.processes.len() as u64
                + BYTES_PER_TRANSFER * (scout.messages.len() + scout.requests.len()) as u64;
            if self.checkpoints.len() as u64 > (CHECKPOINT_MEMORY / size).clamp(2, MOST_CHECKPOINTS) {
                self.checkpoints = self.checkpoints.drain(..).step_by(2).collect();
                self.spacing *= 2;
            }
        }
        false
    }

    pub fn answer(&self, query: &Query) -> Reply {
        match query {
            Query::Moment { time, since, ranks } => Reply::Moment(self.moment(*time, *since, ranks.clone())),
            Query::Places { time } => Reply::Places(self.at(*time).map_or_else(Vec::new, |world| {
                world.processes.iter().map(|process| (!process.exited).then(|| process.vm.place())).collect()
            })),
            Query::Work { until } => Reply::Work(self.work(*until)),
            Query::Line { rank, from, step } => Reply::Line(self.line(*rank, *from, *step)),
            Query::Transfer { message, sent } => Reply::Transfer(self.transfer(*message, *sent)),
            Query::Collective { comm, number, start } => {
                Reply::Collective(self.holdings(*comm, *number, *start))
            }
            Query::Array { time, ranks, name } => {
                Reply::Array(self.at(*time).map_or_else(Vec::new, |world| {
                    let ranks = ranks.start..ranks.end.min(world.processes.len() as Rank);
                    let most = MOST_NUMBERS / ranks.len().max(1) as u64;
                    ranks.filter_map(|rank| world.shown_vm(rank).numbers(name, most)).collect()
                }))
            }
        }
    }

    /// A copy of the run in which nothing at or after `time` has happened yet.
    fn before(&self, time: Time) -> Option<World> {
        let is_early =
            |world: &World| world.replay.as_ref().is_some_and(|replay| replay.reach.max(world.now) < time);
        self.checkpoints.get(self.checkpoints.partition_point(is_early).saturating_sub(1)).cloned()
    }

    fn at(&self, time: Time) -> Option<World> {
        let mut world = self.before(time)?;
        world.replay().horizon = Some(time);
        world.advance(u64::MAX);
        Some(world)
    }

    /// Runs from before `start` until the watch has what it wants, and gives it back.
    fn watching(&self, start: Time, horizon: Option<Time>, watch: Watch) -> Option<Watch> {
        let mut world = self.before(start)?;
        (world.replay().horizon, world.replay().watch) = (horizon, watch);
        world.advance(SEARCH_STEPS.max(4 * self.spacing));
        Some(std::mem::take(&mut world.replay().watch))
    }
}

impl World {
    fn replay(&mut self) -> &mut Replay {
        self.replay.as_mut().expect("the inspector's worlds are replays")
    }

    fn shown_vm(&self, rank: Rank) -> &Vm {
        let process = &self.processes[rank as usize];
        let last_seen = self.replay.as_ref().and_then(|replay| replay.leaving.get(&rank));
        last_seen.filter(|_| process.vm.has_left_main()).unwrap_or(&process.vm)
    }

    /// The rank is in a call that may be its last.
    pub fn keep_last_state(&mut self, rank: Rank) {
        let vm = &self.processes[rank as usize].vm;
        if let Some(replay) = self.replay.as_mut().filter(|_| !vm.has_left_main()) {
            replay.leaving.insert(rank, vm.clone());
        }
    }
}
