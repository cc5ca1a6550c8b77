//! One rank: its virtual machine and its side of MPI.

use std::rc::Rc;

use ranklab_net::noise::Random;
use ranklab_trace::{CallId, Job, Place, Rank, Time};
use ranklab_vm::{Config, Image, Stop, Vm, prefetch};

use super::cpu::Cpu;
use super::execute::Callback;
use crate::checks::causality::Clock;
use crate::checks::holds::Holds;
use crate::checks::polling::PollWatch;
use crate::checks::windows::Offered;
use crate::objects::comm::{self, Comm, CommState, Context};
use crate::objects::extras::Extras;
use crate::objects::file::FileDefaults;
use crate::objects::group::{Group, SharedGroup};
use crate::objects::handles::Handles;
use crate::transport::{Attached, Mailbox, Port};

/// Laid out as written, so that what every message touches shares a few cache lines.
#[derive(Clone)]
#[repr(C)]
pub struct Process {
    pub cpu: Cpu,
    pub mailbox: Mailbox,
    pub port: Port,
    pub random: Random,
    /// The time of one operation in its present stretch of computing: `op`, but for noise.
    pub pace: Time,
    pub phase: Phase,
    pub exited: bool,
    pub vm: Vm,
    /// Where running ahead ended. It takes effect when the rank resumes.
    pub(super) stop: Option<Stop>,
    /// Fuel left before the rank must let the others catch up.
    pub(super) quantum: i64,
    /// The steps of its own code since its last MPI call.
    pub(super) stretch: u64,
    /// The guest functions that MPI has called and that have not returned yet.
    pub(super) callbacks: Vec<Callback>,
    /// The guest's memory when it was last counted.
    pub(super) counted_memory: u64,
    /// Time that a local call has cost, added to the computing that follows it.
    pub debt: Time,
    /// When its last call returned.
    pub released: Time,
    pub handles: Handles,
    pub holds: Holds,
    pub attached: Option<Attached>,
    /// Its memory in windows, once it has offered any.
    pub offered: Option<Box<Offered>>,
    pub files: FileDefaults,
    pub clock: Clock,
    pub polls: PollWatch,
    /// How many decisions it has met.
    pub decisions: u32,
    pub thread_level: i32,
    pub extras: Extras,
}

#[derive(Clone, Copy, Debug)]
pub enum Phase {
    BeforeInit,
    Initialized(Origin),
    Finalized(Origin),
}

/// The call that started or made something.
#[derive(Clone, Copy, Debug)]
pub struct Origin {
    pub function: &'static str,
    pub place: Place,
    /// Its record in the trace, if it has one.
    pub record: Option<CallId>,
}

/// What a run keeps track of only when it has a use for it.
#[derive(Clone, Copy)]
pub(super) struct Tracking {
    pub causes: bool,
    pub origins: bool,
}

impl Process {
    pub(super) fn new(
        job: &Job,
        image: &Rc<Image>,
        arguments: &[String],
        everyone: &SharedGroup,
        rank: Rank,
        tracking: Tracking,
    ) -> Self {
        let config = Config {
            arguments,
            rank,
            ranks: job.ranks,
            seed: job.seed,
            keep_going: job.keep_going,
            call_depth: job.limits.call_depth,
            track_origins: tracking.origins,
        };
        let alone =
            Comm::intra(Context(1 + u64::from(rank)), Rc::new(Group::Range { first: rank, size: 1 }), 0);
        let world = Comm::intra(Context::WORLD, everyone.clone(), rank);
        let handles =
            Handles::new(CommState::new(world, "MPI_COMM_WORLD"), CommState::new(alone, "MPI_COMM_SELF"));
        Self {
            vm: Vm::new(image.clone(), &config),
            phase: Phase::BeforeInit,
            exited: false,
            stop: None,
            quantum: super::execute::QUANTUM,
            stretch: 0,
            callbacks: Vec::new(),
            counted_memory: 0,
            debt: 0,
            released: 0,
            pace: job.machine.operation,
            random: Random::new(job.seed, rank.into()),
            cpu: Cpu::default(),
            port: Port::default(),
            mailbox: Mailbox::default(),
            handles,
            holds: Holds::default(),
            attached: None,
            clock: if tracking.causes { Clock::new(job.ranks) } else { Clock::default() },
            offered: None,
            files: FileDefaults::default(),
            polls: PollWatch::default(),
            decisions: 0,
            thread_level: 0,
            extras: Extras::default(),
        }
    }

    #[inline(never)]
    pub(super) fn take_stop(&mut self) {
        self.stop = Some(self.vm.take_stop());
    }

    pub(super) fn prefetch_for_messages(&self) {
        prefetch(&self.cpu);
        prefetch(&self.mailbox);
        prefetch(&self.port);
        prefetch(&self.exited);
    }

    pub(super) fn prefetch_for_calls(&self) {
        prefetch(self);
        prefetch(&self.stop);
        prefetch(&self.handles);
        prefetch(&self.holds);
        prefetch(&self.clock);
    }

    /// What a call's arguments are likely to name.
    pub(super) fn prefetch_arguments(&self) {
        self.vm.prefetch_variables();
        self.handles.get::<CommState>(comm::WORLD).inspect(|world| prefetch(&*world.comm));
    }

    /// Whether it will never communicate again.
    pub fn has_left(&self) -> bool {
        self.exited || matches!(self.phase, Phase::Finalized(_))
    }

    pub fn is_in_callback(&self) -> bool {
        !self.callbacks.is_empty()
    }

    /// Whether it is inside a user-defined operation that a waiting call has called.
    pub fn is_combining(&self) -> bool {
        self.callbacks.iter().any(|callback| callback.outer.is_some())
    }
}
