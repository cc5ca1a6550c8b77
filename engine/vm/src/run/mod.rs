//! A rank's state, the loop that advances it, and what its host may ask of it.

mod calls;
mod checked;
mod step;

use std::collections::{BTreeSet, VecDeque};
use std::hash::{Hash, Hasher};
use std::rc::Rc;

use ranklab_cc::bytecode::{CallSiteId, Callee, FunctionId};
use ranklab_trace::{Finding, Place};

use crate::Image;
use crate::digest::Digest;
use crate::fast::{self, HostCall, WINDOW};
use crate::library::{Entry, Library};
use crate::memory::{Access, AccessError, Marked, Memory, Problem, Touch};
use crate::prefetch;
use calls::Then;
pub(crate) use checked::Once;

/// A fingerprint is not worth taking of more registers than this.
const MOST_REGISTERS_DIGESTED: usize = 1 << 16;

#[derive(Clone)]
pub struct Vm {
    pub(crate) image: Rc<Image>,
    pub(crate) memory: Memory,
    pub(crate) frames: Vec<Frame>,
    /// Every frame's registers, and room for a whole window above the last frame's base.
    pub(crate) registers: Vec<u64>,
    pub(crate) marks: Vec<u32>,
    /// Objects that end with their frame and are no variable's, each with the frame's depth.
    frame_objects: Vec<(usize, u64)>,
    /// The import that was called last.
    pub(crate) call: Call,
    /// Host calls whose host has called the guest in turn.
    suspended: Vec<Call>,
    pub(crate) state: State,
    /// Warnings and touches that the host has yet to hear of.
    notices: VecDeque<Stop>,
    reported: BTreeSet<(Place, Once)>,
    operations: u64,
    /// Work done outside the quick loop and not yet taken from the fuel.
    pub(crate) effort: u64,
    /// Where `main` returned.
    last_place: Place,
    pub(crate) library: Library,
    pub(crate) rank: u32,
    /// The number in its host name. It starts as the rank.
    pub node: u32,
    pub(crate) ranks: u32,
    pub(crate) seed: u64,
    keep_going: bool,
    pub(crate) replay: bool,
    call_depth: u32,
}

pub struct Config<'a> {
    /// All of `argv`.
    pub arguments: &'a [String],
    pub rank: u32,
    pub ranks: u32,
    pub seed: u64,
    /// Past an object's bounds, reads give zero and writes are dropped, with a warning.
    pub keep_going: bool,
    pub call_depth: u32,
    /// For a replay: copies through registers carry origins, and every variable's state is kept
    /// exact for inspection. The run is the same, only a little slower.
    pub track_origins: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Stop {
    /// A host call waits for [`Vm::finish_call`].
    Host(u32),
    /// A library call with outside effects waits for [`Vm::system_call`].
    System,
    /// A function called with [`Vm::call_guest`] has returned; the host call is current again.
    Returned,
    /// Once per place and kind. Run again to go on.
    Warning(Box<Finding>),
    /// The program used bytes that are held. Once per place. Run again to go on.
    Touched(Touch),
    OutOfFuel,
    Fault(Box<Finding>),
    /// After the exit handlers have run and output is flushed.
    Exited(i32),
}

#[derive(Clone)]
pub(crate) enum State {
    Running,
    InHost,
    BackInHost,
    InSystem(&'static Entry),
    /// Only an unfinished line of output stands between the rank and its exit.
    Flushing(i32),
    Exited(i32),
    Faulted(Box<Finding>),
}

#[derive(Clone, Copy, Debug, Hash)]
pub(crate) struct Frame {
    pub function: FunctionId,
    /// The next instruction, or the call that is under way.
    pub pc: usize,
    pub base: usize,
    then: Then,
    /// While a temporary may have a mark, only the exact interpreter can run this frame.
    marked_temporary: bool,
    variadic_arguments: u64,
}

#[derive(Clone, Default, Hash)]
pub(crate) struct Call {
    /// The host's number for the function.
    number: u32,
    pub site: CallSiteId,
    pub values: Vec<u64>,
    /// The indices of the unset arguments, each with where its value came from.
    unset: Vec<(usize, u64)>,
}

impl Call {
    #[inline(always)]
    fn prepare(&mut self, call: &HostCall, registers: &[u64; WINDOW]) {
        (self.number, self.site) = (call.number, call.site);
        self.unset.clear();
        self.values.clear();
        self.values.extend_from_slice(&call.constants);
        self.values.truncate(call.count);
        for &(index, register) in &call.variables {
            self.values[usize::from(index)] = registers[usize::from(register)];
        }
    }
}

/// Why an instruction or a library function could not finish.
#[derive(Debug)]
pub(crate) enum Trap {
    Access(AccessError),
    Fault(Box<Finding>),
    NeedsInput,
}

pub(crate) type Flow<T = ()> = Result<T, Trap>;

impl From<AccessError> for Trap {
    fn from(error: AccessError) -> Self {
        Self::Access(error)
    }
}

impl From<Finding> for Trap {
    fn from(finding: Finding) -> Self {
        Self::Fault(Box::new(finding))
    }
}

impl Vm {
    pub fn new(image: Rc<Image>, config: &Config) -> Self {
        let mut vm = Self {
            memory: image.memory.clone(),
            frames: Vec::new(),
            registers: Vec::new(),
            marks: Vec::new(),
            frame_objects: Vec::new(),
            call: Call::default(),
            suspended: Vec::new(),
            state: State::Running,
            notices: VecDeque::new(),
            reported: BTreeSet::new(),
            operations: 0,
            effort: 0,
            last_place: image.function(image.program().main).place,
            library: Library::default(),
            rank: config.rank,
            node: config.rank,
            ranks: config.ranks,
            seed: config.seed,
            keep_going: config.keep_going,
            replay: config.track_origins,
            call_depth: config.call_depth,
            image,
        };
        if let Err(trap) = vm.call_main(config.arguments) {
            vm.fail(trap, None);
        }
        vm
    }

