//! The bars of the lanes. Where spans or lanes are too small to see, a few samples stand for them.

use ranklab_trace::{Activity, Rank, Span, Time};

use super::{Fill, Picture, Scale};
use crate::Recording;
use crate::geometry::{point, rect};
use crate::moment::span_at;

/// Spans narrower than this many pixels are sampled in cells of this width.
const CELL: f64 = 2.0;
/// Lanes thinner than this share a row.
const THINNEST_ROW: f64 = 3.0;
const SAMPLES: usize = 3;
const LABEL_CHARACTER: f64 = 6.4;
const LABEL_INSET: f64 = 5.0;

pub fn draw(recording: &Recording, scale: &Scale, folded: bool, picture: &mut Picture) {
    let together = (THINNEST_ROW / scale.pitch()).ceil() as u32;
    for first in (0..recording.rank_count()).step_by(together as usize) {
        let count = together.min(recording.rank_count() - first);
        let height = scale.bar_height() * f64::from(count);
        let top = scale.y(first) - scale.bar_height() / 2.0;
        Row { recording, scale, folded, first, count, top, height, open: None, picture }.draw();
    }
}

/// One lane, or several that are drawn as one.
struct Row<'a> {
    recording: &'a Recording,
    scale: &'a Scale,
    folded: bool,
    first: Rank,
    count: u32,
    top: f64,
    height: f64,
    /// Sampled cells that are alike and not yet drawn: their left, their right and their samples.
    open: Option<(f64, f64, [Option<Fill>; SAMPLES])>,
    picture: &'a mut Picture,
}

impl Row<'_> {
    fn draw(mut self) {
        let plot = self.scale.plot();
        let lane = &self.recording.trace().lanes[self.first as usize];
        let (mut time, last) = self.scale.window.times();
        let cell =
            (if self.is_thin() { 2.0 * CELL } else { CELL } * self.scale.time_per_pixel()).ceil() as Time;
        let mut labelled = None;
        while time < last {
            let left = self.scale.x(time).max(plot.x);
            let span = span_at(lane, time).filter(|_| self.count == 1);
            let whole = span.map(|span| (span, self.extent(self.first, span)));
            if let Some((span, (fill, end))) = whole.filter(|(span, (_, end))| {
                // A short span among long ones is still drawn as itself.
                let next = span_at(lane, *end).map_or(Time::MAX, |next| self.extent(self.first, next).1);
                end - span.start >= cell || next - time >= 2 * cell
            }) {
                self.close();
                let right = self.scale.x(end).min(plot.right());
                self.picture.bars.push((rect(left, self.top, right - left, self.height), fill));
                let is_new = span.call != labelled || fill == Fill::Overhead;
                if is_new && !self.is_labelled_next(span, fill) && self.label(span, left, right, fill) {
                    labelled = span.call;
                }
                time = end;
            } else if self.count == 1 && span.is_none() {
                break;
            } else {
                self.sample(time, cell, left);
                time += cell;
            }
        }
        self.close();
        self.wait_for_ever();
    }

    /// Thin rows come in numbers and have no room for bands, so they are sampled coarsely.
    fn is_thin(&self) -> bool {
        self.height < 2.0 * SAMPLES as f64
    }

    /// How a span is filled, and where its bar ends.
    fn extent(&self, rank: Rank, span: &Span) -> (Fill, Time) {
        match span.call.filter(|&call| self.folded && self.recording.is_collective(rank, call)) {
            Some(call) => {
                let end = self.recording.trace().call(rank, call).end.unwrap_or(self.recording.end());
                (Fill::Collective, end.max(span.end))
            }
            None => (span.activity.into(), span.end),
        }
    }

    /// A wait leaves its call's name to the solid bar that follows, if that has room for it.
    fn is_labelled_next(&self, span: &Span, fill: Fill) -> bool {
        let next = span_at(&self.recording.trace().lanes[self.first as usize], span.end);
        fill == Fill::Waiting
            && next.is_some_and(|next| {
                let right = self.scale.x(next.end).min(self.scale.plot().right());
                next.call == span.call && self.name(next, right - self.scale.x(next.start)).is_some()
            })
    }

    fn name(&self, span: &Span, room: f64) -> Option<&str> {
        let trace = self.recording.trace();
        let name = trace.name(trace.call(self.first, span.call?).function).trim_start_matches("MPI_");
        (self.height >= 12.0 && name.len() as f64 * LABEL_CHARACTER + 2.0 * LABEL_INSET <= room)
            .then_some(name)
    }

    fn label(&mut self, span: &Span, left: f64, right: f64, fill: Fill) -> bool {
        let Some(name) = self.name(span, right - left).map(String::from) else { return false };
        self.picture.labels.push((point(left + LABEL_INSET, self.top + self.height / 2.0), name, fill));
        true
    }

    fn sample(&mut self, time: Time, cell: Time, left: f64) {
        let sample = |index: usize| {
            let rank = self.first + self.count * index as u32 / SAMPLES as u32;
            let at = time + cell * index as Time / SAMPLES as Time;
            span_at(&self.recording.trace().lanes[rank as usize], at).map(|span| self.extent(rank, span).0)
        };
        let mut samples = if self.is_thin() && self.count == 1 {
            [sample(1); SAMPLES]
        } else {
            std::array::from_fn(sample)
        };
        samples.sort_unstable();
        if self.is_thin() {
            samples = [samples[SAMPLES / 2]; SAMPLES];
        }
        let right = self.scale.x(time + cell).min(self.scale.plot().right());
        match &mut self.open {
            Some((_, end, open)) if *open == samples => *end = right,
            _ => {
                self.close();
                self.open = Some((left, right, samples));
            }
        }
    }

    /// Draws the open cells as stacked bands, one for each activity, as thick as its share.
    fn close(&mut self) {
        let Some((left, right, samples)) = self.open.take() else { return };
        let mut top = self.top;
        for band in samples.chunk_by(|a, b| a == b) {
            let height = self.height * band.len() as f64 / SAMPLES as f64;
            self.picture.bars.extend(band[0].map(|fill| (rect(left, top, right - left, height), fill)));
            top += height;
        }
    }

    fn wait_for_ever(&mut self) {
        let lane = &self.recording.trace().lanes[self.first as usize];
        if lane.exit.is_some() || self.recording.deadlock_at(self.recording.end()).is_none() {
            return;
        }
        let plot = self.scale.plot();
        let left = self.scale.x(lane.spans.last().map_or(0, |span| span.end)).max(plot.x);
        if left >= plot.right() {
            return;
        }
        self.picture.bars.push((rect(left, self.top, plot.right() - left, self.height), Fill::Waiting));
        let call = (lane.calls.len() as u32).checked_sub(1);
        self.label(
            &Span { start: 0, end: 0, activity: Activity::Waiting, call },
            left + 2.0,
            plot.right(),
            Fill::Waiting,
        );
    }
}
