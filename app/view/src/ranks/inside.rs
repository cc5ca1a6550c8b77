//! What a replay adds to a card: the real values of its buffers, and the lengths of its queues.

use ranklab_catalogue::Catalogue;
use ranklab_trace::{BufferState, Rank, RankState, Time, text};

use super::{SMALL_CHARACTER, Shape, width_of};
use crate::geometry::{Rect, point};
use crate::{Recording, words};

/// How many recent sends, and as many receives, tell which buffers were used last.
const RECENT: usize = 8;
const PILL_HEIGHT: f64 = 16.0;

/// The `most` buffers that were used last, in an order that stays put from step to step.
pub fn buffers<'a>(
    recording: &Recording,
    state: &'a RankState,
    time: Time,
    most: usize,
) -> Vec<&'a BufferState> {
    let mut chosen: Vec<usize> =
        (0..state.buffers.len()).filter(|&index| state.buffers[index].length > 0).collect();
    chosen.sort_by_key(|&index| {
        let buffer = &state.buffers[index];
        let in_use = buffer.cells.iter().any(|cell| cell.owned.is_some())
            || state.posted.iter().any(|posted| same(&posted.buffer, &buffer.name));
        (in_use, last_use(recording, state.rank, &buffer.name, time))
    });
    let mut chosen = chosen.split_off(chosen.len().saturating_sub(most));
    chosen.sort_unstable();
    chosen.into_iter().map(|index| &state.buffers[index]).collect()
}

fn last_use(recording: &Recording, rank: Rank, name: &str, time: Time) -> Option<Time> {
    let trace = recording.trace();
    let sends = recording
        .sends_begun(rank, time)
        .iter()
        .rev()
        .take(RECENT)
        .map(|&id| trace.messages[id as usize].send);
    let receives = recording.receives_begun(rank, time).iter().rev().take(RECENT);
    let ends = sends.chain(receives.filter_map(|&id| trace.messages[id as usize].receive));
    ends.filter(|end| end.buffer.is_some_and(|buffer| same(trace.name(buffer), name)))
        .map(|end| end.started)
        .max()
}

fn same(name: &str, other: &str) -> bool {
    name.trim_start_matches('&') == other.trim_start_matches('&')
}

/// Pills astride the card's edge at `y`, as many as fit.
pub fn queues(state: &RankState, card: Rect, y: f64, catalogue: &Catalogue, shapes: &mut Vec<Shape>) {
    // The receive that it is blocked in is what the card says already.
    let line = state.place.map(|place| place.line);
    let posted = state.posted.iter().filter(|posted| Some(posted.place.line) != line).count();
    let filled = state.attached.map(|buffer| (100 * buffer.used).div_ceil(buffer.size.max(1)));
    let pills = [
        (!state.unexpected.is_empty())
            .then(|| text!("inside-pill-unexpected", count = state.unexpected.len())),
        filled.map(|filled| text!("inside-pill-attached", percent = filled)),
        (!state.requests.is_empty()).then(|| text!("inside-pill-requests", count = state.requests.len())),
        (posted > 0).then(|| text!("inside-pill-posted", count = posted)),
    ];
    let mut right = card.right() - 9.0;
    for label in pills.iter().flatten().map(|pill| words(catalogue, pill)) {
        let width = width_of(&label, SMALL_CHARACTER - 0.4) + 12.0;
        if right - width < card.x + 9.0 {
            continue;
        }
        let area = Rect::around(point(right - width / 2.0, y), width, PILL_HEIGHT);
        shapes.push(Shape::boxed("pill", area, PILL_HEIGHT / 2.0));
        shapes.push(Shape::text("envelope", area.centre(), label));
        right -= width + 3.0;
    }
}