    /// Spends about one fuel per operation, and more for calls, copies and library work.
    /// It may overshoot a little. How the fuel is sliced changes nothing.
    pub fn run(&mut self, fuel: &mut i64) -> Stop {
        self.run_to_stop(fuel).map_or_else(|| self.take_stop(), Stop::Host)
    }

    /// The first half of [`Self::run`], which spares the commonest stop the way through memory. It gives the number
    /// of a host call, or leaves the stop to [`Self::take_stop`].
    #[inline(never)]
    pub fn run_to_stop(&mut self, fuel: &mut i64) -> Option<u32> {
        while self.goes_on(fuel) {
            if self.run_quickly(fuel) {
                return Some(self.call.number);
            }
            if *fuel > 0 {
                self.step(&Rc::clone(&self.image));
            }
        }
        None
    }

    /// Like `run`, but gives `None` on reaching the start of a statement. If the rank already stands
    /// at one it goes on to the next.
    pub fn run_to_statement(&mut self, fuel: &mut i64) -> Option<Stop> {
        let image = Rc::clone(&self.image);
        loop {
            if !self.goes_on(fuel) {
                return Some(self.take_stop());
            }
            if self.step(&image) {
                *fuel -= std::mem::take(&mut self.effort) as i64;
                return None;
            }
        }
    }

    /// The source's operations since the last take.
    pub fn take_operations(&mut self) -> u64 {
        std::mem::take(&mut self.operations)
    }

    /// Of the call or instruction that the rank stands at.
    #[inline(always)]
    pub fn place(&self) -> Place {
        let frame = self.frames.iter().rfind(|frame| frame.function != self.image.relay);
        *frame.map_or(&self.last_place, |frame| self.image.place_in(frame.function, frame.pc))
    }

    /// The calls that led here, innermost first.
    pub fn callers(&self) -> Vec<Place> {
        self.places().skip(1).collect()
    }

    pub fn call_site(&self) -> CallSiteId {
        self.call.site
    }

    /// Of the current host call, as registers hold them. An uninitialised one is 0.
    pub fn arguments(&self) -> &[u64] {
        &self.call.values
    }

    pub fn has_uninitialized_arguments(&self) -> bool {
        !self.call.unset.is_empty()
    }

    pub fn argument_is_uninitialized(&self, index: usize) -> bool {
        self.call.unset.iter().any(|(unset, _)| *unset == index)
    }

    /// Ends the current call of an import. An `int` result must be sign-extended.
    #[inline]
    pub fn finish_call(&mut self, result: u64) {
        self.state = State::Running;
        self.resume(result.into());
    }

    /// During a host call, calls one of the program's functions. `run` gives [`Stop::Returned`] when it is done.
    pub fn call_guest(&mut self, function: u64, arguments: &[u64]) -> Result<(), AccessError> {
        let Some(Callee::Function(function)) = self.image.callee_at(function) else {
            return Err(Problem::NotAFunction.at(function, 0, Access::Read));
        };
        let arguments: Vec<Marked> = arguments.iter().map(|value| Marked::from(*value)).collect();
        self.enter(&Rc::clone(&self.image), function, &arguments, Then::Host)?;
        self.suspended.push(self.call.clone());
        self.state = State::Running;
        Ok(())
    }

    /// What the last function called with [`Self::call_guest`] returned.
    pub fn guest_result(&self) -> u64 {
        self.library.guest_result
    }

