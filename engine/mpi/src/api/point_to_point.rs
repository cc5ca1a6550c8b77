//! Sends in the four modes and receives: blocking, nonblocking and persistent.

use std::rc::Rc;

use ranklab_trace::SendMode::{self, Buffered, Ready, Standard, Synchronous};
use ranklab_trace::{Event, Purpose};
use ranklab_vm::{Data, Hold};

use super::binding::prelude::*;
use super::shortcut;
use super::status::{StatusOut, StatusSlot};
use crate::buffer::Buffer;
use crate::objects::comm::Comm;
use crate::objects::errhandler::Scope;
use crate::objects::handles::Handle;
use crate::objects::request::{RequestKey, Status, UserRequest, Work};
use crate::transport::{Envelope, Message, Party, Pattern};

/// Declares the calls that send, from one list of parameters, and then the others.
macro_rules! with_sends {
    ($table:ident, $topic:literal, $call:ident; $($name:ident($($extra:ident: $role:ty)?) $([$($options:tt)+])?: $mode:ident => $how:ident;)+ .. $($others:tt)+) => {
        functions! { $table, $topic, $call;
            $($name(buf: BufferIn, count: Count, datatype: Committed, dest: Destination, tag: Tag, comm: CommIn $(, $extra: $role)?) $([$($options)+])? =>
                Send::new($call, $mode, (buf, count, &datatype), dest, tag, &comm)?.$how($call $(, $extra)?);)+
            $($others)+
        }
    };
}

with_sends! { BLOCKING, "point-to-point", call;
    MPI_Send() [shortcut(shortcut::send)]: Standard => blocking;
    MPI_Ssend(): Synchronous => blocking;
    MPI_Bsend(): Buffered => blocking;
    MPI_Rsend(): Ready => blocking;
    ..
    MPI_Recv(buf: BufferOut, count: Count, datatype: Committed, source: Source, tag: TagOrAny, comm: CommIn, status: StatusOut) [shortcut(shortcut::receive)] => {
        let request = Receive::new(call, (buf, count, &datatype), source, tag, &comm)?.start(call)?;
        wait_for_status(call, request, status)
    };
    MPI_Sendrecv(
        sendbuf: BufferIn, sendcount: Count, sendtype: Committed, dest: Destination, sendtag: Tag,
        recvbuf: BufferOut, recvcount: Count, recvtype: Committed, source: Source, recvtag: TagOrAny,
        comm: CommIn, status: StatusOut
    ) [shortcut(shortcut::exchange)] => {
        let send = Send::new(call, Standard, (sendbuf, sendcount, &sendtype), dest, sendtag, &comm)?;
        let receive = Receive::new(call, (recvbuf, recvcount, &recvtype), source, recvtag, &comm)?;
        call.check_apart(std::slice::from_ref(&send.buffer), std::slice::from_ref(&receive.buffer))?;
        exchange(call, &send, &receive, status)
    };
    MPI_Sendrecv_replace(
        buf: BufferInOut, count: Count, datatype: Committed, dest: Destination, sendtag: Tag,
        source: Source, recvtag: TagOrAny, comm: CommIn, status: StatusOut
    ) => {
        let send = Send::new(call, Standard, (buf, count, &datatype), dest, sendtag, &comm)?;
        let receive = Receive::new(call, (buf, count, &datatype), source, recvtag, &comm)?;
        exchange(call, &send, &receive, status)
    };
}

with_sends! { NONBLOCKING, "nonblocking", call;
    MPI_Isend(request: RequestOut): Standard => nonblocking;
    MPI_Issend(request: RequestOut): Synchronous => nonblocking;
    MPI_Ibsend(request: RequestOut): Buffered => nonblocking;
    MPI_Irsend(request: RequestOut): Ready => nonblocking;
    MPI_Send_init(request: RequestOut): Standard => persistent;
    MPI_Ssend_init(request: RequestOut): Synchronous => persistent;
    MPI_Bsend_init(request: RequestOut): Buffered => persistent;
    MPI_Rsend_init(request: RequestOut): Ready => persistent;
    ..
    MPI_Irecv(buf: BufferOut, count: Count, datatype: Committed, source: Source, tag: TagOrAny, comm: CommIn, request: RequestOut) =>
        Receive::new(call, (buf, count, &datatype), source, tag, &comm)?.nonblocking(call, request);
    MPI_Recv_init(buf: BufferOut, count: Count, datatype: Committed, source: Source, tag: TagOrAny, comm: CommIn, request: RequestOut) =>
        Receive::new(call, (buf, count, &datatype), source, tag, &comm)?.persistent(call, request);
}

