//! Making and freeing windows, and what a rank can ask and set about one.

use std::rc::Rc;

use ranklab_cc::bytecode::TypeKind;

use super::{Win, WinIn};
use crate::api::binding::prelude::*;
use crate::api::communicators::attributes::{self, Key, Opaque};
use crate::api::errors::{ErrhandlerIn, ErrhandlerOut, create_errhandler, hand_out_errhandler, raise};
use crate::api::groups::{GroupOut, hand_out_group};
use crate::api::info::{InfoIn, InfoOut};
use crate::objects::comm::Comm;
use crate::objects::errhandler::Errhandler;
use crate::objects::extras::Keyval;
use crate::objects::handles::{Handle, HandleKind, Managed};
use crate::objects::info::Info;
use crate::objects::window::WinState;
use crate::one_sided::{Depth, Epoch, Member, Region, Window};
use crate::world::{Origin, World};

/// The hints that the standard defines, with their defaults. Only `no_locks` has an effect.
const HINTS: &[(&str, &str)] = &[
    ("no_locks", "false"),
    ("accumulate_ordering", "rar,raw,war,waw"),
    ("accumulate_ops", "same_op_no_op"),
    ("same_size", "false"),
    ("same_disp_unit", "false"),
];

role!(WinOut: "MPI_Win *" Out -> Slot<Handle> = Slot::writable);
role!(WinInOut: "MPI_Win *" InOut -> Slot<Handle> = Slot::writable, scope = |call, index| {
    let mut bytes = [0; 4];
    call.memory().read_bytes(call.raw(index), &mut bytes).map_err(|error| call.bad_access(error))?;
    let handle = Handle::from_le_bytes(bytes);
    Ok(call.lookup::<WinState>(index, handle)?.scope(handle))
});
role!(Unit: "int" In -> u32 = |call, index| match call.raw(index) as i32 {
    unit @ 1.. => Ok(unit as u32),
    unit => Err(call.invalid(index, ERR_DISP, text!("rma-bad-unit", value = unit))),
});
role!(CopyFunction: "MPI_Win_copy_attr_function *" In -> () = |_, _| Ok(()));
role!(DeleteFunction: "MPI_Win_delete_attr_function *" In -> u64 = |call, index| Ok(call.raw(index)));
role!(HandlerFunction: "MPI_Win_errhandler_function *" In -> u64 = |call, index| Ok(call.raw(index)));

functions! { FUNCTIONS, "one-sided", call;
    MPI_Win_create(base: Lazy<BufferInOut>, size: Size, disp_unit: Unit, info: InfoIn, comm: CommIn, win: WinOut) => {
        let region = own_region(call, &base, size, disp_unit)?;
        create(call, WIN_FLAVOR_CREATE, Some(region), info, &comm, win)
    };
    MPI_Win_allocate(size: Size, disp_unit: Unit, info: InfoIn, comm: CommIn, baseptr: AddressOut, win: WinOut) => {
        let region = allocated_region(call, baseptr, size, disp_unit)?;
        create(call, WIN_FLAVOR_ALLOCATE, Some(region), info, &comm, win)
    };
    MPI_Win_create_dynamic(info: InfoIn, comm: CommIn, win: WinOut) => create(call, WIN_FLAVOR_DYNAMIC, None, info, &comm, win);
    MPI_Win_attach(win: WinIn, base: Lazy<BufferInOut>, size: Size) => attach(call, win, &base, size);
    MPI_Win_detach(win: WinIn, base: BufferIn) => {
        check_dynamic(call, win)?;
        let detached = call.world.withdraw(win.side, base.address);
        detached.map(drop).ok_or_else(|| call.invalid(base.index, ERR_ARG, text!("rma-not-attached")))
    };
    MPI_Win_free(win: WinInOut) => free(call, win);
    MPI_Win_get_group(win: WinIn, group: GroupOut) => hand_out_group(call, call.world.window(win.side).group.clone(), group);
    MPI_Win_get_attr(win: WinIn, win_keyval: Int, attribute_val: AddressOut, flag: IntOut) => {
        let value = attribute(call, win, win_keyval)?;
        attributes::give(call, value, attribute_val, flag)
    };
    MPI_Win_set_attr(win: WinIn, win_keyval: Key, attribute_val: Opaque) => attributes::replace(call, win.handle, win_keyval, Some(attribute_val));
    MPI_Win_delete_attr(win: WinIn, win_keyval: Key) => attributes::replace(call, win.handle, win_keyval, None);
    MPI_Win_create_keyval(_win_copy_attr_fn: CopyFunction, win_delete_attr_fn: DeleteFunction, win_keyval: IntOut, extra_state: Opaque) =>
        attributes::create_key(call, Keyval { copy: 0, delete: win_delete_attr_fn, extra_state }, win_keyval);
    MPI_Win_free_keyval(win_keyval: IntInOut) => attributes::free_key(call, win_keyval);
    MPI_Win_set_name(win: WinIn, win_name: NameIn) => {
        win.state(call).name = win_name;
        Ok(())
    };
    MPI_Win_get_name(win: WinIn, win_name: StringOut, resultlen: IntOut) => {
        let name = win.state(call).name.clone();
        win_name.write_string(call, &name, resultlen)
    };
    MPI_Win_set_info(win: WinIn, info: InfoIn) => {
        win.state(call).info.update(&info);
        Ok(())
    };
    MPI_Win_get_info(win: WinIn, info_used: InfoOut) => {
        let info = win.state(call).info.clone();
        call.hand_out_info(info_used, info)
    };
    MPI_Win_set_errhandler(win: WinIn, errhandler: ErrhandlerIn) => {
        win.state(call).errhandler = errhandler;
        Ok(())
    };
    MPI_Win_get_errhandler(_win: WinIn, errhandler: ErrhandlerOut) => hand_out_errhandler(call, call.scope()?.errhandler, errhandler);
    MPI_Win_create_errhandler(win_errhandler_fn: HandlerFunction, errhandler: ErrhandlerOut) =>
        create_errhandler(call, win_errhandler_fn, errhandler);
    MPI_Win_call_errhandler(_win: WinIn, errorcode: Int) => raise(call, errorcode);
}

