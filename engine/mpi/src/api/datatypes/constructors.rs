//! The constructors that lay blocks of other datatypes out in a row, at a stride or at listed places.

use super::{OldType, TypeOut, hand_out, part};
use crate::api::binding::prelude::*;
use crate::objects::datatype::{Block, Datatype, Part, Recipe};
use crate::objects::handles::Handle;

functions! { FUNCTIONS, "datatypes", call;
    MPI_Type_contiguous(count: Count, oldtype: OldType, newtype: TypeOut) => {
        let built = Datatype::blocks(vec![block(0, count, &oldtype)]);
        hand_out(call, built, recipe(COMBINER_CONTIGUOUS, &[count], oldtype), newtype)
    };
    MPI_Type_vector(count: Count, blocklength: Count, stride: Int, oldtype: OldType, newtype: TypeOut) => {
        let built = Datatype::strided(block(0, blocklength, &oldtype), count, in_bytes(stride, &oldtype));
        hand_out(call, built, recipe(COMBINER_VECTOR, &[count, blocklength, stride as u64], oldtype), newtype)
    };
    MPI_Type_create_hvector(count: Count, blocklength: Count, stride: Aint, oldtype: OldType, newtype: TypeOut) =>
        hvector(call, count, blocklength, stride, oldtype, newtype);
    MPI_Type_indexed(count: Count, array_of_blocklengths: IntsIn, array_of_displacements: IntsIn, oldtype: OldType, newtype: TypeOut) =>
        Listing::each(call, count, array_of_blocklengths)?.in_elements(call, COMBINER_INDEXED, array_of_displacements, oldtype, newtype);
    MPI_Type_create_hindexed(count: Count, array_of_blocklengths: IntsIn, array_of_displacements: AintsIn, oldtype: OldType, newtype: TypeOut) =>
        Listing::each(call, count, array_of_blocklengths)?.in_bytes(call, COMBINER_HINDEXED, array_of_displacements, vec![oldtype], newtype);
    MPI_Type_create_indexed_block(count: Count, blocklength: Count, array_of_displacements: IntsIn, oldtype: OldType, newtype: TypeOut) =>
        Listing::equal(count, blocklength).in_elements(call, COMBINER_INDEXED_BLOCK, array_of_displacements, oldtype, newtype);
    MPI_Type_create_hindexed_block(count: Count, blocklength: Count, array_of_displacements: AintsIn, oldtype: OldType, newtype: TypeOut) =>
        Listing::equal(count, blocklength).in_bytes(call, COMBINER_HINDEXED_BLOCK, array_of_displacements, vec![oldtype], newtype);
    MPI_Type_create_struct(count: Count, array_of_blocklengths: IntsIn, array_of_displacements: AintsIn, array_of_types: TypesIn, newtype: TypeOut) =>
        Listing::each(call, count, array_of_blocklengths)?.of_types(call, array_of_displacements, array_of_types, newtype);
    MPI_Type_create_resized(oldtype: OldType, lb: Aint, extent: Aint, newtype: TypeOut) => {
        let built = Datatype::resized(oldtype.datatype.clone(), lb, extent);
        hand_out(call, built, Recipe { addresses: vec![lb, extent], ..recipe(COMBINER_RESIZED, &[], oldtype) }, newtype)
    };
    MPI_Type_dup(oldtype: OldType, newtype: TypeOut) =>
        hand_out(call, Datatype::blocks(vec![block(0, 1, &oldtype)]), recipe(COMBINER_DUP, &[], oldtype), newtype);
    MPI_Type_hvector(count: Count, blocklength: Count, stride: Aint, oldtype: OldType, newtype: TypeOut)
        [replaced_by("MPI_Type_create_hvector")] => hvector(call, count, blocklength, stride, oldtype, newtype);
    MPI_Type_hindexed(count: Count, array_of_blocklengths: IntsIn, array_of_displacements: AintsIn, oldtype: OldType, newtype: TypeOut)
        [replaced_by("MPI_Type_create_hindexed")] =>
        Listing::each(call, count, array_of_blocklengths)?.in_bytes(call, COMBINER_HINDEXED, array_of_displacements, vec![oldtype], newtype);
    MPI_Type_struct(count: Count, array_of_blocklengths: IntsIn, array_of_displacements: AintsIn, array_of_types: TypesIn, newtype: TypeOut)
        [replaced_by("MPI_Type_create_struct")] =>
        Listing::each(call, count, array_of_blocklengths)?.of_types(call, array_of_displacements, array_of_types, newtype);
}

