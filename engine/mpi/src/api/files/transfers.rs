//! Reading and writing files: at an offset or a position, alone or together, blocking or not.

use ranklab_vm::{Data, Hold};

use super::views::warn_of_other_types;
use super::{File, FileIn, Offset, no_room};
use crate::api::binding::prelude::*;
use crate::api::status::{StatusOut, StatusSlot};
use crate::buffer::{Buffer, Typed};
use crate::objects::file::FileState;
use crate::objects::handles::Handle;
use crate::objects::request::{Status, Work};
use crate::world::World;

/// What one scalar of a view with gaps counts towards the limit on steps.
const RUN_STEPS: u64 = 30;

/// Declares each way to read together with the same way to write.
macro_rules! transfers {
    ($($read:ident, $write:ident($($offset:ident)?; $last:ident: $role:ty) => $how:ident($start:expr);)+) => {
        functions! { FUNCTIONS, "files", call; $(
            $read(fh: FileIn, $($offset: Offset,)? buf: BufferOut, count: Count, datatype: Committed, $last: $role) =>
                Move::new(call, fh, Access::Read, (buf, count, &datatype))?.$how(call, $start, $last);
            $write(fh: FileIn, $($offset: Offset,)? buf: BufferIn, count: Count, datatype: Committed, $last: $role) =>
                Move::new(call, fh, Access::Write, (buf, count, &datatype))?.$how(call, $start, $last);
        )+}
    };
}

transfers! {
    MPI_File_read, MPI_File_write(; status: StatusOut) => alone(Start::Own);
    MPI_File_read_at, MPI_File_write_at(offset; status: StatusOut) => alone(Start::At(offset));
    MPI_File_read_shared, MPI_File_write_shared(; status: StatusOut) => alone(Start::Shared);
    MPI_File_read_all, MPI_File_write_all(; status: StatusOut) => together(Start::Own);
    MPI_File_read_at_all, MPI_File_write_at_all(offset; status: StatusOut) => together(Start::At(offset));
    MPI_File_read_ordered, MPI_File_write_ordered(; status: StatusOut) => together(Start::Shared);
    MPI_File_iread, MPI_File_iwrite(; request: RequestOut) => start_alone(Start::Own);
    MPI_File_iread_at, MPI_File_iwrite_at(offset; request: RequestOut) => start_alone(Start::At(offset));
    MPI_File_iread_shared, MPI_File_iwrite_shared(; request: RequestOut) => start_alone(Start::Shared);
    MPI_File_iread_all, MPI_File_iwrite_all(; request: RequestOut) => start_together(Start::Own);
    MPI_File_iread_at_all, MPI_File_iwrite_at_all(offset; request: RequestOut) => start_together(Start::At(offset));
}

/// A read or write with its arguments checked.
struct Move {
    file: File,
    /// What it does to the file.
    access: Access,
    buffer: Buffer,
    etypes: u64,
}

#[derive(Clone, Copy)]
enum Start {
    At(u64),
    /// At the rank's position, which moves on.
    Own,
    /// Likewise at the one that all share. In a collective call they take turns in the order of their ranks.
    Shared,
}

impl Move {
    fn new(
        call: &mut Call,
        file: File,
        access: Access,
        (pointer, count, datatype): (Pointer, u64, &Typed),
    ) -> Outcome<Self> {
        file.check_access(call, access)?;
        let buffer = if access == Access::Read {
            call.target(pointer, count, datatype)
        } else {
            call.source(pointer, count, datatype)
        }?;
        let etype = file.state(call).view.etype.clone();
        warn_of_other_types(call, &etype, datatype, call.index_of("datatype"));
        if !buffer.bytes().is_multiple_of(etype.size) {
            let text = text!(
                "file-part-of-etype",
                length = Value::Bytes(buffer.bytes()),
                etype = Value::Bytes(etype.size)
            );
            return Err(call.invalid(call.index_of("count"), ERR_IO, text));
        }
        Ok(Self { file, access, etypes: buffer.bytes() / etype.size, buffer })
    }

    fn alone(self, call: &mut Call, start: Start, slot: StatusSlot) -> Outcome {
        self.carry_out(call, start).and_then(|status| slot.set(call, status))
    }

    fn together(self, call: &mut Call, start: Start, slot: StatusSlot) -> Outcome {
        if !matches!(start, Start::Shared) {
            self.carry_out(call, start).and_then(|status| slot.set(call, status))?;
            return self.file.together(call, [], |_| Ok(()));
        }
        let comm = self.file.state(call).comm.clone();
        let (context, seat) = (comm.context, comm.rank as usize);
        let share_out = move |world: &mut World, lengths: &[&u64]| {
            let position = world.file_positions.entry(context).or_default();
            lengths.iter().map(|length| advance(position, **length)).collect::<Vec<_>>()
        };
        call.agree(&comm, [], self.etypes, share_out, move |call, starts| {
            self.carry_out(call, Start::At(starts[seat])).and_then(|status| slot.set(call, status))
        })
    }

    /// The data moves at once, but the request owns the buffer until the program completes it.
    fn start_alone(self, call: &mut Call, start: Start, slot: Slot<Handle>) -> Outcome {
        let status = self.carry_out(call, start)?;
        let request = call.new_request(Work::Nothing);
        call.world.requests[request].status = Some(status);
        call.lend(
            request,
            &self.buffer,
            if self.access == Access::Read { Hold::Writing } else { Hold::Reading },
        );
        call.hand_out(request, slot)
    }

    /// Nobody waits for its barrier, which is there to compare the ranks' calls.
    fn start_together(self, call: &mut Call, start: Start, slot: Slot<Handle>) -> Outcome {
        let barrier = call.start_barrier(&self.file.state(call).comm.clone(), [])?;
        call.world.requests[barrier].freed = true;
        self.start_alone(call, start, slot)
    }

    fn carry_out(&self, call: &mut Call, start: Start) -> Outcome<Status> {
        let bytes = self.buffer.bytes();
        call.require_room(bytes)?;
        call.recorded_origin();
        let position = match start {
            Start::At(position) => position,
            Start::Own => advance(&mut self.file.state_mut(call).position, self.etypes),
            Start::Shared => advance(self.file.shared_position(call), self.etypes),
        };
        let FileState { name, view, .. } = self.file.state(call).clone();
        let (mut data, mut moved) = (Data::default(), 0);
        call.world.budget.charge_bytes(bytes);
        if self.access == Access::Write {
            self.buffer.pack(call.memory_mut(), &mut data);
        }
        for (offset, length) in view.runs(position.saturating_mul(view.etype.size), bytes) {
            call.world.budget.steps += RUN_STEPS;
            let folder = call.world.system.folder_mut();
            if self.access == Access::Write {
                folder
                    .write_at(&name, offset, &data.bytes()[moved..][..length as usize])
                    .map_err(|_| no_room(call, &name))?;
                moved += length as usize;
            } else {
                let found = folder.read_at(&name, offset, length);
                data.extend_from_bytes(found);
                moved += found.len();
                if (found.len() as u64) < length {
                    break;
                }
            }
        }
        if self.access == Access::Read {
            self.buffer.unpack(call.memory_mut(), &data, 0..moved);
            call.world.count_memory(call.rank);
        }
        call.world.changes += 1;
        Ok(Status { bytes: moved as u64, ..Status::EMPTY })
    }
}

/// Moves a position on, and gives where it stood.
fn advance(position: &mut u64, etypes: u64) -> u64 {
    std::mem::replace(position, position.saturating_add(etypes))
}