/// Memory that the program has. A rank that offers none may pass any address.
fn own_region(call: &mut Call, base: &Lazy<BufferInOut>, size: u64, unit: u32) -> Outcome<Region> {
    let (index, argument) = (base.index(), call.argument(base.index()));
    let base = if size > 0 { base.get(call)?.address } else { call.raw(index) };
    let note = text!("rma-size-note", size = Value::Bytes(size));
    call.check_pointer(index, base, size, Access::Read)
        .map_err(|failure| failure.map(|finding| finding.note(note)))?;
    let pointee = argument.source(call.world.program()).and_then(|source| source.pointee);
    Ok(Region { base, size, unit, argument, pointee, origin: call.recorded_origin(), record: None })
}

fn allocated_region(call: &mut Call, slot: Slot<u64>, size: u64, unit: u32) -> Outcome<Region> {
    let (base, argument) = (call.allocate_for(slot, size)?, call.argument(slot.index));
    let program = call.world.program();
    let pointee = argument.source(program).and_then(|source| match program.ty(source.pointee?).kind {
        TypeKind::Pointer(pointee) => Some(pointee),
        _ => None,
    });
    Ok(Region { base, size, unit, argument, pointee, origin: call.recorded_origin(), record: None })
}

fn create(
    call: &mut Call,
    flavor: i32,
    region: Option<Region>,
    hints: Info,
    comm: &CommRef,
    slot: Slot<Handle>,
) -> Outcome {
    if comm.inter.is_some() {
        return Err(call.invalid(call.index_of("comm"), ERR_COMM, text!("mpi-needs-intracommunicator")));
    }
    let (group, seat, handle) = (comm.group.clone(), comm.rank, call.argument(slot.index));
    // All regions are offered at once: the first rank to return may access any of them.
    let decide = move |world: &mut World, given: &[&(Origin, Option<Region>)]| {
        let (context, made) =
            (world.new_context(), given.iter().map(|(origin, _)| *origin).collect::<Vec<_>>());
        let record = world.record_window(handle, made[seat as usize]);
        let members = vec![Member::default(); made.len()];
        world
            .windows
            .open
            .insert(context, Window { group: group.clone(), members, made, users: group.size(), record });
        for (seat, (_, region)) in (0..).zip(given) {
            let side = crate::one_sided::Side { window: context, seat, rank: group.member(seat) };
            region.iter().for_each(|region| world.offer(side, *region));
        }
        (context, group.clone())
    };
    let origin = call.recorded_origin();
    call.agree(comm, [], (origin, region), decide, move |call, (context, group)| {
        let mut info = Info::of(HINTS);
        info.update(&hints);
        let comm = Rc::new(Comm::intra(*context, group.clone(), seat));
        let handle = call.new_handle(WinState {
            comm,
            flavor,
            name: Vec::new(),
            errhandler: Errhandler::Fatal,
            info,
            predefined_attributes: None,
            attributes: Vec::new(),
        });
        slot.set(call, handle)
    })
}

