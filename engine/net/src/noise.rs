//! Seeded random numbers, and the noise that a machine puts on times.

use ranklab_trace::{Machine, Time};

/// SplitMix64. It is written out because a run must never change with a library's version.
#[derive(Clone, Debug)]
pub struct Random(u64);

impl Random {
    /// Each stream of a seed is a sequence of its own.
    pub fn new(seed: u64, stream: u64) -> Self {
        Self(Self(seed).next() ^ Self(!stream).next())
    }

    pub fn below(&mut self, bound: u64) -> u64 {
        ((u128::from(self.next()) * u128::from(bound)) >> 64) as u64
    }

    /// The time multiplied by a factor that is uniform in 1 ± the machine's noise.
    pub fn disturb(&mut self, machine: &Machine, time: Time) -> Time {
        if machine.noise == 0 {
            return time;
        }
        let (whole, spread) = (u64::from(Machine::FULL_NOISE), u64::from(machine.noise));
        let factor = whole.saturating_sub(spread) + self.below(2 * spread + 1);
        let scaled = (u128::from(time) * u128::from(factor) + u128::from(whole / 2)) / u128::from(whole);
        Time::try_from(scaled).unwrap_or(Time::MAX)
    }

    fn next(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ mixed >> 31
    }
}
