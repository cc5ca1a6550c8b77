//! Values that MPI or the program attaches to a communicator or window, and the functions that copy
//! and delete them.

use std::rc::Rc;

use crate::api::binding::prelude::*;
use crate::objects::comm::{self, CommState};
use crate::objects::extras::{Attribute, Keyval};
use crate::objects::handles::{Handle, HandleKind};
use crate::objects::window::WinState;

/// The rest of a call, once the program's functions have run.
pub type Rest = Rc<dyn Fn(&mut Call) -> Outcome>;

const PREDEFINED: [i32; 7] = [TAG_UB, HOST, IO, WTIME_IS_GLOBAL, UNIVERSE_SIZE, LASTUSEDCODE, APPNUM];

role!(CopyFunction: "MPI_Comm_copy_attr_function *" In -> u64 = |call, index| Ok(call.raw(index)));
role!(DeleteFunction: "MPI_Comm_delete_attr_function *" In -> u64 = |call, index| Ok(call.raw(index)));
role!(Opaque: "void *" In -> u64 = |call, index| Ok(call.raw(index)));
role!(Key: "int" In -> (Handle, Keyval) = |call, index| own_key(call, index, call.raw(index) as Handle));

functions! { FUNCTIONS, "communicators", call;
    MPI_Comm_get_attr(comm: CommIn, comm_keyval: Int, attribute_val: AddressOut, flag: IntOut) => get(call, &comm, comm_keyval, attribute_val, flag);
    MPI_Comm_set_attr(comm: CommIn, comm_keyval: Key, attribute_val: Opaque) => replace(call, comm.handle, comm_keyval, Some(attribute_val));
    MPI_Comm_delete_attr(comm: CommIn, comm_keyval: Key) => replace(call, comm.handle, comm_keyval, None);
    MPI_Comm_create_keyval(comm_copy_attr_fn: CopyFunction, comm_delete_attr_fn: DeleteFunction, comm_keyval: IntOut, extra_state: Opaque) =>
        create_key(call, Keyval { copy: comm_copy_attr_fn, delete: comm_delete_attr_fn, extra_state }, comm_keyval);
    MPI_Comm_free_keyval(comm_keyval: IntInOut) => free_key(call, comm_keyval);
    MPI_Attr_get(comm: CommIn, keyval: Int, attribute_val: AddressOut, flag: IntOut)
        [replaced_by("MPI_Comm_get_attr")] => get(call, &comm, keyval, attribute_val, flag);
    MPI_Attr_put(comm: CommIn, keyval: Key, attribute_val: Opaque)
        [replaced_by("MPI_Comm_set_attr")] => replace(call, comm.handle, keyval, Some(attribute_val));
    MPI_Attr_delete(comm: CommIn, keyval: Key) [replaced_by("MPI_Comm_delete_attr")] => replace(call, comm.handle, keyval, None);
    MPI_Keyval_create(copy_fn: CopyFunction, delete_fn: DeleteFunction, keyval: IntOut, extra_state: Opaque)
        [replaced_by("MPI_Comm_create_keyval")] => create_key(call, Keyval { copy: copy_fn, delete: delete_fn, extra_state }, keyval);
    MPI_Keyval_free(keyval: IntInOut) [replaced_by("MPI_Comm_free_keyval")] => free_key(call, keyval);
}

/// Gives the second communicator the first one's attributes from `first` on, as their copy functions decide.
pub fn copy_all(
    call: &mut Call,
    [old, new]: [Handle; 2],
    attributes: Rc<[Attribute]>,
    first: usize,
) -> Outcome {
    for (index, &attribute) in attributes.iter().enumerate().skip(first) {
        let Attribute { key, keyval, value } = attribute;
        match keyval.copy {
            0 => {}
            DUP_FUNCTION => attach(call, new, attribute),
            // The block holds the function's two results: the new value, and whether there is one.
            function => {
                return call.with_block(&[0, 0], |call, block| {
                    let arguments = [as_int(old), as_int(key), keyval.extra_state, value, block, block + 8];
                    let attributes = attributes.clone();
                    call.call_guest(function, &arguments, move |call| {
                        let (value, is_copied) =
                            (Slot::new(block, 0).get(call)?, Slot::<i32>::new(block + 8, 0).get(call)?);
                        release(call, block)?;
                        if is_copied != 0 {
                            attach(call, new, Attribute { value, ..attribute });
                        }
                        copy_all(call, [old, new], attributes.clone(), index + 1)
                    })
                });
            }
        }
    }
    Ok(())
}

/// The newest goes first.
pub fn delete_all(call: &mut Call, owner: Handle, rest: Rest) -> Outcome {
    while let Some(attribute) = attributes_of(call, owner).and_then(Vec::pop) {
        if attribute.keyval.delete != 0 {
            return delete(call, owner, attribute, move |call| delete_all(call, owner, rest.clone()));
        }
    }
    rest(call)
}

