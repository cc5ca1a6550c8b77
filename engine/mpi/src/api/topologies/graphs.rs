//! Graph topologies: the old kind, which every rank knows whole, and the distributed kind.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::{impose, lacks, place_among, write_ranks};
use crate::api::binding::prelude::*;
use crate::api::communicators::{CommOut, hand_out_comm, require_intra, state};
use crate::api::groups::or_undefined;
use crate::api::info::InfoIn;
use crate::collective::Claim;
use crate::objects::comm::Comm;
use crate::objects::handles::Handle;
use crate::objects::topology::{Edge, Edges, Topology};
use crate::world::World;

functions! { FUNCTIONS, "topologies", call;
    MPI_Dist_graph_create_adjacent(
        comm_old: CommIn, indegree: Count, sources: IntsIn, sourceweights: IntsIn,
        outdegree: Count, destinations: IntsIn, destweights: IntsIn, _info: InfoIn, _reorder: Int, comm_dist_graph: CommOut
    ) => {
        let edges = Edges {
            sources: read_edges(call, &comm_old, indegree, sources, sourceweights)?,
            destinations: read_edges(call, &comm_old, outdegree, destinations, destweights)?,
            weighted: is_weighted(sourceweights) && is_weighted(destweights),
        };
        distribute(call, comm_old, edges.weighted, edges, pair_up, comm_dist_graph)
    };
    MPI_Dist_graph_create(
        comm_old: CommIn, n: Count, sources: IntsIn, degrees: IntsIn, destinations: IntsIn, weights: IntsIn,
        _info: InfoIn, _reorder: Int, comm_dist_graph: CommOut
    ) => {
        let (sources, degrees) = (read_ranks(call, sources, n, comm_old.size())?, degrees.read_counts(call, n)?);
        let edges = read_edges(call, &comm_old, degrees.iter().sum(), destinations, weights)?;
        let starts = sources.into_iter().zip(degrees).flat_map(|(source, degree)| std::iter::repeat_n(source, degree as usize));
        distribute(call, comm_old, is_weighted(weights), starts.zip(edges).collect(), deal_out, comm_dist_graph)
    };
    MPI_Dist_graph_neighbors_count(comm: CommIn, indegree: IntOut, outdegree: IntOut, weighted: IntOut) => on_edges(call, &comm, |call, edges| {
        indegree.set(call, edges.sources.len() as i32)?;
        outdegree.set(call, edges.destinations.len() as i32)?;
        weighted.set(call, edges.weighted.into())
    });
    MPI_Dist_graph_neighbors(
        comm: CommIn, maxindegree: Count, sources: IntsOut, sourceweights: IntsOut,
        maxoutdegree: Count, destinations: IntsOut, destweights: IntsOut
    ) => on_edges(call, &comm, |call, edges| {
        let sides = [(&edges.sources, maxindegree, sources, sourceweights), (&edges.destinations, maxoutdegree, destinations, destweights)];
        sides.into_iter().try_for_each(|(list, room, ranks, weights)| {
            write_ranks(call, ranks, room, list.iter().map(|edge| edge.peer))?;
            let room = if edges.weighted && is_weighted(weights) { room } else { 0 };
            write_ranks(call, weights, room, list.iter().map(|edge| edge.weight as u32))
        })
    });
    MPI_Graph_create(comm_old: CommIn, nnodes: Count, index: IntsIn, edges: IntsIn, _reorder: Int, comm_graph: CommOut) => {
        let lists = read_graph(call, nnodes, index, edges)?;
        let claims = [Claim::numbers("index", ends(&lists).map(Into::into)), Claim::numbers("edges", lists.iter().flatten().map(|rank| (*rank).into()))];
        impose(call, &comm_old, claims, nnodes, Topology::Graph(lists), comm_graph)
    };
    MPI_Graphdims_get(comm: CommIn, nnodes: IntOut, nedges: IntOut) => on_graph(call, &comm, |call, lists| {
        nnodes.set(call, lists.len() as i32)?;
        nedges.set(call, ends(lists).last().unwrap_or(0) as i32)
    });
    MPI_Graph_get(comm: CommIn, maxindex: Count, maxedges: Count, index: IntsOut, edges: IntsOut) => on_graph(call, &comm, |call, lists| {
        write_ranks(call, index, maxindex, ends(lists))?;
        write_ranks(call, edges, maxedges, lists.iter().flatten().copied())
    });
    MPI_Graph_neighbors_count(comm: CommIn, rank: Int, nneighbors: IntOut) => on_graph(call, &comm, |call, lists| {
        nneighbors.set(call, lists[call.rank_below(1, rank, comm.size())? as usize].len() as i32)
    });
    MPI_Graph_neighbors(comm: CommIn, rank: Int, maxneighbors: Count, neighbors: IntsOut) => on_graph(call, &comm, |call, lists| {
        write_ranks(call, neighbors, maxneighbors, lists[call.rank_below(1, rank, comm.size())? as usize].iter().copied())
    });
    MPI_Graph_map(comm: CommIn, nnodes: Count, index: IntsIn, edges: IntsIn, newrank: IntOut) => {
        read_graph(call, nnodes, index, edges)?;
        newrank.set(call, or_undefined(place_among(call, &comm, nnodes)?))
    };
}

