//! Process topologies, and the collectives among neighbours.

pub mod graphs;
pub mod grids;

use ranklab_net::collective::{Collective, Schedule};

use super::binding::prelude::*;
use super::collectives::{Laid, Launch, Side, collectives};
use super::communicators::{self, require_intra, state};
use crate::collective::{Amounts, Buffers, Claim, Offer};
use crate::objects::blueprint::Ballot;
use crate::objects::handles::Handle;
use crate::objects::topology::Topology;

functions! { FUNCTIONS, "topologies", call;
    MPI_Topo_test(comm: CommIn, status: IntOut) => status.set(call, match state(call, comm.handle).topology.as_deref() {
        Some(Topology::Grid(_)) => CART,
        Some(Topology::Graph(_)) => GRAPH,
        Some(Topology::Distributed(_)) => DIST_GRAPH,
        None => UNDEFINED,
    });
}

collectives! { COLLECTIVES, "topologies", call;
    MPI_Neighbor_allgather, MPI_Ineighbor_allgather(
        sendbuf: Lazy<BufferIn>, sendcount: Lazy<Count>, sendtype: Lazy<Committed>,
        recvbuf: Lazy<BufferOut>, recvcount: Lazy<Count>, recvtype: Lazy<Committed>, comm: CommIn
    ) => exchange(call, Side::equal(sendbuf, sendcount, sendtype), Side::equal(recvbuf, recvcount, recvtype), true, &comm);
    MPI_Neighbor_allgatherv, MPI_Ineighbor_allgatherv(
        sendbuf: Lazy<BufferIn>, sendcount: Lazy<Count>, sendtype: Lazy<Committed>,
        recvbuf: Lazy<BufferOut>, recvcounts: Lazy<IntsIn>, displs: Lazy<IntsIn>, recvtype: Lazy<Committed>, comm: CommIn
    ) => exchange(call, Side::equal(sendbuf, sendcount, sendtype), Side::varying(recvbuf, recvcounts, displs, recvtype), true, &comm);
    MPI_Neighbor_alltoall, MPI_Ineighbor_alltoall(
        sendbuf: Lazy<BufferIn>, sendcount: Lazy<Count>, sendtype: Lazy<Committed>,
        recvbuf: Lazy<BufferOut>, recvcount: Lazy<Count>, recvtype: Lazy<Committed>, comm: CommIn
    ) => exchange(call, Side::equal(sendbuf, sendcount, sendtype), Side::equal(recvbuf, recvcount, recvtype), false, &comm);
    MPI_Neighbor_alltoallv, MPI_Ineighbor_alltoallv(
        sendbuf: Lazy<BufferIn>, sendcounts: Lazy<IntsIn>, sdispls: Lazy<IntsIn>, sendtype: Lazy<Committed>,
        recvbuf: Lazy<BufferOut>, recvcounts: Lazy<IntsIn>, rdispls: Lazy<IntsIn>, recvtype: Lazy<Committed>, comm: CommIn
    ) => exchange(call, Side::varying(sendbuf, sendcounts, sdispls, sendtype), Side::varying(recvbuf, recvcounts, rdispls, recvtype), false, &comm);
    MPI_Neighbor_alltoallw, MPI_Ineighbor_alltoallw(
        sendbuf: Lazy<BufferIn>, sendcounts: Lazy<IntsIn>, sdispls: Lazy<AintsIn>, sendtypes: Lazy<TypesIn>,
        recvbuf: Lazy<BufferOut>, recvcounts: Lazy<IntsIn>, rdispls: Lazy<AintsIn>, recvtypes: Lazy<TypesIn>, comm: CommIn
    ) => exchange(call, Side::typed(sendbuf, sendcounts, sdispls, sendtypes), Side::typed(recvbuf, recvcounts, rdispls, recvtypes), false, &comm);
}

fn exchange(
    call: &mut Call,
    send: Side,
    receive: Side,
    same_block_to_all: bool,
    comm: &CommRef,
) -> Outcome<Launch> {
    let topology = state(call, comm.handle).topology.clone();
    let topology = topology.ok_or_else(|| lacks(call, call.index_of("comm"), "any"))?;
    let [sources, destinations] = topology.neighbours(comm.rank);
    call.world.budget.steps += 10 * (sources.len() + destinations.len()) as u64;
    let sent = if same_block_to_all { send.read(call, 1)? } else { blocks_for(call, &send, &destinations)? };
    let received = blocks_for(call, &receive, &sources)?;
    let is_grid = matches!(*topology, Topology::Grid(_));
    let mut launch = Launch::new(Collective::Alltoallv, comm);
    launch.schedule = Some(Schedule::neighbours(
        destinations,
        sources,
        sent.blocks(),
        received.blocks(),
        same_block_to_all,
        is_grid,
    ));
    launch.send(sent);
    launch.receive(received);
    // Only neighbours must agree on their amounts, and their messages show whether they do.
    launch.offer = Offer::default();
    Ok(launch)
}

/// The block of an absent neighbour is neither read nor written.
fn blocks_for(call: &mut Call, side: &Side, neighbours: &[Option<u32>]) -> Outcome<Laid> {
    let all = side.read(call, neighbours.len() as u32)?;
    let block = |(index, neighbour): (u32, &Option<u32>)| {
        let block = all.only(index).buffers.remove(0);
        if neighbour.is_some() { block } else { block.part(0, 0) }
    };
    let buffers: Buffers = (0..).zip(neighbours).map(block).collect();
    Ok(Laid { amounts: Amounts::Each(buffers.iter().map(|buffer| buffer.amount.clone()).collect()), buffers })
}

/// Makes a communicator of the first `size` ranks. No rank is ever renumbered.
fn impose(
    call: &mut Call,
    comm: &CommRef,
    claims: [Claim; 2],
    size: u64,
    topology: Topology,
    slot: Slot<Handle>,
) -> Outcome {
    let ballot = Ballot { colour: place_among(call, comm, size)?.and(Some(0)), key: 0 };
    communicators::split(call, comm, claims, ballot, topology, slot)
}

/// The caller's rank in a topology of this size, which the third argument has given.
fn place_among(call: &Call, comm: &CommRef, size: u64) -> Outcome<Option<u32>> {
    require_intra(call, comm)?;
    if size > comm.size().into() {
        return Err(call.invalid(
            2,
            ERR_ARG,
            text!("mpi-topology-too-large", needed = size, size = comm.size()),
        ));
    }
    Ok((u64::from(comm.rank) < size).then_some(comm.rank))
}

fn lacks(call: &Call, index: usize, needed: &'static str) -> Failure {
    call.invalid(index, ERR_TOPOLOGY, text!("mpi-no-topology", needed = Value::variant(needed)))
}

fn write_ranks(call: &mut Call, array: Array<i32>, room: u64, ranks: impl Iterator<Item = u32>) -> Outcome {
    let ranks: Vec<i32> = ranks.take(room as usize).map(|rank| rank as i32).collect();
    array.write(call, &ranks)
}
