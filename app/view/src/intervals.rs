//! Finds the few of a million stretches of time that touch a given one.

use ranklab_trace::Time;

const BLOCK: usize = 256;

/// Stretches come roughly in order, so the bounds of each block of them rule most blocks out.
pub struct Intervals {
    stretches: Vec<(Time, Time)>,
    bounds: Vec<(Time, Time)>,
}

impl Intervals {
    pub fn new(stretches: Vec<(Time, Time)>) -> Self {
        let bound = |block: &[(Time, Time)]| {
            block
                .iter()
                .fold((Time::MAX, 0), |(first, last), &(start, end)| (first.min(start), last.max(end)))
        };
        Self { bounds: stretches.chunks(BLOCK).map(bound).collect(), stretches }
    }

    /// The indices of the stretches that have begun by `to` and are not over at `from`.
    pub fn touching(&self, from: Time, to: Time) -> impl Iterator<Item = usize> {
        let touches = move |(start, end): (Time, Time)| start <= to && from < end;
        (0..self.bounds.len())
            .filter(move |&block| touches(self.bounds[block]))
            .flat_map(|block| block * BLOCK..self.stretches.len().min((block + 1) * BLOCK))
            .filter(move |&index| touches(self.stretches[index]))
    }
}