type Triple<'a> = (Pointer, u64, &'a crate::buffer::Typed);

struct Send {
    mode: SendMode,
    buffer: Buffer,
    destination: Option<u32>,
    tag: i32,
    comm: Rc<Comm>,
}

struct Route {
    /// A world rank.
    to: u32,
    rendezvous: bool,
}

struct Receive {
    buffer: Buffer,
    source: Sender,
    tag: Option<i32>,
    comm: Rc<Comm>,
}

/// The part of a nonblocking or persistent operation that sends and receives share.
trait Transfer: Sized + 'static {
    const HOLD: Hold;
    const ACCESS: Access;
    fn buffer(&self) -> &Buffer;
    fn start(&self, call: &mut Call) -> Outcome<RequestKey>;

    fn start_lending(&self, call: &mut Call) -> Outcome<RequestKey> {
        let request = self.start(call)?;
        call.lend(request, self.buffer(), Self::HOLD);
        Ok(request)
    }

    fn nonblocking(self, call: &mut Call, slot: Slot<Handle>) -> Outcome {
        let request = self.start_lending(call)?;
        call.hand_out(request, slot)
    }

    fn persistent(self, call: &mut Call, slot: Slot<Handle>) -> Outcome {
        let scope: Scope = call.scope()?;
        let start = move |call: &mut Call| {
            call.check_buffer(self.buffer(), Self::ACCESS)?;
            let request = self.start_lending(call).map_err(|failure| failure.within(scope))?;
            call.world.requests[request].scope = scope;
            Ok(request)
        };
        let handle = call.new_handle(UserRequest { active: None, start: Some(Rc::new(start)) });
        slot.set(call, handle)
    }
}

impl Send {
    #[inline(always)]
    fn new(
        call: &mut Call,
        mode: SendMode,
        (pointer, count, datatype): Triple,
        destination: Option<u32>,
        tag: i32,
        comm: &Rc<Comm>,
    ) -> Outcome<Self> {
        // Halo exchanges point past the grid where there is no neighbour.
        let buffer = call.source(pointer, if destination.is_some() { count } else { 0 }, datatype)?;
        Ok(Self { mode, buffer, destination, tag, comm: comm.clone() })
    }

    /// `None` for `MPI_PROC_NULL`.
    #[inline(always)]
    fn route(&self, call: &Call) -> Option<Route> {
        let to = self.comm.peers().member(self.destination?);
        let rendezvous = match self.mode {
            Standard => {
                call.world.no_buffering || self.buffer.bytes() > call.world.link(call.rank, to).eager_limit
            }
            Synchronous => true,
            Buffered | Ready => false,
        };
        Some(Route { to, rendezvous })
    }

    /// `sender` says who is told when it is complete, once it is sure to start.
    #[inline(always)]
    fn send_for<T>(
        &self,
        call: &mut Call,
        Route { to, rendezvous }: Route,
        sender: impl FnOnce(&mut Call) -> (Party, T),
    ) -> Outcome<T> {
        let bytes = self.buffer.bytes();
        call.require_room(bytes)?;
        if self.mode == Buffered {
            super::buffered::take_room(call, bytes)?;
        }
        let mut data = Data::default();
        self.buffer.pack(call.memory_mut(), &mut data);
        if call.world.replay.is_some() {
            call.world.watch_send(call.rank, &self.buffer, &data);
        }
        let (sender, made) = sender(call);
        let message = Message {
            envelope: Envelope { context: self.comm.context, source: call.rank, tag: self.tag.into() },
            to,
            source: self.comm.rank,
            data,
            bytes,
            amount: self.buffer.amount.clone(),
            mode: Some(self.mode),
            rendezvous,
            origin: call.recorded_origin(),
            clock: call.process().clock.clone(),
            sender: Some(sender),
            receiver: None,
            id: 0,
            record: None,
        };
        call.world.send(
            message,
            Purpose::PointToPoint { mode: self.mode, tag: self.tag },
            Some(self.buffer.argument),
        );
        Ok(made)
    }

