//! Groups: ordered sets of ranks, which a rank builds by itself.

use std::rc::Rc;

use ranklab_trace::Rank;
use rustc_hash::FxHashSet;

use super::binding::prelude::*;
use crate::objects::group::{Group, SharedGroup};
use crate::objects::handles::{Handle, HandleKind};

/// For each member that a call goes through, so that the limit on steps also bounds the groups' memory.
const STEPS_PER_MEMBER: u64 = 4;
const STEPS_PER_NEW_MEMBER: u64 = 40;

role!(GroupIn: "MPI_Group" In -> SharedGroup = |call, index| lookup(call, index, call.raw(index) as Handle));
role!(GroupOut: "MPI_Group *" Out -> Slot<Handle> = Slot::writable);
role!(GroupInOut: "MPI_Group *" InOut -> Slot<Handle> = Slot::writable);
role!(Ranges: "int[][3]" In -> Array<i32> = Array::at);

functions! { FUNCTIONS, "groups", call;
    MPI_Comm_group(comm: CommIn, group: GroupOut) => hand_out_group(call, comm.group.clone(), group);
    MPI_Group_size(group: GroupIn, size: IntOut) => size.set(call, group.size() as i32);
    MPI_Group_rank(group: GroupIn, rank: IntOut) => rank.set(call, or_undefined(group.position(call.rank)));
    MPI_Group_incl(group: GroupIn, n: Count, ranks: IntsIn, newgroup: GroupOut) =>
        Picks::listed(call, &group, n, ranks)?.include(call, newgroup);
    MPI_Group_excl(group: GroupIn, n: Count, ranks: IntsIn, newgroup: GroupOut) =>
        Picks::listed(call, &group, n, ranks)?.exclude(call, newgroup);
    MPI_Group_range_incl(group: GroupIn, n: Count, ranges: Ranges, newgroup: GroupOut) =>
        Picks::ranges(call, &group, n, ranges)?.include(call, newgroup);
    MPI_Group_range_excl(group: GroupIn, n: Count, ranges: Ranges, newgroup: GroupOut) =>
        Picks::ranges(call, &group, n, ranges)?.exclude(call, newgroup);
    MPI_Group_union(group1: GroupIn, group2: GroupIn, newgroup: GroupOut) => {
        let members = group1.members().chain(sift(call, &group2, |rank| group1.position(rank).is_none())).collect();
        make(call, members, newgroup)
    };
    MPI_Group_intersection(group1: GroupIn, group2: GroupIn, newgroup: GroupOut) => {
        let members = sift(call, &group1, |rank| group2.position(rank).is_some());
        make(call, members, newgroup)
    };
    MPI_Group_difference(group1: GroupIn, group2: GroupIn, newgroup: GroupOut) => {
        let members = sift(call, &group1, |rank| group2.position(rank).is_none());
        make(call, members, newgroup)
    };
    MPI_Group_translate_ranks(group1: GroupIn, n: Count, ranks1: IntsIn, group2: GroupIn, ranks2: IntsOut) => {
        let translated = ranks1.read(call, n)?.into_iter().map(|rank| match rank {
            PROC_NULL => Ok(PROC_NULL),
            _ => Ok(or_undefined(group2.position(group1.member(position_in(call, ranks1.index(), rank, &group1)?)))),
        });
        let translated: Vec<i32> = translated.collect::<Outcome<_>>()?;
        ranks2.write(call, &translated)
    };
    MPI_Group_compare(group1: GroupIn, group2: GroupIn, result: IntOut) => {
        let likeness = compare(call, &group1, &group2);
        result.set(call, likeness)
    };
    MPI_Group_free(group: GroupInOut) => {
        // Any operation may give the empty group, so freeing it is no mistake.
        let handle = group.get(call)?;
        lookup(call, group.index, handle)?;
        call.free_handle(handle);
        group.set(call, HandleKind::Group.null())
    };
}

pub fn hand_out_group(call: &mut Call, group: SharedGroup, slot: Slot<Handle>) -> Outcome {
    let handle = if group.size() == 0 { GROUP_EMPTY } else { call.new_handle(group) };
    slot.set(call, handle)
}

