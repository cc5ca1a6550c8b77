//! The moments a cursor stops at, and how playback moves between them.
//!
//! A position counts stops from 0; its fraction is the way to the next. Playing by position, not by
//! time, gives a nanosecond and a second of the run a like share of the reader's attention.

use ranklab_trace::Time;

/// A whole run plays in about this many seconds at most.
const LONGEST_PLAYBACK: f64 = 60.0;
const SHORTEST_STEP: f64 = 0.45;
const LONGEST_STEP: f64 = 1.5;

#[derive(Clone, Debug, PartialEq)]
pub struct Stops {
    /// Strictly ascending from 0.
    times: Vec<Time>,
}

impl Default for Stops {
    fn default() -> Self {
        Self { times: vec![0] }
    }
}

impl Stops {
    /// The start, each distinct one of the ascending `steps`, and the end.
    pub fn new(steps: impl IntoIterator<Item = Time>, end: Time) -> Self {
        let mut stops = Self::default();
        for time in steps.into_iter().chain([end]) {
            if time > stops.end() {
                stops.times.push(time);
            }
        }
        stops
    }

    pub fn last(&self) -> usize {
        self.times.len() - 1
    }

    pub fn end(&self) -> Time {
        self.times[self.last()]
    }

    pub fn time_at(&self, position: f64) -> Time {
        let stop = (position as usize).min(self.last());
        let gap = self.gap_after(stop);
        self.times[stop] + ((gap as f64 * position.fract()).round() as Time).min(gap.saturating_sub(1))
    }

    pub fn position_of(&self, time: Time) -> f64 {
        let stop = self.times.partition_point(|&at| at <= time) - 1;
        match self.gap_after(stop) {
            0 => stop as f64,
            gap => stop as f64 + (time - self.times[stop]) as f64 / gap as f64,
        }
    }

    /// Where playback is after `seconds` more at normal speed.
    pub fn advance(&self, mut position: f64, seconds: f64) -> f64 {
        let last = self.last() as f64;
        let mut left = seconds * (last / LONGEST_PLAYBACK).max(1.0);
        while position < last {
            let share = self.gap_after(position as usize) as f64 * last / self.end() as f64;
            let duration = (SHORTEST_STEP + share / 2.0).min(LONGEST_STEP);
            let needed = (1.0 - position.fract()) * duration;
            if left < needed {
                return position + left / duration;
            }
            left -= needed;
            position = position.floor() + 1.0;
        }
        last
    }

    fn gap_after(&self, stop: usize) -> Time {
        self.times.get(stop + 1).map_or(0, |next| next - self.times[stop])
    }
}
