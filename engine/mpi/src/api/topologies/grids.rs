//! Cartesian topologies.

use super::{impose, lacks, place_among, write_ranks};
use crate::api::binding::prelude::*;
use crate::api::communicators::{self, CommOut, state};
use crate::api::groups::or_undefined;
use crate::collective::Claim;
use crate::objects::blueprint::Ballot;
use crate::objects::handles::Handle;
use crate::objects::topology::{Grid, Topology, balanced_sides, coordinates};

/// The search for a grid's sides takes about this many steps for each trial divisor.
const STEPS_PER_DIVISOR: u64 = 100;

role!(IntsInOut: "int[]" InOut -> Array<i32> = Array::at);

functions! { FUNCTIONS, "topologies", call;
    MPI_Dims_create(nnodes: Int, ndims: Count, dims: IntsInOut) => fill_sides(call, nnodes, ndims, dims);
    MPI_Cart_create(comm_old: CommIn, ndims: Count, dims: IntsIn, periods: IntsIn, _reorder: Int, comm_cart: CommOut) => {
        let grid = read_grid(call, ndims, dims, periods)?;
        let claims = [Claim::numbers("dims", grid.sides.iter().map(|side| (*side).into())), flags_claim("periods", &grid.periodic)];
        impose(call, &comm_old, claims, cells(&grid.sides), Topology::Grid(grid), comm_cart)
    };
    MPI_Cart_coords(comm: CommIn, rank: Int, maxdims: Count, coords: IntsOut) => on_grid(call, &comm, |call, grid| {
        let rank = call.rank_below(1, rank, comm.size())?;
        call.require_entries(2, maxdims, grid.sides.len())?;
        write_ranks(call, coords, maxdims, coordinates(&grid.sides, rank).into_iter())
    });
    MPI_Cart_rank(comm: CommIn, coords: IntsIn, rank: IntOut) => on_grid(call, &comm, |call, grid| {
        let mut found = 0;
        for (dimension, coordinate) in coords.read(call, grid.sides.len() as u64)?.into_iter().enumerate() {
            let side = grid.sides[dimension];
            let off_the_edge = || text!("mpi-off-the-grid", dimension = dimension, value = coordinate, last = side - 1);
            let wrapped = grid.wrap(dimension, coordinate.into());
            found = found * side + wrapped.ok_or_else(|| call.invalid(coords.index(), ERR_ARG, off_the_edge()))?;
        }
        rank.set(call, found as i32)
    });
    MPI_Cart_shift(comm: CommIn, direction: Int, disp: Int, rank_source: IntOut, rank_dest: IntOut) => on_grid(call, &comm, |call, grid| {
        let dimension = usize::try_from(direction).ok().filter(|dimension| *dimension < grid.sides.len());
        let text = text!("mpi-no-dimension", value = direction, count = grid.sides.len());
        let dimension = dimension.ok_or_else(|| call.invalid(1, ERR_ARG, text))?;
        let here = coordinates(&grid.sides, comm.rank);
        let neighbour = |by| grid.step(comm.rank, &here, dimension, by).map_or(PROC_NULL, |rank| rank as i32);
        rank_source.set(call, neighbour(-i64::from(disp)))?;
        rank_dest.set(call, neighbour(disp.into()))
    });
    MPI_Cart_sub(comm: CommIn, remain_dims: IntsIn, newcomm: CommOut) => on_grid(call, &comm, |call, grid| slice(call, &comm, grid, remain_dims, newcomm));
    MPI_Cart_get(comm: CommIn, maxdims: Count, dims: IntsOut, periods: IntsOut, coords: IntsOut) => on_grid(call, &comm, |call, grid| {
        call.require_entries(1, maxdims, grid.sides.len())?;
        write_ranks(call, dims, maxdims, grid.sides.iter().copied())?;
        write_ranks(call, periods, maxdims, grid.periodic.iter().map(|periodic| u32::from(*periodic)))?;
        write_ranks(call, coords, maxdims, coordinates(&grid.sides, comm.rank).into_iter())
    });
    MPI_Cartdim_get(comm: CommIn, ndims: IntOut) => on_grid(call, &comm, |call, grid| ndims.set(call, grid.sides.len() as i32));
    MPI_Cart_map(comm: CommIn, ndims: Count, dims: IntsIn, periods: IntsIn, newrank: IntOut) => {
        let grid = read_grid(call, ndims, dims, periods)?;
        newrank.set(call, or_undefined(place_among(call, &comm, cells(&grid.sides))?))
    };
}