/// `MPI_IDENT`, `MPI_SIMILAR` or `MPI_UNEQUAL`.
pub fn compare(call: &mut Call, first: &SharedGroup, second: &SharedGroup) -> i32 {
    if first.size() != second.size() {
        UNEQUAL
    } else if Rc::ptr_eq(first, second) {
        IDENT
    } else if !sift(call, first, |rank| second.position(rank).is_none()).is_empty() {
        UNEQUAL
    } else if first == second {
        IDENT
    } else {
        SIMILAR
    }
}

/// The members that pass the test, in their order.
pub fn sift(call: &mut Call, group: &Group, test: impl Fn(Rank) -> bool) -> Vec<Rank> {
    call.world.budget.steps += STEPS_PER_MEMBER * u64::from(group.size());
    group.members().filter(|rank| test(*rank)).collect()
}

pub fn or_undefined(position: Option<u32>) -> i32 {
    position.map_or(UNDEFINED, |position| position as i32)
}

fn lookup(call: &Call, index: usize, handle: Handle) -> Outcome<SharedGroup> {
    if handle == GROUP_EMPTY {
        Ok(Rc::new(Group::EMPTY))
    } else {
        call.lookup::<SharedGroup>(index, handle).cloned()
    }
}

fn make(call: &mut Call, members: Vec<Rank>, slot: Slot<Handle>) -> Outcome {
    let size = members.len() as u64;
    let (group, is_new) = call.world.recent_groups.share(members);
    call.world.budget.steps += size * if is_new { STEPS_PER_NEW_MEMBER } else { STEPS_PER_MEMBER };
    hand_out_group(call, group, slot)
}

fn position_in(call: &Call, index: usize, rank: i32, group: &Group) -> Outcome<u32> {
    let position = u32::try_from(rank).ok().filter(|position| *position < group.size());
    position.ok_or_else(|| {
        call.invalid(index, ERR_RANK, text!("mpi-not-in-group", value = rank, size = group.size()))
    })
}

/// Distinct members of a group, named by the argument at `index`.
struct Picks<'g> {
    group: &'g Group,
    index: usize,
    in_order: Vec<Rank>,
    picked: FxHashSet<Rank>,
}

impl<'g> Picks<'g> {
    fn listed(call: &mut Call, group: &'g Group, count: u64, ranks: Array<i32>) -> Outcome<Self> {
        let mut picks = Self::none(group, ranks);
        ranks.read(call, count)?.into_iter().try_for_each(|rank| picks.add(call, rank))?;
        Ok(picks)
    }

    fn ranges(call: &mut Call, group: &'g Group, count: u64, ranges: Array<i32>) -> Outcome<Self> {
        let mut picks = Self::none(group, ranges);
        for &[first, last, stride] in ranges.read(call, 3 * count)?.as_chunks::<3>().0 {
            let span = i64::from(last) - i64::from(first);
            if stride == 0 || span.signum() == -i64::from(stride.signum()) {
                let range = Value::Code(format!("{{{first}, {last}, {stride}}}"));
                return Err(call.invalid(picks.index, ERR_ARG, text!("mpi-bad-range", range = range)));
            }
            let rank = |step: i64| (i64::from(first) + step * i64::from(stride)) as i32;
            (0..=span / i64::from(stride)).try_for_each(|step| picks.add(call, rank(step)))?;
        }
        Ok(picks)
    }

    fn none(group: &'g Group, argument: Array<i32>) -> Self {
        Self { group, index: argument.index(), in_order: Vec::new(), picked: FxHashSet::default() }
    }

    fn add(&mut self, call: &Call, rank: i32) -> Outcome {
        let member = self.group.member(position_in(call, self.index, rank, self.group)?);
        if !self.picked.insert(member) {
            return Err(call.invalid(self.index, ERR_RANK, text!("mpi-rank-twice", value = rank)));
        }
        self.in_order.push(member);
        Ok(())
    }

    fn include(self, call: &mut Call, slot: Slot<Handle>) -> Outcome {
        make(call, self.in_order, slot)
    }

    fn exclude(self, call: &mut Call, slot: Slot<Handle>) -> Outcome {
        let members = sift(call, self.group, |rank| !self.picked.contains(&rank));
        make(call, members, slot)
    }
}
