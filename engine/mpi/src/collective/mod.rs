//! Carries out a collective's schedule, a round at a time, with ordinary messages in a hidden context.

mod agree;
mod combine;
mod meeting;
mod observe;
mod round;

use std::ops::Range;
use std::rc::Rc;

pub use combine::Reduction;
pub use meeting::{Amounts, Claim, MeetingKey, Meetings, Offer, Pairing};
use ranklab_net::collective::{
    Area, Blocks, Collective, Local, Peer, Round, Schedule, Shape, Slice, Transfer,
};
use ranklab_trace::{Event, Finding, Kind, Purpose, Rank, Time, Value, text};
use ranklab_vm::Data;
use round::{CurrentRound, Next};
use smallvec::{SmallVec, smallvec};

use crate::api::{Call, Outcome};
use crate::buffer::{Buffer, Typed};
use crate::checks::causality::Clock;
use crate::objects::comm::Comm;
use crate::objects::datatype::MPI_BYTE;
use crate::objects::request::{RequestKey, Status, Work};
use crate::transport::{Envelope, Message, Party, Pattern};
use crate::world::{Origin, Task, World};

pub type RunningKey = usize;
pub type Buffers = SmallVec<[Buffer; 1]>;

/// One rank's part in a collective: its schedule and the memory it works on.
pub struct Plan {
    pub schedule: Schedule,
    /// Packed one after another, they are the schedule's input.
    pub sources: Buffers,
    /// Likewise its output.
    pub targets: Buffers,
    /// Indices of targets that keep their place in the output and are left as they are.
    pub unwritten: Vec<usize>,
    pub reduction: Option<Reduction>,
    /// Only the time of the messages matters. Its ranks are seats among everyone, and it has no buffers.
    pub timing_only: bool,
}

#[derive(Clone)]
pub struct Running {
    pub origin: Origin,
    pub meeting: MeetingKey,
    pub round_started: Time,
    /// Its index among the trace's collectives.
    record: Option<u32>,
    rank: Rank,
    /// A copy, to have it at hand.
    comm: Comm,
    request: RequestKey,
    /// A barrier to go through first, when collectives must synchronise.
    barrier: Option<Box<Schedule>>,
    schedule: Schedule,
    next_round: u32,
    round: CurrentRound,
    /// Indexed by `Area`.
    areas: [Data; 3],
    /// The type that its messages are shown as; also the unit of a reduction.
    shown_as: Typed,
    targets: Buffers,
    unwritten: Vec<usize>,
    reduction: Option<Reduction>,
    timing_only: bool,
    clock: Clock,
}

impl Plan {
    pub fn new(schedule: Schedule) -> Self {
        let (sources, targets) = (smallvec![], smallvec![]);
        Self { schedule, sources, targets, unwritten: Vec::new(), reduction: None, timing_only: false }
    }

    /// A collective among everyone in which each gives `bytes`, and which carries no data.
    pub fn timing(world: &World, comm: &Comm, collective: Collective, bytes: u64) -> Self {
        let shape =
            Shape { rank: comm.seat(), size: comm.everyone().size(), ..shape(comm, collective, bytes) };
        Self { timing_only: true, ..Self::new(Schedule::new(shape, &world.machine)) }
    }
}

/// With equal blocks of `length` bytes and root 0.
pub fn shape(comm: &Comm, collective: Collective, length: u64) -> Shape {
    Shape {
        collective,
        rank: comm.rank,
        size: comm.size(),
        root: 0,
        send: Blocks::Equal(length),
        receive: Blocks::Equal(length),
        unit_bytes: 1,
        commutative: true,
        user_operation: false,
    }
}

