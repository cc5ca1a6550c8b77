//! What came of a job.

use serde::{Deserialize, Serialize};

use crate::{DataFile, Finding, Place, Rank, Time, Trace};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Run {
    pub ending: Ending,
    /// When the last rank finished, or the run was ended.
    pub time: Time,
    /// In the order they arose, the compiler's first.
    pub findings: Vec<Finding>,
    /// In order of time.
    pub output: Vec<Chunk>,
    /// Files that the program created or changed.
    pub files: Vec<DataFile>,
    /// The first points at which MPI had a free choice, in the order they were settled.
    pub decisions: Vec<Decision>,
    pub trace: Trace,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ending {
    /// Every rank exited.
    Finished,
    /// An error ended the run.
    Failed,
    /// Nothing ran: the program does not compile, or the job was refused.
    NotStarted,
    /// The user stopped it.
    Stopped,
}

/// Whole lines that one rank wrote, or the unfinished line it flushed or left behind.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Chunk {
    pub time: Time,
    pub rank: Rank,
    pub stream: Stream,
    pub place: Place,
    pub bytes: Vec<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Stream {
    Stdout,
    Stderr,
}

/// A point at which the MPI standard allows more than one outcome.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Decision {
    pub rank: Rank,
    /// Counts this rank's decisions from 0, in the order of its calls.
    pub number: u32,
    pub kind: DecisionKind,
    pub place: Place,
    pub time: Time,
    pub taken: u32,
    /// The other picks that this run shows to be possible.
    pub alternatives: Vec<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum DecisionKind {
    /// Whose message a receive or probe from `MPI_ANY_SOURCE` takes; picks are world ranks.
    Sender,
    /// Which request `MPI_Waitany` or its kin returns; picks are indices into its array.
    Request,
}

/// How far a run that is still going has come.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    pub time: Time,
    pub steps: u64,
    pub messages: u64,
}

/// What rerunning a job in other legal ways brought to light.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Search {
    /// Only what the first run did not show; each has its `replay`.
    pub findings: Vec<Finding>,
    pub reruns: u32,
    /// Whether every alternative was tried within the budget.
    pub complete: bool,
}

impl Run {
    pub fn stream(&self, stream: Stream) -> Vec<u8> {
        let chunks = self.output.iter().filter(|chunk| chunk.stream == stream);
        chunks.flat_map(|chunk| chunk.bytes.iter().copied()).collect()
    }

    pub fn stdout(&self) -> String {
        String::from_utf8_lossy(&self.stream(Stream::Stdout)).into_owned()
    }
}