/// What `MPI_Finalize` does first. Libraries rely on it to learn that the program is ending.
pub fn delete_predefined(call: &mut Call, rest: fn(&mut Call) -> Outcome) -> Outcome {
    let last = move |call: &mut Call| {
        call.process_mut()
            .extras
            .predefined_attributes
            .take()
            .map_or(Ok(()), |block| release(call, block))?;
        rest(call)
    };
    delete_all(call, comm::SELF, Rc::new(move |call| delete_all(call, comm::WORLD, Rc::new(last))))
}

fn get(call: &mut Call, comm: &CommRef, key: i32, slot: Slot<u64>, flag: Slot<i32>) -> Outcome {
    let value = match PREDEFINED.iter().position(|predefined| *predefined == key) {
        Some(position) => Some(predefined_values(call)? + 8 * position as u64),
        None => own_value(call, comm.handle, key)?,
    };
    give(call, value, slot, flag)
}

/// The value that the program has stored under a key of its own, which is the call's second argument.
pub fn own_value(call: &mut Call, owner: Handle, key: i32) -> Outcome<Option<u64>> {
    let (key, _) = own_key(call, 1, key as Handle)?;
    Ok(attributes_of(call, owner)
        .into_iter()
        .flatten()
        .find(|attribute| attribute.key == key)
        .map(|attribute| attribute.value))
}

pub fn give(call: &mut Call, value: Option<u64>, slot: Slot<u64>, flag: Slot<i32>) -> Outcome {
    value.map_or(Ok(()), |value| slot.set(call, value))?;
    flag.set(call, value.is_some().into())
}

/// A block with a word for each predefined key, since the program is given their addresses.
fn predefined_values(call: &mut Call) -> Outcome<u64> {
    if call.process().extras.predefined_attributes.is_none() {
        call.with_block(&[0; PREDEFINED.len()], |call, block| {
            call.process_mut().extras.predefined_attributes = Some(block);
            Ok(())
        })?;
    }
    let extras = &call.process().extras;
    let block = extras.predefined_attributes.expect("it has just been made");
    let last_code = ERR_LASTCODE + extras.added_errors.len() as i32;
    let values = [LARGEST_TAG, PROC_NULL, ANY_SOURCE, 1, call.world.processes.len() as i32, last_code, 0];
    (0..)
        .zip(values)
        .try_for_each(|(position, value)| Slot::new(block + 8 * position, 0).set(call, value))?;
    Ok(block)
}

pub fn replace(
    call: &mut Call,
    owner: Handle,
    (key, keyval): (Handle, Keyval),
    value: Option<u64>,
) -> Outcome {
    let set = move |call: &mut Call| {
        value.into_iter().for_each(|value| attach(call, owner, Attribute { key, keyval, value }));
        Ok(())
    };
    let attributes = attributes_of(call, owner).expect("the handle was checked");
    let length = attributes.len() as u64;
    let old = attributes.extract_if(.., |attribute| attribute.key == key).next();
    call.world.budget.steps += length;
    match old {
        Some(old) if keyval.delete != 0 => delete(call, owner, old, set),
        _ => set(call),
    }
}

/// One of the program's functions may have freed the communicator or window meanwhile.
fn attributes_of<'c>(call: &'c mut Call, owner: Handle) -> Option<&'c mut Vec<Attribute>> {
    let handles = &mut call.process_mut().handles;
    match HandleKind::of(owner)? {
        HandleKind::Window => Some(&mut handles.get_mut::<WinState>(owner)?.attributes),
        _ => Some(&mut handles.get_mut::<CommState>(owner)?.attributes),
    }
}

fn attach(call: &mut Call, owner: Handle, attribute: Attribute) {
    if let Some(attributes) = attributes_of(call, owner) {
        attributes.push(attribute);
    }
}

fn delete(
    call: &mut Call,
    owner: Handle,
    attribute: Attribute,
    then: impl Fn(&mut Call) -> Outcome + 'static,
) -> Outcome {
    let Attribute { key, keyval, value } = attribute;
    call.call_guest(keyval.delete, &[as_int(owner), as_int(key), value, keyval.extra_state], then)
}

/// A handle is an `int` to the program, and an `int` argument is passed with its sign extended.
fn as_int(handle: Handle) -> u64 {
    handle as i32 as u64
}

fn release(call: &mut Call, block: u64) -> Outcome {
    let place = call.place();
    call.memory_mut().free(block, place).map_err(|error| call.bad_access(error))
}

fn own_key(call: &Call, index: usize, key: Handle) -> Outcome<(Handle, Keyval)> {
    if PREDEFINED.contains(&(key as i32)) {
        return Err(call.invalid(index, ERR_KEYVAL, text!("mpi-predefined-attribute")));
    }
    let keyval = call.process().handles.get(key).copied();
    Ok((key, keyval.ok_or_else(|| call.invalid(index, ERR_KEYVAL, text!("mpi-bad-keyval")))?))
}

pub fn create_key(call: &mut Call, keyval: Keyval, slot: Slot<i32>) -> Outcome {
    let handle = call.new_handle(keyval);
    slot.set(call, handle as i32)
}

pub fn free_key(call: &mut Call, slot: Slot<i32>) -> Outcome {
    let key = slot.get(call)? as Handle;
    own_key(call, slot.index, key)?;
    call.free_handle(key);
    slot.set(call, KEYVAL_INVALID)
}
