//! A message as the trace shows it, with its first few values.

use ranklab_cc::bytecode::Program;
use ranklab_trace::{self as trace, CallId, End, MessageId, Purpose, Rank, Sample, Time, Wanted};
use ranklab_vm::Data;

use super::{Message, MessageKey, Party};
use crate::buffer::{Amount, Argument};
use crate::objects::comm::Context;
use crate::objects::datatype::{Class, Datatype, Shape};
use crate::objects::op::{load_float, load_integer};
use crate::world::{Origin, Recorder, World};

const PREVIEWED: usize = 8;

/// What the trace needs of a transfer, be it a message or one-sided.
pub struct Shown<'a> {
    pub from: Rank,
    pub to: Rank,
    pub context: Context,
    pub purpose: Purpose,
    pub rendezvous: bool,
    pub amount: &'a Amount,
    pub data: &'a Data,
    pub origin: Origin,
    pub buffer: Option<Argument>,
}

impl World {
    #[inline(never)]
    pub(super) fn record_message(
        &mut self,
        key: MessageKey,
        purpose: Purpose,
        buffer: Option<Argument>,
    ) -> Option<MessageId> {
        let Message { envelope, to, rendezvous, ref amount, ref data, origin, .. } = self.messages[key];
        let (from, context) = (envelope.source, envelope.context);
        let shown = Shown { from, to, context, purpose, rendezvous, amount, data, origin, buffer };
        record(&mut self.recorder, self.image.program(), self.now, shown)
    }

    pub fn show(&mut self, shown: Shown) -> Option<MessageId> {
        self.recorder.count_message(shown.from, shown.amount.bytes());
        record(&mut self.recorder, self.image.program(), self.now, shown)
    }

    #[inline(never)]
    pub(super) fn record_match(&mut self, key: MessageKey) {
        let Message { record: Some(record), receiver: Some(receiver), .. } = self.messages[key] else {
            return;
        };
        let (call, started, buffer, wanted) = match receiver {
            Party::Request(request) => {
                let request = &self.requests[request];
                let (pattern, buffer) = request.receive();
                let wanted = Wanted {
                    from: pattern.widened().source,
                    tag: pattern.tag.map(|tag| tag as i32),
                    count: buffer.amount.count,
                    datatype: self.recorder.name(buffer.amount.datatype.name(self.image.program())),
                };
                (request.origin.record, request.started, Some(buffer.argument), Some(wanted))
            }
            Party::Collective(collective, _) => {
                let running = &self.collectives[collective];
                (running.origin.record, running.round_started, None, None)
            }
            Party::Call => unreachable!("a receive has a request"),
        };
        let end = end_record(&mut self.recorder, self.image.program(), call, buffer, started);
        self.recorder.matched(Some(record), end, wanted);
    }
}

#[inline(always)]
fn record(recorder: &mut Recorder, program: &Program, now: Time, shown: Shown) -> Option<MessageId> {
    let Shown { from, to, purpose, rendezvous, amount, data, .. } = shown;
    let send = end_record(recorder, program, shown.origin.record, shown.buffer, now)?;
    let datatype = recorder.name(amount.datatype.name(program));
    let message = |preview| trace::Message {
        from,
        to,
        comm: shown.context.visible().0,
        collective: None,
        wanted: None,
        purpose,
        rendezvous,
        bytes: amount.bytes(),
        count: amount.count,
        datatype,
        preview,
        send,
        receive: None,
    };
    recorder.message(now, samples(&amount.datatype, data).take(PREVIEWED), message)
}

#[inline(always)]
fn end_record(
    recorder: &mut Recorder,
    program: &Program,
    call: Option<CallId>,
    buffer: Option<Argument>,
    started: Time,
) -> Option<End> {
    let call = call.filter(|_| recorder.keeps_detail())?;
    let buffer = buffer.map(|argument| recorder.name(argument.spelling(program)));
    Some(End { call, buffer, started, completed: None })
}

/// The values in packed data; a complex number gives two.
pub fn samples<'a>(datatype: &'a Datatype, data: &'a Data) -> Samples<'a> {
    Samples { datatype, data, at: 0 }
}

pub struct Samples<'a> {
    datatype: &'a Datatype,
    data: &'a Data,
    at: usize,
}

impl Iterator for Samples<'_> {
    type Item = Sample;

    #[inline(always)]
    fn next(&mut self) -> Option<Sample> {
        let Self { datatype, data, at } = *self;
        let scalar = match datatype.shape {
            _ if at >= data.len() => return None,
            Shape::Scalar(scalar) => scalar,
            _ => datatype.scalar_at(at as u64).datatype,
        };
        let size = if scalar.class == Class::Complex { scalar.size / 2 } else { scalar.size };
        let range = at..at + size as usize;
        let bytes = data.bytes().get(range.clone())?;
        self.at = range.end;
        Some(match scalar.class {
            _ if data.first_uninitialized(range).is_some() => Sample::Uninitialized,
            Class::Float | Class::Complex if size == 4 => Sample::Float(load_float(bytes) as f32),
            Class::Float | Class::Complex => Sample::Double(load_float(bytes)),
            Class::Char => Sample::Char(bytes[0]),
            Class::Signed => Sample::Signed(load_integer(bytes, Class::Signed) as i64),
            _ => Sample::Unsigned(load_integer(bytes, Class::Unsigned) as u64),
        })
    }
}
