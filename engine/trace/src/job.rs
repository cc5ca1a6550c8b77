//! Everything that decides a run. The same job always gives the same run.

use serde::{Deserialize, Serialize};

use crate::{Machine, Rank};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Job {
    /// Files named `*.h` or `*.hpp` are only included; the rest are compiled and linked.
    pub sources: Vec<SourceFile>,
    /// `-D` names and values.
    pub defines: Vec<(String, String)>,
    pub ranks: u32,
    pub machine: Machine,
    /// `argv[1..]`.
    pub arguments: Vec<String>,
    /// Rank 0's standard input. With `None` the run pauses and asks when the program reads.
    pub stdin: Option<Vec<u8>>,
    /// What the ranks' shared folder holds at the start.
    pub files: Vec<DataFile>,
    /// Sets the virtual calendar time and process ids, and so `srand(time(NULL))`.
    pub seed: u64,
    /// Carry on past an out-of-bounds access: reads give zero and writes are dropped.
    pub keep_going: bool,
    pub variation: Variation,
    pub limits: Limits,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SourceFile {
    pub name: String,
    pub text: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct DataFile {
    pub name: String,
    pub bytes: Vec<u8>,
}

/// Another behaviour that the MPI standard allows a library.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Variation {
    /// Every standard send is synchronous and every collective synchronises.
    pub no_buffering: bool,
    pub choices: Vec<Choice>,
}

/// Overrides the outcome of a [`Decision`](crate::Decision).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Choice {
    pub rank: Rank,
    pub number: u32,
    pub pick: u32,
}

/// Past any of these a run ends with a `limit` finding, except that the trace is only cut.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Limits {
    /// C operators, assignments and calls, with MPI's own work, over all ranks.
    pub steps: u64,
    /// Bytes that the ranks have touched, with messages on their way and files, over all ranks.
    pub memory: u64,
    /// Bytes written to stdout and stderr.
    pub output: u64,
    pub call_depth: u32,
    /// Messages sent and not yet received, and likewise live requests, over all ranks.
    pub queued_messages: u32,
    /// Records of detail kept in the trace.
    pub trace_records: u32,
}

impl Limits {
    pub const RANKS: u32 = 65_536;
    /// Bytes of source over all files.
    pub const SOURCE_BYTES: usize = 2 << 20;
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            steps: 2_000_000_000,
            memory: 1 << 30,
            output: 8 << 20,
            call_depth: 100_000,
            queued_messages: 1_000_000,
            trace_records: 2_000_000,
        }
    }
}

impl Job {
    /// One source file, `main.c`, on the default machine, with empty standard input.
    pub fn new(source: &str, ranks: u32) -> Self {
        Self {
            sources: vec![SourceFile { name: "main.c".into(), text: source.into() }],
            defines: Vec::new(),
            ranks,
            machine: Machine::default(),
            arguments: Vec::new(),
            stdin: Some(Vec::new()),
            files: Vec::new(),
            seed: 0,
            keep_going: false,
            variation: Variation::default(),
            limits: Limits::default(),
        }
    }
}