impl Call<'_> {
    /// Checks this rank's call against the others', and starts its schedule.
    pub fn start_collective(&mut self, comm: &Rc<Comm>, offer: Offer, plan: Plan) -> Outcome<RequestKey> {
        let origin = self.recorded_origin();
        self.step(|call| Event::Enters { call });
        let root = offer.claims.iter().find(|claim| claim.parameter == "root").map(|claim| claim.key as Rank);
        let sends = offer.sends.clone();
        let meeting = self.world.meet(comm, origin, offer)?;
        let mut types = plan.sources.iter().chain(&plan.targets).map(|buffer| &buffer.amount.datatype);
        let first = types.next().filter(|first| {
            first.size > 0 && types.all(|other| Rc::ptr_eq(&other.datatype, &first.datatype))
        });
        let shown_as = plan
            .reduction
            .as_ref()
            .map(|reduction| &reduction.datatype)
            .filter(|unit| unit.size > 0)
            .or(first);
        let shown_as = shown_as.cloned().unwrap_or_else(|| Typed::of(&MPI_BYTE));
        let mut areas = self.areas(&plan)?;
        if self.world.replay.is_some() && !plan.timing_only {
            self.watch_collective(meeting, comm, &plan, &sends, &shown_as, &mut areas[Area::Input as usize]);
        }
        let synchronises = self.world.no_buffering && !plan.timing_only;
        let running = Running {
            origin,
            meeting,
            record: self.record_collective(meeting, &plan, root),
            round_started: self.world.now,
            rank: self.rank,
            comm: Comm::clone(comm),
            request: self.new_request(Work::Collective(self.world.collectives.vacant_key())),
            barrier: synchronises
                .then(|| Box::new(Plan::timing(self.world, comm, Collective::Barrier, 0).schedule)),
            schedule: plan.schedule,
            next_round: 0,
            round: CurrentRound::default(),
            areas,
            shown_as,
            targets: plan.targets,
            unwritten: plan.unwritten,
            reduction: plan.reduction,
            timing_only: plan.timing_only,
            clock: self.process().clock.clone(),
        };
        let request = running.request;
        let key = self.world.collectives.insert(|| running);
        self.world.start_task(self.rank, 0, Task::Continue(key));
        Ok(request)
    }

    fn areas(&mut self, plan: &Plan) -> Outcome<[Data; 3]> {
        if plan.timing_only {
            return Ok(Default::default());
        }
        let total = |buffers: &Buffers| buffers.iter().map(Buffer::bytes).fold(0, u64::saturating_add);
        let unit = plan.reduction.as_ref().map_or(1, |reduction| reduction.datatype.size);
        let lengths =
            [total(&plan.sources), total(&plan.targets), plan.schedule.scratch_length().saturating_mul(unit)];
        let bytes = lengths.into_iter().fold(0, u64::saturating_add);
        self.require_room(bytes)?;
        self.world.budget.in_transit += bytes;
        self.world.budget.charge_bytes(bytes);
        let mut input = Data::default();
        for source in &plan.sources {
            source.pack(self.memory_mut(), &mut input);
        }
        if let Some((reduction, source)) = plan.reduction.as_ref().zip(plan.sources.first()) {
            self.check_operands(reduction.op, source, &mut input);
        }
        Ok([input, Data::uninitialized(lengths[1] as usize), Data::uninitialized(lengths[2] as usize)])
    }
}

impl Running {
    fn carries_data(&self) -> bool {
        !self.timing_only && self.barrier.is_none()
    }

    fn unit(&self) -> u64 {
        self.reduction.as_ref().map_or(1, |reduction| reduction.datatype.size)
    }

    fn bytes_of(&self, slice: Slice) -> Range<usize> {
        (slice.start * self.unit()) as usize..((slice.start + slice.length) * self.unit()) as usize
    }

    #[inline(always)]
    fn read(&self, slices: &[Slice]) -> Data {
        match slices {
            [only] => self.areas[only.area as usize].part(self.bytes_of(*only)),
            _ => self.gather(slices),
        }
    }

    fn gather(&self, slices: &[Slice]) -> Data {
        let mut data = Data::default();
        for slice in slices {
            data.extend_from(&self.areas[slice.area as usize], self.bytes_of(*slice));
        }
        data
    }

    fn write(&mut self, slice: Slice, data: &Data, from: usize) -> usize {
        let bytes = self.bytes_of(slice);
        self.areas[slice.area as usize].copy_from(bytes.start, data, from..from + bytes.len());
        from + bytes.len()
    }

    fn world_rank(&self, peer: Peer) -> Rank {
        match peer {
            Peer::Local(seat) if !self.carries_data() => self.comm.everyone().member(seat),
            Peer::Local(rank) => self.comm.group.member(rank),
            Peer::Remote(rank) => self.comm.peers().member(rank),
        }
    }

    fn envelope(&self, source: Rank, transfer: &Transfer) -> Envelope {
        let call = (self.meeting.number as i64) << 1 | i64::from(self.barrier.is_some());
        Envelope { context: self.comm.context.hidden(), source, tag: call << 24 | i64::from(transfer.tag) }
    }

    /// Says whether there is another round.
    fn fetch_round(&mut self, into: &mut Round) -> bool {
        if let Some(barrier) = &self.barrier {
            if barrier.round(self.next_round, into) {
                return true;
            }
            (self.barrier, self.next_round) = (None, 0);
        }
        self.schedule.round(self.next_round, into)
    }
}

impl World {
    /// Goes on until it has to wait for the CPU, the program's own operation or other ranks.
    pub fn continue_collective(&mut self, key: RunningKey) {
        loop {
            let running = &mut self.collectives[key];
            match running.round.advance() {
                Next::Local(_) if !running.carries_data() => {}
                Next::Local(Local::Copy { from, to }) => {
                    let data = running.read(&[from]);
                    running.write(to, &data, 0);
                    self.budget.charge_bytes(data.len() as u64);
                }
                Next::Local(Local::Combine { left, right }) => return self.combine(key, left, right),
                Next::Transfers => {
                    if self.start_transfers(key) {
                        return;
                    }
                }
                Next::Round => {
                    if !running.fetch_round(&mut self.spare_round) {
                        return self.finish_collective(key);
                    }
                    running.next_round += 1;
                    running.round.begin(&mut self.spare_round);
                }
            }
        }
    }

