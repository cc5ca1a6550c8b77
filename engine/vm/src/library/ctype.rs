//! `ctype.h` in the C locale. A true result has the value that it has with gcc and glibc.

use super::cost::TRIVIAL;
use super::input::is_space;
use super::{Entry, int, plain};
use crate::Vm;
use crate::run::Flow;

pub const FUNCTIONS: &[Entry] = &[
    plain("isalnum", TRIVIAL, |vm| class(vm, 8, u8::is_ascii_alphanumeric)),
    plain("isalpha", TRIVIAL, |vm| class(vm, 1024, u8::is_ascii_alphabetic)),
    plain("isascii", TRIVIAL, |vm| class(vm, 1, u8::is_ascii)),
    plain("isblank", TRIVIAL, |vm| class(vm, 1, |byte| matches!(byte, b' ' | b'\t'))),
    plain("iscntrl", TRIVIAL, |vm| class(vm, 2, u8::is_ascii_control)),
    plain("isdigit", TRIVIAL, |vm| class(vm, 1, u8::is_ascii_digit)),
    plain("isgraph", TRIVIAL, |vm| class(vm, 32768, u8::is_ascii_graphic)),
    plain("islower", TRIVIAL, |vm| class(vm, 512, u8::is_ascii_lowercase)),
    plain("isprint", TRIVIAL, |vm| class(vm, 16384, |byte| matches!(byte, b' '..=b'~'))),
    plain("ispunct", TRIVIAL, |vm| class(vm, 4, u8::is_ascii_punctuation)),
    plain("isspace", TRIVIAL, |vm| class(vm, 8192, |byte| is_space(*byte))),
    plain("isupper", TRIVIAL, |vm| class(vm, 256, u8::is_ascii_uppercase)),
    plain("isxdigit", TRIVIAL, |vm| class(vm, 4096, u8::is_ascii_hexdigit)),
    plain("tolower", TRIVIAL, |vm| change(vm, u8::to_ascii_lowercase)),
    plain("toupper", TRIVIAL, |vm| change(vm, u8::to_ascii_uppercase)),
];

fn class(vm: &Vm, truth: u64, test: fn(&u8) -> bool) -> Flow<u64> {
    Ok(if u8::try_from(vm.int(0)).is_ok_and(|byte| test(&byte)) { truth } else { 0 })
}

fn change(vm: &Vm, change: fn(&u8) -> u8) -> Flow<u64> {
    Ok(u8::try_from(vm.int(0)).map_or(int(vm.int(0)), |byte| change(&byte).into()))
}