fn on_grid(call: &mut Call, comm: &CommRef, body: impl FnOnce(&mut Call, &Grid) -> Outcome) -> Outcome {
    let topology = state(call, comm.handle).topology.clone();
    let Some(Topology::Grid(grid)) = topology.as_deref() else { return Err(lacks(call, 0, "grid")) };
    call.world.budget.steps += grid.sides.len() as u64;
    body(call, grid)
}

fn read_grid(call: &mut Call, dimensions: u64, sides: Array<i32>, periods: Array<i32>) -> Outcome<Grid> {
    Ok(Grid {
        sides: read_sides(call, dimensions, sides, 1)?,
        periodic: read_flags(call, dimensions, periods)?,
    })
}

fn read_sides(call: &mut Call, dimensions: u64, sides: Array<i32>, least: i32) -> Outcome<Vec<u32>> {
    let values = sides.read(call, dimensions)?.into_iter().enumerate();
    let checked =
        values.map(|(dimension, side)| call.within(sides.index(), Some(dimension), side, least..=i32::MAX));
    checked.map(|side| side.map(|side| side as u32).map_err(|failure| failure.with_class(ERR_DIMS))).collect()
}

fn read_flags(call: &mut Call, dimensions: u64, flags: Array<i32>) -> Outcome<Vec<bool>> {
    Ok(flags.read(call, dimensions)?.into_iter().map(|flag| flag != 0).collect())
}

fn flags_claim(parameter: &'static str, flags: &[bool]) -> Claim {
    Claim::numbers(parameter, flags.iter().map(|flag| (*flag).into()))
}

/// Sides that are still open, which are 0, do not count.
fn cells(sides: &[u32]) -> u64 {
    sides.iter().fold(1, |cells, side| cells.saturating_mul((*side).max(1).into()))
}

fn fill_sides(call: &mut Call, nodes: i32, dimensions: u64, array: Array<i32>) -> Outcome {
    let nodes = call.within(0, None, nodes, 1..=i32::MAX)? as u32;
    let mut sides = read_sides(call, dimensions, array, 0)?;
    call.world.budget.steps += STEPS_PER_DIVISOR * u64::from(nodes.isqrt());
    let (fixed, open) = (cells(&sides), sides.iter().filter(|side| **side == 0).count());
    let chosen =
        u64::from(nodes).is_multiple_of(fixed).then(|| balanced_sides(nodes / fixed as u32, open)).flatten();
    let Some(chosen) = chosen else {
        let given = Claim::numbers("dims", sides.iter().map(|side| (*side).into())).shown;
        return Err(call.invalid(
            array.index(),
            ERR_DIMS,
            text!("mpi-dims-do-not-fit", nodes = nodes, given = given),
        ));
    };
    sides.iter_mut().filter(|side| **side == 0).zip(chosen).for_each(|(side, chosen)| *side = chosen);
    write_ranks(call, array, dimensions, sides.into_iter())
}

/// Ranks stay together if they agree in all the dimensions that are dropped.
fn slice(call: &mut Call, comm: &CommRef, grid: &Grid, remaining: Array<i32>, slot: Slot<Handle>) -> Outcome {
    let remaining = read_flags(call, grid.sides.len() as u64, remaining)?;
    let mut kept = Grid { sides: Vec::new(), periodic: Vec::new() };
    let mut colour = 0;
    for (dimension, coordinate) in coordinates(&grid.sides, comm.rank).into_iter().enumerate() {
        if remaining[dimension] {
            kept.sides.push(grid.sides[dimension]);
            kept.periodic.push(grid.periodic[dimension]);
        } else {
            colour = colour * grid.sides[dimension] + coordinate;
        }
    }
    let (claim, ballot) = (flags_claim("remain_dims", &remaining), Ballot { colour: Some(colour), key: 0 });
    communicators::split(call, comm, [claim], ballot, Topology::Grid(kept), slot)
}
