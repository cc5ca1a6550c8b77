//! Looking at a message before receiving it.

use ranklab_vm::Hold;

use super::binding::prelude::*;
use super::point_to_point::{announce, from_nobody, new_receive, pattern, wait_for_status};
use super::status::{StatusOut, StatusSlot};
use crate::buffer::Typed;
use crate::objects::handles::{Handle, HandleKind};
use crate::objects::request::{RequestKey, Status, Work};
use crate::transport::{Party, Pattern, ProbedMessage};

role!(MessageOut: "MPI_Message *" Out -> Slot<Handle> = Slot::writable);
role!(MessageInOut: "MPI_Message *" InOut -> Slot<Handle> = Slot::writable);

functions! { FUNCTIONS, "point-to-point", call;
    MPI_Probe(source: Source, tag: TagOrAny, comm: CommIn, status: StatusOut) =>
        Probe { pattern: pattern(call, source, tag, &comm), status, message: None }.wait(call);
    MPI_Iprobe(source: Source, tag: TagOrAny, comm: CommIn, flag: IntOut, status: StatusOut) =>
        Probe { pattern: pattern(call, source, tag, &comm), status, message: None }.poll(call, flag);
    MPI_Mprobe(source: Source, tag: TagOrAny, comm: CommIn, message: MessageOut, status: StatusOut) =>
        Probe { pattern: pattern(call, source, tag, &comm), status, message: Some(message) }.wait(call);
    MPI_Improbe(source: Source, tag: TagOrAny, comm: CommIn, flag: IntOut, message: MessageOut, status: StatusOut) =>
        Probe { pattern: pattern(call, source, tag, &comm), status, message: Some(message) }.poll(call, flag);
    MPI_Mrecv(buf: BufferOut, count: Count, datatype: Committed, message: MessageInOut, status: StatusOut) => {
        let request = receive_probed(call, buf, count, &datatype, message)?;
        wait_for_status(call, request, status)
    };
    MPI_Imrecv(buf: BufferOut, count: Count, datatype: Committed, message: MessageInOut, request: RequestOut) => {
        let key = receive_probed(call, buf, count, &datatype, message)?;
        if let Work::Receive(_, buffer) = call.world.requests[key].work.clone() {
            call.lend(key, &buffer, Hold::Writing);
        }
        call.hand_out(key, request)
    };
}

#[derive(Clone, Copy)]
struct Probe {
    /// `None` for `MPI_PROC_NULL`.
    pattern: Option<Pattern>,
    status: StatusSlot,
    /// For a matched probe, which claims the message.
    message: Option<Slot<Handle>>,
}

impl Probe {
    fn wait(self, call: &mut Call) -> Outcome {
        let Some(pattern) = self.pattern else { return self.attempt(call).map(drop) };
        announce(call, &pattern);
        let request = call.new_request(Work::Probe(pattern));
        call.world.post_probe(call.rank, request);
        call.wait([request], move |call| {
            call.retire(request)?;
            // Its sender may have cancelled the message in the meantime.
            if self.attempt(call)? { Ok(()) } else { self.wait(call) }
        })
    }

    fn poll(self, call: &mut Call, flag: Slot<i32>) -> Outcome {
        let origin = call.origin();
        let attempt = move |call: &mut Call| {
            let found = self.attempt(call)?;
            flag.set(call, found.into()).map(|()| found)
        };
        call.poll(attempt, move |_| {
            self.pattern.map(|pattern| (origin, Work::Probe(pattern))).into_iter().collect()
        })
    }

    fn attempt(self, call: &mut Call) -> Outcome<bool> {
        let Some(pattern) = self.pattern else {
            self.status.set(call, Status::FROM_NOBODY)?;
            return self.message.map_or(Ok(()), |slot| slot.set(call, MESSAGE_NO_PROC)).map(|()| true);
        };
        let Some(key) = call.world.peek(call.rank, &pattern) else { return Ok(false) };
        let message = &call.world.messages[key];
        let (status, sender, clock) = (message.status(), message.from(), message.clock.clone());
        call.world.learn(call.rank, &clock);
        call.process_mut().decisions += u32::from(pattern.decision.is_some());
        if let Some(decision) = call.world.decide_sender(call.rank, call.place(), &pattern, sender) {
            call.world.settle_decision(call.rank, decision);
        }
        self.status.set(call, status)?;
        if let Some(slot) = self.message {
            call.world.withdraw_message(key);
            let handle = call.new_handle(ProbedMessage { message: key, scope: call.scope()? });
            slot.set(call, handle)?;
        }
        Ok(true)
    }
}

fn receive_probed(
    call: &mut Call,
    pointer: Pointer,
    count: u64,
    datatype: &Typed,
    slot: Slot<Handle>,
) -> Outcome<RequestKey> {
    let handle = slot.get(call)?;
    let request = if handle == MESSAGE_NO_PROC {
        from_nobody(call)
    } else {
        let ProbedMessage { message, scope } = *call.lookup(slot.index, handle)?;
        let buffer = call.target(pointer, count, datatype)?;
        call.free_handle(handle);
        let request = new_receive(call, Pattern::exactly(call.world.messages[message].envelope), buffer);
        call.world.requests[request].scope = scope;
        call.world.pair(message, Party::Request(request));
        request
    };
    slot.set(call, HandleKind::Message.null()).map(|()| request)
}