/// Every rank's edges, or an edge that its two ends do not list equally often, and whether its source lists it more.
type Dealt = Result<Vec<Edges>, ([u32; 2], bool)>;

fn distribute<T: 'static>(
    call: &mut Call,
    comm: CommRef,
    weighted: bool,
    given: T,
    deal: fn(&[&T]) -> Dealt,
    slot: Slot<Handle>,
) -> Outcome {
    require_intra(call, &comm)?;
    let claim = Claim {
        shown: text!("mpi-weights", weighted = weighted).into(),
        ..Claim::number("weights", weighted.into())
    };
    let decide = move |world: &mut World, all: &[&T]| (world.new_context(), deal(all));
    call.agree(&comm.comm.clone(), [claim], given, decide, move |call, (context, dealt)| match dealt {
        Ok(all) => {
            let topology = Topology::Distributed(Edges { weighted, ..all[comm.rank as usize].clone() });
            hand_out_comm(
                call,
                &comm,
                Some(Comm { context: *context, ..Comm::clone(&comm) }),
                Some(Rc::new(topology)),
                slot,
            )
            .map(drop)
        }
        Err((edge, by_source)) => {
            let [from, to] = edge.map(|rank| Value::rank(comm.group.member(rank)));
            let text = text!("mpi-edge-one-sided", from = from, to = to, by_source = *by_source);
            Err(Finding::new(Kind::CollectiveMismatch, text).at(call.place()).into())
        }
    })
}

fn pair_up(all: &[&Edges]) -> Dealt {
    let mut surplus = BTreeMap::<[u32; 2], i64>::new();
    for (rank, edges) in (0..).zip(all) {
        edges.destinations.iter().for_each(|edge| *surplus.entry([rank, edge.peer]).or_default() += 1);
        edges.sources.iter().for_each(|edge| *surplus.entry([edge.peer, rank]).or_default() -= 1);
    }
    match surplus.into_iter().find(|(_, surplus)| *surplus != 0) {
        Some((edge, surplus)) => Err((edge, surplus > 0)),
        None => Ok(all.iter().map(|edges| (*edges).clone()).collect()),
    }
}

fn deal_out(all: &[&Vec<(u32, Edge)>]) -> Dealt {
    let mut dealt = vec![Edges::default(); all.len()];
    for &(source, edge) in all.iter().copied().flatten() {
        dealt[source as usize].destinations.push(edge);
        dealt[edge.peer as usize].sources.push(Edge { peer: source, ..edge });
    }
    Ok(dealt)
}

fn is_weighted(weights: Array<i32>) -> bool {
    weights.0.address != UNWEIGHTED
}

fn read_ranks(call: &mut Call, ranks: Array<i32>, count: u64, size: u32) -> Outcome<Vec<u32>> {
    ranks.read(call, count)?.into_iter().map(|rank| call.rank_below(ranks.index(), rank, size)).collect()
}

fn read_edges(
    call: &mut Call,
    comm: &Comm,
    count: u64,
    peers: Array<i32>,
    weights: Array<i32>,
) -> Outcome<Vec<Edge>> {
    let peers = read_ranks(call, peers, count, comm.size())?;
    let weights = if is_weighted(weights) { weights.read_counts(call, count)? } else { vec![1; peers.len()] };
    Ok(peers.into_iter().zip(weights).map(|(peer, weight)| Edge { peer, weight: weight as i32 }).collect())
}

fn read_graph(call: &mut Call, nodes: u64, index: Array<i32>, edges: Array<i32>) -> Outcome<Vec<Vec<u32>>> {
    let ends = [vec![0], index.read(call, nodes)?].concat();
    for (node, pair) in ends.windows(2).enumerate() {
        call.within(index.index(), Some(node), pair[1], pair[0]..=i32::MAX)?;
    }
    let edges = read_ranks(call, edges, ends[nodes as usize] as u64, nodes as u32)?;
    Ok(ends.windows(2).map(|pair| edges[pair[0] as usize..pair[1] as usize].to_vec()).collect())
}

fn ends(lists: &[Vec<u32>]) -> impl Iterator<Item = u32> {
    lists.iter().scan(0, |end, list| {
        *end += list.len() as u32;
        Some(*end)
    })
}

fn on_graph(
    call: &mut Call,
    comm: &CommRef,
    body: impl FnOnce(&mut Call, &[Vec<u32>]) -> Outcome,
) -> Outcome {
    let topology = state(call, comm.handle).topology.clone();
    let Some(Topology::Graph(lists)) = topology.as_deref() else { return Err(lacks(call, 0, "graph")) };
    body(call, lists)
}

fn on_edges(call: &mut Call, comm: &CommRef, body: impl FnOnce(&mut Call, &Edges) -> Outcome) -> Outcome {
    let topology = state(call, comm.handle).topology.clone();
    let Some(Topology::Distributed(edges)) = topology.as_deref() else {
        return Err(lacks(call, 0, "distributed"));
    };
    body(call, edges)
}
