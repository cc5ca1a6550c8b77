//! Which algorithms each collective has, and which one MPICH picks.

use ranklab_trace::{Machine, Text};

use super::{Collective, Shape};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Algorithm {
    Batched,
    Binomial,
    Bruck,
    Dissemination,
    HalvingAllgather,
    HalvingGather,
    /// On an intercommunicator: trees inside the groups, and messages between their first ranks.
    Leaders,
    Linear,
    /// A schedule made for the machine's torus or tree.
    Network,
    /// Trees inside the nodes, and messages between one rank of each.
    NodeAware,
    Pairwise,
    RecursiveDoubling,
    RecursiveHalving,
    Ring,
    ScatterDoubling,
    ScatterRing,
}

use Algorithm::*;

impl Collective {
    /// The algorithms that a machine may name for it.
    pub fn algorithms(self) -> &'static [Algorithm] {
        match self {
            Self::Barrier => &[Dissemination],
            Self::Bcast => &[Binomial, ScatterDoubling, ScatterRing, Linear, NodeAware],
            Self::Gather | Self::Scatter => &[Binomial, Linear],
            Self::Gatherv | Self::Scatterv => &[Linear],
            Self::Allgather | Self::Allgatherv => &[RecursiveDoubling, Bruck, Ring],
            Self::Alltoall => &[Bruck, Batched, Pairwise],
            Self::Alltoallv => &[Batched, Pairwise],
            Self::Reduce => &[Binomial, HalvingGather],
            Self::Allreduce => &[RecursiveDoubling, HalvingAllgather, Ring, NodeAware],
            Self::ReduceScatter => &[RecursiveHalving, Pairwise, RecursiveDoubling],
            Self::Scan | Self::Exscan => &[RecursiveDoubling],
        }
    }
}

impl Algorithm {
    /// Its name in a machine's settings.
    pub fn name(self) -> &'static str {
        match self {
            Batched => "batched",
            Binomial => "binomial",
            Bruck => "bruck",
            Dissemination => "dissemination",
            HalvingAllgather => "halving-allgather",
            HalvingGather => "halving-gather",
            Leaders => "leaders",
            Linear => "linear",
            Network => "network",
            NodeAware => "node-aware",
            Pairwise => "pairwise",
            RecursiveDoubling => "recursive-doubling",
            RecursiveHalving => "recursive-halving",
            Ring => "ring",
            ScatterDoubling => "scatter-doubling",
            ScatterRing => "scatter-ring",
        }
    }

    pub fn title(self) -> Text {
        Text::keyed(format!("net-algorithm-{}", self.name()))
    }

    pub(super) fn choose(shape: &Shape, machine: &Machine) -> Self {
        let named = machine.algorithms.get(shape.collective.name()).and_then(|name| {
            shape.collective.algorithms().iter().copied().find(|algorithm| algorithm.name() == name)
        });
        named.filter(|algorithm| algorithm.can_take(shape)).unwrap_or_else(|| mpich_choice(shape))
    }

    fn can_take(self, shape: &Shape) -> bool {
        match (shape.collective, self) {
            (Collective::Bcast, ScatterDoubling)
            | (Collective::Allgather | Collective::Allgatherv, RecursiveDoubling) => {
                shape.size.is_power_of_two()
            }
            (Collective::Allreduce, Ring | NodeAware)
            | (Collective::ReduceScatter, RecursiveHalving | Pairwise) => shape.commutative,
            _ => true,
        }
    }
}

/// The thresholds are those of MPICH 4.2.0's generic selection, but for the 2048 bytes of Allreduce,
/// which is the default of its tunable. Only what all ranks agree on may decide.
fn mpich_choice(shape: &Shape) -> Algorithm {
    let bytes_in = |blocks| shape.receive.start(blocks).saturating_mul(shape.unit_bytes);
    let power_of_two = shape.size.is_power_of_two();
    let is_short_reduction =
        || bytes_in(1) <= 2048 || shape.user_operation || shape.receive.length(0) < 1 << shape.size.ilog2();
    match shape.collective {
        Collective::Barrier => Dissemination,
        Collective::Bcast if shape.size < 8 || bytes_in(1) <= 12_288 => Binomial,
        Collective::Bcast if power_of_two && bytes_in(1) <= 524_288 => ScatterDoubling,
        Collective::Bcast => ScatterRing,
        Collective::Gather | Collective::Scatter => Binomial,
        Collective::Gatherv | Collective::Scatterv => Linear,
        Collective::Allgather if power_of_two && bytes_in(shape.size) < 524_288 => RecursiveDoubling,
        Collective::Allgather if bytes_in(shape.size) < 81_920 => Bruck,
        Collective::Allgather | Collective::Allgatherv => Ring,
        Collective::Alltoall if shape.size >= 8 && bytes_in(1) <= 256 => Bruck,
        Collective::Alltoall if bytes_in(1) > 32_768 => Pairwise,
        Collective::Alltoall | Collective::Alltoallv => Batched,
        Collective::Reduce if is_short_reduction() => Binomial,
        Collective::Reduce => HalvingGather,
        Collective::Allreduce if is_short_reduction() => RecursiveDoubling,
        Collective::Allreduce => HalvingAllgather,
        Collective::ReduceScatter if !shape.commutative => RecursiveDoubling,
        Collective::ReduceScatter if bytes_in(shape.size) < 524_288 => RecursiveHalving,
        Collective::ReduceScatter => Pairwise,
        Collective::Scan | Collective::Exscan => RecursiveDoubling,
    }
}
