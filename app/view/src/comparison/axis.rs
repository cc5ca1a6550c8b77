//! The time axis that compared runs share. It is linear, but for long stretches in which nothing happens:
//! those are folded, so that a handshake stays visible beside a transfer a thousand times as long.

use ranklab_trace::{Machine, Time};

use super::Compared;

/// A stretch is folded if it outlasts this many trips of an empty message.
const LONGEST_STRETCH: Time = 5;
/// The share of the width that the moments take. The rest shows that some ranks go on.
const USED: f64 = 0.96;

#[derive(Clone, Debug, PartialEq)]
pub struct Axis {
    /// The runs' moments, ascending from 0, each with how far along it is drawn.
    knots: Vec<(Time, Time)>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fold {
    /// From 0 at the left to 1 at the right.
    pub share: f64,
    pub left_out: Time,
}

impl Axis {
    pub fn new(runs: &[Compared], machine: &Machine) -> Self {
        let mut moments: Vec<Time> = runs.iter().flat_map(Compared::moments).chain([0]).collect();
        moments.sort_unstable();
        moments.dedup();
        let longest = match LONGEST_STRETCH * (2 * machine.overhead + machine.latency) {
            0 => Time::MAX,
            longest => longest,
        };
        let knots = moments.into_iter().scan((0, 0), |(time, drawn): &mut (Time, Time), next| {
            (*time, *drawn) = (next, *drawn + (next - *time).min(longest));
            Some((*time, *drawn))
        });
        Self { knots: knots.collect() }
    }

    /// The moments, for a player to stop at.
    pub fn stops(&self) -> Vec<Time> {
        self.knots.iter().map(|(time, _)| *time).collect()
    }

    pub fn end(&self) -> Time {
        self.knots[self.knots.len() - 1].0
    }

    /// Where a time lies, from 0 at the left to 1 at the right.
    pub fn share(&self, time: Time) -> f64 {
        let after = self.knots.partition_point(|(at, _)| *at <= time);
        let (start, drawn) = self.knots[after - 1];
        let slope =
            self.knots.get(after).map_or(1.0, |(end, next)| (next - drawn) as f64 / (end - start) as f64);
        let whole = self.knots[self.knots.len() - 1].1.max(1) as f64;
        (USED * (drawn as f64 + slope * (time - start) as f64) / whole).min(1.0)
    }

    pub fn folds(&self) -> Vec<Fold> {
        let fold = |pair: &[(Time, Time)]| {
            let (length, drawn) = (pair[1].0 - pair[0].0, pair[1].1 - pair[0].1);
            (drawn < length)
                .then(|| Fold { share: self.share(pair[0].0 + length / 2), left_out: length - drawn })
        };
        self.knots.windows(2).filter_map(fold).collect()
    }
}
