//! Reductions and scans, and the operations that a program defines for them.

use ranklab_net::collective::{Blocks, Collective, Root};
use ranklab_vm::Data;

use super::binding::prelude::*;
use super::collectives::{Laid, Launch, RootArgument, RootIn, collectives};
use crate::buffer::Typed;
use crate::collective::{Amounts, Claim, Reduction};
use crate::objects::handles::{Handle, HandleKind};
use crate::objects::op::{Builtin, Op, UserOp};

role!(UserFunction: "MPI_User_function *" In -> u64 = |call, index| match call.raw(index) {
    0 => Err(call.invalid(index, ERR_ARG, text!("mpi-null-argument"))),
    function => Ok(function),
});
role!(OpOut: "MPI_Op *" Out -> Slot<Handle> = Slot::writable);
role!(OpInOut: "MPI_Op *" InOut -> Slot<Handle> = Slot::writable);

collectives! { COLLECTIVES, "reductions", call;
    MPI_Reduce, MPI_Ireduce(
        sendbuf: Lazy<BufferIn>, recvbuf: Lazy<BufferOut>, count: Lazy<Count>, datatype: Lazy<Committed>, op: Lazy<OpIn>, root: RootIn, comm: CommIn
    ) => reduce(call, Vectors { sendbuf, recvbuf, datatype, op }, count, root, &comm);
    MPI_Allreduce, MPI_Iallreduce(
        sendbuf: Lazy<BufferIn>, recvbuf: Lazy<BufferOut>, count: Count, datatype: Lazy<Committed>, op: Lazy<OpIn>, comm: CommIn
    ) => Vectors { sendbuf, recvbuf, datatype, op }.launch(call, Launch::new(Collective::Allreduce, &comm), count, Some(count), Some(count));
    MPI_Reduce_scatter, MPI_Ireduce_scatter(
        sendbuf: Lazy<BufferIn>, recvbuf: Lazy<BufferOut>, recvcounts: IntsIn, datatype: Lazy<Committed>, op: Lazy<OpIn>, comm: CommIn
    ) => {
        let shares = Blocks::each(recvcounts.read_counts(call, comm.size().into())?);
        reduce_scatter(call, Vectors { sendbuf, recvbuf, datatype, op }, shares, &comm)
    };
    MPI_Reduce_scatter_block, MPI_Ireduce_scatter_block(
        sendbuf: Lazy<BufferIn>, recvbuf: Lazy<BufferOut>, recvcount: Count, datatype: Lazy<Committed>, op: Lazy<OpIn>, comm: CommIn
    ) => reduce_scatter(call, Vectors { sendbuf, recvbuf, datatype, op }, Blocks::Equal(recvcount), &comm);
    MPI_Scan, MPI_Iscan(
        sendbuf: Lazy<BufferIn>, recvbuf: Lazy<BufferOut>, count: Count, datatype: Lazy<Committed>, op: Lazy<OpIn>, comm: CommIn
    ) => scan(call, Collective::Scan, Vectors { sendbuf, recvbuf, datatype, op }, count, &comm);
    MPI_Exscan, MPI_Iexscan(
        sendbuf: Lazy<BufferIn>, recvbuf: Lazy<BufferOut>, count: Count, datatype: Lazy<Committed>, op: Lazy<OpIn>, comm: CommIn
    ) => scan(call, Collective::Exscan, Vectors { sendbuf, recvbuf, datatype, op }, count, &comm);
}

functions! { FUNCTIONS, "reductions", call;
    MPI_Op_create(user_fn: UserFunction, commute: Int, op: OpOut) => {
        let handle = call.new_handle(UserOp { function: user_fn, commutative: commute != 0 });
        op.set(call, handle)
    };
    MPI_Op_free(op: OpInOut) => free(call, op);
    MPI_Op_commutative(op: OpIn, commute: IntOut) => commute.set(call, op.is_commutative().into());
    MPI_Reduce_local(inbuf: BufferIn, inoutbuf: BufferInOut, count: Count, datatype: Committed, op: OpIn) =>
        reduce_local(call, [inbuf, inoutbuf], count, &datatype, op);
}

/// The arguments that all reductions have.
struct Vectors {
    sendbuf: Lazy<BufferIn>,
    recvbuf: Lazy<BufferOut>,
    datatype: Lazy<Committed>,
    op: Lazy<OpIn>,
}

impl Vectors {
    /// The vectors have `count` elements; this rank gives and gets as many as said, if any.
    fn launch(
        &self,
        call: &mut Call,
        mut launch: Launch,
        count: u64,
        gives: Option<u64>,
        gets: Option<u64>,
    ) -> Outcome<Launch> {
        let (datatype, op) = (self.datatype.get(call)?, self.op.get(call)?);
        check_defined(call, op, &datatype)?;
        let target = gets
            .map(|count| Ok::<_, Failure>(self.recvbuf.get(call)?.unchecked(call, datatype.times(count))))
            .transpose()?;
        if let Some(count) = gives {
            let source = self.sendbuf.get(call)?;
            if source.is_in_place()
                && launch.comm.inter.is_none()
                && (gets.is_some() || launch.shape.collective == Collective::Exscan)
            {
                launch.send_in_place(Laid::single(
                    self.recvbuf.get(call)?.unchecked(call, datatype.times(count)),
                ));
            } else {
                launch.send(Laid::single(source.unchecked(call, datatype.times(count))));
            }
        }
        target.into_iter().for_each(|target| launch.receive(Laid::single(target)));
        let whole = Amounts::Equal(datatype.times(count));
        (launch.offer.sends, launch.offer.receives) = (whole.clone(), whole);
        let length = Blocks::Equal(if datatype.size == 0 { 0 } else { count });
        let shape = &mut launch.shape;
        (shape.send, shape.receive, shape.unit_bytes) = (length.clone(), length, datatype.size);
        (shape.commutative, shape.user_operation) = (op.is_commutative(), matches!(op, Op::User(_)));
        let (handle, argument) = (call.raw(self.datatype.index()) as Handle, call.argument(self.op.index()));
        let reduction = Reduction { op, datatype, handle, argument };
        let key = match op {
            Op::Predefined(builtin) => builtin as u64,
            Op::User(user) => user.function,
        };
        let shown = Value::code(reduction.op_name(call.world.program()));
        launch.offer.claims.push(Claim { parameter: "op", key, shown });
        launch.reduction = Some(reduction);
        Ok(launch)
    }
}

