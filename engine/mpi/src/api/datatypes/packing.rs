//! Packing by hand. A packed buffer holds the data and nothing else, as with MPICH.

use ranklab_vm::Data;

use crate::api::binding::prelude::*;
use crate::buffer::{Buffer, Typed};
use crate::objects::datatype::MPI_PACKED;

functions! { FUNCTIONS, "datatypes", call;
    MPI_Pack(inbuf: BufferIn, incount: Count, datatype: Committed, outbuf: BufferOut, outsize: Count, position: IntInOut, _comm: CommIn) => {
        let data = call.source(inbuf, incount, &datatype)?;
        let (packed, end) = stretch(call, outbuf, outsize, position, &data, Access::Write)?;
        copy(call, data, packed)?;
        position.set(call, end)
    };
    MPI_Unpack(inbuf: BufferIn, insize: Count, position: IntInOut, outbuf: BufferOut, outcount: Count, datatype: Committed, _comm: CommIn) => {
        let data = call.target(outbuf, outcount, &datatype)?;
        let (packed, end) = stretch(call, inbuf, insize, position, &data, Access::Read)?;
        copy(call, packed, data)?;
        position.set(call, end)
    };
    MPI_Pack_size(incount: Count, datatype: AnyType, _comm: CommIn, size: IntOut) =>
        size.set(call, datatype.times(incount).bytes().try_into().unwrap_or(UNDEFINED));
}

/// The bytes of the packed buffer that `data` takes from `position` on, and the position after them.
fn stretch(
    call: &mut Call,
    packed: Pointer,
    size: u64,
    position: Slot<i32>,
    data: &Buffer,
    access: Access,
) -> Outcome<(Buffer, i32)> {
    let start = position.get(call)?;
    let start = call.non_negative(position.index, start.into())?;
    let end = start.saturating_add(data.bytes());
    if end > size {
        let text = text!(
            "mpi-packed-overflow",
            packing = access == Access::Write,
            amount = data.amount.describe(call.world.program()),
            length = Value::Bytes(data.bytes()),
            position = start,
            size = Value::Bytes(size),
        );
        return Err(Failure::new(ERR_TRUNCATE, call.about(Kind::Truncation, packed.index, text)));
    }
    let buffer = packed.unchecked(call, Typed::of(&MPI_PACKED).times(size)).part(start, data.bytes());
    call.check_buffer(&buffer, access)?;
    Ok((buffer, end as i32))
}

fn copy(call: &mut Call, from: Buffer, to: Buffer) -> Outcome {
    call.check_apart(std::slice::from_ref(&from), std::slice::from_ref(&to))?;
    call.require_room(from.bytes())?;
    call.world.budget.charge_bytes(from.bytes());
    let mut data = Data::default();
    from.pack(call.memory_mut(), &mut data);
    to.unpack(call.memory_mut(), &data, 0..data.len());
    Ok(())
}
