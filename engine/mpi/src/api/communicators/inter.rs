//! Intercommunicators: two groups that talk to each other.

use std::rc::Rc;

use ranklab_trace::Rank;

use super::{CommOut, hand_out_comm, require_intra};
use crate::api::binding::prelude::*;
use crate::api::groups::{GroupOut, hand_out_group};
use crate::collective::Claim;
use crate::objects::blueprint::Blueprint;
use crate::objects::comm::Comm;
use crate::objects::group::{Group, SharedGroup};
use crate::objects::handles::Handle;
use crate::world::World;

role!(Leader: "int" In -> u32 = |call, index| call.peer(index));

functions! { FUNCTIONS, "communicators", call;
    MPI_Intercomm_create(
        local_comm: CommIn, local_leader: Leader, peer_comm: Lazy<CommIn>, remote_leader: Lazy<Int>, tag: Lazy<Tag>, newintercomm: CommOut
    ) => {
        require_intra(call, &local_comm)?;
        if local_comm.rank != local_leader {
            return tell_group(call, local_comm, local_leader, None, newintercomm);
        }
        let leaders = leaders(call, &peer_comm, &remote_leader, &tag)?;
        call.agree(&leaders, [], local_comm.group.clone(), join, move |call, joined| match joined {
            Ok(joined) => tell_group(call, local_comm.clone(), local_leader, Some(joined.clone()), newintercomm),
            Err(shared) => Err(overlap(call, 0, *shared)),
        })
    };
    MPI_Intercomm_merge(intercomm: CommIn, high: Int, newintracomm: CommOut) => merge(call, intercomm, high != 0, newintracomm);
    MPI_Comm_test_inter(comm: CommIn, flag: IntOut) => flag.set(call, comm.inter.is_some().into());
    MPI_Comm_remote_size(comm: CommIn, size: IntOut) => size.set(call, remote(call, &comm)?.size() as i32);
    MPI_Comm_remote_group(comm: CommIn, group: GroupOut) => hand_out_group(call, remote(call, &comm)?, group);
}

/// The two leaders as a communicator of their own, which only the same peer communicator and tag lead to.
fn leaders(
    call: &mut Call,
    peer_comm: &Lazy<CommIn>,
    remote_leader: &Lazy<Int>,
    tag: &Lazy<Tag>,
) -> Outcome<Rc<Comm>> {
    let (peer_comm, other, tag) = (peer_comm.get(call)?, remote_leader.get(call)?, tag.get(call)?);
    let other =
        peer_comm.peers().member(call.rank_below(remote_leader.index(), other, peer_comm.peers().size())?);
    if call.comm(0, call.raw(0) as Handle)?.group.position(other).is_some() {
        return Err(overlap(call, remote_leader.index(), other));
    }
    let pair = [other.min(call.rank), other.max(call.rank)];
    let group = Rc::new(Group::new(pair.into()));
    Ok(Rc::new(Comm::intra(
        peer_comm.context.derived([pair[0], pair[1], tag as u32, u32::MAX].map(u64::from)),
        group,
        u32::from(call.rank > other),
    )))
}

/// The error is a rank that is in both groups.
fn join(world: &mut World, groups: &[&SharedGroup]) -> Result<Blueprint, Rank> {
    match groups[0].members().find(|rank| groups[1].position(*rank).is_some()) {
        Some(shared) => Err(shared),
        None => Ok(Blueprint::inter(world.new_context(), [groups[0].clone(), groups[1].clone()])),
    }
}

/// The leader brings what it has agreed with the other leader.
fn tell_group(
    call: &mut Call,
    local: CommRef,
    leader: u32,
    news: Option<Blueprint>,
    slot: Slot<Handle>,
) -> Outcome {
    let claim = Claim::number("local_leader", leader.into());
    let decide = move |_: &mut World, all: &[&Option<Blueprint>]| all[leader as usize].clone();
    call.agree(&local.comm.clone(), [claim], news, decide, move |call, joined| {
        let comm = joined.as_ref().and_then(|joined| joined.seen_by(call.rank));
        hand_out_comm(call, &local, comm, None, slot).map(drop)
    })
}

fn merge(call: &mut Call, comm: CommRef, high: bool, slot: Slot<Handle>) -> Outcome {
    remote(call, &comm)?;
    let own = comm.clone();
    let decide = move |world: &mut World, highs: &[&bool]| {
        let mut members: Vec<_> = own.everyone().members().zip(highs.iter().map(|high| **high)).collect();
        let is_local = |rank| own.group.position(rank).is_some();
        if let Some(pair) = members
            .windows(2)
            .find(|pair| pair[0].1 != pair[1].1 && is_local(pair[0].0) == is_local(pair[1].0))
        {
            return Err(vec![pair[0].0.min(pair[1].0), pair[0].0.max(pair[1].0)]);
        }
        members.sort_by_key(|(_, high)| *high);
        Ok(Blueprint::intra(
            world.new_context(),
            Rc::new(Group::new(members.into_iter().map(|(rank, _)| rank).collect())),
        ))
    };
    call.agree(&comm.comm.clone(), [], high, decide, move |call, outcome| match outcome {
        Ok(merged) => hand_out_comm(call, &comm, merged.seen_by(call.rank), None, slot).map(drop),
        Err(pair) => Err(call
            .about(Kind::CollectiveMismatch, 1, text!("mpi-high-differs", pair = Value::Ranks(pair.clone())))
            .into()),
    })
}

fn remote(call: &Call, comm: &Comm) -> Outcome<SharedGroup> {
    let remote = comm.inter.as_ref().map(|inter| inter.remote.clone());
    remote.ok_or_else(|| call.invalid(0, ERR_COMM, text!("mpi-needs-intercommunicator")))
}

fn overlap(call: &Call, index: usize, shared: Rank) -> Failure {
    call.invalid(index, ERR_COMM, text!("mpi-groups-overlap", shared = Value::rank(shared)))
}
