//! A trace reaches the page in instalments while its run goes on, so that little is left to send when the run
//! ends or is stopped.
//!
//! Only the bulk travels this way: spans, calls, messages, packets, steps and samples. An instalment is a row of
//! parts, each with its length. They are in bitcode, which is several times as quick as postcard for long lists.

use std::mem::swap;

use bitcode::{Buffer, DecodeOwned, Encode};
use ranklab_trace::{Forgotten, Lane, Message, Revised, Span, Time, Trace, make_room};

/// For each list of a trace, where its next instalment begins.
#[derive(Default)]
pub struct Marks {
    /// Spans and calls.
    lanes: Vec<[usize; 2]>,
    messages: usize,
    packets: usize,
    steps: usize,
    samples: usize,
    forgotten: Forgotten,
    buffer: Buffer,
}

impl Marks {
    /// If not, the instalment can be left out: what little is new goes with the next.
    pub fn has_news(&self, trace: &Trace, revised: &Revised) -> bool {
        let Forgotten { steps, messages, packets, .. } = self.forgotten;
        // Whatever is revised later must have been sent.
        (self.steps, self.messages, self.packets)
            != (steps + trace.steps.len(), messages + trace.messages.len(), packets + trace.packets.len())
            || !revised.messages.is_empty()
            || !revised.packets.is_empty()
    }

    /// From now on the trace lacks these records, all of which have been written.
    pub fn skip(&mut self, forgotten: &Forgotten) {
        self.forgotten.clone_from(forgotten);
    }

    /// Appends what is new or has changed since the last instalment.
    pub fn write(&mut self, trace: &Trace, revised: &Revised, bytes: &mut Vec<u8>) {
        let (mut writer, gone) = (Writer { buffer: &mut self.buffer, bytes }, &mut self.forgotten);
        self.lanes.resize(trace.lanes.len(), [0; 2]);
        gone.lanes.resize(trace.lanes.len(), [0; 2]);
        let lanes = || trace.lanes.iter().zip(&self.lanes).zip(&gone.lanes);
        let spans = lanes().map(|((lane, [from, _]), [gone, _])| (*from, &lane.spans[from - gone..]));
        writer.tails(spans, |span| (span.end - span.start, span.activity, span.call));
        writer.tails(
            lanes().map(|((lane, [_, from]), [_, gone])| (*from, &lane.calls[from - gone..])),
            |call| *call,
        );
        for ((lane, marks), [spans, calls]) in trace.lanes.iter().zip(&mut self.lanes).zip(&gone.lanes) {
            *marks = [spans + lane.settled_spans(), calls + lane.settled_calls(marks[1] - calls)];
        }
        let previews =
            trace.messages[self.messages - gone.messages..].iter().map(|message| message.preview.end);
        writer.part(&previews.collect::<Vec<_>>());
        writer.revisions(&trace.messages, gone.messages, &revised.messages);
        writer.revisions(&trace.packets, gone.packets, &revised.packets);
        writer.tail(&trace.messages, gone.messages, &mut self.messages);
        writer.tail(&trace.packets, gone.packets, &mut self.packets);
        writer.tail(&trace.steps, gone.steps, &mut self.steps);
        writer.tail(&trace.samples, gone.samples, &mut self.samples);
    }
}

/// `None` if it is garbled, or does not follow on from what the trace has.
pub(crate) fn read(bytes: &[u8], trace: &mut Trace) -> Option<()> {
    let mut reader = Reader(bytes);
    reader.tails(
        &mut trace.lanes,
        |lane| &mut lane.spans,
        |spans, sent: &[(Time, _, _)]| {
            // Spans lie back to back.
            let mut end = spans.last().map_or(0, |span| span.end);
            spans.extend(sent.iter().map(|&(length, activity, call)| {
                end += length;
                Span { start: end - length, end, activity, call }
            }));
        },
    )?;
    reader.tails(&mut trace.lanes, |lane| &mut lane.calls, Vec::extend_from_slice)?;
    let (preview_ends, old): (Vec<u32>, _) = (reader.part()?, trace.messages.len());
    let revise = |old: &mut Message, new| *old = Message { preview: old.preview.clone(), ..new };
    reader.revisions(&mut trace.messages, revise)?;
    reader.revisions(&mut trace.packets, |old, new| *old = new)?;
    reader.tail(&mut trace.messages)?;
    // Previews lie back to back.
    let mut start = trace.samples.len() as u32;
    for (message, end) in trace.messages[old..].iter_mut().zip(preview_ends) {
        message.preview = std::mem::replace(&mut start, end)..end;
    }
    reader.tail(&mut trace.packets)?;
    reader.tail(&mut trace.steps)?;
    reader.tail(&mut trace.samples)
}

