//! One MPI call of one rank, from its dispatch to its return.

use std::cell::Cell;

use ranklab_cc::bytecode::CallSiteId;
use ranklab_trace::{CallId, Event, Finding, Kind, Place, Rank, Value, text};
use ranklab_vm::Memory;

use super::declare::{Function, Role};
use super::failure::Outcome;
use crate::buffer::Argument;
use crate::objects::comm::{self, CommState};
use crate::objects::errhandler::Scope;
use crate::objects::handles::{Entry, Handle, Managed};
use crate::world::{Origin, Phase, Process, World};

pub struct Call<'w> {
    pub world: &'w mut World,
    pub rank: Rank,
    pub(super) active: ActiveCall,
    /// The call goes on later.
    pub(super) suspended: bool,
    pub next_parameter: usize,
    has_unset_arguments: bool,
    /// Its scope, once [`Self::settled_scope`] has found it.
    found_scope: Cell<Option<Scope>>,
}

/// What a call keeps while it waits. Its arguments stay with the virtual machine.
#[derive(Clone, Copy)]
pub struct ActiveCall {
    pub function: &'static Function,
    pub origin: Origin,
    pub(super) site: CallSiteId,
    pub result: u64,
}

impl ActiveCall {
    pub fn new(function: &'static Function, origin: Origin, site: CallSiteId) -> Self {
        Self { function, origin, site, result: 0 }
    }
}

