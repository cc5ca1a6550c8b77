//! The constructors that cut a part out of an array of several dimensions.

use std::rc::Rc;

use super::{OldType, TypeOut, hand_out};
use crate::api::binding::prelude::*;
use crate::objects::datatype::{Block, Datatype, Part, Recipe, TooBig};
use crate::objects::handles::Handle;
use crate::objects::topology::coordinates;

role!(Order: "int" In -> i32 = |call, index| call.one_of(index, call.raw(index) as i32, &[("MPI_ORDER_C", ORDER_C), ("MPI_ORDER_FORTRAN", ORDER_FORTRAN)]));
role!(Positive: "int" In -> i32 = |call, index| call.within(index, None, call.raw(index) as i32, 1..=i32::MAX));

const DISTRIBUTIONS: [(&str, i32); 3] = [
    ("MPI_DISTRIBUTE_BLOCK", DISTRIBUTE_BLOCK),
    ("MPI_DISTRIBUTE_CYCLIC", DISTRIBUTE_CYCLIC),
    ("MPI_DISTRIBUTE_NONE", DISTRIBUTE_NONE),
];

functions! { FUNCTIONS, "datatypes", call;
    MPI_Type_create_subarray(
        ndims: Positive, array_of_sizes: IntsIn, array_of_subsizes: IntsIn, array_of_starts: IntsIn,
        order: Order, oldtype: OldType, newtype: TypeOut
    ) => {
        let columns = Columns::read(call, [array_of_sizes, array_of_subsizes, array_of_starts], ndims)?;
        let cuts = (0..ndims as usize).map(|dimension| subarray_cut(call, &columns, dimension)).collect::<Outcome<_>>()?;
        let integers = [vec![ndims], columns.values.concat(), vec![order]].concat();
        build(call, COMBINER_SUBARRAY, integers, cuts, order, oldtype, newtype)
    };
    MPI_Type_create_darray(
        size: Positive, rank: Int, ndims: Positive, array_of_gsizes: IntsIn, array_of_distribs: IntsIn,
        array_of_dargs: IntsIn, array_of_psizes: IntsIn, order: Order, oldtype: OldType, newtype: TypeOut
    ) => {
        let columns = Columns::read(call, [array_of_gsizes, array_of_distribs, array_of_dargs, array_of_psizes], ndims)?;
        let cuts = darray_cuts(call, &columns, size, rank)?;
        let integers = [vec![size, rank, ndims], columns.values.concat(), vec![order]].concat();
        build(call, COMBINER_DARRAY, integers, cuts, order, oldtype, newtype)
    };
}

/// Of `size` elements in one dimension, runs of `length` that begin at `start` and then every `period`.
struct Cut {
    size: i64,
    start: i64,
    length: i64,
    period: i64,
}

/// Array arguments with one entry for each dimension.
struct Columns<const N: usize> {
    arrays: [Array<i32>; N],
    values: Vec<Vec<i32>>,
}

impl<const N: usize> Columns<N> {
    fn read(call: &mut Call, arrays: [Array<i32>; N], dimensions: i32) -> Outcome<Self> {
        Ok(Self {
            arrays,
            values: arrays.iter().map(|array| array.read(call, dimensions as u64)).collect::<Outcome<_>>()?,
        })
    }

    fn within(
        &self,
        call: &Call,
        column: usize,
        dimension: usize,
        range: std::ops::RangeInclusive<i32>,
    ) -> Outcome<i32> {
        call.within(self.arrays[column].index(), Some(dimension), self.values[column][dimension], range)
    }
}

fn subarray_cut(call: &Call, columns: &Columns<3>, dimension: usize) -> Outcome<Cut> {
    let size = columns.within(call, 0, dimension, 1..=i32::MAX)?;
    // The standard asks for at least 1, but libraries take an empty part, and uneven splits produce one.
    let length = columns.within(call, 1, dimension, 0..=size)?;
    let start = columns.within(call, 2, dimension, 0..=size - length)?;
    Ok(Cut { size: size.into(), start: start.into(), length: length.into(), period: size.into() })
}

fn darray_cuts(call: &Call, columns: &Columns<4>, ranks: i32, rank: i32) -> Outcome<Vec<Cut>> {
    let rank = call.rank_below(call.index_of("rank"), rank, ranks as u32)?;
    let grid = (0..columns.values[3].len())
        .map(|dimension| Ok(columns.within(call, 3, dimension, 1..=ranks)? as u32));
    let grid: Vec<u32> = grid.collect::<Outcome<_>>()?;
    let cells = grid.iter().fold(1_u64, |cells, side| cells.saturating_mul((*side).into()));
    if cells != ranks as u64 {
        return Err(call.invalid(
            columns.arrays[3].index(),
            ERR_ARG,
            text!("mpi-darray-grid", cells = cells, size = ranks),
        ));
    }
    let cut = |(dimension, (side, coordinate)): (usize, (&u32, u32))| {
        let size = columns.within(call, 0, dimension, 1..=i32::MAX)?;
        let distribution =
            call.one_of(columns.arrays[1].index(), columns.values[1][dimension], &DISTRIBUTIONS)?;
        let least = if distribution == DISTRIBUTE_CYCLIC { 1 } else { (size as u32).div_ceil(*side) as i32 };
        let length = i64::from(match columns.values[2][dimension] {
            _ if distribution == DISTRIBUTE_NONE => {
                columns.within(call, 3, dimension, 1..=1).and(Ok(size))?
            }
            DISTRIBUTE_DFLT_DARG => least,
            _ => columns.within(call, 2, dimension, least..=i32::MAX)?,
        });
        Ok(Cut {
            size: size.into(),
            start: length * i64::from(coordinate),
            length,
            period: length * i64::from(*side),
        })
    };
    grid.iter().zip(coordinates(&grid, rank)).enumerate().map(cut).collect()
}

fn build(
    call: &mut Call,
    combiner: i32,
    integers: Vec<i32>,
    mut cuts: Vec<Cut>,
    order: i32,
    old: Part,
    slot: Slot<Handle>,
) -> Outcome {
    if order == ORDER_C {
        cuts.reverse();
    }
    let built = cuts.iter().try_fold(old.datatype.clone(), |inner, cut| cut.of(inner).map(Rc::new));
    let recipe = Recipe { combiner, integers, addresses: Vec::new(), parts: vec![old] };
    hand_out(call, built.map(Rc::unwrap_or_clone), recipe, slot)
}

impl Cut {
    /// It has the extent of the whole dimension, so that it can be the element of the next.
    fn of(&self, element: Rc<Datatype>) -> Result<Datatype, TooBig> {
        let bytes = |elements: i64| elements.saturating_mul(element.extent());
        let run = |start, count: i64| Block {
            offset: bytes(start),
            count: count as u64,
            datatype: element.clone(),
        };
        let rest = (self.size - self.start).max(0);
        let whole_runs = rest / self.period + i64::from(rest % self.period >= self.length);
        let last_start = self.start + whole_runs * self.period;
        let whole = Datatype::strided(run(self.start, self.length), whole_runs as u64, bytes(self.period))?;
        let last = run(last_start, (self.size - last_start).clamp(0, self.length));
        let runs = Datatype::blocks(vec![Block { offset: 0, count: 1, datatype: Rc::new(whole) }, last])?;
        Datatype::resized(Rc::new(runs), 0, bytes(self.size))
    }
}