/// Exchanges what instalments carry between a whole trace and one that holds nothing else.
pub(crate) fn swap_bulk(whole: &mut Trace, bulk: &mut Trace) {
    bulk.lanes.resize_with(whole.lanes.len(), Lane::default);
    for (one, other) in whole.lanes.iter_mut().zip(&mut bulk.lanes) {
        swap(&mut one.spans, &mut other.spans);
        swap(&mut one.calls, &mut other.calls);
    }
    swap(&mut whole.messages, &mut bulk.messages);
    swap(&mut whole.packets, &mut bulk.packets);
    swap(&mut whole.steps, &mut bulk.steps);
    swap(&mut whole.samples, &mut bulk.samples);
}

struct Writer<'a> {
    buffer: &'a mut Buffer,
    bytes: &'a mut Vec<u8>,
}

impl Writer<'_> {
    fn part(&mut self, value: &(impl Encode + ?Sized)) {
        let part = self.buffer.encode(value);
        self.bytes.extend((part.len() as u32).to_le_bytes());
        self.bytes.extend(part);
    }

    /// The list has lost its first `gone` records.
    fn tail<T: Encode>(&mut self, list: &[T], gone: usize, mark: &mut usize) {
        self.part(&(*mark as u32));
        self.part(&list[*mark - gone..]);
        *mark = gone + list.len();
    }

    /// Of many short lists, as one. Each comes with its mark.
    fn tails<'t, T: 't, Sent: Encode>(
        &mut self,
        tails: impl Iterator<Item = (usize, &'t [T])> + Clone,
        as_sent: impl Fn(&T) -> Sent,
    ) {
        let ranges: Vec<_> = tails.clone().map(|(from, tail)| (from as u32, tail.len() as u32)).collect();
        let mut records = Vec::with_capacity(ranges.iter().map(|(_, count)| *count as usize).sum());
        tails.for_each(|(_, tail)| records.extend(tail.iter().map(&as_sent)));
        self.part(&ranges);
        self.part(&records);
    }

    fn revisions<T: Encode + Clone>(&mut self, list: &[T], gone: usize, indices: &[u32]) {
        self.part(indices);
        self.part(&indices.iter().map(|&index| list[index as usize - gone].clone()).collect::<Vec<_>>());
    }
}

struct Reader<'a>(&'a [u8]);

impl Reader<'_> {
    fn part<T: DecodeOwned>(&mut self) -> Option<T> {
        let (length, rest) = self.0.split_first_chunk()?;
        let (part, rest) = rest.split_at_checked(u32::from_le_bytes(*length) as usize)?;
        self.0 = rest;
        bitcode::decode(part).ok()
    }

    fn tail<T: DecodeOwned>(&mut self, list: &mut Vec<T>) -> Option<()> {
        (self.part::<u32>()? as usize == list.len()).then_some(())?;
        let mut records: Vec<T> = self.part()?;
        make_room(list, records.len());
        list.append(&mut records);
        Some(())
    }

    fn tails<T, Sent: DecodeOwned>(
        &mut self,
        lanes: &mut Vec<Lane>,
        list: fn(&mut Lane) -> &mut Vec<T>,
        extend: impl Fn(&mut Vec<T>, &[Sent]),
    ) -> Option<()> {
        let (ranges, records): (Vec<(u32, u32)>, Vec<Sent>) = (self.part()?, self.part()?);
        let mut records = &records[..];
        lanes.resize_with(ranges.len(), Lane::default);
        for (list, (from, count)) in lanes.iter_mut().map(list).zip(ranges) {
            (from as usize <= list.len()).then_some(())?;
            list.truncate(from as usize);
            make_room(list, count as usize);
            extend(list, records.split_off(..count as usize)?);
        }
        Some(())
    }

    fn revisions<T: DecodeOwned>(&mut self, list: &mut [T], revise: impl Fn(&mut T, T)) -> Option<()> {
        let (indices, records): (Vec<u32>, Vec<T>) = (self.part()?, self.part()?);
        for (index, record) in indices.into_iter().zip(records) {
            revise(list.get_mut(index as usize)?, record);
        }
        Some(())
    }
}
