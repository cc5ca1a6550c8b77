//! MPI-IO on the folder in memory: opening, closing and sizing files. The machine has no disk model, so
//! only the synchronisation of a collective call takes time.
//!
//! Errors are returned to the program, as the standard says. Few programs look, so as long as one has chosen
//! no handler, a call that is wrong in itself gets a warning as well.

mod transfers;
mod views;

use std::rc::Rc;

use ranklab_trace::{Severity, Text};
pub use transfers::FUNCTIONS as TRANSFERS;
pub use views::FUNCTIONS as VIEWS;

use super::binding::prelude::*;
use super::communicators::require_intra;
use super::errors::{ErrhandlerIn, ErrhandlerOut, create_errhandler, hand_out_errhandler, raise};
use super::groups::{GroupOut, hand_out_group};
use super::info::{InfoIn, InfoOut, bounded_text};
use crate::collective::Claim;
use crate::objects::comm::Comm;
use crate::objects::errhandler::{Errhandler, Scope};
use crate::objects::file::{FileState, View};
use crate::objects::handles::{Handle, HandleKind};
use crate::objects::info::Info;
use crate::world::World;

const LONGEST_NAME: i32 = 4096;
const ACCESS_MODES: i32 = MODE_RDONLY | MODE_WRONLY | MODE_RDWR;
const OTHER_MODES: i32 =
    MODE_CREATE | MODE_EXCL | MODE_DELETE_ON_CLOSE | MODE_UNIQUE_OPEN | MODE_APPEND | MODE_SEQUENTIAL;

role!(FileIn: "MPI_File" In -> File = |call, index| File::at(call, index, call.raw(index)),
    scope = |call, index| Ok(scope(call, call.raw(index))));
role!(
    /// `None` is `MPI_FILE_NULL`.
    FileOrNull: "MPI_File" In -> Option<File> = |call, index| (call.raw(index) != 0).then(|| FileIn::decode(call, index)).transpose(),
    scope = |call, index| Ok(scope(call, call.raw(index)))
);
role!(FileOut: "MPI_File *" Out -> Slot<u64> = Slot::writable);
role!(FileInOut: "MPI_File *" InOut -> Slot<u64> = Slot::writable, scope = |call, index| {
    let mut bytes = [0; 8];
    call.memory().read_bytes(call.raw(index), &mut bytes).map_err(|error| call.bad_access(error))?;
    Ok(scope(call, u64::from_le_bytes(bytes)))
});
role!(Openers: "MPI_Comm" In -> CommRef = CommIn::decode, scope = |call, _| Ok(scope(call, 0)));
role!(FileName: "const char *" In -> Rc<str> = file_name, scope = |call, _| Ok(scope(call, 0)));
role!(Offset: "MPI_Offset" In -> u64 = |call, index| {
    call.non_negative(index, call.raw(index) as i64).map_err(|failure| failure.with_class(ERR_ARG))
});
role!(OffsetOut: "MPI_Offset *" Out -> Slot<u64> = Slot::writable);
role!(HandlerFunction: "MPI_File_errhandler_function *" In -> u64 = |call, index| Ok(call.raw(index)));

functions! { FUNCTIONS, "files", call;
    MPI_File_open(comm: Openers, filename: FileName, amode: Int, _info: InfoIn, fh: FileOut) => open(call, &comm, filename, amode, fh);
    MPI_File_close(fh: FileInOut) => close(call, fh);
    MPI_File_delete(filename: FileName, _info: InfoIn) =>
        if call.world.system.folder_mut().remove(&filename) { Ok(()) } else { Err(refusal(call, ERR_NO_SUCH_FILE, &filename)) };
    MPI_File_get_size(fh: FileIn, size: OffsetOut) => size.set(call, fh.length(call));
    MPI_File_set_size(fh: FileIn, size: Offset) => resize(call, fh, size, |_, size| size);
    MPI_File_preallocate(fh: FileIn, size: Offset) => resize(call, fh, size, u64::max);
    MPI_File_sync(fh: FileIn) => fh.together(call, [], |_| Ok(()));
    MPI_File_get_amode(fh: FileIn, amode: IntOut) => amode.set(call, fh.state(call).mode);
    MPI_File_get_group(fh: FileIn, group: GroupOut) => hand_out_group(call, fh.state(call).comm.group.clone(), group);
    MPI_File_set_info(fh: FileIn, _info: InfoIn) => fh.together(call, [], |_| Ok(()));
    MPI_File_get_info(_fh: FileIn, info_used: InfoOut) => call.hand_out_info(info_used, Info::default());
    MPI_File_set_atomicity(fh: FileIn, flag: Int) => {
        fh.state_mut(call).is_atomic = flag != 0;
        fh.together(call, [Claim::number("flag", (flag != 0).into())], |_| Ok(()))
    };
    MPI_File_get_atomicity(fh: FileIn, flag: IntOut) => flag.set(call, fh.state(call).is_atomic.into());
    MPI_File_set_errhandler(file: FileOrNull, errhandler: ErrhandlerIn) => {
        match file {
            Some(file) => file.state_mut(call).errhandler = Some(errhandler),
            None => call.process_mut().files.errhandler = Some(errhandler),
        }
        Ok(())
    };
    MPI_File_get_errhandler(_file: FileOrNull, errhandler: ErrhandlerOut) => hand_out_errhandler(call, call.scope()?.errhandler, errhandler);
    MPI_File_create_errhandler(file_errhandler_fn: HandlerFunction, errhandler: ErrhandlerOut) =>
        create_errhandler(call, file_errhandler_fn, errhandler);
    MPI_File_call_errhandler(_fh: FileOrNull, errorcode: Int) => raise(call, errorcode);
}

