//! The C front end: source files in, typed bytecode with debug tables out.

pub mod bytecode;
