//! The life of a derived datatype, and what a program can ask about any datatype.

pub mod arrays;
pub mod constructors;
pub mod packing;

use std::rc::Rc;

use super::binding::prelude::*;
use crate::objects::datatype::{self, DEEPEST, Datatype, Part, Predefined, Recipe, TooBig, TypeState};
use crate::objects::handles::{Handle, HandleKind};

role!(OldType: "MPI_Datatype" In -> Part = |call, index| part(call, index, call.raw(index) as Handle));
role!(TypeOut: "MPI_Datatype *" Out -> Slot<Handle> = Slot::writable);
role!(TypeInOut: "MPI_Datatype *" InOut -> Slot<Handle> = Slot::writable);
role!(TypesOut: "MPI_Datatype[]" Out -> Array<Handle> = Array::at);
role!(AintsOut: "MPI_Aint[]" Out -> Array<i64> = Array::at);

functions! { FUNCTIONS, "datatypes", call;
    MPI_Type_commit(datatype: TypeInOut) => commit(call, datatype);
    MPI_Type_free(datatype: TypeInOut) => free(call, datatype);
    MPI_Type_size(datatype: AnyType, size: IntOut) => size.set(call, datatype.size.try_into().unwrap_or(UNDEFINED));
    MPI_Type_size_x(datatype: AnyType, size: CountOut) => size.set(call, datatype.size as i64);
    MPI_Type_get_extent(datatype: AnyType, lb: AintOut, extent: AintOut) => bounds(call, [lb, extent], datatype.lb, datatype.ub);
    MPI_Type_get_extent_x(datatype: AnyType, lb: CountOut, extent: CountOut) => bounds(call, [lb, extent], datatype.lb, datatype.ub);
    MPI_Type_get_true_extent(datatype: AnyType, true_lb: AintOut, true_extent: AintOut) =>
        bounds(call, [true_lb, true_extent], datatype.true_lb, datatype.true_ub);
    MPI_Type_get_true_extent_x(datatype: AnyType, true_lb: CountOut, true_extent: CountOut) =>
        bounds(call, [true_lb, true_extent], datatype.true_lb, datatype.true_ub);
    MPI_Get_address(location: BufferIn, address: AintOut) => address.set(call, location.address as i64);
    MPI_Aint_add(base: Aint, disp: Aint) [anytime(), returns("MPI_Aint")] => call.returns(base.wrapping_add(disp) as u64);
    MPI_Aint_diff(addr1: Aint, addr2: Aint) [anytime(), returns("MPI_Aint")] => call.returns(addr1.wrapping_sub(addr2) as u64);
    MPI_Type_set_name(_datatype: AnyType, type_name: NameIn) => {
        let handle = call.raw(0) as Handle;
        call.process_mut().extras.type_names.insert(handle, type_name);
        Ok(())
    };
    MPI_Type_get_name(datatype: AnyType, type_name: StringOut, resultlen: IntOut) => {
        let given = call.process().extras.type_names.get(&(call.raw(0) as Handle)).cloned();
        let name = given.unwrap_or_else(|| datatype.predefined.map_or("", |predefined| predefined.name).into());
        type_name.write_string(call, &name, resultlen)
    };
    MPI_Type_get_envelope(datatype: OldType, num_integers: IntOut, num_addresses: IntOut, num_datatypes: IntOut, combiner: IntOut) => {
        let recipe = datatype.recipe.as_deref();
        for (slot, length) in [num_integers, num_addresses, num_datatypes].into_iter().zip(recipe.map_or([0; 3], lengths)) {
            slot.set(call, length as i32)?;
        }
        combiner.set(call, recipe.map_or(COMBINER_NAMED, |recipe| recipe.combiner))
    };
    MPI_Type_get_contents(
        datatype: OldType, max_integers: Count, max_addresses: Count, max_datatypes: Count,
        array_of_integers: IntsOut, array_of_addresses: AintsOut, array_of_datatypes: TypesOut
    ) => {
        let recipe = datatype.recipe.ok_or_else(|| call.invalid(0, ERR_TYPE, text!("mpi-type-has-no-contents")))?;
        for (index, (room, length)) in (1..).zip([max_integers, max_addresses, max_datatypes].into_iter().zip(lengths(&recipe))) {
            call.require_entries(index, room, length)?;
        }
        array_of_integers.write(call, &recipe.integers)?;
        array_of_addresses.write(call, &recipe.addresses)?;
        array_of_datatypes.check(call, recipe.parts.len() as u64, Access::Write)?;
        let handles: Vec<_> = recipe.parts.iter().map(|part| handle_for(call, part.clone(), false)).collect();
        array_of_datatypes.write(call, &handles)
    };
    MPI_Type_match_size(typeclass: Int, size: Int, datatype: TypeOut) => {
        let found = sized_types(typeclass).into_iter().find(|candidate| candidate.size == size as u64);
        let found = found.ok_or_else(|| call.invalid(1, ERR_ARG, text!("mpi-no-type-of-size", size = size)))?;
        datatype.set(call, found.handle)
    };
    MPI_Address(location: BufferIn, address: AintOut) [replaced_by("MPI_Get_address")] => address.set(call, location.address as i64);
    MPI_Type_extent(datatype: AnyType, extent: AintOut) [replaced_by("MPI_Type_get_extent")] => extent.set(call, datatype.extent());
    MPI_Type_lb(datatype: AnyType, displacement: AintOut) [replaced_by("MPI_Type_get_extent")] => displacement.set(call, datatype.lb);
    MPI_Type_ub(datatype: AnyType, displacement: AintOut) [replaced_by("MPI_Type_get_extent")] => displacement.set(call, datatype.ub);
}

