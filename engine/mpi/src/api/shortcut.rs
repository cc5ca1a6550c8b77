//! `MPI_Send`, `MPI_Recv` and `MPI_Sendrecv` in their usual form, without the general binding: a predefined datatype
//! that this call has been checked with before, a named partner, an eager send, and nothing else going on.
//!
//! One look at the arguments makes every check. If anything is unusual, nothing has been changed and the binding
//! takes the call, so mistakes are explained in one place. Replays never come this way.

use ranklab_cc::bytecode::CallSiteId;
use ranklab_net::cost::product;
use ranklab_trace::{Event, Purpose, Rank, SendMode};
use ranklab_vm::{Access, Data};
use smallvec::SmallVec;

use super::{ActiveCall, Function, StatusSlot};
use crate::buffer::{Amount, Argument, Buffer, Typed};
use crate::checks::c_types::Checked;
use crate::checks::causality::Clock;
use crate::constants::LARGEST_TAG;
use crate::objects::comm::{CommState, Context};
use crate::objects::errhandler::Scope;
use crate::objects::handles::Handle;
use crate::objects::request::{Request, RequestKey, Work};
use crate::transport::{Envelope, Message, Party, Pattern};
use crate::world::{Blocked, Need, Origin, Phase, Process, Then, World};

/// `None` if the call is not a usual one.
pub type Shortcut = fn(&mut World, Rank, &'static Function) -> Option<()>;

/// A buffer, a count, a datatype, a partner and a tag.
const SIDE: usize = 5;

pub fn send(world: &mut World, rank: Rank, function: &'static Function) -> Option<()> {
    let look = Look::at(world, rank, SIDE)?;
    let (caller, sent) = (look.caller, look.side(0, Access::Read)?);
    let origin = caller.enter(world, function);
    caller.send(world, origin, sent);
    caller.wait(world, function, origin, None);
    Some(())
}

pub fn receive(world: &mut World, rank: Rank, function: &'static Function) -> Option<()> {
    let look = Look::at(world, rank, SIDE)?;
    let (caller, status, received) = (look.caller, look.status(SIDE + 1)?, look.side(0, Access::Write)?);
    let origin = caller.enter(world, function);
    let request = caller.post(world, origin, received);
    caller.wait(world, function, origin, Some((request, status)));
    Some(())
}

pub fn exchange(world: &mut World, rank: Rank, function: &'static Function) -> Option<()> {
    let look = Look::at(world, rank, 2 * SIDE)?;
    let (caller, status) = (look.caller, look.status(2 * SIDE + 1)?);
    let (sent, received) = (look.side(0, Access::Read)?, look.side(SIDE, Access::Write)?);
    (sent.end() <= received.address || received.end() <= sent.address).then_some(())?;
    let origin = caller.enter(world, function);
    caller.send(world, origin, sent);
    let request = caller.post(world, origin, received);
    caller.wait(world, function, origin, Some((request, status)));
    Some(())
}

/// A call's arguments, while nothing is changed yet.
struct Look<'w> {
    world: &'w World,
    process: &'w Process,
    comm: &'w CommState,
    caller: Caller,
}

#[derive(Clone, Copy)]
struct Caller {
    rank: Rank,
    site: CallSiteId,
    context: Context,
    rank_in_comm: u32,
    scope: Scope,
}

/// What a call sends, or what it receives.
#[derive(Clone, Copy)]
struct Side {
    address: u64,
    count: u64,
    bytes: u64,
    /// A world rank.
    partner: Rank,
    tag: i32,
    /// The index of its first argument.
    first: u8,
}

impl<'w> Look<'w> {
    #[inline(always)]
    fn at(world: &'w World, rank: Rank, comm_index: usize) -> Option<Self> {
        let process = &world.processes[rank as usize];
        let is_usual = world.replay.is_none()
            && matches!(process.phase, Phase::Initialized(_))
            && process.offered.is_none()
            && process.holds.is_empty()
            && !process.clock.is_tracked()
            && !process.is_in_callback()
            && !process.vm.has_uninitialized_arguments();
        let handle = *process.vm.arguments().get(comm_index).filter(|_| is_usual)? as Handle;
        let comm = process.handles.get::<CommState>(handle)?;
        let (context, rank_in_comm) = (comm.comm.context, comm.comm.rank);
        let caller =
            Caller { rank, site: process.vm.call_site(), context, rank_in_comm, scope: comm.scope(handle) };
        Some(Self { world, process, comm, caller })
    }

