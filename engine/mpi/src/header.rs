//! Writes `mpi.h` from the declarations of the functions and constants.

use std::fmt::Write;

use crate::api;
use crate::constants::constants;
use crate::objects::datatype::{MPI_LB, MPI_UB};

/// Standard functions that Ranklab does not run. They are declared, so that calling one is
/// `unsupported` and not a mistake.
const UNSUPPORTED: &str = include_str!("../include/unsupported.txt");

/// The profiling interface doubles the header, so it is only there for a program that asks for it.
pub fn header(with_profiling_names: bool) -> String {
    let mut text = format!("#pragma once\n#define MPI_INCLUDED\n{}", include_str!("../include/mpi.h"));
    let mut line = |line: std::fmt::Arguments| writeln!(text, "{line}").expect("a string takes any text");
    for constant in constants() {
        line(format_args!("#define {} {}", constant.name, constant.value));
    }
    for marker in [&MPI_LB, &MPI_UB] {
        line(format_args!(
            "enum {{ {}{} = {:#x} }};",
            marker.name,
            deprecation(Some("MPI_Type_create_resized")),
            marker.handle
        ));
    }
    for function in api::functions() {
        let prototype = function.prototype();
        line(format_args!("{prototype}{};", deprecation(function.successor)));
        if with_profiling_names {
            line(format_args!("{};", prototype.replacen(function.name, &format!("P{}", function.name), 1)));
        }
    }
    for name in UNSUPPORTED.split_whitespace() {
        line(format_args!("int {name}();"));
    }
    text
}

fn deprecation(successor: Option<&str>) -> String {
    successor.map(|successor| format!(" __attribute__((deprecated(\"{successor}\")))")).unwrap_or_default()
}
