//! A rank's view of a file, and the positions within it.

use super::{File, FileIn, Offset, OffsetOut};
use crate::api::binding::prelude::*;
use crate::api::datatypes::TypeOut;
use crate::api::info::{InfoIn, bounded_text, write_cut};
use crate::buffer::Typed;
use crate::collective::Claim;
use crate::objects::datatype::{Class, Datatype, TypeState, first_difference};
use crate::objects::file::View;
use crate::objects::handles::Handle;

/// How many stretches of a filetype are checked for their order.
const MOST_RUNS_CHECKED: u32 = 1 << 16;

role!(Step: "MPI_Offset" In -> i64 = |call, index| Ok(call.raw(index) as i64));
role!(Representation: "const char *" In -> &'static str = representation);

functions! { FUNCTIONS, "files", call;
    MPI_File_set_view(fh: FileIn, disp: Lazy<Offset>, etype: Committed, filetype: Committed, datarep: Representation, _info: InfoIn) => {
        let displacement = if call.raw(disp.index()) as i64 == DISPLACEMENT_CURRENT.into() {
            let position = *fh.shared_position(call);
            byte_offset(call, fh, position)
        } else {
            disp.get(call)?
        };
        check_tiling(call, &etype, &filetype)?;
        let derived = [2, 3].map(|index| call.process().handles.get(call.raw(index) as Handle).cloned());
        set_view(call, fh, View { displacement, etype: etype.datatype, filetype: filetype.datatype, derived, representation: datarep })
    };
    MPI_File_get_view(fh: FileIn, disp: OffsetOut, etype: TypeOut, filetype: TypeOut, datarep: StringOut) => {
        let view = fh.state(call).view.clone();
        disp.set(call, view.displacement)?;
        let [first, second] = view.derived;
        hand_out_type(call, &view.etype, first, etype)?;
        hand_out_type(call, &view.filetype, second, filetype)?;
        write_cut(call, datarep, view.representation.as_bytes(), u64::MAX)
    };
    MPI_File_seek(fh: FileIn, offset: Step, whence: Int) => {
        fh.state_mut(call).position = sought(call, fh, fh.state(call).position, offset, whence)?;
        Ok(())
    };
    MPI_File_seek_shared(fh: FileIn, offset: Step, whence: Int) => seek_shared(call, fh, offset, whence);
    MPI_File_get_position(fh: FileIn, offset: OffsetOut) => offset.set(call, fh.state(call).position);
    MPI_File_get_position_shared(fh: FileIn, offset: OffsetOut) => {
        let position = *fh.shared_position(call);
        offset.set(call, position)
    };
    MPI_File_get_byte_offset(fh: FileIn, offset: Offset, disp: OffsetOut) => disp.set(call, byte_offset(call, fh, offset));
    MPI_File_get_type_extent(_fh: FileIn, datatype: AnyType, extent: AintOut) => extent.set(call, datatype.extent());
}

fn representation(call: &mut Call, index: usize) -> Outcome<&'static str> {
    let name =
        bounded_text(call, index, 1, MAX_DATAREP_STRING, ERR_UNSUPPORTED_DATAREP)?.to_ascii_lowercase();
    match &name[..] {
        b"native" => Ok("native"),
        b"internal" => Ok("internal"),
        b"external32" => Err(call.about(Kind::Unsupported, index, text!("file-external32")).into()),
        _ => Err(call.invalid(index, ERR_UNSUPPORTED_DATAREP, text!("file-bad-representation"))),
    }
}

/// A filetype is made of whole etypes, and never goes backwards in the file.
fn check_tiling(call: &mut Call, etype: &Typed, filetype: &Typed) -> Outcome {
    let index = call.index_of("filetype");
    if etype.size == 0 || !filetype.size.is_multiple_of(etype.size) {
        return Err(call.invalid(
            index,
            ERR_TYPE,
            text!("file-not-whole-etypes", etype = Value::code(etype.name(call.world.program()))),
        ));
    }
    warn_of_other_types(call, etype, filetype, index);
    let (mut latest, mut runs) = (0, 0);
    let walk = filetype.runs(0, 1, &mut |start, _| {
        runs += 1;
        let goes_back = (start as i64) < std::mem::replace(&mut latest, start as i64);
        if goes_back || runs == MOST_RUNS_CHECKED { Err(goes_back) } else { Ok(()) }
    });
    call.world.budget.steps += 5 * u64::from(runs);
    if walk == Err(true) || (filetype.size > 0 && filetype.extent() <= 0) {
        return Err(call.invalid(index, ERR_TYPE, text!("file-goes-backwards")));
    }
    Ok(())
}

/// The datatype at `index` must be made of the etype, unless one of them is plain bytes.
pub(super) fn warn_of_other_types(call: &mut Call, etype: &Datatype, datatype: &Datatype, index: usize) {
    let is_bytes = |datatype: &Datatype| datatype.leaf.is_some_and(|leaf| leaf.class == Class::Byte);
    if let Some((expected, found)) =
        first_difference(etype, datatype, datatype.size).filter(|_| !is_bytes(etype) && !is_bytes(datatype))
    {
        let [expected, found] = [expected, found].map(|scalar| Value::code(scalar.datatype.name));
        call.warn(call.about(
            Kind::TypeMismatch,
            index,
            text!("file-type-signature", expected = expected, found = found),
        ));
    }
}

fn set_view(call: &mut Call, file: File, view: View) -> Outcome {
    let claim = Claim {
        shown: Value::code(call.argument(2).spelling(call.world.program())),
        ..Claim::number("etype", view.etype.size as i64)
    };
    let state = file.state_mut(call);
    (state.view, state.position) = (view, 0);
    let context = state.comm.context;
    file.once_for_all(call, [claim], move |world| {
        world.file_positions.insert(context, 0);
        true
    })
}

fn hand_out_type(
    call: &mut Call,
    datatype: &Datatype,
    derived: Option<TypeState>,
    slot: Slot<Handle>,
) -> Outcome {
    let handle = match derived {
        Some(state) => call.new_handle(state),
        None => datatype.predefined.expect("it is not derived").handle,
    };
    slot.set(call, handle)
}

fn byte_offset(call: &Call, file: File, position: u64) -> u64 {
    let view = &file.state(call).view;
    view.byte_offset(position.saturating_mul(view.etype.size))
}

fn sought(call: &Call, file: File, present: u64, offset: i64, whence: i32) -> Outcome<u64> {
    let from = match whence {
        SEEK_SET => 0,
        SEEK_CUR => present,
        SEEK_END => file.state(call).view.end(file.length(call)),
        _ => return Err(call.invalid(2, ERR_ARG, text!("file-bad-whence", value = Value::plain(whence)))),
    };
    from.checked_add_signed(offset)
        .ok_or_else(|| call.invalid(1, ERR_ARG, text!("file-before-start", value = offset)))
}

/// It counts from where the position stands once all have arrived.
fn seek_shared(call: &mut Call, file: File, offset: i64, whence: i32) -> Outcome {
    file.together(
        call,
        [Claim::number("offset", offset), Claim::number("whence", whence.into())],
        move |call| {
            let present = *file.shared_position(call);
            let (position, context) =
                (sought(call, file, present, offset, whence)?, file.state(call).comm.context);
            file.once_for_all(call, [], move |world| {
                world.file_positions.insert(context, position);
                true
            })
        },
    )
}