    /// A side that is read is sent.
    #[inline(always)]
    fn side(&self, first: usize, access: Access) -> Option<Side> {
        let &[address, count, datatype, partner, tag] =
            self.process.vm.arguments().get(first..)?.first_chunk()?;
        let (count, partner, tag, first) = (count as i32, partner as u32, tag as i32, first as u8);
        let argument = Argument { site: self.caller.site, index: first };
        let datatype =
            self.world.checked_types.last(argument).filter(|last| last.is_scalar(datatype as Handle))?;
        let bytes = product(count as u64, datatype.size);
        let is_usual = count > 0
            && partner < self.caller.scope.peers
            && (0..=LARGEST_TAG).contains(&tag)
            && self.process.vm.memory().can_access(address, bytes, access);
        is_usual.then_some(())?;
        let partner = self.comm.comm.peers().member(partner);
        let world = self.world;
        let is_eager = || !world.no_buffering && bytes <= world.link(self.caller.rank, partner).eager_limit;
        (access == Access::Write || (is_eager() && world.has_room_for(bytes))).then_some(())?;
        Some(Side { address, count: count as u64, bytes, partner, tag, first })
    }

    #[inline(always)]
    fn status(&self, index: usize) -> Option<StatusSlot> {
        StatusSlot::usable(&self.process.vm, index)
    }
}

impl Side {
    fn end(&self) -> u64 {
        self.address + self.bytes
    }

    #[inline(always)]
    fn buffer(self, site: CallSiteId, checked: &Checked) -> Buffer {
        let argument = Argument { site, index: self.first };
        let datatype = checked.last(argument).expect("the side has been looked at").clone();
        let datatype = Typed { datatype, argument: Some(Argument { site, index: self.first + 2 }) };
        let amount = Amount { count: self.count, datatype };
        Buffer { address: self.address, amount, argument }
    }
}

impl Caller {
    #[inline(always)]
    fn enter(self, world: &mut World, function: &'static Function) -> Origin {
        let place = world.process(self.rank).vm.place();
        let record = world.recorder.open_call(self.rank, function.name, place, world.now);
        Origin { function: function.name, place, record }
    }

    #[inline(always)]
    fn send(self, world: &mut World, origin: Origin, side: Side) {
        let Side { address, bytes, partner, tag, .. } = side;
        let Buffer { amount, argument, .. } = side.buffer(self.site, &world.checked_types);
        let key = world.messages.insert(|| Message {
            envelope: Envelope { context: self.context, source: self.rank, tag: tag.into() },
            to: partner,
            source: self.rank_in_comm,
            data: Data::default(),
            bytes,
            amount,
            mode: Some(SendMode::Standard),
            rendezvous: false,
            origin,
            clock: Clock::default(),
            sender: Some(Party::Call),
            receiver: None,
            id: 0,
            record: None,
        });
        let process = &mut world.processes[self.rank as usize];
        let read = process.vm.memory().read_into(address, bytes, &mut world.messages[key].data);
        assert!(read.is_ok(), "the buffer has been checked");
        process.cpu.awaits_send = true;
        world.start_send(key, Purpose::PointToPoint { mode: SendMode::Standard, tag }, Some(argument));
    }

    #[inline(always)]
    fn post(self, world: &mut World, origin: Origin, side: Side) -> RequestKey {
        let (rank, now, from, tag) = (self.rank, world.now, Some(side.partner), side.tag);
        if let Some(call) = origin.record {
            world.recorder.step(now, rank, Event::Expects { call, from, tag: Some(tag) });
        }
        let pattern =
            || Pattern { context: self.context, source: from, tag: Some(tag.into()), decision: None };
        let request = world.requests.insert(|| {
            Request::new(
                rank,
                origin,
                now,
                self.scope,
                Work::Receive(pattern(), side.buffer(self.site, &world.checked_types)),
            )
        });
        world.post(rank, pattern, Party::Request(request));
        request
    }

    #[inline(always)]
    fn wait(
        self,
        world: &mut World,
        function: &'static Function,
        origin: Origin,
        receive: Option<(RequestKey, StatusSlot)>,
    ) {
        let (request, status) = receive.unzip();
        world.block(self.rank, Need::All, request.as_slice(), || Blocked {
            call: ActiveCall::new(function, origin, self.site),
            requests: SmallVec::from_buf_and_len([request.unwrap_or_default(), 0], request.iter().len()),
            need: Need::All,
            then: Then::Retire(status),
        });
    }
}
