//! An access from its issue to its completion. The target's CPU has no part in it.
//!
//! An update is complete at the origin when it leaves, and at the target one latency after its delivery.
//! An access that fetches is complete when its reply is delivered.

use std::collections::BTreeMap;
use std::rc::Rc;

use ranklab_trace::windows::AccessId;
use ranklab_trace::{Finding, Kind, MessageId, PacketKind, Rank, Time, Value, text};
use ranklab_vm::{Data, Hold};
use smallvec::SmallVec;

use super::{Seat, Side};
use crate::buffer::Buffer;
use crate::checks::causality::Clock;
use crate::checks::history::Batch;
use crate::checks::holds::HoldId;
use crate::objects::op::Builtin;
use crate::objects::request::{RequestKey, Status};
use crate::transport::network::Load;
use crate::world::{Origin, Task, World};
use ranklab_net::cost::send_overhead;

/// What an access counts towards the limit on steps, besides its call, events and bytes.
const ACCESS_STEPS: u64 = 400;

pub struct Transfer {
    pub from: Side,
    pub to: Side,
    pub origin: Origin,
    pub effect: Effect,
    /// What the origin reads: its operand, and for a swap the value to compare with. `data` holds both, packed.
    pub sources: SmallVec<[Buffer; 1]>,
    pub data: Data,
    pub target: Buffer,
    pub result: Option<Buffer>,
    pub request: Option<RequestKey>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Effect {
    Put,
    Get,
    Combine(Builtin),
    Swap,
}

/// How far an access has come.
#[derive(Clone, Copy, PartialEq)]
pub enum Depth {
    Origin,
    Target,
}

/// What one origin has issued to one target and not yet seen complete.
#[derive(Clone, Default)]
pub struct Traffic {
    pub(super) unfinished: [u32; 2],
    /// By the number of the access.
    loans: BTreeMap<u64, Loan>,
    /// The updates that fetch nothing. They all complete together.
    updates: Option<Batch>,
    records: Vec<AccessId>,
    /// What its atomic accesses have learnt.
    known: Clock,
}

/// The origin's buffers that an access owns.
#[derive(Clone)]
struct Loan {
    holds: SmallVec<[HoldId; 2]>,
    /// If it fetches, it is a batch of its own and ends with the loan.
    fetches: bool,
    record: Option<AccessId>,
}

struct Flight {
    transfer: Transfer,
    known: Clock,
    message: Option<MessageId>,
    record: Option<AccessId>,
}

impl Transfer {
    /// How many of the target's packed bytes it touches. As with a message, less may come than there is room for.
    pub fn reach(&self) -> u64 {
        if self.result.is_some() { self.target.bytes() } else { self.data.len() as u64 }
    }
}

impl World {
    pub fn issue(&mut self, mut transfer: Transfer) {
        let Transfer { from, to, origin, request, .. } = transfer;
        self.windows.serial += 1;
        let (serial, fetches) = (self.windows.serial, transfer.result.is_some());
        let sources = transfer.sources.iter().map(|source| (source, Hold::Reading));
        let buffers = sources.chain(transfer.result.iter().map(|result| (result, Hold::Writing)));
        let holds: SmallVec<_> =
            buffers.map(|(buffer, hold)| self.hold(from.rank, buffer, hold, origin)).collect();
        if let Some(request) = request {
            let request = &mut self.requests[request];
            request.holds.extend(holds.iter().copied());
            request.on_reveal = Some(Rc::new(move |world| world.end_loan_early(from, to.seat, serial)));
        }
        self.mark_sent(&mut transfer.data, from.rank, Some(self.recorder.next_message()));
        let (message, record) = self.record_access(&transfer);
        let member = self.member_mut(from);
        let traffic = member.traffic.entry(to.seat).or_default();
        member.unfinished.iter_mut().chain(&mut traffic.unfinished).for_each(|count| *count += 1);
        traffic.loans.insert(serial, Loan { holds, fetches, record });
        traffic.records.extend(record.filter(|_| !fetches));
        let batch = if fetches { Batch(serial) } else { *traffic.updates.get_or_insert(Batch(serial)) };
        self.note_remote_access(&transfer, batch);

        let bytes = transfer.data.len() as u64;
        self.budget.steps += ACCESS_STEPS;
        self.budget.handles += 1;
        self.budget.in_transit += bytes;
        self.budget.charge_bytes(bytes + transfer.reach());
        let flight =
            Rc::new(Flight { transfer, known: self.process(from.rank).clock.clone(), message, record });
        let leave = Task::Other(self.defer(move |world| world.leave(&flight)));
        self.start_task(from.rank, send_overhead(&self.link(from.rank, to.rank), bytes), leave);
    }

