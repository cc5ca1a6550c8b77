//! What a schedule needs to know of a collective call.

use std::rc::Rc;

use super::{Area, Slice};

#[derive(Clone, Debug)]
pub struct Shape {
    pub collective: Collective,
    pub rank: u32,
    pub size: u32,
    /// Ignored by collectives that have none.
    pub root: u32,
    /// The block or blocks that this rank sends. For a broadcast or a reduction, the whole vector.
    pub send: Blocks,
    /// Likewise what it receives, except that a reduce-scatter lists every rank's share.
    pub receive: Blocks,
    pub unit_bytes: u64,
    pub commutative: bool,
    pub user_operation: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Collective {
    Barrier,
    Bcast,
    Gather,
    Gatherv,
    Scatter,
    Scatterv,
    Allgather,
    Allgatherv,
    Alltoall,
    /// Also `MPI_Alltoallw`.
    Alltoallv,
    Reduce,
    Allreduce,
    /// Also `MPI_Reduce_scatter_block`.
    ReduceScatter,
    Scan,
    Exscan,
}

/// The lengths of blocks that lie one after another.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Blocks {
    Equal(u64),
    /// Where each block starts, and where the last one ends.
    Each(Rc<[u64]>),
}

impl Collective {
    pub const ALL: [Self; 15] = [
        Self::Barrier,
        Self::Bcast,
        Self::Gather,
        Self::Gatherv,
        Self::Scatter,
        Self::Scatterv,
        Self::Allgather,
        Self::Allgatherv,
        Self::Alltoall,
        Self::Alltoallv,
        Self::Reduce,
        Self::Allreduce,
        Self::ReduceScatter,
        Self::Scan,
        Self::Exscan,
    ];

    /// Its key in a machine's settings.
    pub fn name(self) -> &'static str {
        match self {
            Self::Barrier => "barrier",
            Self::Bcast => "bcast",
            Self::Gather => "gather",
            Self::Gatherv => "gatherv",
            Self::Scatter => "scatter",
            Self::Scatterv => "scatterv",
            Self::Allgather => "allgather",
            Self::Allgatherv => "allgatherv",
            Self::Alltoall => "alltoall",
            Self::Alltoallv => "alltoallv",
            Self::Reduce => "reduce",
            Self::Allreduce => "allreduce",
            Self::ReduceScatter => "reduce_scatter",
            Self::Scan => "scan",
            Self::Exscan => "exscan",
        }
    }
}

impl Blocks {
    pub fn each(lengths: impl IntoIterator<Item = u64>) -> Self {
        let ends = lengths.into_iter().scan(0u64, |end, length| {
            *end = end.saturating_add(length);
            Some(*end)
        });
        Self::Each([0].into_iter().chain(ends).collect())
    }

    /// The total length of the blocks before this one.
    pub fn start(&self, index: u32) -> u64 {
        match self {
            Self::Equal(length) => length.saturating_mul(index.into()),
            Self::Each(starts) => starts[index as usize],
        }
    }

    pub fn length(&self, index: u32) -> u64 {
        self.start(index + 1) - self.start(index)
    }
}

impl Shape {
    /// The block for `rank`, or with 0 the only block.
    pub(super) fn input(&self, rank: u32) -> Slice {
        Slice { area: Area::Input, start: self.send.start(rank), length: self.send.length(rank) }
    }

    /// The block from `rank`, or with 0 the only block.
    pub(super) fn output(&self, rank: u32) -> Slice {
        Slice { area: Area::Output, start: self.receive.start(rank), length: self.receive.length(rank) }
    }

    /// The rank `distance` places further round the ring, for a distance of at most the size.
    pub(super) fn ahead(&self, distance: u32) -> u32 {
        (self.rank + distance) % self.size
    }

    pub(super) fn behind(&self, distance: u32) -> u32 {
        (self.rank + self.size - distance) % self.size
    }

    /// ⌈log₂ size⌉.
    pub(super) fn levels(&self) -> u32 {
        self.size.next_power_of_two().ilog2()
    }
}
