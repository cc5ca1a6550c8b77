//! Communicators of some of another's members: by colour, or from a group.

use std::rc::Rc;

use ranklab_trace::{Place, Rank, Time};

use super::{hand_out_comm, records, require_intra};
use crate::api::binding::prelude::*;
use crate::api::groups::sift;
use crate::collective::Claim;
use crate::objects::blueprint::{self, Ballot, Blueprint};
use crate::objects::comm::Comm;
use crate::objects::group::SharedGroup;
use crate::objects::handles::Handle;
use crate::objects::topology::Topology;
use crate::world::World;

/// Each member's new communicator, by its seat in the old one.
type Parts = Vec<Option<Blueprint>>;

/// A split that the program asks for in so many words, which the trace keeps as a table.
pub fn split_on_record(call: &mut Call, comm: CommRef, ballot: Ballot, slot: Slot<Handle>) -> Outcome {
    let (parent, own) = (comm.clone(), comm.clone());
    let decide = move |world: &mut World, given: &[&(Ballot, Time, Place)]| {
        let ballots: Vec<_> = given.iter().map(|(ballot, ..)| *ballot).collect();
        let parts = parts(world, &parent, ballots.iter().copied());
        let first =
            given.iter().map(|(_, start, place)| (*start, *place)).min().expect("a communicator has members");
        records::split(world, &parent, first, &ballots, &parts);
        parts
    };
    call.agree(&comm, [], (ballot, call.world.now, call.place()), decide, move |call, parts| {
        hand_out_part(call, &own, parts, None, slot)
    })
}

/// A split that makes a topology.
pub fn split(
    call: &mut Call,
    comm: &CommRef,
    claims: impl IntoIterator<Item = Claim>,
    ballot: Ballot,
    topology: Topology,
    slot: Slot<Handle>,
) -> Outcome {
    let topology = Some(Rc::new(topology));
    let (parent, own) = (comm.clone(), comm.clone());
    let decide = move |world: &mut World, ballots: &[&Ballot]| {
        parts(world, &parent, ballots.iter().map(|ballot| **ballot))
    };
    call.agree(comm, claims, ballot, decide, move |call, parts| {
        hand_out_part(call, &own, parts, topology.clone(), slot)
    })
}

/// Members may give different groups, as long as all who are in one give that very group.
pub fn create(call: &mut Call, comm: CommRef, group: SharedGroup, slot: Slot<Handle>) -> Outcome {
    require_subset(call, &comm, &group)?;
    let (parent, own) = (comm.clone(), comm.clone());
    let decide = move |world: &mut World, groups: &[&SharedGroup]| {
        if let Some(dispute) = dispute(&parent, groups) {
            return Err(dispute);
        }
        let ballots = parent.everyone().members().zip(groups).map(|(rank, group)| {
            let position = group.position(rank);
            let colour = position.map(|_| if parent.inter.is_some() { 0 } else { group.member(0) });
            Ballot { colour, key: position.unwrap_or(0) as i32 }
        });
        Ok(parts(world, &parent, ballots))
    };
    call.agree(&comm, [], group, decide, move |call, outcome| match outcome {
        Ok(parts) => hand_out_part(call, &own, parts, None, slot),
        Err([giver, member]) => {
            let text = text!("mpi-groups-differ", giver = Value::rank(*giver), member = Value::rank(*member));
            Err(call.about(Kind::CollectiveMismatch, 1, text).into())
        }
    })
}

/// Only the group's members take part.
pub fn create_among(
    call: &mut Call,
    comm: CommRef,
    group: SharedGroup,
    tag: i32,
    slot: Slot<Handle>,
) -> Outcome {
    require_intra(call, &comm)?;
    require_subset(call, &comm, &group)?;
    let meeting_place = comm.context.derived(group.members().chain([tag as u32]).map(u64::from));
    let Some(members) = Blueprint::intra(meeting_place, group).seen_by(call.rank).map(Rc::new) else {
        return hand_out_comm(call, &comm, None, None, slot).map(drop);
    };
    call.agree(
        &members.clone(),
        [],
        (),
        |world, _| world.new_context(),
        move |call, context| {
            hand_out_comm(call, &comm, Some(Comm { context: *context, ..Comm::clone(&members) }), None, slot)
                .map(drop)
        },
    )
}

fn parts(world: &mut World, parent: &Comm, ballots: impl Iterator<Item = Ballot>) -> Parts {
    let ballots: Vec<_> = ballots.collect();
    let mut parts = vec![None; ballots.len()];
    for seats in blueprint::split(&ballots) {
        let members = seats.iter().map(|seat| parent.everyone().member(*seat)).collect();
        let part = Blueprint::part_of(parent, world.new_context(), members);
        seats.into_iter().for_each(|seat| parts[seat as usize].clone_from(&part));
    }
    parts
}

fn hand_out_part(
    call: &mut Call,
    parent: &CommRef,
    parts: &Parts,
    topology: Option<Rc<Topology>>,
    slot: Slot<Handle>,
) -> Outcome {
    let comm = parts[parent.seat() as usize].as_ref().and_then(|part| part.seen_by(call.rank));
    hand_out_comm(call, parent, comm, topology, slot).map(drop)
}

/// A rank that gave a group, and a member of that group that gave another.
fn dispute(parent: &Comm, groups: &[&SharedGroup]) -> Option<[Rank; 2]> {
    let given_by = |rank| groups[parent.everyone().position(rank).expect("the group is a subset") as usize];
    let givers = parent.everyone().members().zip(groups);
    givers.filter(|(_, group)| group.size() > 0).find_map(|(giver, group)| {
        // The first member answers for the whole group, and the others need only agree with it.
        let asked = if giver == group.member(0) { group.size() } else { 1 };
        group
            .members()
            .take(asked as usize)
            .find(|member| given_by(*member) != *group)
            .map(|member| [giver, member])
    })
}

fn require_subset(call: &mut Call, comm: &Comm, group: &SharedGroup) -> Outcome {
    if comm.size() as usize == call.world.processes.len() {
        return Ok(());
    }
    match sift(call, group, |rank| comm.group.position(rank).is_none()) {
        outsiders if outsiders.is_empty() => Ok(()),
        outsiders => Err(call.invalid(
            1,
            ERR_GROUP,
            text!("mpi-group-not-subset", outsiders = Value::Ranks(outsiders)),
        )),
    }
}
