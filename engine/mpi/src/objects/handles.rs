//! One rank's handles. A handle's number is not used again, so a stale copy is known to be stale.

use std::collections::{BTreeMap, VecDeque};

use super::comm::{CommState, WORLD};
use super::datatype::TypeState;
use super::errhandler::UserErrhandler;
use super::extras::Keyval;
use super::file::FileState;
use super::group::SharedGroup;
use super::info::Info;
use super::op::UserOp;
use super::request::UserRequest;
use super::window::WinState;
use crate::transport::ProbedMessage;
use crate::world::Origin;

pub type Handle = u32;

/// Bits 26 to 29 of a handle, numbered as MPICH does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HandleKind {
    Comm = 1,
    Group = 2,
    Datatype = 3,
    File = 4,
    Errhandler = 5,
    Op = 6,
    Info = 7,
    Window = 8,
    Keyval = 9,
    Request = 11,
    Message = 12,
}

const KIND_SHIFT: u32 = 26;
const SERIAL_MASK: u32 = (1 << KIND_SHIFT) - 1;
const MADE_BY_PROGRAM: u32 = 0xc000_0000;
const FREES_REMEMBERED: usize = 16;

/// Each kind with its C type, its null handle and the call that frees it.
const KINDS: [(HandleKind, [&str; 3]); 11] = [
    (HandleKind::Comm, ["MPI_Comm", "MPI_COMM_NULL", "MPI_Comm_free"]),
    (HandleKind::Group, ["MPI_Group", "MPI_GROUP_NULL", "MPI_Group_free"]),
    (HandleKind::Datatype, ["MPI_Datatype", "MPI_DATATYPE_NULL", "MPI_Type_free"]),
    (HandleKind::File, ["MPI_File", "MPI_FILE_NULL", "MPI_File_close"]),
    (HandleKind::Errhandler, ["MPI_Errhandler", "MPI_ERRHANDLER_NULL", "MPI_Errhandler_free"]),
    (HandleKind::Op, ["MPI_Op", "MPI_OP_NULL", "MPI_Op_free"]),
    (HandleKind::Info, ["MPI_Info", "MPI_INFO_NULL", "MPI_Info_free"]),
    (HandleKind::Window, ["MPI_Win", "MPI_WIN_NULL", "MPI_Win_free"]),
    (HandleKind::Keyval, ["int", "MPI_KEYVAL_INVALID", "MPI_Comm_free_keyval"]),
    (HandleKind::Request, ["MPI_Request", "MPI_REQUEST_NULL", "MPI_Request_free"]),
    (HandleKind::Message, ["MPI_Message", "MPI_MESSAGE_NULL", "MPI_Mrecv"]),
];

impl HandleKind {
    pub fn of(handle: Handle) -> Option<Self> {
        KINDS.iter().map(|(kind, _)| *kind).find(|kind| *kind as u32 == handle >> KIND_SHIFT & 15)
    }

    pub const fn null(self) -> Handle {
        match self {
            Self::File => 0,
            Self::Message => Self::Request.null(),
            _ => (self as u32) << KIND_SHIFT,
        }
    }

    pub fn c_type(self) -> &'static str {
        self.names()[0]
    }

    pub fn null_name(self) -> &'static str {
        self.names()[1]
    }

    pub fn freed_by(self) -> &'static str {
        self.names()[2]
    }

    fn names(self) -> [&'static str; 3] {
        KINDS.iter().find(|(kind, _)| *kind == self).expect("every kind is listed").1
    }
}

/// What a handle can stand for.
pub trait Managed: Sized {
    const KIND: HandleKind;
    fn wrap(self) -> Object;
    fn view(object: &Object) -> Option<&Self>;
    fn view_mut(object: &mut Object) -> Option<&mut Self>;
}

macro_rules! objects {
    ($($kind:ident($state:ty),)+) => {
        #[derive(Clone)]
        pub enum Object { $($kind($state)),+ }

        $(impl Managed for $state {
            const KIND: HandleKind = HandleKind::$kind;

            fn wrap(self) -> Object {
                Object::$kind(self)
            }

            fn view(object: &Object) -> Option<&Self> {
                if let Object::$kind(state) = object { Some(state) } else { None }
            }

            fn view_mut(object: &mut Object) -> Option<&mut Self> {
                if let Object::$kind(state) = object { Some(state) } else { None }
            }
        })+
    };
}