/// The lengths of the blocks of a type that lists their places.
struct Listing {
    count: u64,
    /// One for all blocks, or one each.
    lengths: Vec<u64>,
}

impl Listing {
    fn each(call: &mut Call, count: u64, lengths: Array<i32>) -> Outcome<Self> {
        Ok(Self { count, lengths: lengths.read_counts(call, count)? })
    }

    fn equal(count: u64, length: u64) -> Self {
        Self { count, lengths: vec![length] }
    }

    fn in_elements(
        self,
        call: &mut Call,
        combiner: i32,
        places: Array<i32>,
        old: Part,
        slot: Slot<Handle>,
    ) -> Outcome {
        let places = places.read(call, self.count)?;
        let blocks =
            self.blocks(places.iter().map(|place| in_bytes(*place, &old)), std::slice::from_ref(&old));
        let recipe = Recipe {
            combiner,
            integers: [self.integers(), places].concat(),
            addresses: Vec::new(),
            parts: vec![old],
        };
        hand_out(call, Datatype::blocks(blocks), recipe, slot)
    }

    fn in_bytes(
        self,
        call: &mut Call,
        combiner: i32,
        places: Array<i64>,
        parts: Vec<Part>,
        slot: Slot<Handle>,
    ) -> Outcome {
        let addresses = places.read(call, self.count)?;
        let built = Datatype::blocks(self.blocks(addresses.iter().copied(), &parts));
        let built = if combiner == COMBINER_STRUCT { built.map(Datatype::padded) } else { built };
        hand_out(call, built, Recipe { combiner, integers: self.integers(), addresses, parts }, slot)
    }

    fn of_types(
        self,
        call: &mut Call,
        places: Array<i64>,
        types: Array<Handle>,
        slot: Slot<Handle>,
    ) -> Outcome {
        let handles = types.read(call, self.count)?;
        let parts =
            handles.into_iter().map(|handle| part(call, types.index(), handle)).collect::<Outcome<_>>()?;
        self.in_bytes(call, COMBINER_STRUCT, places, parts, slot)
    }

    fn blocks(&self, offsets: impl Iterator<Item = i64>, parts: &[Part]) -> Vec<Block> {
        let members = self.lengths.iter().cycle().zip(parts.iter().cycle());
        offsets.zip(members).map(|(offset, (length, part))| block(offset, *length, part)).collect()
    }

    fn integers(&self) -> Vec<i32> {
        [self.count].iter().chain(&self.lengths).map(|number| *number as i32).collect()
    }
}

fn hvector(call: &mut Call, count: u64, length: u64, stride: i64, old: Part, slot: Slot<Handle>) -> Outcome {
    let built = Datatype::strided(block(0, length, &old), count, stride);
    hand_out(
        call,
        built,
        Recipe { addresses: vec![stride], ..recipe(COMBINER_HVECTOR, &[count, length], old) },
        slot,
    )
}

fn block(offset: i64, count: u64, part: &Part) -> Block {
    Block { offset, count, datatype: part.datatype.clone() }
}

/// What does not fit stays large enough to be refused.
fn in_bytes(elements: i32, part: &Part) -> i64 {
    i64::from(elements).saturating_mul(part.datatype.extent())
}

fn recipe(combiner: i32, integers: &[u64], old: Part) -> Recipe {
    Recipe {
        combiner,
        integers: integers.iter().map(|number| *number as i32).collect(),
        addresses: Vec::new(),
        parts: vec![old],
    }
}
