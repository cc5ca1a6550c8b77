//! `MPI_Status`, laid out as MPICH does, and the calls that read one.

use ranklab_vm::Vm;

use super::binding::prelude::*;
use crate::buffer::Typed;
use crate::objects::request::Status;

const SIZE: u64 = 20;
const SOURCE_FIELD: u64 = 8;
const ERROR_FIELD: u64 = 16;

role!(StatusOut: "MPI_Status *" Out -> StatusSlot = |call, index| StatusSlot::at(call, index).checked(call, 1));
role!(StatusesOut: "MPI_Status[]" Out -> StatusSlot = |call, index| Ok(StatusSlot::at(call, index)));
role!(StatusInOut: "MPI_Status *" InOut -> StatusSlot = StatusOut::decode);
role!(LargeCount: "MPI_Count" In -> u64 = Size::decode);
role!(StatusIn: "const MPI_Status *" In -> Status = read);

functions! { FUNCTIONS, "point-to-point", call;
    MPI_Get_count(status: StatusIn, datatype: AnyType, count: IntOut) => count.set(call, narrow(whole(status, &datatype)));
    MPI_Get_elements(status: StatusIn, datatype: AnyType, count: IntOut) => count.set(call, narrow(scalars(status, &datatype)));
    MPI_Get_elements_x(status: StatusIn, datatype: AnyType, count: CountOut) =>
        count.set(call, scalars(status, &datatype).map_or(UNDEFINED.into(), |count| count as i64));
    MPI_Test_cancelled(status: StatusIn, flag: IntOut) => flag.set(call, status.cancelled.into());
    MPI_Status_set_elements(status: StatusInOut, datatype: AnyType, count: Count) => set_elements(call, status, &datatype, count);
    MPI_Status_set_elements_x(status: StatusInOut, datatype: AnyType, count: LargeCount) => set_elements(call, status, &datatype, count);
    MPI_Status_set_cancelled(status: StatusInOut, flag: Int) => status.amend(call, |old| Status { cancelled: flag != 0, ..old });
}

/// Where to put one status or several, or `MPI_STATUS_IGNORE`.
#[derive(Clone, Copy)]
pub struct StatusSlot {
    address: u64,
    index: usize,
}

impl StatusSlot {
    fn at(call: &Call, index: usize) -> Self {
        Self { address: call.raw(index), index }
    }

    /// The argument at `index`, if there is nothing wrong with it.
    #[inline(always)]
    pub fn usable(vm: &Vm, index: usize) -> Option<Self> {
        let slot = Self { address: *vm.arguments().get(index)?, index };
        (slot.is_ignored() || vm.memory().can_access(slot.address, SIZE, Access::Write)).then_some(slot)
    }

    pub fn is_ignored(self) -> bool {
        self.address == STATUS_IGNORE
    }

    #[inline(always)]
    pub fn checked(self, call: &Call, count: u64) -> Outcome<Self> {
        if !self.is_ignored() {
            self.check(call, count)?;
        }
        Ok(self)
    }

    fn check(self, call: &Call, count: u64) -> Outcome {
        match self.address {
            0 if count > 0 => return Err(call.invalid(self.index, ERR_ARG, text!("mpi-null-status"))),
            address => call.check_pointer(self.index, address, count * SIZE, Access::Write)?,
        }
        Ok(())
    }

    pub fn element(self, position: usize) -> Self {
        if self.is_ignored() { self } else { Self { address: self.address + position as u64 * SIZE, ..self } }
    }

    /// Leaves `MPI_ERROR` as it is, as the standard says.
    #[inline(always)]
    pub fn set(self, call: &mut Call, status: Status) -> Outcome {
        if self.is_ignored() { Ok(()) } else { self.fill(call, status) }
    }

    fn fill(self, call: &mut Call, status: Status) -> Outcome {
        self.write(call, 0, &length_word(status).to_le_bytes())?;
        self.write(call, SOURCE_FIELD, [status.source, status.tag].map(i32::to_le_bytes).as_flattened())
    }

    /// Changes the part that the program cannot name, which need not have a value yet.
    fn amend(self, call: &mut Call, change: impl FnOnce(Status) -> Status) -> Outcome {
        let mut word = [0; 8];
        if !self.is_ignored() {
            call.memory().read_bytes(self.address, &mut word).map_err(|error| call.bad_access(error))?;
        }
        self.write(call, 0, &length_word(change(from_length_word(u64::from_le_bytes(word)))).to_le_bytes())
    }

    pub fn set_error(self, call: &mut Call, class: i32) -> Outcome {
        self.write(call, ERROR_FIELD, &class.to_le_bytes())
    }

    fn write(self, call: &mut Call, offset: u64, bytes: &[u8]) -> Outcome {
        if self.is_ignored() {
            return Ok(());
        }
        call.memory_mut().write_bytes(self.address + offset, bytes).map_err(|error| call.bad_access(error))
    }
}

/// Only the length, and whether it was cancelled.
fn read(call: &mut Call, index: usize) -> Outcome<Status> {
    if call.raw(index) == STATUS_IGNORE {
        return Err(call.invalid(index, ERR_ARG, text!("mpi-status-ignored")));
    }
    call.check_pointer(index, call.raw(index), SIZE, Access::Read)?;
    Slot::new(call.raw(index), index).get(call).map(from_length_word)
}

fn length_word(status: Status) -> u64 {
    status.bytes & 0xffff_ffff | status.bytes >> 32 << 33 | u64::from(status.cancelled) << 32
}

fn from_length_word(word: u64) -> Status {
    Status { bytes: word & 0xffff_ffff | word >> 33 << 32, cancelled: word >> 32 & 1 == 1, ..Status::EMPTY }
}

fn set_elements(call: &mut Call, slot: StatusSlot, datatype: &Typed, scalars: u64) -> Outcome {
    let (elements, rest) = (scalars / datatype.scalars.max(1), scalars % datatype.scalars.max(1));
    // Where scalar number `rest` starts within one element.
    let (mut start, mut end) = (0, datatype.size);
    while start < end {
        let middle = start.midpoint(end);
        if datatype.scalar_at(middle).index < rest { start = middle + 1 } else { end = middle }
    }
    let bytes = elements.saturating_mul(datatype.size).saturating_add(start);
    slot.amend(call, |old| Status { bytes, ..old })
}

fn whole(status: Status, datatype: &Typed) -> Option<u64> {
    (status.bytes == 0 || status.bytes.is_multiple_of(datatype.size))
        .then(|| status.bytes / datatype.size.max(1))
}

fn scalars(status: Status, datatype: &Typed) -> Option<u64> {
    if datatype.size == 0 {
        return whole(status, datatype);
    }
    let next = datatype.scalar_at(status.bytes);
    (next.within == 0).then_some(next.index)
}

fn narrow(count: Option<u64>) -> i32 {
    count.and_then(|count| i32::try_from(count).ok()).unwrap_or(UNDEFINED)
}