    /// A hash of everything that decides what the rank does next, or `None` if that is too much to be quick.
    pub fn fingerprint(&self) -> Option<u64> {
        let mut digest = Digest::default();
        if self.frames.last().is_some_and(|top| top.base > MOST_REGISTERS_DIGESTED) {
            return None;
        }
        self.memory.digest(&mut digest)?;
        for frame in &self.frames {
            let own = frame.base..frame.base + self.image.plans[frame.function.index()].is_variable.len();
            (frame, &self.registers[own.clone()], &self.marks[own]).hash(&mut digest);
        }
        (&self.call, &self.suspended, &self.library).hash(&mut digest);
        Some(digest.finish())
    }

    /// What the next stretch of a small program will need; see [`prefetch`].
    pub fn prefetch_stack(&self) {
        const FIRST_REGISTERS: usize = 32;
        prefetch(&self.frames[..]);
        prefetch(&self.call.values[..]);
        prefetch(&self.registers[..self.registers.len().min(FIRST_REGISTERS)]);
        prefetch(&self.marks[..self.marks.len().min(FIRST_REGISTERS)]);
        self.memory.prefetch_table();
    }

    /// The same for its first variables, once the stack has had time to come.
    pub fn prefetch_variables(&self) {
        self.memory.prefetch_variables();
    }

    /// The bytes that the rank has touched. The host needs about twice as many to hold them.
    pub fn memory_in_use(&self) -> u64 {
        self.memory.in_use()
    }

    /// What the host needs besides, for the tags that say where bytes came from.
    pub fn memory_for_origins(&self) -> u64 {
        self.memory.for_origins()
    }

    /// The most that [`Self::memory_in_use`] may become; going past it is a `limit` fault.
    pub fn set_memory_allowance(&mut self, bytes: u64) {
        self.memory.set_allowance(bytes);
    }

    pub fn memory(&self) -> &Memory {
        &self.memory
    }

    pub fn memory_mut(&mut self) -> &mut Memory {
        &mut self.memory
    }

    /// Charges operations, which take both simulated time and fuel.
    pub(crate) fn charge(&mut self, operations: u64) {
        self.operations += operations;
        self.effort += operations;
    }

    pub(crate) fn has_notices(&self) -> bool {
        !self.notices.is_empty()
    }

    /// Ends the run. `by` is the library function that met the trouble.
    #[cold]
    pub(crate) fn fail(&mut self, trap: Trap, by: Option<&str>) {
        self.state = State::Faulted(match trap {
            Trap::Access(error) => Box::new(self.explain(error, self.place(), by)),
            Trap::Fault(finding) => finding,
            Trap::NeedsInput => return,
        });
    }

    #[inline(always)]
    fn goes_on(&mut self, fuel: &mut i64) -> bool {
        *fuel -= std::mem::take(&mut self.effort) as i64;
        self.notices.is_empty() && matches!(self.state, State::Running) && *fuel > 0
    }

    /// Why it does not go on.
    #[inline(never)]
    pub fn take_stop(&mut self) -> Stop {
        self.notices.pop_front().unwrap_or_else(|| match &self.state {
            State::Running => Stop::OutOfFuel,
            State::InHost => Stop::Host(self.call.number),
            State::BackInHost => Stop::Returned,
            State::InSystem(_) | State::Flushing(_) => Stop::System,
            State::Exited(status) => Stop::Exited(*status),
            State::Faulted(finding) => Stop::Fault(finding.clone()),
        })
    }

    /// Says whether it has ended by calling the host.
    #[inline(always)]
    fn run_quickly(&mut self, fuel: &mut i64) -> bool {
        let Some(frame) = self.frames.last_mut().filter(|frame| !frame.marked_temporary) else {
            return false;
        };
        let Some(window) = self.registers[frame.base..].first_chunk_mut::<WINDOW>() else { return false };
        let (image, marks) = (&*self.image, &self.marks[frame.base..]);
        let code = image.plans[frame.function.index()].code(frame.function, image, self.replay);
        let (operations, call) = fast::execute(&code, window, marks, &mut self.memory, &mut frame.pc, fuel);
        self.operations += operations;
        let Some(call) = call.filter(|_| *fuel > 0) else { return false };
        self.operations += call.operations;
        *fuel -= call.operations as i64;
        self.call.prepare(call, window);
        self.state = State::InHost;
        true
    }

    pub(crate) fn place_of(&self, frame: &Frame) -> Place {
        *self.image.place_in(frame.function, frame.pc)
    }

    fn places(&self) -> impl Iterator<Item = Place> {
        let frames = self.frames.iter().rev().filter(|frame| frame.function != self.image.relay);
        frames.map(|frame| self.place_of(frame))
    }
}