    /// Puts a packet on the wire, and returns when it starts to leave.
    pub(super) fn transmit(
        &mut self,
        (from, to): (Rank, Rank),
        bytes: u64,
        message: Option<MessageId>,
        delivered: impl Fn(&mut World) + 'static,
    ) -> Time {
        let shown = message.map(|message| (message, PacketKind::Data));
        let load = Load::Other(self.defer(delivered));
        let sent = self.inject(from, to, bytes, load, shown).start;
        self.recorder.send_completes(message, sent);
        sent
    }

    fn leave(&mut self, flight: &Rc<Flight>) {
        let Transfer { from, to, request, ref data, ref result, .. } = flight.transfer;
        let arriving = flight.clone();
        let sent = self.transmit((from.rank, to.rank), data.len() as u64, flight.message, move |world| {
            world.apply(&arriving)
        });
        if result.is_none() {
            self.after(sent - self.now, move |world| world.reach(from, to.seat, Depth::Origin, request));
        }
    }

    fn apply(&mut self, flight: &Rc<Flight>) {
        let Transfer { from, to, effect, request, ref data, ref target, ref result, .. } = flight.transfer;
        self.budget.in_transit -= data.len() as u64;
        let mut old = Data::default();
        if effect != Effect::Put {
            target.pack(self.process(to.rank).vm.memory_mut(), &mut old);
        }
        self.update(&flight.transfer, &old);
        let member = self.member_mut(to);
        let is_atomic = matches!(effect, Effect::Combine(_) | Effect::Swap);
        let learnt = if is_atomic && result.is_some() { member.atomics.clone() } else { Clock::default() };
        if !data.is_empty() {
            member.updates.merge(&flight.known);
            if is_atomic {
                member.atomics.merge(&flight.known);
            }
            self.recorder.received(flight.message, self.now);
        }
        if result.is_some() {
            self.mark_sent(&mut old, to.rank, Some(self.recorder.next_message()));
        }
        let reply = self.record_application(&flight.transfer, flight.record, &old);
        let Some(result) = result.clone() else {
            return self.after(self.link(from.rank, to.rank).latency, move |world| {
                world.reach(from, to.seat, Depth::Target, None)
            });
        };
        self.budget.in_transit += old.len() as u64;
        self.transmit((to.rank, from.rank), old.len() as u64, reply, move |world| {
            world.budget.in_transit -= old.len() as u64;
            result.unpack(world.process(from.rank).vm.memory_mut(), &old, 0..old.len());
            world.count_memory(from.rank);
            world.recorder.received(reply, world.now);
            world.traffic(from, to.seat).known.merge(&learnt);
            if let Some(request) = request {
                world.requests[request].clock = learnt.clone();
            }
            world.reach(from, to.seat, Depth::Origin, request);
            world.reach(from, to.seat, Depth::Target, None);
        });
    }

    /// Writes the target's memory, which holds `old`.
    fn update(&mut self, transfer: &Transfer, old: &Data) {
        let Transfer { to, effect, ref data, ref target, .. } = *transfer;
        let mut combined;
        let (new, length) = match effect {
            Effect::Get | Effect::Combine(Builtin::NoOp) => return,
            Effect::Put | Effect::Combine(Builtin::Replace) => (data, data.len()),
            Effect::Swap => {
                self.check_window_value(transfer, old, old.len());
                (data, if old.bytes() == &data.bytes()[old.len()..] { old.len() } else { 0 })
            }
            Effect::Combine(op) => {
                self.check_window_value(transfer, old, data.len());
                self.budget.steps += data.len() as u64;
                combined = Data::from_bytes(&old.bytes()[..data.len()]);
                let leaf = target.amount.datatype.leaf.expect("the call has checked it");
                op.apply(leaf, data.bytes(), combined.bytes_mut());
                self.mark_combined(&mut combined, [old, data], leaf.size, to.rank, op.name());
                (&combined, data.len())
            }
        };
        target.unpack(self.process(to.rank).vm.memory_mut(), new, 0..length);
        self.count_memory(to.rank);
    }

