//! The collectives that move data. Each has a blocking and a nonblocking form.

mod launch;
mod sides;

pub(super) use launch::{Launch, RootArgument, RootIn, collectives};
use ranklab_net::collective::{Collective, Root};
pub(super) use sides::{Laid, Side};

use super::binding::prelude::*;

collectives! { FUNCTIONS, "collectives", call;
    MPI_Barrier, MPI_Ibarrier(comm: CommIn) => Ok(Launch::barrier(call, &comm));
    MPI_Bcast, MPI_Ibcast(buffer: Lazy<BufferInOut>, count: Lazy<Count>, datatype: Lazy<Committed>, root: RootIn, comm: CommIn) =>
        bcast(call, Side::equal(buffer, count, datatype), root, &comm);
    MPI_Gather, MPI_Igather(
        sendbuf: Lazy<BufferIn>, sendcount: Lazy<Count>, sendtype: Lazy<Committed>,
        recvbuf: Lazy<BufferOut>, recvcount: Lazy<Count>, recvtype: Lazy<Committed>, root: RootIn, comm: CommIn
    ) => gather(call, Side::equal(sendbuf, sendcount, sendtype), Side::equal(recvbuf, recvcount, recvtype), root, &comm);
    MPI_Gatherv, MPI_Igatherv(
        sendbuf: Lazy<BufferIn>, sendcount: Lazy<Count>, sendtype: Lazy<Committed>,
        recvbuf: Lazy<BufferOut>, recvcounts: Lazy<IntsIn>, displs: Lazy<IntsIn>, recvtype: Lazy<Committed>, root: RootIn, comm: CommIn
    ) => gather(call, Side::equal(sendbuf, sendcount, sendtype), Side::varying(recvbuf, recvcounts, displs, recvtype), root, &comm);
    MPI_Scatter, MPI_Iscatter(
        sendbuf: Lazy<BufferIn>, sendcount: Lazy<Count>, sendtype: Lazy<Committed>,
        recvbuf: Lazy<BufferOut>, recvcount: Lazy<Count>, recvtype: Lazy<Committed>, root: RootIn, comm: CommIn
    ) => scatter(call, Side::equal(sendbuf, sendcount, sendtype), Side::equal(recvbuf, recvcount, recvtype), root, &comm);
    MPI_Scatterv, MPI_Iscatterv(
        sendbuf: Lazy<BufferIn>, sendcounts: Lazy<IntsIn>, displs: Lazy<IntsIn>, sendtype: Lazy<Committed>,
        recvbuf: Lazy<BufferOut>, recvcount: Lazy<Count>, recvtype: Lazy<Committed>, root: RootIn, comm: CommIn
    ) => scatter(call, Side::varying(sendbuf, sendcounts, displs, sendtype), Side::equal(recvbuf, recvcount, recvtype), root, &comm);
    MPI_Allgather, MPI_Iallgather(
        sendbuf: Lazy<BufferIn>, sendcount: Lazy<Count>, sendtype: Lazy<Committed>,
        recvbuf: Lazy<BufferOut>, recvcount: Lazy<Count>, recvtype: Lazy<Committed>, comm: CommIn
    ) => allgather(call, Side::equal(sendbuf, sendcount, sendtype), Side::equal(recvbuf, recvcount, recvtype), &comm);
    MPI_Allgatherv, MPI_Iallgatherv(
        sendbuf: Lazy<BufferIn>, sendcount: Lazy<Count>, sendtype: Lazy<Committed>,
        recvbuf: Lazy<BufferOut>, recvcounts: Lazy<IntsIn>, displs: Lazy<IntsIn>, recvtype: Lazy<Committed>, comm: CommIn
    ) => allgather(call, Side::equal(sendbuf, sendcount, sendtype), Side::varying(recvbuf, recvcounts, displs, recvtype), &comm);
    MPI_Alltoall, MPI_Ialltoall(
        sendbuf: Lazy<BufferIn>, sendcount: Lazy<Count>, sendtype: Lazy<Committed>,
        recvbuf: Lazy<BufferOut>, recvcount: Lazy<Count>, recvtype: Lazy<Committed>, comm: CommIn
    ) => alltoall(call, Side::equal(sendbuf, sendcount, sendtype), Side::equal(recvbuf, recvcount, recvtype), &comm);
    MPI_Alltoallv, MPI_Ialltoallv(
        sendbuf: Lazy<BufferIn>, sendcounts: Lazy<IntsIn>, sdispls: Lazy<IntsIn>, sendtype: Lazy<Committed>,
        recvbuf: Lazy<BufferOut>, recvcounts: Lazy<IntsIn>, rdispls: Lazy<IntsIn>, recvtype: Lazy<Committed>, comm: CommIn
    ) => alltoall(call, Side::varying(sendbuf, sendcounts, sdispls, sendtype), Side::varying(recvbuf, recvcounts, rdispls, recvtype), &comm);
    MPI_Alltoallw, MPI_Ialltoallw(
        sendbuf: Lazy<BufferIn>, sendcounts: Lazy<IntsIn>, sdispls: Lazy<IntsIn>, sendtypes: Lazy<TypesIn>,
        recvbuf: Lazy<BufferOut>, recvcounts: Lazy<IntsIn>, rdispls: Lazy<IntsIn>, recvtypes: Lazy<TypesIn>, comm: CommIn
    ) => alltoall(call, Side::typed(sendbuf, sendcounts, sdispls, sendtypes), Side::typed(recvbuf, recvcounts, rdispls, recvtypes), &comm);
}

