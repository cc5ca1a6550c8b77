//! A job from its source to its run, in slices.

use std::rc::Rc;

use ranklab_trace::{
    Chunk, Ending, Finding, Forgotten, Job, Kind, Limits, Progress, Revised, Run, Trace, text,
};
use ranklab_vm::Image;

use crate::world::{Status, World};
use crate::{api, header};

pub struct Simulation {
    /// Or why nothing runs.
    world: Result<World, Vec<Finding>>,
}

/// Runs a job to its end. Input that it has not been given is empty.
pub fn run(job: &Job) -> Run {
    let mut simulation = Simulation::new(job);
    while simulation.advance(u64::MAX) == Status::NeedsInput {
        simulation.feed_stdin(&[]);
    }
    simulation.finish()
}

/// What the compiler has to say, without a run.
pub fn compile_findings(job: &Job) -> Vec<Finding> {
    compile(job).findings
}

impl Simulation {
    pub fn new(job: &Job) -> Self {
        Self { world: link(job).map(|(image, findings)| World::new(job, image, findings)) }
    }

    /// Goes on for about `fuel` steps. Where it pauses has no effect on the run.
    pub fn advance(&mut self, fuel: u64) -> Status {
        self.world.as_mut().map_or(Status::Done, |world| world.advance(fuel))
    }

    pub fn progress(&self) -> Progress {
        let progress = |world: &World| Progress {
            time: world.now,
            steps: world.budget.steps,
            messages: world.recorder.messages_sent,
        };
        self.world.as_ref().map(progress).unwrap_or_default()
    }

    /// All output so far.
    pub fn output(&self) -> &[Chunk] {
        self.world.as_ref().map_or(&[], |world| &world.output)
    }

    /// With the messages and packets that have changed since the last call. `None` if nothing runs.
    pub fn trace_so_far(&mut self) -> Option<(&Trace, Revised)> {
        self.world.as_mut().ok().map(|world| world.recorder.look())
    }

    /// For a caller that has just copied [`Self::trace_so_far`]. Drops the spans, calls, messages, packets, steps and
    /// samples that will not change, so that later traces and the run lack them.
    pub fn forget_settled(&mut self) -> Option<&Forgotten> {
        self.world.as_mut().ok().map(|world| world.recorder.forget_settled(world.now))
    }

    /// No bytes mean the end of the input.
    pub fn feed_stdin(&mut self, bytes: &[u8]) {
        if let Ok(world) = &mut self.world {
            world.feed_stdin(bytes);
        }
    }

    pub fn stop(&mut self) {
        if let Ok(world) = &mut self.world {
            world.end(Ending::Stopped);
        }
    }

    /// Stops it if it is still going.
    pub fn finish(self) -> Run {
        self.world.map(World::into_run).unwrap_or_else(|findings| Run {
            ending: Ending::NotStarted,
            time: 0,
            findings,
            output: Vec::new(),
            files: Vec::new(),
            decisions: Vec::new(),
            trace: Trace::default(),
        })
    }
}

/// The program ready to run, with the compiler's warnings.
pub fn link(job: &Job) -> Result<(Rc<Image>, Vec<Finding>), Vec<Finding>> {
    if !(1..=Limits::RANKS).contains(&job.ranks) {
        return Err(vec![Finding::new(
            Kind::Limit,
            text!("mpi-limit-ranks", asked = job.ranks, limit = Limits::RANKS),
        )]);
    }
    if let Err(problem) = crate::transport::Fabric::new(job) {
        return Err(vec![Finding::new(Kind::Limit, text!("net-job-refused", problem = problem))]);
    }
    let compilation = compile(job);
    let Some(program) = compilation.program else { return Err(compilation.findings) };
    let image = Image::link(program, &|name| api::number_of(name.strip_prefix('P').unwrap_or(name)));
    Ok((Rc::new(image), compilation.findings))
}

/// Most of a short program's compiling is that of `mpi.h`, so at first it declares only the functions that are named.
/// Whatever the compiler has to say, it says with all of them in sight.
fn compile(job: &Job) -> ranklab_cc::Compilation {
    let with = |header: String| {
        let headers = [ranklab_vm::HEADERS, &[("mpi.h", &header)]].concat();
        ranklab_cc::compile(&job.sources, &ranklab_cc::Options { defines: &job.defines, headers: &headers })
    };
    let quick = header::abridged(job).map(with).filter(|compilation| compilation.findings.is_empty());
    quick.unwrap_or_else(|| with(header::whole(job)))
}
