//! What the ranks share of the outside world: output, standard input, the folder and the calendar.

mod folder;

use std::rc::Rc;

use ranklab_trace::{DataFile, Finding, Stream, Time};

use crate::Vm;
use crate::library::Run;
use crate::run::{State, Trap};
pub use folder::{Folder, FolderFull};

/// With seed 0, a run starts at midnight on 1 January 2025, UTC. Each seed more is a second later.
const FIRST_START: u64 = 1_735_689_600;

#[derive(Clone, Debug)]
pub struct System {
    pub(crate) folder: Folder,
    pub(crate) stdin: Rc<Vec<u8>>,
    pub(crate) stdin_ended: bool,
    output: Vec<(Stream, Vec<u8>)>,
    /// Seconds since 1970 at simulated time 0.
    pub(crate) start: u64,
}

#[derive(Clone, Debug, PartialEq)]
pub enum SystemOutcome {
    Done {
        name: &'static str,
        sleep: Time,
        read_clock: bool,
    },
    /// Nothing has happened. Call again after [`System::feed_stdin`].
    NeedsInput,
    Fault(Box<Finding>),
}

/// The system as one library call sees it, and what the call did there.
pub(crate) struct World<'a> {
    pub system: &'a mut System,
    now: Time,
    pub sleep: Time,
    read_clock: bool,
}

impl World<'_> {
    pub fn read_clock(&mut self) -> Time {
        self.read_clock = true;
        self.now
    }
}

impl System {
    /// With `stdin` `None`, a read waits for [`Self::feed_stdin`].
    pub fn new(files: &[DataFile], stdin: Option<Vec<u8>>, seed: u64) -> Self {
        Self {
            folder: Folder::new(files),
            stdin_ended: stdin.is_some(),
            stdin: Rc::new(stdin.unwrap_or_default()),
            output: Vec::new(),
            start: FIRST_START + seed % (1 << 28),
        }
    }

    /// No bytes means the end of input.
    pub fn feed_stdin(&mut self, bytes: &[u8]) {
        self.stdin_ended |= bytes.is_empty();
        Rc::make_mut(&mut self.stdin).extend_from_slice(bytes);
    }

    /// Whole lines, and unfinished ones that were flushed.
    pub fn take_output(&mut self) -> Vec<(Stream, Vec<u8>)> {
        std::mem::take(&mut self.output)
    }

    pub fn changed_files(&self) -> Vec<DataFile> {
        self.folder.changed()
    }

    pub fn memory_in_use(&self) -> u64 {
        self.folder.memory_in_use()
    }

    pub fn folder(&self) -> &Folder {
        &self.folder
    }

    pub fn folder_mut(&mut self) -> &mut Folder {
        &mut self.folder
    }

    pub(crate) fn emit(&mut self, stream: Stream, bytes: Vec<u8>) {
        if !bytes.is_empty() {
            self.output.push((stream, bytes));
        }
    }
}

impl Vm {
    /// Makes the library call that the rank stopped at with [`Stop::System`](crate::Stop::System).
    /// When it needs input, a prompt may have been added to the output.
    pub fn system_call(&mut self, system: &mut System, now: Time) -> SystemOutcome {
        let mut world = World { system, now, sleep: 0, read_clock: false };
        let mut name = "exit";
        match self.state {
            State::InSystem(entry) => {
                name = entry.name;
                let Run::System(function) = entry.run else { unreachable!("only system calls wait") };
                match self.as_library(entry, |vm| function(vm, &mut world)) {
                    Ok(result) => self.finish_call(result),
                    Err(Trap::NeedsInput) => return SystemOutcome::NeedsInput,
                    Err(trap) => self.fail(trap, Some(name)),
                }
            }
            State::Flushing(status) => {
                self.flush_output(world.system);
                self.state = State::Exited(status);
            }
            _ => {}
        }
        match &self.state {
            // A warning that led up to the fault comes first, so `run` reports both.
            State::Faulted(finding) if !self.has_notices() => SystemOutcome::Fault(finding.clone()),
            _ => SystemOutcome::Done { name, sleep: world.sleep, read_clock: world.read_clock },
        }
    }
}
