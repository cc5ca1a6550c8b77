//! The C library. Each module has a table of its functions, with what each costs.

mod arguments;
mod calendar;
mod callbacks;
mod clocks;
mod complex;
mod conversion;
mod ctype;
mod errno;
mod getopt;
mod heap;
mod input;
mod math;
mod numbers;
mod posix;
mod printf;
mod process;
mod random;
mod scanf;
mod stdio;
mod streams;
mod string;

use std::collections::BTreeMap;

use ranklab_trace::Place;

use crate::Vm;
use crate::memory::Owner;
use crate::run::{Flow, State};
use crate::system::World;

/// Operations that a function costs, on top of the one for its call.
mod cost {
    pub const TRIVIAL: u32 = 0;
    pub const LIGHT: u32 = 5;
    pub const HEAVY: u32 = 20;
    pub const INPUT_OUTPUT: u32 = 50;
    /// Work on strings, memory and files costs one more for each this many bytes.
    pub const BYTES_PER_OPERATION: u64 = 8;
}

/// The fuel that a library call takes beyond its operations.
const PLAIN_EFFORT: u64 = 24;
const SYSTEM_EFFORT: u64 = 64;

const TABLES: &[&[Entry]] = &[
    printf::FUNCTIONS,
    heap::FUNCTIONS,
    string::FUNCTIONS,
    stdio::FUNCTIONS,
    process::FUNCTIONS,
    numbers::FUNCTIONS,
    random::FUNCTIONS,
    clocks::FUNCTIONS,
    scanf::FUNCTIONS,
    callbacks::FUNCTIONS,
    math::ON_NUMBERS,
    math::OTHERS,
    ctype::FUNCTIONS,
    errno::FUNCTIONS,
    calendar::FUNCTIONS,
    getopt::FUNCTIONS,
    posix::FUNCTIONS,
    complex::FUNCTIONS,
];

pub struct Entry {
    pub name: &'static str,
    pub cost: u32,
    pub run: Run,
}

/// A function of one number is given it twice.
pub type MathFunction = fn(f64, f64) -> f64;

#[derive(Clone, Copy)]
pub enum Run {
    Plain(fn(&mut Vm) -> Flow<u64>),
    /// Waits for the host to say when it happens.
    System(fn(&mut Vm, &mut World) -> Flow<u64>),
    /// Calls the program back, and finishes the call by itself.
    Steps(fn(&mut Vm) -> Flow),
    Math(MathFunction),
}

/// The library's state in one rank.
#[derive(Clone, Default, Hash)]
pub struct Library {
    running: Option<&'static str>,
    /// Objects of the library's own that the program can reach, such as `errno`.
    buffers: BTreeMap<String, u64>,
    streams: streams::Streams,
    callbacks: callbacks::Callbacks,
    generators: random::Generators,
    /// Where `strtok` goes on.
    next_token: u64,
    /// How far `getopt` is into a group of short options.
    option_letter: usize,
    pub guest_result: u64,
}

impl Library {
    /// The function that is being called.
    pub fn running(&self) -> Option<&'static str> {
        self.running
    }
}

pub fn find(name: &str) -> Option<&'static Entry> {
    TABLES.iter().flat_map(|table| table.iter()).find(|entry| entry.name == name)
}

const fn plain(name: &'static str, cost: u32, function: fn(&mut Vm) -> Flow<u64>) -> Entry {
    Entry { name, cost, run: Run::Plain(function) }
}

const fn system(name: &'static str, cost: u32, function: fn(&mut Vm, &mut World) -> Flow<u64>) -> Entry {
    Entry { name, cost, run: Run::System(function) }
}

/// An `int` as a register holds it.
fn int(value: i32) -> u64 {
    value as u64
}

/// -1: `EOF`, and what most calls return when they fail.
const FAILED: u64 = u64::MAX;

impl Vm {
    pub(crate) fn call_library(&mut self, entry: &'static Entry) {
        self.charge(entry.cost.into());
        let outcome = match entry.run {
            Run::Math(function) => self.call_math(function).map(|result| self.finish_call(result)),
            Run::Plain(function) => self.as_library(entry, function).map(|result| self.finish_call(result)),
            Run::Steps(function) => self.as_library(entry, function),
            Run::System(_) => {
                self.effort += SYSTEM_EFFORT;
                self.state = State::InSystem(entry);
                Ok(())
            }
        };
        if let Err(trap) = outcome {
            self.fail(trap, Some(entry.name));
        }
    }

    pub(crate) fn as_library<T>(&mut self, entry: &Entry, function: impl FnOnce(&mut Vm) -> T) -> T {
        self.effort += PLAIN_EFFORT;
        self.library.running = Some(entry.name);
        let result = function(self);
        self.library.running = None;
        result
    }

    /// A new object that lasts for the whole run.
    pub(crate) fn library_object(&mut self, bytes: &[u8]) -> Flow<u64> {
        let address = self.memory.create(Owner::Library, bytes.len() as u64, true, Place::default())?;
        self.memory.write_bytes(address, bytes)?;
        Ok(address)
    }

    /// The library's object of this name, which starts with these bytes.
    fn buffer(&mut self, name: &str, initial: &[u8]) -> Flow<u64> {
        if let Some(address) = self.library.buffers.get(name) {
            return Ok(*address);
        }
        let address = self.library_object(initial)?;
        self.library.buffers.insert(name.into(), address);
        Ok(address)
    }

    /// A lasting copy of a fixed text, the same one each time.
    fn constant_text(&mut self, text: &str) -> Flow<u64> {
        self.buffer(&format!("\"{text}"), &[text.as_bytes(), &[0]].concat())
    }

    fn charge_bytes(&mut self, bytes: u64) {
        self.charge(bytes / cost::BYTES_PER_OPERATION);
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_function_is_declared_in_a_header() {
        let declared = |name: &&str| {
            let spellings = [format!(" {name}("), format!("*{name}(")];
            crate::HEADERS.iter().any(|(_, text)| spellings.iter().any(|spelling| text.contains(spelling)))
        };
        let names = super::TABLES.iter().flat_map(|table| table.iter()).map(|entry| entry.name);
        assert_eq!(names.filter(|name| !declared(name)).collect::<Vec<_>>(), [""; 0]);
    }
}