/// A file argument that has been checked.
#[derive(Clone, Copy)]
pub struct File(Handle);

impl File {
    fn at(call: &Call, index: usize, handle: u64) -> Outcome<Self> {
        if let Some((place, reason)) = call.process().files.failed_open.as_deref().filter(|_| handle == 0) {
            let failure = call.invalid(index, ERR_FILE, text!("file-not-open", reason = reason.clone()));
            return Err(failure.map(|finding| finding.label(*place, text!("file-label-failed"))));
        }
        call.lookup::<FileState>(index, handle as Handle).map(|_| Self(handle as Handle))
    }

    fn state<'c>(self, call: &'c Call) -> &'c FileState {
        call.process().handles.get(self.0).expect("its role has found it")
    }

    fn state_mut<'c>(self, call: &'c mut Call) -> &'c mut FileState {
        call.process_mut().handles.get_mut(self.0).expect("its role has found it")
    }

    fn length(self, call: &Call) -> u64 {
        call.world.system.folder().len(&self.state(call).name)
    }

    fn shared_position<'c>(self, call: &'c mut Call) -> &'c mut u64 {
        let context = self.state(call).comm.context;
        call.world.file_positions.entry(context).or_default()
    }

    /// Waits until all who opened the file have made the same call.
    fn together(
        self,
        call: &mut Call,
        claims: impl IntoIterator<Item = Claim>,
        then: impl Fn(&mut Call) -> Outcome + 'static,
    ) -> Outcome {
        let barrier = call.start_barrier(&self.state(call).comm.clone(), claims)?;
        call.wait_for_collective(barrier, then)
    }

    /// The same, with a change that is made once for all, before any of them returns. It says whether there was room.
    fn once_for_all(
        self,
        call: &mut Call,
        claims: impl IntoIterator<Item = Claim>,
        change: impl Fn(&mut World) -> bool + 'static,
    ) -> Outcome {
        let FileState { comm, name, .. } = self.state(call).clone();
        let then = move |call: &mut Call, done: &bool| if *done { Ok(()) } else { Err(no_room(call, &name)) };
        call.agree(&comm, claims, (), move |world, _| change(world), then)
    }

    fn check_access(self, call: &Call, access: Access) -> Outcome {
        let state = self.state(call);
        let (class, text) = match access {
            Access::Read if state.mode & MODE_WRONLY != 0 => (ERR_ACCESS, text!("file-write-only")),
            Access::Write if state.mode & MODE_RDONLY != 0 => (ERR_READ_ONLY, text!("file-read-only")),
            _ => return Ok(()),
        };
        Err(call
            .invalid(0, class, text)
            .map(|finding| finding.label(state.opened.place, text!("file-label-opened"))))
    }
}

/// The handler that the program has chosen for the file, or for `MPI_FILE_NULL` if there is no such file.
fn chosen_handler(call: &Call, handle: Handle) -> Option<Errhandler> {
    call.process()
        .handles
        .get::<FileState>(handle)
        .map_or(call.process().files.errhandler, |state| state.errhandler)
}

fn scope(call: &Call, handle: u64) -> Scope {
    let handle =
        Some(handle as Handle).filter(|handle| call.process().handles.get::<FileState>(*handle).is_some());
    let handle = handle.unwrap_or(HandleKind::File.null());
    Scope { handle, errhandler: chosen_handler(call, handle).unwrap_or(Errhandler::Return), peers: 0 }
}

impl Call<'_> {
    /// The call is about to return an error. Whether a file exists is something that programs do ask.
    pub fn warn_if_unheeded(&mut self, scope: Scope, class: i32, finding: &Finding) {
        let is_file =
            scope.handle == HandleKind::File.null() || HandleKind::of(scope.handle) == Some(HandleKind::File);
        if is_file
            && chosen_handler(self, scope.handle).is_none()
            && !matches!(class, ERR_NO_SUCH_FILE | ERR_FILE_EXISTS)
        {
            self.warn(finding.clone().with_severity(Severity::Warning).note(text!("file-error-returned")));
        }
    }
}

fn file_name(call: &mut Call, index: usize) -> Outcome<Rc<str>> {
    Ok(String::from_utf8_lossy(&bounded_text(call, index, 1, LONGEST_NAME, ERR_BAD_FILE)?).into())
}

