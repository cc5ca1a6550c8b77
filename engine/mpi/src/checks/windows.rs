//! Watches the memory that a rank offers in windows: for races, and for its end before the window's.
//!
//! A remote access is entered in the target's history when it is issued. The target's own loads and
//! stores are entered at its next MPI call, which is the first that could tell anyone of them.

use std::collections::BTreeMap;
use std::ops::Range;
use std::rc::Rc;

use ranklab_trace::{Finding, Kind, Place, Rank, Text, Value, text};
use ranklab_vm::{Access, How, Touch};

use super::c_types::datatype_for;
use super::causality::Stamp;
use super::history::{Batch, Ends, Entry, History, Visit, Way};
use crate::buffer::{Buffer, Typed};
use crate::objects::comm::Context;
use crate::objects::datatype::MPI_BYTE;
use crate::objects::handles::{HandleKind, Managed};
use crate::objects::op::Builtin;
use crate::objects::window::WinState;
use crate::one_sided::{Effect, Region, Side, Transfer};
use crate::world::{Origin, World};

/// Segments of history, over all ranks.
const MOST_SEGMENTS: usize = 1 << 18;
const FEWEST_SEGMENTS: usize = 16;
/// Windows may overlap. This many regions that start before a byte are tried for holding it.
const MOST_OVERLAPPING: usize = 16;
/// The longest load that can be polling a flag.
const FLAG_BYTES: u64 = 8;

#[derive(Clone, Default)]
pub struct Offered {
    regions: BTreeMap<(u64, Context), (Side, Region)>,
    history: History,
    /// What its last MPI call writes. That happens only once the call has heard from its partners.
    received: Vec<(Range<u64>, Origin)>,
}

impl Offered {
    fn overlapping(&self, addresses: Range<u64>) -> impl Iterator<Item = (Side, Region)> {
        let before = self.regions.range(..(addresses.end, Context::WORLD)).rev().take(MOST_OVERLAPPING);
        before.map(|(_, found)| *found).filter(move |(_, region)| region.addresses().end > addresses.start)
    }
}

impl World {
    pub fn offer(&mut self, side: Side, mut region: Region) {
        region.record = self.record_region(side, &region);
        self.member_mut(side).regions.insert(region.base, region);
        if region.size > 0 {
            self.budget.charge_bytes(region.size);
            let process = self.process(side.rank);
            process
                .offered
                .get_or_insert_default()
                .regions
                .insert((region.base, side.window), (side, region));
            process.vm.memory_mut().watch(region.base, region.size);
        }
    }

    pub fn withdraw(&mut self, side: Side, base: u64) -> Option<Region> {
        let region = self.member_mut(side).regions.remove(&base)?;
        self.record_withdrawal(side, &region);
        let process = self.process(side.rank);
        if let Some(offered) = &mut process.offered {
            offered.regions.remove(&(base, side.window));
            let memory = process.vm.memory_mut();
            memory.unwatch(base, region.size);
            offered
                .overlapping(region.addresses())
                .for_each(|(_, other)| memory.watch(other.base, other.size));
        }
        Some(region)
    }

    /// The memory of each of the rank's windows, oldest first, in elements of its C type or else in bytes.
    /// Of a dynamic window it gives the first region.
    pub fn window_buffers(&self, rank: Rank) -> impl Iterator<Item = Buffer> {
        let process = &self.processes[rank as usize];
        process.handles.of_kind(HandleKind::Window).filter_map(|(_, entry)| {
            let region = self.member(WinState::view(&entry.object)?.side()).regions.values().next()?;
            let declared = process.vm.object_at(region.base).and_then(|object| object.ty);
            let element =
                region.pointee.into_iter().chain(declared).find_map(|ty| datatype_for(self.program(), ty));
            let element = element.unwrap_or(&MPI_BYTE);
            let amount = Typed::of(element).times(region.size / element.size);
            Some(Buffer { address: region.base, amount, argument: region.argument })
        })
    }

    pub fn end_batch(&mut self, target: Rank, batch: Batch, stamp: Stamp) {
        if let Some(offered) = &mut self.process(target).offered {
            offered.history.end(batch, stamp);
        }
    }

    pub fn note_remote_access(&mut self, transfer: &Transfer, batch: Batch) {
        let leaf = || transfer.target.amount.datatype.leaf.expect("the call has checked it");
        let way = match transfer.effect {
            Effect::Put => Way::Write,
            Effect::Get => Way::Read,
            Effect::Combine(op) => Way::Atomic(Some(op), leaf()),
            Effect::Swap => Way::Atomic(None, leaf()),
        };
        let Origin { place, function, .. } = transfer.origin;
        let visit = Visit {
            serial: self.windows.serial,
            rank: transfer.from.rank,
            place,
            function: Some(function),
            is_remote: true,
            way,
        };
        let entry = Entry { visit: Rc::new(visit), ends: Ends::With(batch) };
        let mut left = transfer.reach();
        transfer.target.runs(|address, length| {
            let length = length.min(left);
            left -= length;
            self.enter_access(transfer.to.rank, address..address + length, &entry);
        });
    }

    /// An MPI call has been given a buffer, which may lie in a window of its rank.
    pub fn note_window_buffer(&mut self, rank: Rank, buffer: &Buffer, access: Access, by: Origin) {
        let Some(offered) = &mut self.process(rank).offered else { return };
        let mut inside = Vec::new();
        buffer.runs(|address, length| {
            let addresses = address..address.saturating_add(length);
            inside.extend(offered.overlapping(addresses.clone()).next().map(|_| (addresses, by)));
        });
        if access == Access::Write {
            offered.received.extend(inside);
        } else if !inside.is_empty() {
            self.stamp(rank);
            inside.into_iter().for_each(|(addresses, _)| {
                self.note_own_access(rank, addresses, Way::Read, by.place, Some(by.function))
            });
        }
    }

