//! Error handlers and error codes. A predefined code is its own class.

use super::binding::prelude::*;
use super::communicators::{state, state_mut};
use crate::objects::errhandler::{ERRORS_ABORT, ERRORS_ARE_FATAL, ERRORS_RETURN, Errhandler, UserErrhandler};
use crate::objects::handles::{Handle, HandleKind, Managed};

role!(ErrhandlerIn: "MPI_Errhandler" In -> Errhandler = |call, index| {
    let handle = call.raw(index) as Handle;
    Errhandler::predefined(handle).map_or_else(|| Ok(Errhandler::Function(call.lookup::<UserErrhandler>(index, handle)?.function)), Ok)
});
role!(ErrhandlerOut: "MPI_Errhandler *" Out -> Slot<Handle> = Slot::writable);
role!(ErrhandlerInOut: "MPI_Errhandler *" InOut -> Slot<Handle> = Slot::writable);
role!(HandlerFunction: "MPI_Comm_errhandler_function *" In -> u64 = |call, index| Ok(call.raw(index)));
role!(ErrorWords: "const char *" In -> Vec<u8> = |call, index| call.string(index, MAX_ERROR_STRING));

functions! { FUNCTIONS, "errors", call;
    MPI_Comm_set_errhandler(comm: CommIn, errhandler: ErrhandlerIn) => set(call, &comm, errhandler);
    MPI_Comm_get_errhandler(comm: CommIn, errhandler: ErrhandlerOut) => hand_out_errhandler(call, state(call, comm.handle).errhandler, errhandler);
    MPI_Comm_create_errhandler(comm_errhandler_fn: HandlerFunction, errhandler: ErrhandlerOut) => create_errhandler(call, comm_errhandler_fn, errhandler);
    MPI_Comm_call_errhandler(_comm: CommIn, errorcode: Int) => raise(call, errorcode);
    MPI_Errhandler_free(errhandler: ErrhandlerInOut) => free(call, errhandler);
    MPI_Error_string(errorcode: Int, string: StringOut, resultlen: IntOut) [anytime()] => {
        let (_, words) = describe(call, errorcode)?;
        string.write_string(call, &words, resultlen)
    };
    MPI_Error_class(errorcode: Int, errorclass: IntOut) [anytime()] => errorclass.set(call, describe(call, errorcode)?.0);
    MPI_Add_error_class(errorclass: IntOut) => add(call, None, errorclass);
    MPI_Add_error_code(errorclass: Int, errorcode: IntOut) => add(call, Some(describe(call, errorclass)?.0), errorcode);
    MPI_Add_error_string(errorcode: Int, string: ErrorWords) => {
        let position = added(call, errorcode).ok_or_else(|| call.invalid(0, ERR_ARG, text!("mpi-not-an-added-error", value = errorcode)))?;
        call.process_mut().extras.added_errors[position].1 = string;
        Ok(())
    };
    MPI_Errhandler_create(function: HandlerFunction, errhandler: ErrhandlerOut)
        [replaced_by("MPI_Comm_create_errhandler")] => create_errhandler(call, function, errhandler);
    MPI_Errhandler_set(comm: CommIn, errhandler: ErrhandlerIn) [replaced_by("MPI_Comm_set_errhandler")] => set(call, &comm, errhandler);
    MPI_Errhandler_get(comm: CommIn, errhandler: ErrhandlerOut)
        [replaced_by("MPI_Comm_get_errhandler")] => hand_out_errhandler(call, state(call, comm.handle).errhandler, errhandler);
}

/// The function is the call's first argument.
pub fn create_errhandler(call: &mut Call, function: u64, slot: Slot<Handle>) -> Outcome {
    if function == 0 {
        return Err(Failure::new(ERR_ARG, call.about(Kind::NullPointer, 0, text!("mpi-null-handler"))));
    }
    let handle = call.new_handle(UserErrhandler { function, references: 1 });
    slot.set(call, handle)
}

/// Programs compare handlers by their handles, so one that the program still holds keeps its handle.
pub fn hand_out_errhandler(call: &mut Call, errhandler: Errhandler, slot: Slot<Handle>) -> Outcome {
    let handle = match errhandler {
        Errhandler::Fatal => ERRORS_ARE_FATAL,
        Errhandler::Abort => ERRORS_ABORT,
        Errhandler::Return => ERRORS_RETURN,
        Errhandler::Function(function) => {
            let held = call.process().handles.of_kind(HandleKind::Errhandler).find(|(_, entry)| {
                UserErrhandler::view(&entry.object).is_some_and(|user| user.function == function)
            });
            let Some((handle, _)) = held else { return create_errhandler(call, function, slot) };
            user(call, handle).references += 1;
            handle
        }
    };
    slot.set(call, handle)
}

/// Hands the code to the error handler of the call's communicator, window or file. The call itself succeeds.
pub fn raise(call: &mut Call, code: i32) -> Outcome {
    let scope = call.scope()?;
    match scope.errhandler {
        Errhandler::Return => Ok(()),
        Errhandler::Function(function) => call.call_errhandler(function, scope.handle, code),
        Errhandler::Fatal | Errhandler::Abort => {
            let text = text!(
                "mpi-error-raised",
                function = Value::code(call.function().name),
                code = Value::plain(code)
            );
            Err(Finding::new(Kind::Abort, text).at(call.place()).into())
        }
    }
}

fn set(call: &mut Call, comm: &CommRef, errhandler: Errhandler) -> Outcome {
    state_mut(call, comm.handle).errhandler = errhandler;
    Ok(())
}

/// A predefined handler may be freed too, since `MPI_Comm_get_errhandler` may have given it.
fn free(call: &mut Call, slot: Slot<Handle>) -> Outcome {
    let handle = slot.get(call)?;
    if Errhandler::predefined(handle).is_none() {
        if call.lookup::<UserErrhandler>(slot.index, handle)?.references > 1 {
            user(call, handle).references -= 1;
        } else {
            call.free_handle(handle);
        }
    }
    slot.set(call, HandleKind::Errhandler.null())
}

fn user<'c>(call: &'c mut Call, handle: Handle) -> &'c mut UserErrhandler {
    call.process_mut().handles.get_mut(handle).expect("the handle was checked")
}

/// Without a class, the new code is a class itself.
fn add(call: &mut Call, class: Option<i32>, slot: Slot<i32>) -> Outcome {
    call.world.budget.in_transit += MAX_ERROR_STRING as u64;
    let errors = &mut call.process_mut().extras.added_errors;
    let code = ERR_LASTCODE + 1 + errors.len() as i32;
    errors.push((class.unwrap_or(code), Vec::new()));
    slot.set(call, code)
}

fn added(call: &Call, code: i32) -> Option<usize> {
    let position = usize::try_from(code.checked_sub(ERR_LASTCODE + 1)?).ok();
    position.filter(|position| *position < call.process().extras.added_errors.len())
}

/// The class and the words of the code, which is the call's first argument. A predefined code's words are
/// its name, which the reference explains in the reader's language.
fn describe(call: &Call, code: i32) -> Outcome<(i32, Vec<u8>)> {
    if let Some(position) = added(call, code) {
        return Ok(call.process().extras.added_errors[position].clone());
    }
    let named = NUMBERS
        .iter()
        .find(|(_, name, value)| *value == code && (name.starts_with("ERR_") || *name == "SUCCESS"));
    let named = named.map(|(_, name, _)| (code, format!("MPI_{name}").into_bytes()));
    named.ok_or_else(|| call.invalid(0, ERR_ARG, text!("mpi-not-an-error-code", value = code)))
}
