//! `errno` and its messages, which are part of a program's output and so are Linux's.

use ranklab_cc::bytecode::Scalar;

use super::cost::{INPUT_OUTPUT, LIGHT, TRIVIAL};
use super::streams::STDERR;
use super::{Entry, int, plain, system};
use crate::Vm;
use crate::run::Flow;

pub const NO_FILE: i32 = 2;
pub const BAD_FILE: i32 = 9;
pub const NO_MEMORY: i32 = 12;
pub const EXISTS: i32 = 17;
pub const INVALID: i32 = 22;
pub const TOO_MANY_FILES: i32 = 24;
pub const CANNOT_SEEK: i32 = 29;
pub const DOMAIN: i32 = 33;
pub const RANGE: i32 = 34;

pub const FUNCTIONS: &[Entry] = &[
    plain("__errno_location", TRIVIAL, location),
    plain("strerror", LIGHT, |vm| vm.constant_text(&message(vm.int(0)))),
    system("perror", INPUT_OUTPUT, |vm, world| {
        let mut line = if vm.word(0) == 0 { Vec::new() } else { vm.text(0)? };
        let separator = if line.is_empty() { "" } else { ": " };
        line.extend(format!("{separator}{}\n", vm.error_message()?).bytes());
        vm.put(world, STDERR, &line).map(|_| 0)
    }),
];

impl Vm {
    /// Sets `errno`, and passes on the result that tells of it.
    pub(super) fn fail_with<T>(&mut self, error: i32, result: T) -> Flow<T> {
        let address = location(self)?;
        self.store(Scalar::I32, address, int(error).into()).map(|()| result)
    }

    pub(super) fn error_message(&mut self) -> Flow<String> {
        let address = location(self)?;
        Ok(message(self.fetch(Scalar::I32, address)? as i32))
    }
}

fn location(vm: &mut Vm) -> Flow<u64> {
    vm.buffer("errno", &[0; 4])
}

fn message(error: i32) -> String {
    match error {
        0 => "Success",
        1 => "Operation not permitted",
        NO_FILE => "No such file or directory",
        4 => "Interrupted system call",
        5 => "Input/output error",
        BAD_FILE => "Bad file descriptor",
        11 => "Resource temporarily unavailable",
        NO_MEMORY => "Cannot allocate memory",
        13 => "Permission denied",
        14 => "Bad address",
        16 => "Device or resource busy",
        EXISTS => "File exists",
        20 => "Not a directory",
        21 => "Is a directory",
        INVALID => "Invalid argument",
        TOO_MANY_FILES => "Too many open files",
        28 => "No space left on device",
        CANNOT_SEEK => "Illegal seek",
        DOMAIN => "Numerical argument out of domain",
        RANGE => "Numerical result out of range",
        38 => "Function not implemented",
        _ => return format!("Unknown error {error}"),
    }
    .into()
}