    /// Says whether the round has any.
    fn start_transfers(&mut self, key: RunningKey) -> bool {
        let running = &mut self.collectives[key];
        let (receives, sends) = (running.round.receives().len(), running.round.sends().len());
        running.round_started = self.now;
        self.open_transfers.resize(self.open_transfers.len().max(key + 1), 0);
        self.open_transfers[key] = (receives + sends) as u32;
        for index in 0..receives {
            let running = &self.collectives[key];
            let transfer = &running.round.receives()[index];
            let pattern = Pattern::exactly(running.envelope(running.world_rank(transfer.peer), transfer));
            self.post(running.rank, || pattern, Party::Collective(key, index as u32));
        }
        for index in 0..sends {
            let running = &self.collectives[key];
            let transfer = &running.round.sends()[index];
            let bytes = transfer.length() * running.unit();
            let whole = bytes.is_multiple_of(running.shown_as.size);
            let shown_as = if whole { running.shown_as.clone() } else { Typed::of(&MPI_BYTE) };
            let message = Message {
                envelope: running.envelope(running.rank, transfer),
                to: running.world_rank(transfer.peer),
                source: running.comm.rank,
                data: if running.carries_data() { running.read(&transfer.parts) } else { Data::default() },
                bytes,
                amount: shown_as.times(bytes / shown_as.size),
                mode: None,
                rendezvous: bytes > self.link(running.rank, running.world_rank(transfer.peer)).eager_limit,
                origin: running.origin,
                clock: running.clock.clone(),
                sender: Some(Party::Collective(key, index as u32)),
                receiver: None,
                id: 0,
                record: None,
            };
            let algorithm = running.barrier.as_deref().unwrap_or(&running.schedule).algorithm();
            let algorithm =
                if self.recorder.keeps_detail() { self.recorder.name(algorithm.name()) } else { 0 };
            let (round, collective) = (running.next_round - 1, running.record);
            let sent = self.send(message, Purpose::Collective { algorithm, round }, None);
            self.recorder.belongs_to(self.messages[sent].record, collective);
        }
        receives + sends > 0
    }

    pub fn take_transfer(&mut self, key: RunningKey, index: u32, message: &Message) {
        let running = &mut self.collectives[key];
        let transfer = &running.round.receives()[index as usize];
        let expected = transfer.length() * running.unit();
        if message.bytes != expected {
            let (origin, rank) = (running.origin, running.rank);
            let text = text!(
                "mpi-collective-length",
                function = Value::code(origin.function),
                sender = Value::rank(message.from()),
                receiver = Value::rank(rank),
                sent = Value::Bytes(message.bytes),
                expected = Value::Bytes(expected),
            );
            let finding =
                Finding::new(Kind::CollectiveMismatch, text).at(origin.place).at(message.origin.place);
            self.report(rank, finding.on_ranks([message.from()]));
            return;
        }
        running.clock.merge(&message.clock);
        if running.carries_data() {
            let mut at = 0;
            for part in 0..transfer.parts.len() {
                at = running.write(running.round.receives()[index as usize].parts[part], &message.data, at);
            }
            let (meeting, rank, round) = (running.meeting, running.rank, running.next_round - 1);
            self.watch_gain(meeting, rank, round, Some(message.id), &message.data);
        }
        self.finish_transfer(key);
    }

    pub fn finish_transfer(&mut self, key: RunningKey) {
        self.open_transfers[key] -= 1;
        if self.open_transfers[key] == 0 {
            self.queue_task(self.collectives[key].rank, 0, Task::Continue(key));
        }
    }

    #[inline(never)]
    fn finish_collective(&mut self, key: RunningKey) {
        let running = self.collectives.take(key);
        let memory = self.processes[running.rank as usize].vm.memory_mut();
        let mut at = 0;
        for (index, target) in running.targets.iter().enumerate() {
            let end = at + target.bytes() as usize;
            if !running.unwritten.contains(&index) {
                target.unpack(memory, &running.areas[Area::Output as usize], at..end);
            }
            at = end;
        }
        self.count_memory(running.rank);
        self.recorder.collective_goes_on(running.record, self.now);
        self.watch_finish(
            running.meeting,
            running.rank,
            &running.targets,
            &running.areas[Area::Output as usize],
        );
        self.budget.in_transit -= running.areas.iter().map(|area| area.len() as u64).sum::<u64>();
        self.requests[running.request].clock = running.clock;
        self.complete(running.request, Status::EMPTY);
    }
}
