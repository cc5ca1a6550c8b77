//! Making, comparing, naming and freeing communicators.

pub mod attributes;
pub mod inter;
mod records;
mod subsets;

use std::rc::Rc;

pub use subsets::split;

use super::binding::prelude::*;
use super::groups::{self, GroupIn};
use super::info::InfoIn;
use crate::objects::blueprint::Ballot;
use crate::objects::comm::{self, Comm, CommState};
use crate::objects::handles::{Handle, HandleKind};
use crate::objects::topology::Topology;

role!(CommOut: "MPI_Comm *" Out -> Slot<Handle> = Slot::writable);
role!(CommInOut: "MPI_Comm *" InOut -> Slot<Handle> = Slot::writable);
role!(Colour: "int" In -> Option<u32> = |call, index| match call.raw(index) as i32 {
    UNDEFINED => Ok(None),
    colour => u32::try_from(colour).map(Some).map_err(|_| call.invalid(index, ERR_ARG, text!("mpi-bad-colour", value = colour))),
});

functions! { FUNCTIONS, "communicators", call;
    MPI_Comm_split(comm: CommIn, color: Colour, key: Int, newcomm: CommOut) =>
        subsets::split_on_record(call, comm, Ballot { colour: color, key }, newcomm);
    MPI_Comm_split_type(comm: CommIn, split_type: Int, key: Int, _info: InfoIn, newcomm: CommOut) => {
        call.one_of(1, split_type, &[("MPI_COMM_TYPE_SHARED", COMM_TYPE_SHARED), ("MPI_UNDEFINED", UNDEFINED)])?;
        let colour = (split_type != UNDEFINED).then_some(call.world.nodes.of(call.rank));
        subsets::split_on_record(call, comm, Ballot { colour, key }, newcomm)
    };
    MPI_Comm_dup(comm: CommIn, newcomm: CommOut) => duplicate(call, comm, newcomm);
    MPI_Comm_dup_with_info(comm: CommIn, _info: InfoIn, newcomm: CommOut) => duplicate(call, comm, newcomm);
    MPI_Comm_idup(comm: CommIn, newcomm: CommOut, request: RequestOut) => {
        let running = call.world.collectives.vacant_key();
        let barrier = call.start_barrier(&comm, [])?;
        call.hand_out(barrier, request)?;
        // The members cannot wait to agree on a context, so each derives it from the number of the call.
        let context = comm.context.derived([call.world.collectives[running].meeting.number]);
        hand_out_copy(call, &comm, context, newcomm)
    };
    MPI_Comm_create(comm: CommIn, group: GroupIn, newcomm: CommOut) => subsets::create(call, comm, group, newcomm);
    MPI_Comm_create_group(comm: CommIn, group: GroupIn, tag: Tag, newcomm: CommOut) =>
        subsets::create_among(call, comm, group, tag, newcomm);
    MPI_Comm_free(comm: CommInOut) => free(call, comm);
    MPI_Comm_compare(comm1: CommIn, comm2: CommIn, result: IntOut) => {
        let likeness = compare(call, &comm1, &comm2);
        result.set(call, likeness)
    };
    MPI_Comm_set_name(comm: CommIn, comm_name: NameIn) => {
        state_mut(call, comm.handle).name = comm_name;
        Ok(())
    };
    MPI_Comm_get_name(comm: CommIn, comm_name: StringOut, resultlen: IntOut) => {
        let name = state(call, comm.handle).name.clone();
        comm_name.write_string(call, &name, resultlen)
    };
    MPI_Comm_get_parent(parent: CommOut) => parent.set(call, HandleKind::Comm.null());
}

/// Gives the program a communicator made from `parent`, or `MPI_COMM_NULL`.
pub fn hand_out_comm(
    call: &mut Call,
    parent: &CommRef,
    comm: Option<Comm>,
    topology: Option<Rc<Topology>>,
    slot: Slot<Handle>,
) -> Outcome<Handle> {
    let errhandler = call.lookup::<CommState>(0, parent.handle)?.errhandler;
    let handle = match comm {
        Some(comm) => {
            records::comm(call, parent, &comm, topology.as_deref(), slot.index);
            call.new_handle(CommState { errhandler, topology, ..CommState::new(comm, "") })
        }
        None => HandleKind::Comm.null(),
    };
    slot.set(call, handle).and(Ok(handle))
}

/// The communicator is the call's first argument.
pub fn require_intra(call: &Call, comm: &Comm) -> Outcome {
    match comm.inter {
        Some(_) => Err(call.invalid(0, ERR_COMM, text!("mpi-needs-intracommunicator"))),
        None => Ok(()),
    }
}

/// For a handle that this call has just checked.
pub fn state<'c>(call: &'c Call, handle: Handle) -> &'c CommState {
    call.process().handles.get(handle).expect("the handle was checked")
}

pub fn state_mut<'c>(call: &'c mut Call, handle: Handle) -> &'c mut CommState {
    call.process_mut().handles.get_mut(handle).expect("the handle was checked")
}

fn duplicate(call: &mut Call, comm: CommRef, slot: Slot<Handle>) -> Outcome {
    call.agree(
        &comm.comm.clone(),
        [],
        (),
        |world, _| world.new_context(),
        move |call, context| hand_out_copy(call, &comm, *context, slot),
    )
}

fn hand_out_copy(call: &mut Call, original: &CommRef, context: comm::Context, slot: Slot<Handle>) -> Outcome {
    let CommState { topology, attributes, .. } = call.lookup::<CommState>(0, original.handle)?.clone();
    let copy =
        hand_out_comm(call, original, Some(Comm { context, ..Comm::clone(original) }), topology, slot)?;
    attributes::copy_all(call, [original.handle, copy], attributes.into(), 0)
}

fn free(call: &mut Call, slot: Slot<Handle>) -> Outcome {
    let handle = slot.get(call)?;
    let context = call.comm(slot.index, handle)?.context;
    if matches!(handle, comm::WORLD | comm::SELF) {
        return Err(call.invalid(slot.index, ERR_COMM, text!("mpi-free-predefined")));
    }
    attributes::delete_all(
        call,
        handle,
        Rc::new(move |call| {
            call.world.meetings.forget(context, call.rank);
            call.free_handle(handle);
            slot.set(call, HandleKind::Comm.null())
        }),
    )
}

fn compare(call: &mut Call, first: &Comm, second: &Comm) -> i32 {
    if first.context == second.context {
        return IDENT;
    }
    if first.inter.is_some() != second.inter.is_some() {
        return UNEQUAL;
    }
    // The constants ascend from alike to unlike.
    let own = groups::compare(call, &first.group, &second.group);
    own.max(groups::compare(call, first.peers(), second.peers())).max(CONGRUENT)
}
