//! A message as the trace shows it, with its first few values.

use ranklab_trace::{self as trace, End, MessageId, Purpose, Rank, Sample, Wanted};
use ranklab_vm::Data;

use super::{Message, MessageKey, Party};
use crate::buffer::{Amount, Argument};
use crate::objects::comm::Context;
use crate::objects::datatype::{Class, Datatype};
use crate::objects::op::{load_float, load_integer};
use crate::world::{Origin, World};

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
    pub(super) fn record_message(
        &mut self,
        message: &Message,
        purpose: Purpose,
        buffer: Option<Argument>,
    ) -> Option<MessageId> {
        let Message { to, rendezvous, ref amount, ref data, origin, .. } = *message;
        self.show(Shown {
            from: message.from(),
            to,
            context: message.envelope.context,
            purpose,
            rendezvous,
            amount,
            data,
            origin,
            buffer,
        })
    }

    pub fn show(&mut self, shown: Shown) -> Option<MessageId> {
        let Shown { from, to, purpose, rendezvous, amount, data, .. } = shown;
        self.recorder.count_message(from, amount.bytes());
        let send = self.end_record(shown.origin, shown.buffer)?;
        let datatype = self.recorder.name(amount.datatype.name(self.image.program()));
        let (bytes, count) = (amount.bytes(), amount.count);
        let message = trace::Message {
            from,
            to,
            comm: shown.context.visible().0,
            collective: None,
            wanted: None,
            purpose,
            rendezvous,
            bytes,
            count,
            datatype,
            preview: 0..0,
            send,
            receive: None,
        };
        self.recorder.message(self.now, message, samples(&amount.datatype, data).take(PREVIEWED))
    }

    pub(super) fn record_match(&mut self, key: MessageKey, receiver: Party) {
        let Some(record) = self.messages[key].record.filter(|_| self.recorder.keeps_detail()) else { return };
        let (origin, started, buffer, wanted) = match receiver {
            Party::Request(request) => {
                let request = &self.requests[request];
                let (pattern, buffer) = request.receive();
                let wanted = Wanted {
                    from: pattern.widened().source,
                    tag: pattern.tag.map(|tag| tag as i32),
                    count: buffer.amount.count,
                    datatype: self.recorder.name(buffer.amount.datatype.name(self.image.program())),
                };
                (request.origin, request.started, Some(buffer.argument), Some(wanted))
            }
            Party::Collective(collective, _) => {
                let running = &self.collectives[collective];
                (running.origin, running.round_started, None, None)
            }
        };
        let end = self.end_record(origin, buffer).map(|end| End { started, ..end });
        self.recorder.matched(Some(record), end, wanted);
    }

    /// A send or receive that starts now.
    fn end_record(&mut self, origin: Origin, buffer: Option<Argument>) -> Option<End> {
        let call = origin.record.filter(|_| self.recorder.keeps_detail())?;
        let buffer = buffer.map(|argument| self.recorder.name(argument.spelling(self.image.program())));
        Some(End { call, buffer, started: self.now, completed: None })
    }
}

/// The values in packed data; a complex number gives two.
pub fn samples<'a>(datatype: &'a Datatype, data: &'a Data) -> impl Iterator<Item = Sample> + 'a {
    let mut at = 0;
    std::iter::from_fn(move || {
        let scalar = (at < data.len()).then(|| datatype.scalar_at(at as u64).datatype)?;
        let size = if scalar.class == Class::Complex { scalar.size / 2 } else { scalar.size };
        let range = at..at + size as usize;
        let bytes = data.bytes().get(range.clone())?;
        at = range.end;
        Some(match scalar.class {
            _ if data.first_uninitialized(range).is_some() => Sample::Uninitialized,
            Class::Float | Class::Complex if size == 4 => Sample::Float(load_float(bytes) as f32),
            Class::Float | Class::Complex => Sample::Double(load_float(bytes)),
            Class::Char => Sample::Char(bytes[0]),
            Class::Signed => Sample::Signed(load_integer(bytes, Class::Signed) as i64),
            _ => Sample::Unsigned(load_integer(bytes, Class::Unsigned) as u64),
        })
    })
}
