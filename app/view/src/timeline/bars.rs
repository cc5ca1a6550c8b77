//! The bars of the lanes. Where spans or lanes are too small to see, shades stand for them.

use ranklab_trace::{Activity, Rank, Span, Time};

use super::shades::{CELL, Shader, Shades};
use super::{Fill, Picture, Scale};
use crate::Recording;
use crate::geometry::{point, rect};
use crate::moment::span_at;
use crate::near::{Near, Onward};

/// Lanes thinner than this share a row.
const THINNEST_ROW: f64 = 3.0;
/// Thinner rows come in such numbers that they are only shaded.
const THINNEST_BARS: f64 = 5.0;
const LABEL_CHARACTER: f64 = 6.4;
const LABEL_INSET: f64 = 5.0;

pub fn draw(recording: &Recording, scale: &Scale, folded: bool, picture: &mut Picture) {
    let together = (THINNEST_ROW / scale.pitch()).ceil() as u32;
    for first in (0..recording.rank_count()).step_by(together as usize) {
        let count = together.min(recording.rank_count() - first);
        let height = scale.bar_height() * f64::from(count);
        let top = scale.y(first) - scale.bar_height() / 2.0;
        Row { recording, scale, folded, first, count, top, height, picture }.draw();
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
    picture: &'a mut Picture,
}

impl Row<'_> {
    fn draw(mut self) {
        let plot = self.scale.plot();
        let lane = &self.recording.trace().lanes[self.first as usize];
        let (mut time, last) = self.scale.window.times();
        let cell = (CELL * self.scale.time_per_pixel()).ceil() as Time;
        let mut shader =
            Shader::new(self.recording, self.scale, self.folded, self.first..self.first + self.count);
        let has_bars = self.count == 1 && self.height >= THINNEST_BARS;
        let (mut labelled, mut search) = (None, Onward::default());
        while time < last {
            let left = self.scale.x(time).max(plot.x);
            let index = has_bars.then(|| search.count(&lane.spans, |span| span.end <= time));
            let span = index.and_then(|index| lane.spans.get(index));
            let whole = span.map(|span| (span, self.extent(self.first, span)));
            if let Some((span, (fill, end))) = whole.filter(|(span, (_, end))| {
                // A short span among long ones is still drawn as itself.
                let next =
                    lane.spans.get(Near::at(index.unwrap_or(0)).count(&lane.spans, |span| span.end <= *end));
                let next = next.map_or(Time::MAX, |next| self.extent(self.first, next).1);
                end - span.start >= cell || next - time >= 2 * cell
            }) {
                let right = self.scale.x(end).min(plot.right());
                self.picture.bars.push((rect(left, self.top, right - left, self.height), fill));
                let is_new = span.call != labelled || fill == Fill::Overhead;
                if is_new && !self.is_labelled_next(span, fill) && self.label(span, left, right, fill) {
                    labelled = span.call;
                }
                time = end;
            } else if has_bars && span.is_none() {
                break;
            } else {
                time = shader.shade(time);
            }
        }
        if !shader.cells.is_empty() {
            self.picture.shades.push(Shades { top: self.top, height: self.height, cells: shader.cells });
        }
        self.wait_for_ever();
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
