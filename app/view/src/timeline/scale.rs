//! From times and ranks to pixels and back, and the stretch of time in sight.

use ranklab_trace::{MICROSECOND, MILLISECOND, NANOSECOND, Rank, SECOND, Time};

use crate::Recording;

const LEFT: f64 = 50.0;
const RIGHT: f64 = 22.0;
const TOP: f64 = 26.0;
const BOTTOM: f64 = 8.0;
const WIDEST_PITCH: f64 = 44.0;
const TALLEST_BAR: f64 = 22.0;
/// Zooming in ends at this many picoseconds across.
const SHORTEST_WINDOW: f64 = 10.0 * NANOSECOND as f64;

/// In picoseconds, but fractional, so that zooming and panning do not drift.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Window {
    pub start: f64,
    pub length: f64,
    whole: f64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Scale {
    pub window: Window,
    pub width: f64,
    pub ranks: u32,
    lanes_height: f64,
}

impl Window {
    /// All of a run. After a deadlock there is room to show that the waiting goes on.
    pub fn whole(recording: &Recording) -> Self {
        let extra = if recording.deadlock_at(recording.end()).is_some() { 1.5 } else { 1.0 };
        let whole = (recording.end() as f64 * extra).max(SHORTEST_WINDOW);
        Self { start: 0.0, length: whole, whole }
    }

    pub fn is_whole(self) -> bool {
        self.length >= self.whole
    }

    /// Magnifies by `factor`, keeping the time `anchor` where it is.
    pub fn zoomed(self, factor: f64, anchor: Time) -> Self {
        let anchor = (anchor as f64).clamp(self.start, self.start + self.length);
        let length = (self.length / factor).clamp(SHORTEST_WINDOW, self.whole);
        Self { length, ..self }.starting(anchor - (anchor - self.start) * length / self.length)
    }

    pub fn starting(self, start: f64) -> Self {
        Self { start: start.clamp(0.0, self.whole - self.length), ..self }
    }

    /// Moved, if need be, so that `time` is in sight.
    pub fn showing(self, time: Time) -> Self {
        let (from, to) = self.times();
        if (from..=to).contains(&time) { self } else { self.starting(time as f64 - self.length * 0.2) }
    }

    pub fn times(self) -> (Time, Time) {
        (self.start as Time, (self.start + self.length).ceil() as Time)
    }
}

impl Scale {
    /// Lanes share `most_height` when there are too many for their natural pitch.
    pub fn new(window: Window, ranks: u32, width: f64, most_height: f64) -> Self {
        let ranks = ranks.max(1);
        let pitch = ((most_height - TOP - BOTTOM) / f64::from(ranks)).min(WIDEST_PITCH);
        let pitch = if pitch >= 3.0 { pitch.floor() } else { pitch };
        Self { window, width: width.max(LEFT + RIGHT + 1.0), ranks, lanes_height: pitch * f64::from(ranks) }
    }

    pub fn height(&self) -> f64 {
        (TOP + self.lanes_height + BOTTOM).round()
    }

    /// The part that holds the lanes.
    pub fn plot(&self) -> crate::geometry::Rect {
        crate::geometry::rect(LEFT, TOP, self.width - LEFT - RIGHT, self.lanes_height)
    }

    pub fn x(&self, time: Time) -> f64 {
        LEFT + (time as f64 - self.window.start) / self.time_per_pixel()
    }

    pub fn time_at(&self, x: f64) -> Time {
        (self.window.start + (x - LEFT).clamp(0.0, self.plot().width) * self.time_per_pixel()) as Time
    }

    pub fn time_per_pixel(&self) -> f64 {
        self.window.length / self.plot().width
    }

    pub fn pitch(&self) -> f64 {
        self.lanes_height / f64::from(self.ranks)
    }

    pub fn bar_height(&self) -> f64 {
        match self.pitch() {
            pitch @ ..5.0 => pitch,
            pitch => (pitch * 0.72).floor().min(TALLEST_BAR),
        }
    }

    /// The middle of a rank's lane.
    pub fn y(&self, rank: Rank) -> f64 {
        TOP + (f64::from(rank) + 0.5) * self.pitch()
    }

    pub fn rank_at(&self, y: f64) -> Option<Rank> {
        Some(((y - TOP) / self.pitch()) as Rank).filter(|&rank| y >= TOP && rank < self.ranks)
    }

    pub(super) fn named_lanes(&self) -> Vec<(f64, Rank)> {
        let every = ((17.0 / self.pitch()).ceil() as usize).next_power_of_two();
        (0..self.ranks).step_by(every).map(|rank| (self.y(rank), rank)).collect()
    }

    /// Round times, in one unit and with the decimals it takes to tell them apart.
    pub(super) fn ticks(&self) -> Vec<(f64, String)> {
        let (from, to) = self.window.times();
        let units = [(SECOND, "s"), (MILLISECOND, "ms"), (MICROSECOND, "µs")];
        let (unit, name) = units.into_iter().find(|(unit, _)| to >= *unit).unwrap_or((NANOSECOND, "ns"));
        let digits = (to as f64 / self.window.length).log10();
        let least = (64.0 + 8.0 * digits) * self.time_per_pixel();
        let mut steps = (0..19).flat_map(|power| [1, 2, 5].map(|digit| digit * 10u64.pow(power)));
        let step = steps.find(|&step| step as f64 >= least).unwrap_or(Time::MAX);
        let decimals = unit.ilog10().saturating_sub(step.ilog10()) as usize;
        let tick = |time: Time| (self.x(time), format!("{:.decimals$} {name}", time as f64 / unit as f64));
        (from.div_ceil(step)..=to / step).map(|count| tick(count * step)).collect()
    }
}