    /// For a call that is about to wait for it. An eager send cannot get stuck, and so needs no request.
    fn start_within_call(&self, call: &mut Call) -> Outcome<Option<RequestKey>> {
        let Some(route) = self.route(call).filter(|route| !route.rendezvous) else {
            return self.start(call).map(Some);
        };
        self.send_for(call, route, |call| {
            call.process_mut().cpu.awaits_send = true;
            (Party::Call, None)
        })
    }

    fn blocking(self, call: &mut Call) -> Outcome {
        let request = self.start_within_call(call)?;
        let Some(request) = request.filter(|_| self.destination.is_some()) else {
            return call.wait_and_retire(request, None);
        };
        call.wait([request], move |call| {
            call.step(|call| Event::Leaves { call });
            call.retire(request).map(drop)
        })
    }
}

impl Transfer for Send {
    const HOLD: Hold = Hold::Reading;
    const ACCESS: Access = Access::Read;

    fn buffer(&self) -> &Buffer {
        &self.buffer
    }

    fn start(&self, call: &mut Call) -> Outcome<RequestKey> {
        let Some(route) = self.route(call) else { return Ok(call.new_request(Work::Nothing)) };
        self.send_for(call, route, |call| {
            let request = call.new_request(Work::Send(call.world.messages.vacant_key()));
            (Party::Request(request), request)
        })
    }
}

impl Receive {
    #[inline(always)]
    fn new(
        call: &mut Call,
        (pointer, count, datatype): Triple,
        source: Sender,
        tag: Option<i32>,
        comm: &Rc<Comm>,
    ) -> Outcome<Self> {
        let buffer = call.target(pointer, if source == Sender::Nobody { 0 } else { count }, datatype)?;
        Ok(Self { buffer, source, tag, comm: comm.clone() })
    }
}

impl Transfer for Receive {
    const HOLD: Hold = Hold::Writing;
    const ACCESS: Access = Access::Write;

    fn buffer(&self) -> &Buffer {
        &self.buffer
    }

    fn start(&self, call: &mut Call) -> Outcome<RequestKey> {
        let Some(pattern) = pattern(call, self.source, self.tag, &self.comm) else {
            return Ok(from_nobody(call));
        };
        call.process_mut().decisions += u32::from(pattern.decision.is_some());
        announce(call, &pattern);
        let request = new_receive(call, pattern, self.buffer.clone());
        call.world.post(call.rank, || pattern, Party::Request(request));
        Ok(request)
    }
}

/// `None` for `MPI_PROC_NULL`. A wildcard gets the number of the rank's next decision.
#[inline(always)]
pub fn pattern(call: &Call, source: Sender, tag: Option<i32>, comm: &Comm) -> Option<Pattern> {
    let (source, decision) = match source {
        Sender::Nobody => return None,
        Sender::Rank(rank) => (Some(comm.peers().member(rank)), None),
        Sender::Any => {
            let number = call.process().decisions;
            let pick = call
                .world
                .choices
                .prescribed(call.rank, number)
                .filter(|pick| comm.peers().position(*pick).is_some());
            (pick, Some(number))
        }
    };
    Some(Pattern { context: comm.context, source, tag: tag.map(Into::into), decision })
}

#[inline(always)]
pub fn announce(call: &mut Call, pattern: &Pattern) {
    let Pattern { source, tag, .. } = pattern.widened();
    call.step(|call| Event::Expects { call, from: source, tag: tag.map(|tag| tag as i32) });
}

#[inline(always)]
pub fn new_receive(call: &mut Call, pattern: Pattern, buffer: Buffer) -> RequestKey {
    let request = call.new_request(Work::Receive(pattern, buffer));
    call.world.stamp(call.rank);
    call.world.requests[request].clock = call.process().clock.clone();
    request
}

pub fn from_nobody(call: &mut Call) -> RequestKey {
    let request = call.new_request(Work::Nothing);
    call.world.requests[request].status = Some(Status::FROM_NOBODY);
    request
}

pub fn wait_for_status(call: &mut Call, request: RequestKey, status: StatusSlot) -> Outcome {
    call.wait_and_retire(Some(request), Some(status))
}

fn exchange(call: &mut Call, send: &Send, receive: &Receive, status: StatusSlot) -> Outcome {
    let sending = send.start_within_call(call)?;
    let receiving = receive.start(call)?;
    match sending {
        Some(sending) => call.wait([receiving, sending], move |call| {
            call.retire(sending)?;
            call.retire_with_status(receiving, Some(status))
        }),
        None => call.wait_and_retire(Some(receiving), Some(status)),
    }
}