objects! {
    Comm(CommState),
    Datatype(TypeState),
    Errhandler(UserErrhandler),
    File(FileState),
    Group(SharedGroup),
    Info(Info),
    Keyval(Keyval),
    Message(ProbedMessage),
    Op(UserOp),
    Request(UserRequest),
    Window(WinState),
}

#[derive(Clone)]
pub struct Entry {
    pub object: Object,
    /// `None` for a predefined object.
    pub made: Option<Origin>,
}

#[derive(Clone)]
pub struct Handles {
    /// `MPI_COMM_WORLD` and `MPI_COMM_SELF`. Most programs use no other, and so need no map.
    first_comms: [Entry; 2],
    entries: BTreeMap<Handle, Entry>,
    serial: u32,
    recently_freed: VecDeque<(Handle, Origin)>,
}

impl Handles {
    pub fn new(world: CommState, alone: CommState) -> Self {
        let first_comms = [world, alone].map(|state| Entry { object: state.wrap(), made: None });
        Self { first_comms, entries: BTreeMap::new(), serial: 0, recently_freed: VecDeque::new() }
    }

    pub fn insert<T: Managed>(&mut self, state: T, made: Origin) -> Handle {
        let handle = loop {
            self.serial = self.serial.wrapping_add(1);
            let handle = MADE_BY_PROGRAM | (T::KIND as u32) << KIND_SHIFT | self.serial & SERIAL_MASK;
            if !self.entries.contains_key(&handle) {
                break handle;
            }
        };
        self.entries.insert(handle, Entry { object: state.wrap(), made: Some(made) });
        handle
    }

    #[inline(always)]
    fn entry(&self, handle: Handle) -> Option<&Entry> {
        self.first_comms.get(seat(handle)).or_else(|| self.entries.get(&handle))
    }

    #[inline]
    pub fn get<T: Managed>(&self, handle: Handle) -> Option<&T> {
        T::view(&self.entry(handle)?.object)
    }

    pub fn get_mut<T: Managed>(&mut self, handle: Handle) -> Option<&mut T> {
        let first = self.first_comms.get_mut(seat(handle));
        T::view_mut(&mut first.or_else(|| self.entries.get_mut(&handle))?.object)
    }

    pub fn made(&self, handle: Handle) -> Option<Origin> {
        self.entry(handle)?.made
    }

    pub fn contains(&self, handle: Handle) -> bool {
        self.entry(handle).is_some()
    }

    pub fn remove(&mut self, handle: Handle, by: Origin) -> Option<Entry> {
        let entry = self.entries.remove(&handle)?;
        if self.recently_freed.len() == FREES_REMEMBERED {
            self.recently_freed.pop_front();
        }
        self.recently_freed.push_back((handle, by));
        Some(entry)
    }

    pub fn was_freed(&self, handle: Handle) -> bool {
        handle & MADE_BY_PROGRAM == MADE_BY_PROGRAM
            && (1..=self.serial).contains(&(handle & SERIAL_MASK))
            && !self.contains(handle)
    }

    pub fn freed_by(&self, handle: Handle) -> Option<Origin> {
        self.recently_freed.iter().find(|(freed, _)| *freed == handle).map(|(_, by)| *by)
    }

    /// Those that the program has made.
    pub fn of_kind(&self, kind: HandleKind) -> impl Iterator<Item = (Handle, &Entry)> {
        let first = MADE_BY_PROGRAM | (kind as u32) << KIND_SHIFT;
        self.entries.range(first..=first | SERIAL_MASK).map(|(handle, entry)| (*handle, entry))
    }

    pub fn iter(&self) -> impl Iterator<Item = (Handle, &Entry)> {
        let first = (WORLD..).zip(&self.first_comms);
        first.chain(self.entries.iter().map(|(handle, entry)| (*handle, entry)))
    }
}

/// Its index among the first communicators, or one beyond them.
#[inline(always)]
fn seat(handle: Handle) -> usize {
    handle.wrapping_sub(WORLD) as usize
}
