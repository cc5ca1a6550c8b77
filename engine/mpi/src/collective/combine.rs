//! Applying a reduction's operation: a predefined one here, the program's own in the guest.

use ranklab_cc::bytecode::Program;
use ranklab_net::collective::Slice;
use ranklab_trace::{Finding, Kind, Place, Rank, Value, text};
use ranklab_vm::Data;

use super::RunningKey;
use crate::api::Call;
use crate::buffer::{Argument, Buffer, Typed};
use crate::objects::handles::Handle;
use crate::objects::op::Op;
use crate::world::{Task, World};

#[derive(Clone)]
pub struct Reduction {
    pub op: Op,
    pub datatype: Typed,
    /// The datatype's handle, which the program's function is given.
    pub handle: Handle,
    /// The argument that names the operation.
    pub argument: Argument,
}

impl Reduction {
    pub fn op_name<'p>(&self, program: &'p Program) -> &'p str {
        match self.op {
            Op::Predefined(builtin) => builtin.name(),
            Op::User(_) => self.argument.spelling(program),
        }
    }
}

impl Call<'_> {
    /// A predefined operation computes with every element, so each must have a value.
    pub fn check_operands(&mut self, op: Op, source: &Buffer, packed: &mut Data) {
        if let (Op::Predefined(builtin), Some(unset)) = (op, packed.first_uninitialized(0..packed.len())) {
            let address = source.address_of(unset as u64);
            let vm = &self.process().vm;
            let text = text!(
                "mpi-uninitialized-operand",
                function = Value::code(self.function().name),
                op = Value::code(builtin.name()),
                what = vm.describe(address),
            );
            let mut finding = Finding::new(Kind::Uninitialized, text).at(self.place());
            if let Some(object) = vm.object_at(address) {
                finding = finding.label(object.made_at, text!("mpi-label-made-without-value"));
            }
            self.warn(finding);
            packed.set_initialized(0..packed.len());
        }
    }
}

impl World {
    /// Combines two slices, and then carries the collective on.
    pub(super) fn combine(&mut self, key: RunningKey, left: Slice, right: Slice) {
        let running = &self.collectives[key];
        let reduction = running.reduction.as_ref().expect("only reductions combine");
        let (rank, place) = (running.rank, running.origin.place);
        let operands = [running.read(&[left]), running.read(&[right])];
        self.budget.steps += operands[0].len() as u64;
        let store = move |world: &mut World, result: &Data, time| {
            let marked = world.replay.is_some().then(|| world.with_terms(key, [left, right], result));
            world.collectives[key].write(right, marked.as_ref().unwrap_or(result), 0);
            world.queue_task(rank, time, Task::Continue(key));
        };
        match reduction.op {
            Op::Predefined(builtin) => {
                let [left, mut result] = operands;
                let leaf = reduction.datatype.leaf.expect("a predefined operation has a predefined type");
                builtin.apply(leaf, left.bytes(), result.bytes_mut());
                let time = right.length.saturating_mul(self.process(rank).pace);
                store(self, &result, time);
            }
            Op::User(op) => {
                let store = move |world: &mut World, result: &Data| store(world, result, 0);
                let reduction = reduction.clone();
                if let Err(finding) = self.apply_in_guest(
                    rank,
                    place,
                    (op.function, &reduction),
                    right.length,
                    &operands,
                    store,
                ) {
                    self.report(rank, *finding);
                }
            }
        }
    }

    /// The result of a combine, marked with what went into it.
    fn with_terms(&mut self, key: RunningKey, operands: [Slice; 2], result: &Data) -> Data {
        let running = &self.collectives[key];
        let name = running.reduction.as_ref().map_or("", |reduction| reduction.op_name(self.program()));
        let (operands, mut marked) = (operands.map(|slice| running.read(&[slice])), result.clone());
        self.mark_combined(&mut marked, operands.each_ref(), running.unit(), running.rank, name);
        self.watch_gain(running.meeting, running.rank, running.next_round - 1, None, &marked);
        marked
    }

    /// Lays both operands out in guest memory as their datatype says, and calls the function on them.
    pub fn apply_in_guest(
        &mut self,
        rank: Rank,
        place: Place,
        (function, reduction): (u64, &Reduction),
        count: u64,
        operands: &[Data; 2],
        then: impl Fn(&mut World, &Data) + 'static,
    ) -> Result<(), Box<Finding>> {
        let datatype = &reduction.datatype;
        let along = i128::from(count.saturating_sub(1)) * i128::from(datatype.extent());
        let lowest = (i128::from(datatype.lb.min(datatype.true_lb)) + along.min(0)).min(0);
        let highest = i128::from(datatype.ub.max(datatype.true_ub)) + along.max(0);
        let span = u64::try_from(highest - lowest).unwrap_or(u64::MAX);
        let no_room = Finding::new(Kind::Limit, self.out_of_memory()).at(place);
        let memory = self.process(rank).vm.memory_mut();
        let [Some(left), Some(right), Some(extras)] =
            [span, span, 8].map(|size| memory.allocate(size, place))
        else {
            return Err(no_room.into());
        };
        let [input, result] = [left, right].map(|block| Buffer {
            address: block.wrapping_sub(lowest as u64),
            amount: datatype.times(count),
            argument: reduction.argument,
        });
        for (buffer, operand) in [&input, &result].into_iter().zip(operands) {
            buffer.unpack(memory, operand, 0..operand.len());
        }
        let length_and_type = [(count as u32).to_le_bytes(), reduction.handle.to_le_bytes()];
        memory.write_bytes(extras, length_and_type.as_flattened()).expect("the block was just allocated");
        let arguments = [input.address, result.address, extras, extras + 4];
        let called = self.call_guest(rank, function, &arguments, move |world| {
            let memory = world.process(rank).vm.memory_mut();
            let mut packed = Data::default();
            result.pack(memory, &mut packed);
            for block in [left, right, extras] {
                // The function may have freed it.
                let _ = memory.free(block, place);
            }
            then(world, &packed);
        });
        called.map_err(|error| self.process(rank).vm.explain(error, place, Some("MPI_Op_create")).into())
    }
}