fn reason(class: i32, name: &str) -> Text {
    let name = Value::code(name);
    if class == ERR_NO_SUCH_FILE {
        text!("file-missing", name = name)
    } else {
        text!("file-exists", name = name)
    }
}

/// The file is missing, or is there already.
fn refusal(call: &Call, class: i32, name: &str) -> Failure {
    let text =
        text!("file-refused", function = Value::code(call.function().name), reason = reason(class, name));
    Failure::new(class, Finding::new(Kind::InvalidArgument, text).at(call.place()))
}

fn no_room(call: &Call, name: &str) -> Failure {
    let text = text!(
        "file-too-large",
        name = Value::code(name),
        limit = Value::Bytes(ranklab_vm::Folder::MOST_BYTES)
    );
    Finding::new(Kind::Limit, text).at(call.place()).into()
}

fn check_mode(call: &Call, mode: i32) -> Outcome {
    let case = if (mode & ACCESS_MODES).count_ones() != 1 || mode & !(ACCESS_MODES | OTHER_MODES) != 0 {
        "access"
    } else if mode & MODE_RDONLY != 0 && mode & (MODE_CREATE | MODE_EXCL) != 0 {
        "create"
    } else if mode & MODE_RDWR != 0 && mode & MODE_SEQUENTIAL != 0 {
        "sequential"
    } else {
        return Ok(());
    };
    Err(call.invalid(call.index_of("amode"), ERR_AMODE, text!("file-bad-mode", case = Value::variant(case))))
}

fn open(call: &mut Call, comm: &CommRef, name: Rc<str>, mode: i32, slot: Slot<u64>) -> Outcome {
    slot.set(call, HandleKind::File.null().into())?;
    require_intra(call, comm)?;
    check_mode(call, mode)?;
    let key = Claim::numbers("filename", name.trim_start_matches("./").bytes().map(Into::into));
    let claims = [Claim { shown: Value::code(&name), ..key }, Claim::number("amode", mode.into())];
    let (wanted, group, seat) = (name.clone(), comm.group.clone(), comm.rank);
    let decide = move |world: &mut World, _: &[&()]| {
        let folder = world.system.folder_mut();
        match (folder.exists(&wanted), mode & MODE_CREATE != 0) {
            (false, false) => return Err(ERR_NO_SUCH_FILE),
            (true, true) if mode & MODE_EXCL != 0 => return Err(ERR_FILE_EXISTS),
            _ => folder.create(&wanted).map_err(|_| ERR_NO_SPACE)?,
        }
        let (position, context) =
            (if mode & MODE_APPEND == 0 { 0 } else { folder.len(&wanted) }, world.new_context());
        world.file_positions.insert(context, position);
        Ok((context, position))
    };
    call.agree(comm, claims, (), decide, move |call, outcome| {
        let (context, position) = match *outcome {
            Ok(opened) => opened,
            Err(ERR_NO_SPACE) => return Err(no_room(call, &name)),
            Err(class) => {
                call.process_mut().files.failed_open = Some(Box::new((call.place(), reason(class, &name))));
                return Err(refusal(call, class, &name));
            }
        };
        let (comm, opened) = (Rc::new(Comm::intra(context, group.clone(), seat)), call.origin());
        let files = &mut call.process_mut().files;
        files.failed_open = None;
        let (name, view, errhandler) = (name.clone(), View::default(), files.errhandler);
        let handle = call.new_handle(FileState {
            name,
            comm,
            opened,
            mode,
            view,
            position,
            is_atomic: false,
            errhandler,
        });
        slot.set(call, handle.into())
    })
}

fn close(call: &mut Call, slot: Slot<u64>) -> Outcome {
    let handle = slot.get(call)?;
    let file = File::at(call, slot.index, handle)?;
    let FileState { name, comm, mode, .. } = file.state(call).clone();
    let context = comm.context;
    let decide = move |world: &mut World, _: &[&()]| {
        world.file_positions.remove(&context);
        if mode & MODE_DELETE_ON_CLOSE != 0 {
            world.system.folder_mut().remove(&name);
        }
    };
    call.agree(&comm, [], (), decide, move |call, ()| {
        call.world.meetings.forget(context, call.rank);
        call.free_handle(file.0);
        slot.set(call, HandleKind::File.null().into())
    })
}

/// `length` gives the new length, from the old one and the size that is asked for.
fn resize(call: &mut Call, file: File, size: u64, length: fn(u64, u64) -> u64) -> Outcome {
    file.check_access(call, Access::Write)?;
    let name = file.state(call).name.clone();
    file.once_for_all(call, [Claim::number("size", size as i64)], move |world| {
        let old = world.system.folder().len(&name);
        let is_done = world.system.folder_mut().set_len(&name, length(old, size)).is_ok();
        world.budget.charge_bytes(if is_done { size.saturating_sub(old) } else { 0 });
        is_done
    })
}
