//! Collective operations as one rank's rounds of sends, receives, copies and combines.
//!
//! Lengths are in units: bytes where data only moves, elements where it is reduced. Who talks to whom
//! depends on the algorithm alone, so a block of length zero still travels, as an empty message. No
//! schedule relies on a send being buffered.

mod across;
mod algorithm;
mod allgather;
mod alltoall;
mod barrier;
mod bcast;
mod butterfly;
mod by_node;
mod itinerary;
mod neighbours;
mod plan;
mod reduce;
mod reduce_scatter;
mod rooted;
mod round;
mod scan;
mod shape;
mod tree;

use std::rc::Rc;

use ranklab_trace::Machine;

use crate::nodes::NodeMap;

pub use across::Root;
pub use algorithm::Algorithm;
pub use itinerary::Itinerary;
use neighbours::Neighbours;
use plan::Plan;
pub use round::{Area, Local, Peer, Round, Slice, Transfer};
pub use shape::{Blocks, Collective, Shape};

/// One rank's part in one collective call.
#[derive(Clone, Debug)]
pub struct Schedule {
    pattern: Pattern,
    algorithm: Algorithm,
    rounds: u32,
    scratch_length: u64,
}

#[derive(Clone, Debug)]
enum Pattern {
    Within(Shape),
    ByNode(Shape, Rc<NodeMap>),
    Across { shape: Shape, remote_size: u32, root: Root },
    Neighbours(Neighbours),
    OnNetwork(Shape, Rc<Itinerary>),
}

impl Schedule {
    /// Uses the algorithm that the machine names, if it can take this shape, and otherwise MPICH's choice.
    /// Each rank has a node to itself.
    pub fn new(shape: Shape, machine: &Machine) -> Self {
        let size = shape.size;
        Self::placed(shape, machine, || Rc::new(NodeMap::new(0..size)))
    }

    /// `nodes` is asked only if the algorithm cares.
    pub fn placed(shape: Shape, machine: &Machine, nodes: impl FnOnce() -> Rc<NodeMap>) -> Self {
        match Algorithm::choose(&shape, machine) {
            Algorithm::NodeAware => Self::measured(Pattern::ByNode(shape, nodes()), Algorithm::NodeAware),
            algorithm => Self::measured(Pattern::Within(shape), algorithm),
        }
    }

    /// An all-to-all of equal blocks among all nodes of a network.
    pub fn on_network(shape: Shape, itinerary: Rc<Itinerary>) -> Self {
        Self::measured(Pattern::OnNetwork(shape, itinerary), Algorithm::Network)
    }

    /// On an intercommunicator. The shape's rank and size are those of the local group, and `root` stands
    /// in for its root. Blocks are per remote rank, except a reduce-scatter's shares, which are local.
    /// MPI defines no scan here, so one does nothing.
    pub fn across(shape: Shape, remote_size: u32, root: Root) -> Self {
        let algorithm = across::algorithm(shape.collective);
        Self::measured(Pattern::Across { shape, remote_size, root }, algorithm)
    }

    /// One block to each destination and one from each source. The block of an absent source keeps its
    /// place in the output, and is not written.
    pub fn neighbours(
        destinations: impl IntoIterator<Item = Option<u32>>,
        sources: impl IntoIterator<Item = Option<u32>>,
        send: Blocks,
        receive: Blocks,
        same_block_to_all: bool,
        cartesian: bool,
    ) -> Self {
        let (destinations, sources) = (destinations.into_iter().collect(), sources.into_iter().collect());
        let neighbours = Neighbours { destinations, sources, send, receive, same_block_to_all, cartesian };
        Self::measured(Pattern::Neighbours(neighbours), Algorithm::Linear)
    }

    pub fn algorithm(&self) -> Algorithm {
        self.algorithm
    }

    /// At least 1. Within a communicator, the two ends of a message have it in the same round; a rank
    /// with nothing to do in a round gets an empty one.
    pub fn rounds(&self) -> u32 {
        self.rounds
    }

    pub fn scratch_length(&self) -> u64 {
        self.scratch_length
    }

    /// Replaces `into` with the round of this index, or returns false if there are no more.
    pub fn round(&self, index: u32, into: &mut Round) -> bool {
        into.clear();
        if index < self.rounds {
            self.describe(&mut Plan::making(index, into));
        }
        index < self.rounds
    }

    fn measured(pattern: Pattern, algorithm: Algorithm) -> Self {
        let schedule = Self { pattern, algorithm, rounds: 0, scratch_length: 0 };
        let mut plan = Plan::measuring();
        schedule.describe(&mut plan);
        Self { rounds: plan.rounds().max(1), scratch_length: plan.scratch_length(), ..schedule }
    }

    fn describe(&self, plan: &mut Plan) {
        match &self.pattern {
            Pattern::Within(shape) => within(plan, shape, self.algorithm),
            Pattern::ByNode(shape, nodes) => by_node::plan(plan, shape, nodes),
            Pattern::Across { shape, remote_size, root } => across::plan(plan, shape, *remote_size, *root),
            Pattern::Neighbours(neighbours) => neighbours.plan(plan),
            Pattern::OnNetwork(shape, itinerary) => itinerary.plan(plan, shape),
        }
    }
}

fn within(plan: &mut Plan, shape: &Shape, algorithm: Algorithm) {
    match shape.collective {
        Collective::Barrier => barrier::dissemination(plan, shape),
        Collective::Bcast => bcast::plan(plan, shape, algorithm),
        Collective::Gather | Collective::Gatherv => rooted::gather(plan, shape, algorithm),
        Collective::Scatter | Collective::Scatterv => rooted::scatter(plan, shape, algorithm),
        Collective::Allgather | Collective::Allgatherv => allgather::plan(plan, shape, algorithm),
        Collective::Alltoall | Collective::Alltoallv => alltoall::plan(plan, shape, algorithm),
        Collective::Reduce => reduce::to_root(plan, shape, algorithm),
        Collective::Allreduce => reduce::to_all(plan, shape, algorithm),
        Collective::ReduceScatter => reduce_scatter::plan(plan, shape, algorithm),
        Collective::Scan | Collective::Exscan => scan::recursive_doubling(plan, shape),
    }
}