/// Gives the program a handle to the datatype that a constructor has built.
fn hand_out(call: &mut Call, built: Result<Datatype, TooBig>, recipe: Recipe, slot: Slot<Handle>) -> Outcome {
    let function = Value::code(call.function().name);
    let datatype = built.map_err(|excess| match excess {
        TooBig::Bytes => {
            let text = text!("mpi-type-too-large", function = function);
            Failure::new(ERR_ARG, Finding::new(Kind::InvalidArgument, text).at(call.place()))
        }
        TooBig::Depth => {
            Finding::new(Kind::Limit, text!("mpi-limit-type-depth", limit = DEEPEST)).at(call.place()).into()
        }
    })?;
    // A duplicate is committed if its original is.
    let committed = recipe.combiner == COMBINER_DUP && call.committed(0, call.raw(0) as Handle).is_ok();
    let handle =
        handle_for(call, Part { datatype: Rc::new(datatype), recipe: Some(Rc::new(recipe)) }, committed);
    slot.set(call, handle)
}

fn handle_for(call: &mut Call, Part { datatype, recipe }: Part, committed: bool) -> Handle {
    let Some(recipe) = recipe else {
        return datatype.predefined.expect("only a predefined type has no recipe").handle;
    };
    call.world.budget.in_transit += recipe.footprint();
    call.new_handle(TypeState { datatype, recipe, committed })
}

fn part(call: &Call, index: usize, handle: Handle) -> Outcome<Part> {
    let datatype = call.datatype(index, handle)?.datatype;
    Ok(Part {
        datatype,
        recipe: call.process().handles.get::<TypeState>(handle).map(|state| state.recipe.clone()),
    })
}

fn commit(call: &mut Call, slot: Slot<Handle>) -> Outcome {
    let handle = slot.get(call)?;
    call.datatype(slot.index, handle)?;
    if let Some(state) = call.process_mut().handles.get_mut::<TypeState>(handle) {
        state.committed = true;
    }
    Ok(())
}

fn free(call: &mut Call, slot: Slot<Handle>) -> Outcome {
    let handle = slot.get(call)?;
    let recipe = part(call, slot.index, handle)?.recipe;
    let recipe = recipe.ok_or_else(|| call.invalid(slot.index, ERR_TYPE, text!("mpi-free-predefined")))?;
    call.world.budget.in_transit -= recipe.footprint();
    call.process_mut().extras.type_names.remove(&handle);
    call.free_handle(handle);
    slot.set(call, HandleKind::Datatype.null())
}

fn bounds(call: &mut Call, [lower, extent]: [Slot<i64>; 2], lb: i64, ub: i64) -> Outcome {
    lower.set(call, lb)?;
    extent.set(call, ub - lb)
}

fn lengths(recipe: &Recipe) -> [usize; 3] {
    [recipe.integers.len(), recipe.addresses.len(), recipe.parts.len()]
}

fn sized_types(class: i32) -> Vec<&'static Predefined> {
    use datatype::*;
    match class {
        TYPECLASS_REAL => vec![&MPI_REAL4, &MPI_REAL8, &MPI_REAL16],
        TYPECLASS_INTEGER => vec![&MPI_INTEGER1, &MPI_INTEGER2, &MPI_INTEGER4, &MPI_INTEGER8],
        TYPECLASS_COMPLEX => vec![&MPI_COMPLEX8, &MPI_COMPLEX16, &MPI_COMPLEX32],
        _ => Vec::new(),
    }
}