    /// Enters what the rank has done to its windows since its last MPI call.
    pub fn note_own_accesses(&mut self, rank: Rank) {
        let process = self.process(rank);
        let Some(offered) = &mut process.offered else { return };
        let (received, touches) =
            (std::mem::take(&mut offered.received), process.vm.memory_mut().take_watched());
        if received.is_empty() && touches.is_empty() {
            return;
        }
        self.stamp(rank);
        for (addresses, by) in received {
            self.note_own_access(rank, addresses, Way::Write, by.place, Some(by.function));
        }
        for touch in touches {
            let addresses = touch.address..touch.address + touch.length;
            match touch.how {
                How::Read if self.polls_a_flag(rank, &touch) => {}
                How::Read => self.note_own_access(rank, addresses, Way::Read, touch.place, None),
                How::Write => self.note_own_access(rank, addresses, Way::Write, touch.place, None),
                How::Free | How::OutOfScope => self.check_not_offered(rank, &touch),
            }
        }
    }

    /// MPI lets a rank that has locked its own window watch one value change, with `MPI_Win_sync` in the
    /// loop. What it sees tells it what the writers knew.
    fn polls_a_flag(&mut self, rank: Rank, touch: &Touch) -> bool {
        let Some((side, _)) = self.offered_at(rank, touch.address..touch.address + touch.length) else {
            return false;
        };
        let member = self.member(side);
        let polls = touch.length <= FLAG_BYTES
            && member.lock_on(side.seat).is_some()
            && self.image.imports("MPI_Win_sync");
        if polls {
            self.learn(rank, &member.updates.clone());
        }
        polls
    }

    fn offered_at(&self, rank: Rank, addresses: Range<u64>) -> Option<(Side, Region)> {
        self.processes[rank as usize].offered.as_ref()?.overlapping(addresses).next()
    }

    /// The rank frees memory, or leaves its scope.
    pub fn check_not_offered(&mut self, rank: Rank, touch: &Touch) {
        let Some((_, region)) = self.offered_at(rank, touch.address..touch.address + touch.length) else {
            return;
        };
        let how = Value::variant(if touch.how == How::Free { "freed" } else { "ended" });
        let memory = Value::code(region.argument.spelling(self.program()).trim_start_matches('&'));
        let finding =
            Finding::new(Kind::BufferRace, text!("rma-memory-gone", memory = memory, how = how.clone()))
                .label(touch.place, text!("mpi-label-touched", how = how))
                .label(region.origin.place, text!("rma-label-offered"));
        self.report(rank, finding);
    }

    fn note_own_access(
        &mut self,
        rank: Rank,
        addresses: Range<u64>,
        way: Way,
        place: Place,
        function: Option<&'static str>,
    ) {
        if let Some((side, _)) = self.offered_at(rank, addresses.clone()).filter(|_| way == Way::Write) {
            self.member_mut(side).stored.get_or_insert(place);
        }
        self.windows.serial += 1;
        let visit = Visit { serial: self.windows.serial, rank, place, function, is_remote: false, way };
        let entry = Entry { visit: Rc::new(visit), ends: Ends::At(self.process(rank).clock.latest(rank)) };
        self.enter_access(rank, addresses, &entry);
    }

    fn enter_access(&mut self, target: Rank, addresses: Range<u64>, entry: &Entry) {
        let (new, most) = (&entry.visit, (MOST_SEGMENTS / self.processes.len()).max(FEWEST_SEGMENTS));
        let clock = self.process(new.rank).clock.clone();
        let Some(offered) = &mut self.processes[target as usize].offered else { return };
        let race = offered.history.enter(addresses, entry, &clock, &mut self.budget.steps);
        offered.history.trim(most);
        if let Some((address, old)) = race
            && self.windows.reported.insert((new.rank, new.place, old.place))
        {
            // Which of the two came first is luck, so it does not decide where the race is marked.
            let mut both = [&**new, &*old];
            both.sort_by_key(|visit| (visit.is_remote, std::cmp::Reverse(visit.place), visit.rank));
            self.report(
                new.rank,
                race_finding(self.processes[target as usize].vm.describe(address), target, both),
            );
        }
    }
}

fn race_finding(what: Value, target: Rank, [first, second]: [&Visit; 2]) -> Finding {
    let case = match (first.way, second.way) {
        _ if !first.is_remote => "own",
        (Way::Atomic(..), Way::Atomic(..)) => "atomics",
        _ if first.rank == second.rank => "one-origin",
        _ => "two-origins",
    };
    let text = text!("rma-race", what = what, target = Value::rank(target), case = Value::variant(case));
    let finding = Finding::new(Kind::RmaRace, text.with("first", deed(first)).with("second", deed(second)));
    let label =
        |visit: &Visit| text!("rma-label-access", rank = Value::rank(visit.rank), writes = visit.writes());
    finding
        .label(first.place, label(first))
        .label(second.place, label(second))
        .on_ranks([first.rank, second.rank])
}

/// "rank 1 wrote it with `MPI_Put` (line 12)".
fn deed(visit: &Visit) -> Text {
    let means = match (visit.function, visit.way) {
        (None, _) => text!("rma-by-own-code"),
        (Some(function), Way::Atomic(op, datatype)) => {
            let op = Value::code(op.unwrap_or(Builtin::Replace).name());
            text!(
                "rma-by-operation",
                function = Value::code(function),
                op = op,
                datatype = Value::code(datatype.name)
            )
        }
        (Some(function), _) => text!("rma-by-call", function = Value::code(function)),
    };
    text!(
        "rma-deed",
        rank = Value::rank(visit.rank),
        writes = visit.writes(),
        means = means,
        line = visit.place
    )
}