fn reduce(
    call: &mut Call,
    vectors: Vectors,
    count: Lazy<Count>,
    root: RootArgument,
    comm: &CommRef,
) -> Outcome<Launch> {
    let launch = Launch::rooted(Collective::Reduce, comm, root);
    if root.side == Root::Peer {
        return Ok(launch);
    }
    let count = count.get(call)?;
    vectors.launch(call, launch, count, root.has_block.then_some(count), root.is_here.then_some(count))
}

fn reduce_scatter(call: &mut Call, vectors: Vectors, shares: Blocks, comm: &CommRef) -> Outcome<Launch> {
    let total = shares.start(comm.size());
    let launch = Launch::new(Collective::ReduceScatter, comm);
    let mut launch = vectors.launch(call, launch, total, Some(total), Some(shares.length(comm.rank)))?;
    if comm.inter.is_none() && matches!(shares, Blocks::Each(_)) {
        launch
            .offer
            .claims
            .push(Claim::numbers("recvcounts", (0..comm.size()).map(|rank| shares.length(rank) as i64)));
    }
    if launch.shape.unit_bytes > 0 {
        launch.shape.receive = shares;
    }
    Ok(launch)
}

fn scan(
    call: &mut Call,
    collective: Collective,
    vectors: Vectors,
    count: u64,
    comm: &CommRef,
) -> Outcome<Launch> {
    if comm.inter.is_some() {
        return Err(call.invalid(call.index_of("comm"), ERR_COMM, text!("mpi-needs-intracommunicator")));
    }
    let gets = (collective == Collective::Scan || comm.rank > 0).then_some(count);
    vectors.launch(call, Launch::new(collective, comm), count, Some(count), gets)
}

/// The standard defines each predefined operation for some predefined types only.
fn check_defined(call: &Call, op: Op, datatype: &Typed) -> Outcome {
    let Op::Predefined(builtin) = op else { return Ok(()) };
    let case = match datatype.predefined {
        _ if matches!(builtin, Builtin::Replace | Builtin::NoOp) => "one-sided",
        Some(predefined) if builtin.is_defined_for(predefined) => return Ok(()),
        Some(_) if matches!(builtin, Builtin::MinLoc | Builtin::MaxLoc) => "pairs",
        Some(_) => "class",
        None => "derived",
    };
    let datatype = Value::code(datatype.name(call.world.program()));
    let text = text!(
        "mpi-op-undefined",
        op = Value::code(builtin.name()),
        datatype = datatype,
        case = Value::variant(case)
    );
    Err(call.invalid(call.index_of("op"), ERR_OP, text))
}

fn free(call: &mut Call, slot: Slot<Handle>) -> Outcome {
    let handle = slot.get(call)?;
    if Builtin::from_handle(handle).is_some() {
        return Err(call.invalid(slot.index, ERR_OP, text!("mpi-free-predefined")));
    }
    call.lookup::<UserOp>(slot.index, handle)?;
    call.free_handle(handle);
    slot.set(call, HandleKind::Op.null())
}

fn reduce_local(
    call: &mut Call,
    [input, result]: [Pointer; 2],
    count: u64,
    datatype: &Typed,
    op: Op,
) -> Outcome {
    check_defined(call, op, datatype)?;
    let buffers = [call.source(input, count, datatype)?, call.target(result, count, datatype)?];
    call.check_apart(&buffers[..1], &buffers[1..])?;
    match (op, datatype.predefined) {
        (Op::Predefined(builtin), Some(predefined)) => {
            call.require_room(2 * buffers[0].bytes())?;
            let [left, mut right] = buffers.each_ref().map(|buffer| {
                let mut data = Data::default();
                buffer.pack(call.memory_mut(), &mut data);
                call.check_operands(op, buffer, &mut data);
                data
            });
            builtin.apply(predefined, left.bytes(), right.bytes_mut());
            buffers[1].unpack(call.memory_mut(), &right, 0..right.len());
            call.world.budget.steps += buffers[1].bytes();
            call.process_mut().debt = count.saturating_mul(call.world.machine.operation);
            Ok(())
        }
        (Op::User(user), _) if count > 0 => {
            call.with_block(&[count, call.raw(call.index_of("datatype"))], |call, block| {
                call.call_guest_and_free(
                    user.function,
                    &[input.address, result.address, block, block + 8],
                    block,
                    |_| Ok(()),
                )
            })
        }
        _ => Ok(()),
    }
}