impl Call<'_> {
    #[inline(always)]
    pub fn dispatch(world: &mut World, rank: Rank, number: u32) {
        let function = crate::api::functions()[number as usize];
        if function.shortcut.and_then(|shortcut| shortcut(world, rank, function)).is_none() {
            Self::begin(world, rank, function);
        }
    }

    #[inline(never)]
    fn begin(world: &mut World, rank: Rank, function: &'static Function) {
        world.note_own_accesses(rank);
        let vm = &world.process(rank).vm;
        let origin = Origin { function: function.name, place: vm.place(), record: None };
        let active = ActiveCall::new(function, origin, vm.call_site());
        Call::carry_on(world, rank, active, |call| {
            call.check_lifecycle()?;
            (function.body)(call)
        });
    }

    /// Runs the next part of a call, and returns to the program unless that suspends it.
    pub fn carry_on(
        world: &mut World,
        rank: Rank,
        active: ActiveCall,
        part: impl FnOnce(&mut Call) -> Outcome,
    ) {
        let has_unset_arguments = world.process(rank).vm.has_uninitialized_arguments();
        let mut call = Call {
            world,
            rank,
            active,
            suspended: false,
            next_parameter: 0,
            has_unset_arguments,
            found_scope: Cell::new(None),
        };
        match part(&mut call) {
            Err(failure) => call.fail(failure),
            Ok(()) if call.suspended => {}
            Ok(()) => call.finish(),
        }
    }

    pub(super) fn finish(&mut self) {
        if self.process().cpu.has_starts() {
            return self.suspend([], crate::world::Need::All, |_| Ok(()));
        }
        self.world.return_from_call(self.rank, self.active.origin.record, self.active.result);
    }

    #[inline(always)]
    fn check_lifecycle(&self) -> Outcome {
        let process = self.process();
        let has_arguments = process.vm.arguments().len() >= self.function().parameters.len();
        if has_arguments && matches!(process.phase, Phase::Initialized(_)) {
            Ok(())
        } else {
            self.check_unusual_call()
        }
    }

    #[cold]
    fn check_unusual_call(&self) -> Outcome {
        let function = Value::code(self.function().name);
        let finding = match self.process().phase {
            _ if self.process().vm.arguments().len() < self.function().parameters.len() => {
                Finding::new(Kind::InvalidArgument, text!("mpi-too-few-arguments", function = function))
                    .at(self.place())
            }
            _ if self.function().is_anytime => return Ok(()),
            Phase::Initialized(_) => return Ok(()),
            Phase::BeforeInit => {
                Finding::new(Kind::Lifecycle, text!("mpi-before-init", function = function)).at(self.place())
            }
            Phase::Finalized(finalize) => {
                Finding::new(Kind::Lifecycle, text!("mpi-after-finalize", function = function))
                    .at(self.place())
                    .label(finalize.place, text!("mpi-label-finalized"))
            }
        };
        Err(finding.into())
    }

    #[inline(always)]
    pub fn decode<R: Role>(&mut self) -> Outcome<R::Value> {
        let index = self.next_parameter;
        self.next_parameter += 1;
        if R::ALWAYS_MATTERS {
            self.warn_if_unset(index);
        }
        R::decode(self, index)
    }

    #[inline(always)]
    pub fn warn_if_unset(&mut self, index: usize) {
        if self.has_unset_arguments {
            self.look_for_unset(index);
        }
    }

    #[cold]
    fn look_for_unset(&mut self, index: usize) {
        if self.process().vm.argument_is_uninitialized(index) {
            self.warn_unset(index, Value::code(self.argument(index).spelling(self.world.program())));
        }
    }

    /// `what`, which is or lies behind the argument, has no value.
    pub(super) fn warn_unset(&mut self, index: usize, what: Value) {
        let finding =
            self.about(Kind::Uninitialized, index, text!("mpi-uninitialized-argument", what = what));
        self.warn(finding);
    }

    pub fn function(&self) -> &'static Function {
        self.active.function
    }

    pub fn place(&self) -> Place {
        self.active.origin.place
    }

    pub fn origin(&self) -> Origin {
        self.active.origin
    }

    /// Enters the call in the trace. Local queries stay out of it.
    #[inline(always)]
    pub fn recorded_origin(&mut self) -> Origin {
        let origin = &mut self.active.origin;
        if origin.record.is_none() {
            origin.record =
                self.world.recorder.open_call(self.rank, origin.function, origin.place, self.world.now);
        }
        *origin
    }

    pub fn step(&mut self, event: impl FnOnce(CallId) -> Event) {
        if let Some(call) = self.recorded_origin().record {
            self.world.recorder.step(self.world.now, self.rank, event(call));
        }
    }

    /// The argument as it was passed.
    pub fn raw(&self, index: usize) -> u64 {
        self.process().vm.arguments()[index]
    }

    pub fn argument(&self, index: usize) -> Argument {
        Argument { site: self.active.site, index: index as u8 }
    }

    pub fn index_of(&self, parameter: &str) -> usize {
        let position = self.function().parameters.iter().position(|declared| declared.name == parameter);
        position.unwrap_or_else(|| panic!("{} has no parameter {parameter}", self.function().name))
    }

    /// For a function whose result is not an error code.
    pub fn returns(&mut self, result: u64) -> Outcome {
        self.active.result = result;
        Ok(())
    }

    pub fn warn(&mut self, finding: Finding) {
        self.world.report(self.rank, finding);
    }

    pub fn process(&self) -> &Process {
        &self.world.processes[self.rank as usize]
    }

    pub fn process_mut(&mut self) -> &mut Process {
        self.world.process(self.rank)
    }

    pub fn memory(&self) -> &Memory {
        self.process().vm.memory()
    }

    pub fn memory_mut(&mut self) -> &mut Memory {
        self.process_mut().vm.memory_mut()
    }

    /// The communicator, window or file among the arguments, or else the world.
    pub fn scope(&self) -> Outcome<Scope> {
        self.function().scope.map_or_else(|| Ok(self.world_scope()), |(find, index)| find(self, index))
    }

    /// The same, looked up only once: for what a call does before it could change or free that object.
    #[inline(always)]
    pub fn settled_scope(&self) -> Outcome<Scope> {
        if let Some(scope) = self.found_scope.get() {
            return Ok(scope);
        }
        self.scope().inspect(|scope| self.found_scope.set(Some(*scope)))
    }

    #[inline(never)]
    pub fn world_scope(&self) -> Scope {
        self.process()
            .handles
            .get::<CommState>(comm::WORLD)
            .expect("the world cannot be freed")
            .scope(comm::WORLD)
    }

    pub fn new_handle<T: Managed>(&mut self, state: T) -> Handle {
        self.world.budget.handles += 1;
        let origin = self.origin();
        self.process_mut().handles.insert(state, origin)
    }

    pub fn free_handle(&mut self, handle: Handle) -> Option<Entry> {
        let origin = self.origin();
        let entry = self.process_mut().handles.remove(handle, origin)?;
        self.world.budget.handles -= 1;
        Some(entry)
    }
}
