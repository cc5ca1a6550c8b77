//! The collectives lab: one collective call, run with one algorithm or with two.

mod program;

use ranklab_net::collective::{Algorithm, Collective};
use ranklab_trace::{Job, Text, Trace, Value, text};

use super::fields;
use crate::collective::algorithm_title;

pub const MOST_RANKS: i64 = 64;
pub const MOST_COUNT: i64 = 65_536;

/// The fourteen collectives of the first MPI standard.
pub const CALLS: [(&str, Collective); 14] = [
    ("MPI_Barrier", Collective::Barrier),
    ("MPI_Bcast", Collective::Bcast),
    ("MPI_Gather", Collective::Gather),
    ("MPI_Gatherv", Collective::Gatherv),
    ("MPI_Scatter", Collective::Scatter),
    ("MPI_Scatterv", Collective::Scatterv),
    ("MPI_Allgather", Collective::Allgather),
    ("MPI_Allgatherv", Collective::Allgatherv),
    ("MPI_Alltoall", Collective::Alltoall),
    ("MPI_Alltoallv", Collective::Alltoallv),
    ("MPI_Reduce", Collective::Reduce),
    ("MPI_Allreduce", Collective::Allreduce),
    ("MPI_Reduce_scatter", Collective::ReduceScatter),
    ("MPI_Scan", Collective::Scan),
];

pub const OPERATIONS: [&str; 10] = [
    "MPI_SUM", "MPI_PROD", "MPI_MAX", "MPI_MIN", "MPI_LAND", "MPI_LOR", "MPI_LXOR", "MPI_BAND", "MPI_BOR",
    "MPI_BXOR",
];

/// Numbers are kept as they were typed.
#[derive(Clone, Debug, PartialEq)]
pub struct Setup {
    /// Index into [`CALLS`].
    pub call: usize,
    pub ranks: String,
    pub root: String,
    pub count: String,
    /// If empty, [`Setup::usual_counts`].
    pub counts: String,
    /// If empty, the blocks lie back to back.
    pub displacements: String,
    /// Index into [`OPERATIONS`].
    pub operation: usize,
    /// With `None` the library chooses.
    pub algorithm: Option<Algorithm>,
    /// The algorithm to run beside it.
    pub rival: Option<Algorithm>,
}

impl Default for Setup {
    fn default() -> Self {
        Self {
            call: CALLS.iter().position(|call| call.1 == Collective::Allreduce).unwrap_or(0),
            ranks: "4".into(),
            root: "0".into(),
            count: "2".into(),
            counts: String::new(),
            displacements: String::new(),
            operation: 0,
            algorithm: None,
            rival: None,
        }
    }
}

impl Setup {
    /// C statements take no time on its machine, so that all ranks call at once and only messages count.
    pub fn job(&self, algorithm: Option<Algorithm>) -> Result<Job, Text> {
        let ranks = self.rank_count()?;
        let mut job = Job::new(&program::write(self, ranks)?, ranks as u32);
        job.machine.operation = 0;
        let named = algorithm.map(|algorithm| (self.collective().name().into(), algorithm.name().into()));
        job.machine.algorithms.extend(named);
        Ok(job)
    }

    /// Keeps the algorithms that the new call has too. A comparison stays one, where there is a choice.
    pub fn set_call(&mut self, call: usize) {
        self.call = call;
        let offered = self.collective().algorithms();
        self.algorithm = self.algorithm.filter(|algorithm| offered.contains(algorithm));
        let other = offered[1..].last().copied();
        self.rival = self
            .rival
            .and_then(|rival| other.map(|other| if offered.contains(&rival) { rival } else { other }));
    }

    /// What there is to say about the runs of its algorithm and of its rival.
    pub fn remarks(&self, traces: &[&Trace]) -> Vec<Text> {
        let mut remarks = Vec::new();
        let mut times = Vec::new();
        for (trace, asked) in traces.iter().zip([self.algorithm, self.rival]) {
            let Some(record) = trace.collectives.first() else { continue };
            let used = trace.name(record.algorithm);
            if let Some(asked) = asked.filter(|asked| asked.name() != used) {
                let (asked, used, ranks) = (asked.title(), algorithm_title(used), trace.lanes.len());
                remarks.push(text!("layouts-fell-back", asked = asked, used = used, ranks = ranks));
            }
            let is_finished = trace.lanes.iter().all(|lane| lane.exit.is_some());
            times.extend(is_finished.then(|| (record.end - record.start, used)));
        }
        times.sort_unstable();
        if let [(shorter, winner), (longer, _)] = times[..] {
            remarks.push(match longer - shorter {
                0 => text!("layouts-as-fast"),
                lead => {
                    text!("layouts-faster", algorithm = algorithm_title(winner), time = Value::Time(lead))
                }
            });
        }
        remarks
    }

    pub fn function(&self) -> &'static str {
        CALLS[self.call].0
    }

    pub fn collective(&self) -> Collective {
        CALLS[self.call].1
    }

    pub fn has_root(&self) -> bool {
        use Collective::*;
        matches!(self.collective(), Bcast | Gather | Gatherv | Scatter | Scatterv | Reduce)
    }

    pub fn has_count(&self) -> bool {
        self.collective() != Collective::Barrier && !self.has_counts()
    }

    pub fn has_counts(&self) -> bool {
        self.has_displacements() || self.collective() == Collective::ReduceScatter
    }

    pub fn has_displacements(&self) -> bool {
        use Collective::*;
        matches!(self.collective(), Gatherv | Scatterv | Allgatherv | Alltoallv)
    }

    pub fn has_operation(&self) -> bool {
        use Collective::*;
        matches!(self.collective(), Reduce | Allreduce | ReduceScatter | Scan)
    }

    /// What the fields for counts and for displacements stand for while they are empty.
    pub fn placeholders(&self) -> [String; 2] {
        let ranks = self.rank_count().unwrap_or(0);
        [self.usual_counts(ranks), back_to_back(&self.read_counts(ranks).unwrap_or_default())]
            .map(|numbers| fields::joined(&numbers))
    }

    fn rank_count(&self) -> Result<i64, Text> {
        fields::number(&text!("layouts-ranks").into(), &self.ranks, 1..=MOST_RANKS)
    }

    /// Uneven, and small enough for every block to be read.
    fn usual_counts(&self, ranks: i64) -> Vec<i64> {
        let is_wide = matches!(self.collective(), Collective::Alltoallv | Collective::ReduceScatter);
        (0..ranks).map(|rank| 1 + rank % if is_wide { 2 } else { 3 }).collect()
    }

    fn read_counts(&self, ranks: i64) -> Result<Vec<i64>, Text> {
        one_per_rank(text!("layouts-counts"), &self.counts, self.usual_counts(ranks))
    }

    fn read_displacements(&self, counts: &[i64]) -> Result<Vec<i64>, Text> {
        one_per_rank(text!("layouts-displacements"), &self.displacements, back_to_back(counts))
    }
}

fn one_per_rank(label: Text, typed: &str, usual: Vec<i64>) -> Result<Vec<i64>, Text> {
    let field = Value::Text(label);
    match fields::list(&field, typed, 0..=MOST_COUNT)? {
        numbers if numbers.is_empty() => Ok(usual),
        numbers if numbers.len() == usual.len() => Ok(numbers),
        numbers => {
            Err(text!("layouts-one-per-rank", field = field, ranks = usual.len(), found = numbers.len()))
        }
    }
}

fn back_to_back(counts: &[i64]) -> Vec<i64> {
    counts.iter().scan(0, |end, count| Some(std::mem::replace(end, *end + count))).collect()
}