fn bcast(call: &mut Call, side: Side, root: RootArgument, comm: &CommRef) -> Outcome<Launch> {
    let mut launch = Launch::rooted(Collective::Bcast, comm, root);
    if root.is_here {
        launch.send(side.read(call, 1)?);
    } else if root.side != Root::Peer {
        launch.receive(side.read(call, 1)?);
    }
    launch.equalise();
    Ok(launch)
}

fn gather(call: &mut Call, own: Side, all: Side, root: RootArgument, comm: &CommRef) -> Outcome<Launch> {
    let mut launch =
        Launch::rooted(if all.varies() { Collective::Gatherv } else { Collective::Gather }, comm, root);
    let blocks = root.is_here.then(|| all.read(call, comm.peers().size())).transpose()?;
    match &blocks {
        Some(blocks) if own.is_in_place(call) && comm.inter.is_none() => {
            launch.send_in_place(blocks.only(comm.rank))
        }
        _ if root.has_block => launch.send(own.read(call, 1)?),
        _ => {}
    }
    blocks.into_iter().for_each(|blocks| launch.receive(blocks));
    Ok(launch)
}

fn scatter(call: &mut Call, all: Side, own: Side, root: RootArgument, comm: &CommRef) -> Outcome<Launch> {
    let mut launch =
        Launch::rooted(if all.varies() { Collective::Scatterv } else { Collective::Scatter }, comm, root);
    let blocks = root.is_here.then(|| all.read(call, comm.peers().size())).transpose()?;
    match &blocks {
        Some(blocks) if own.is_in_place(call) && comm.inter.is_none() => {
            launch.receive_in_place(blocks.only(comm.rank))
        }
        _ if root.has_block => launch.receive(own.read(call, 1)?),
        _ => {}
    }
    blocks.into_iter().for_each(|blocks| launch.send(blocks));
    Ok(launch)
}

fn allgather(call: &mut Call, own: Side, all: Side, comm: &CommRef) -> Outcome<Launch> {
    let mut launch =
        Launch::new(if all.varies() { Collective::Allgatherv } else { Collective::Allgather }, comm);
    let blocks = all.read(call, comm.peers().size())?;
    if own.is_in_place(call) && comm.inter.is_none() {
        launch.send_in_place(blocks.only(comm.rank));
    } else {
        launch.send(own.read(call, 1)?);
    }
    launch.receive(blocks);
    Ok(launch)
}

fn alltoall(call: &mut Call, send: Side, receive: Side, comm: &CommRef) -> Outcome<Launch> {
    let mut launch =
        Launch::new(if receive.varies() { Collective::Alltoallv } else { Collective::Alltoall }, comm);
    let blocks = receive.read(call, comm.peers().size())?;
    if send.is_in_place(call) && comm.inter.is_none() {
        launch.send_in_place(blocks.clone());
    } else {
        launch.send(send.read(call, comm.peers().size())?);
    }
    launch.receive(blocks);
    Ok(launch)
}