    /// The first `length` bytes are computed with, so they must have a value.
    fn check_window_value(&mut self, transfer: &Transfer, old: &Data, length: usize) {
        let Some(unset) = old.first_uninitialized(0..length) else { return };
        let (address, vm) =
            (transfer.target.address_of(unset as u64), &self.processes[transfer.to.rank as usize].vm);
        let text = text!(
            "rma-uninitialized-target",
            function = Value::code(transfer.origin.function),
            what = vm.describe(address),
            target = Value::rank(transfer.to.rank),
        );
        let mut finding = Finding::new(Kind::Uninitialized, text).at(transfer.origin.place);
        if let Some(object) = vm.object_at(address) {
            finding = finding.label(object.made_at, text!("mpi-label-made-without-value"));
        }
        self.report(transfer.from.rank, finding);
    }

    fn traffic(&mut self, from: Side, target: Seat) -> &mut Traffic {
        self.member_mut(from).traffic.entry(target).or_default()
    }

    fn reach(&mut self, from: Side, target: Seat, depth: Depth, request: Option<RequestKey>) {
        self.traffic(from, target).unfinished[depth as usize] -= 1;
        self.member_mut(from).unfinished[depth as usize] -= 1;
        if let Some(request) = request {
            self.complete(request, Status::EMPTY);
        }
        self.wake(from);
    }

    /// The program learns, in the call `by`, that its accesses to one target or to all have come this far.
    pub fn end_accesses(&mut self, from: Side, target: Option<Seat>, depth: Depth, by: Origin) {
        let all = self.member(from).traffic.range(target.unwrap_or(0)..=target.unwrap_or(Seat::MAX));
        let targets: SmallVec<[Seat; 8]> = all.map(|(seat, _)| *seat).collect();
        self.budget.steps += 10 * targets.len() as u64;
        let stamp = self.stamp(from.rank);
        for target in targets {
            let to = self.partner(from, target).rank;
            let traffic = self.traffic(from, target);
            let (loans, known) = (std::mem::take(&mut traffic.loans), std::mem::take(&mut traffic.known));
            self.learn(from.rank, &known);
            for (serial, loan) in loans {
                loan.holds.iter().for_each(|hold| self.release(from.rank, *hold, Some(by)));
                self.end_loan(from.rank, to, serial, &loan);
            }
            if depth == Depth::Target {
                if let Some(batch) = self.take_updates(from, target) {
                    self.end_batch(to, batch, stamp);
                }
                self.member_mut(from).traffic.remove(&target);
            }
        }
    }

    /// The origin is done with its updates of the target. They have yet to be ended there.
    pub fn take_updates(&mut self, from: Side, target: Seat) -> Option<Batch> {
        let traffic = self.member_mut(from).traffic.get_mut(&target)?;
        let (batch, records) = (traffic.updates.take(), std::mem::take(&mut traffic.records));
        records.into_iter().for_each(|record| self.record_completion(Some(record)));
        batch
    }

    /// The program has completed the access's request, perhaps after the window is gone.
    fn end_loan_early(&mut self, from: Side, target: Seat, serial: u64) {
        if self.windows.open.contains_key(&from.window)
            && let Some(loan) = self
                .member_mut(from)
                .traffic
                .get_mut(&target)
                .and_then(|traffic| traffic.loans.remove(&serial))
        {
            self.stamp(from.rank);
            self.end_loan(from.rank, self.partner(from, target).rank, serial, &loan);
        }
    }

    fn end_loan(&mut self, from: Rank, to: Rank, serial: u64, loan: &Loan) {
        self.budget.handles -= 1;
        if loan.fetches {
            let stamp = self.process(from).clock.latest(from);
            self.end_batch(to, Batch(serial), stamp);
            self.record_completion(loan.record);
        }
    }
}
