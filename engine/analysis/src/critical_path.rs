//! The chain of work and messages that decides how long a run takes. It is found backwards from the end:
//! stay on a rank while it works, and where it waited, follow the packet that ended the wait.

use ranklab_trace::{Activity, CallId, Rank, Run, Time};

use crate::wakers::Wakers;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Segment {
    pub start: Time,
    pub end: Time,
    pub part: Part,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Part {
    /// Waiting here is for the rank's own interface, a poll or an acknowledgement.
    OnRank { rank: Rank, activity: Activity, call: Option<CallId> },
    /// Index into the trace's packets. It includes the time in the queues at both ends.
    Packet(u32),
}

/// Back to back from time 0 to the end of the run. Empty if the trace was cut.
pub fn critical_path(run: &Run) -> Vec<Segment> {
    let trace = &run.trace;
    let last = (0..).zip(&trace.lanes).max_by_key(|(rank, lane)| {
        let works_last = lane.spans.last().is_some_and(|span| span.activity != Activity::Waiting);
        (lane.spans.last().map(|span| span.end), works_last, std::cmp::Reverse(*rank))
    });
    let Some((mut rank, _)) = last.filter(|_| trace.cut_at.is_none()) else { return Vec::new() };
    let wakers = Wakers::new(trace);
    let (mut path, mut time, mut before) = (Vec::new(), run.time, u32::MAX);
    while time > 0 {
        let spans = &trace.lanes[rank as usize].spans;
        let span = spans.get(spans.partition_point(|span| span.end < time));
        let waits = span.is_none_or(|span| span.activity == Activity::Waiting);
        let (start, part) = match (wakers.at(rank, time, before).filter(|_| waits), span) {
            (Some(packet), _) => {
                (rank, before) = (trace.route(&trace.packets[packet as usize]).0, packet);
                (wakers.handed_over(packet), Part::Packet(packet))
            }
            (None, Some(span)) => {
                (span.start, Part::OnRank { rank, activity: span.activity, call: span.call })
            }
            // It has exited, and what it left unfinished went on without it.
            (None, None) => (
                spans.last().map_or(0, |span| span.end),
                Part::OnRank { rank, activity: Activity::Waiting, call: None },
            ),
        };
        if start < time {
            path.push(Segment { start, end: time, part });
        }
        time = start;
    }
    path.reverse();
    path
}
