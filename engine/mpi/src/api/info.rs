//! Info objects, and the memory that MPI allocates for the program.

use ranklab_vm::{How, Touch};

use super::binding::prelude::*;
use crate::objects::handles::{Handle, HandleKind};
use crate::objects::info::Info;

role!(
    /// Hints. `MPI_INFO_NULL` gives none.
    InfoIn: "MPI_Info" In -> Info = |call, index| match call.raw(index) as Handle {
        handle if handle == HandleKind::Info.null() => Ok(Info::default()),
        handle => call.info(index, handle),
    }
);
role!(InfoOut: "MPI_Info *" Out -> Slot<Handle> = Slot::writable);
role!(InfoInOut: "MPI_Info *" InOut -> Slot<Handle> = Slot::writable);
role!(Existing: "MPI_Info" In -> Info = |call, index| call.info(index, call.raw(index) as Handle));
role!(Changed: "MPI_Info" InOut -> Handle = |call, index| own(call, index, call.raw(index) as Handle));
role!(Key: "const char *" In -> Vec<u8> = |call, index| bounded_text(call, index, 1, MAX_INFO_KEY, ERR_INFO_KEY));
role!(Hint: "const char *" In -> Vec<u8> = |call, index| bounded_text(call, index, 0, MAX_INFO_VAL, ERR_INFO_VALUE));

functions! { FUNCTIONS, "info", call;
    MPI_Info_create(info: InfoOut) [anytime()] => call.hand_out_info(info, Info::default());
    MPI_Info_set(info: Changed, key: Key, value: Hint) [anytime()] => {
        state(call, info).set(&key, &value);
        Ok(())
    };
    MPI_Info_get(info: Existing, key: Key, valuelen: Count, value: StringOut, flag: IntOut) [anytime()] =>
        with_value(call, info.get(&key), flag, |call, found| write_cut(call, value, found, valuelen));
    MPI_Info_get_string(info: Existing, key: Key, buflen: IntInOut, value: StringOut, flag: IntOut) [anytime()] =>
        with_value(call, info.get(&key), flag, |call, found| {
            let room = buflen.get(call)?;
            if let Some(most) = call.non_negative(buflen.index, room.into())?.checked_sub(1) {
                write_cut(call, value, found, most)?;
            }
            buflen.set(call, found.len() as i32 + 1)
        });
    MPI_Info_get_valuelen(info: Existing, key: Key, valuelen: IntOut, flag: IntOut) [anytime()] =>
        with_value(call, info.get(&key), flag, |call, found| valuelen.set(call, found.len() as i32));
    MPI_Info_get_nkeys(info: Existing, nkeys: IntOut) [anytime()] => nkeys.set(call, info.keys().len() as i32);
    MPI_Info_get_nthkey(info: Existing, n: Count, key: StringOut) [anytime()] => match info.keys().nth(n as usize) {
        Some(found) => write_cut(call, key, found, u64::MAX),
        None => Err(call.invalid(1, ERR_ARG, text!("info-no-such-position", n = n, count = info.keys().len()))),
    };
    MPI_Info_delete(info: Changed, key: Key) [anytime()] => if state(call, info).delete(&key) {
        Ok(())
    } else {
        Err(call.invalid(1, ERR_INFO_NOKEY, text!("info-no-such-key", key = Value::code(String::from_utf8_lossy(&key)))))
    };
    MPI_Info_dup(info: Existing, newinfo: InfoOut) [anytime()] => call.hand_out_info(newinfo, info);
    MPI_Info_free(info: InfoInOut) [anytime()] => {
        let handle = info.get(call)?;
        own(call, info.index, handle)?;
        call.free_handle(handle);
        info.set(call, HandleKind::Info.null())
    };
}

functions! { OF_COMMUNICATORS, "communicators", call;
    MPI_Comm_set_info(_comm: CommIn, _info: InfoIn) => Ok(());
    MPI_Comm_get_info(_comm: CommIn, info_used: InfoOut) => call.hand_out_info(info_used, Info::default());
}

functions! { MEMORY, "environment", call;
    MPI_Alloc_mem(size: Size, _info: InfoIn, baseptr: AddressOut) => call.allocate_for(baseptr, size).map(drop);
    MPI_Free_mem(base: BufferInOut) => call.free_block(base.address);
}

impl Call<'_> {
    pub fn hand_out_info(&mut self, slot: Slot<Handle>, info: Info) -> Outcome {
        let handle = self.new_handle(info);
        slot.set(self, handle)
    }

    fn info(&mut self, index: usize, handle: Handle) -> Outcome<Info> {
        if handle == INFO_ENV {
            return Ok(Info::of(&[
                ("command", "./a.out"),
                ("maxprocs", &self.world.processes.len().to_string()),
            ]));
        }
        let info = self.lookup::<Info>(index, handle)?.clone();
        self.world.budget.steps += 10 * info.keys().len() as u64;
        Ok(info)
    }

    /// Allocates a block, and stores its address where the slot points.
    pub fn allocate_for(&mut self, slot: Slot<u64>, size: u64) -> Outcome<u64> {
        let place = self.place();
        let block = self.memory_mut().allocate(size, place);
        let block = block
            .ok_or_else(|| self.invalid(0, ERR_NO_MEM, text!("info-no-memory", size = Value::Bytes(size))))?;
        slot.set(self, block).map(|()| block)
    }

    /// Frees a block as `free` does, with the same checks.
    pub fn free_block(&mut self, address: u64) -> Outcome {
        let length = self.process().vm.object_at(address).map_or(0, |object| object.size);
        let touch = Touch { address, length, how: How::Free, place: self.place() };
        if self.memory().conflict(address, length, Access::Write).is_some() {
            self.world.report_touch(self.rank, &touch);
        }
        self.world.check_not_offered(self.rank, &touch);
        self.memory_mut().free(address, touch.place).map_err(|error| self.bad_access(error))
    }
}

/// An info object that the program has made, and so may change or free.
fn own(call: &mut Call, index: usize, handle: Handle) -> Outcome<Handle> {
    if handle == INFO_ENV {
        return Err(call.invalid(index, ERR_INFO, text!("info-predefined")));
    }
    call.info(index, handle).map(|_| handle)
}

fn state<'c>(call: &'c mut Call, handle: Handle) -> &'c mut Info {
    call.process_mut().handles.get_mut(handle).expect("its role has found it")
}

/// The string that the argument points at, which must have from `least` to `most` characters.
pub fn bounded_text(call: &Call, index: usize, least: usize, most: i32, class: i32) -> Outcome<Vec<u8>> {
    let text = call.string(index, most + 2)?;
    if !(least..=most as usize).contains(&text.len()) {
        return Err(call.invalid(
            index,
            class,
            text!("info-text-length", empty = text.is_empty(), most = most),
        ));
    }
    Ok(text)
}

fn with_value(
    call: &mut Call,
    value: Option<&[u8]>,
    flag: Slot<i32>,
    give: impl FnOnce(&mut Call, &[u8]) -> Outcome,
) -> Outcome {
    flag.set(call, value.is_some().into())?;
    value.map_or(Ok(()), |value| give(call, value))
}

/// Writes at most `most` characters, and a terminator.
pub fn write_cut(call: &mut Call, into: Array<u8>, text: &[u8], most: u64) -> Outcome {
    into.write(call, &[&text[..most.min(text.len() as u64) as usize], b"\0"].concat())
}
