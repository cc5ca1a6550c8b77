//! The messages or the collectives of a run, of which a view shows one at a time.

use ranklab_trace::Time;

/// How far back to look for one that is still under way.
const MOST_AT_ONCE: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Episode {
    /// Its index in the trace.
    pub id: u32,
    pub start: Time,
    pub end: Time,
}

#[derive(Default)]
pub struct Episodes {
    /// In the order they began.
    pub all: Vec<Episode>,
    /// The positions in `all` of those that the cursor follows.
    followed: Vec<usize>,
}

impl Episodes {
    /// If any is notable, the cursor follows only those.
    pub fn new(all: Vec<Episode>, is_notable: impl Fn(u32) -> bool) -> Self {
        let notable: Vec<_> = (0..all.len()).filter(|&at| is_notable(all[at].id)).collect();
        Self { followed: if notable.is_empty() { (0..all.len()).collect() } else { notable }, all }
    }

    /// The position of the oldest that is under way, or else of the last that began, or else of the first.
    pub fn at(&self, time: Time) -> Option<usize> {
        let begun = &self.followed[..self.followed.partition_point(|&at| self.all[at].start <= time)];
        let recent = &begun[begun.len().saturating_sub(MOST_AT_ONCE)..];
        let under_way = recent.iter().find(|&&at| time <= self.all[at].end);
        under_way.or(begun.last()).or(self.followed.first()).copied()
    }
}

/// How much of the way from `start` to `end` lies behind at `time`, from 0 to 1.
pub(crate) fn share(start: Time, end: Time, time: Time) -> f64 {
    match time {
        _ if time >= end => 1.0,
        _ if time <= start => 0.0,
        _ => (time - start) as f64 / (end - start) as f64,
    }
}