fn check_dynamic(call: &mut Call, win: Win) -> Outcome {
    if win.state(call).flavor == WIN_FLAVOR_DYNAMIC {
        Ok(())
    } else {
        Err(call.invalid(0, ERR_RMA_FLAVOR, text!("rma-not-dynamic")))
    }
}

fn attach(call: &mut Call, win: Win, base: &Lazy<BufferInOut>, size: u64) -> Outcome {
    check_dynamic(call, win)?;
    let region = own_region(call, base, size, 1)?;
    let mut before = win.member(call).regions.range(..=region.base + size.saturating_sub(1));
    match before
        .next_back()
        .map(|(_, other)| *other)
        .filter(|other| other.base == region.base || other.addresses().end > region.base)
    {
        Some(other) => {
            let failure = call.invalid(base.index(), ERR_RMA_ATTACH, text!("rma-attached-twice"));
            Err(failure.map(|finding| finding.label(other.origin.place, text!("rma-label-offered"))))
        }
        None => {
            call.world.offer(win.side, region);
            Ok(())
        }
    }
}

fn free(call: &mut Call, slot: Slot<Handle>) -> Outcome {
    let handle = slot.get(call)?;
    let win = Win::at(call, slot.index, handle)?;
    win.check_no_access_epoch(call)?;
    win.check_no_exposure(call)?;
    win.settle(call, None, Depth::Target, move |call| {
        let comm = win.state(call).comm.clone();
        let barrier = call.start_barrier(&comm, [])?;
        call.wait_for_collective(barrier, move |call| {
            // The function that deletes an attribute may free the memory, so that is withdrawn first.
            let bases: Vec<u64> = win.member(call).regions.keys().copied().collect();
            for base in &bases {
                call.world.withdraw(win.side, *base);
            }
            attributes::delete_all(call, handle, Rc::new(move |call| dissolve(call, win, slot, &bases)))
        })
    })
}

/// All members have come to free the window.
fn dissolve(call: &mut Call, win: Win, slot: Slot<Handle>, bases: &[u64]) -> Outcome {
    // A function that deleted one of its attributes may have used it meanwhile.
    Win::at(call, slot.index, win.handle)?;
    win.check_no_access_epoch(call).and(win.check_no_exposure(call))?;
    win.change_epoch(call, Epoch::None);
    let window = call.world.window_mut(win.side);
    window.users -= 1;
    if window.users == 0 {
        call.world.windows.open.remove(&win.side.window);
    }
    call.world.meetings.forget(win.side.window, call.rank);
    let WinState { flavor, predefined_attributes, .. } = *win.state(call);
    call.free_handle(win.handle);
    slot.set(call, HandleKind::Window.null())?;
    let allocated = bases.iter().copied().filter(|_| flavor == WIN_FLAVOR_ALLOCATE);
    allocated.chain(predefined_attributes).try_for_each(|block| call.free_block(block))
}

/// For `MPI_Finalize`. A window that is merely not freed is a leak, and is reported at the end.
pub fn check_windows_closed(call: &Call) -> Outcome {
    call.process().handles.of_kind(HandleKind::Window).try_for_each(|(handle, entry)| {
        let win = Win { handle, side: WinState::view(&entry.object).expect("it is a window").side() };
        win.check_no_access_epoch(call).and(win.check_no_exposure(call))
    })
}

/// The base is given as it is; the other predefined attributes are given by their address.
fn attribute(call: &mut Call, win: Win, key: i32) -> Outcome<Option<u64>> {
    let flavor = win.state(call).flavor;
    let region = win.member(call).regions.values().next().filter(|_| flavor != WIN_FLAVOR_DYNAMIC);
    let (base, size, unit) = region.map_or((0, 0, 1), |region| (region.base, region.size, region.unit));
    let values = [
        (WIN_SIZE, size),
        (WIN_DISP_UNIT, unit.into()),
        (WIN_CREATE_FLAVOR, flavor as u64),
        (WIN_MODEL, WIN_UNIFIED as u64),
    ];
    let position = match values.iter().position(|(known, _)| *known == key) {
        Some(position) => position as u64,
        None if key == WIN_BASE => return Ok(Some(base)),
        None => return attributes::own_value(call, win.handle, key),
    };
    if win.state(call).predefined_attributes.is_none() {
        call.with_block(&values.map(|(_, value)| value), |call, block| {
            win.state(call).predefined_attributes = Some(block);
            Ok(())
        })?;
    }
    Ok(win.state(call).predefined_attributes.map(|block| block + 8 * position))
}
