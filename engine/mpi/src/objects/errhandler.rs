//! What happens when an MPI call fails.

use super::handles::Handle;

pub const ERRORS_ARE_FATAL: Handle = 0x5400_0000;
pub const ERRORS_RETURN: Handle = 0x5400_0001;
pub const ERRORS_ABORT: Handle = 0x5400_0003;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Errhandler {
    Fatal,
    Abort,
    Return,
    /// The address of the program's function.
    Function(u64),
}

/// What the handle of one of the program's own handlers stands for.
#[derive(Clone)]
pub struct UserErrhandler {
    pub function: u64,
    /// How often the program has been given this handle and has not freed it.
    pub references: u64,
}

/// The object that a call works on: it decides which ranks exist and who handles errors.
#[derive(Clone, Copy, Debug)]
pub struct Scope {
    pub handle: Handle,
    pub errhandler: Errhandler,
    pub peers: u32,
}

impl Errhandler {
    pub fn predefined(handle: Handle) -> Option<Self> {
        match handle {
            ERRORS_ARE_FATAL => Some(Self::Fatal),
            ERRORS_RETURN => Some(Self::Return),
            ERRORS_ABORT => Some(Self::Abort),
            _ => None,
        }
    }

    pub fn ends_run(self) -> bool {
        matches!(self, Self::Fatal | Self::Abort)
    }
}
