//! The moment that the views show, and its movement during playback.

use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use ranklab_trace::Time;
use ranklab_view::Stops;

use crate::theme::prefers_reduced_motion;

/// A frame that comes later than this, as after a hidden tab, does not make playback jump.
const LONGEST_FRAME_SECONDS: f64 = 0.1;
const LOOP_PAUSE_SECONDS: f64 = 2.5;
/// With more steps than this, playing and scrubbing pass some in every frame.
const STEPS_OF_LONG_RUN: f64 = 2000.0;
const READING_SECONDS: f64 = 0.1;
/// A race is over when no move has come for this long.
const REST_MILLISECONDS: u32 = 50;

#[derive(Clone, Copy)]
pub struct Cursor {
    stops: RwSignal<Stops>,
    /// In steps; see [`Stops`].
    position: RwSignal<f64>,
    time: Memo<Time>,
    step: Memo<usize>,
    /// The position for words and tables. It is `position`, but follows a racing one only a few times a second.
    reading: RwSignal<f64>,
    /// When that last moved, and the timer that moves it at the race's end.
    read_at: StoredValue<(f64, Option<Timeout>), LocalStorage>,
    playing: RwSignal<bool>,
    pub speed: RwSignal<f64>,
    looping: StoredValue<bool>,
    frame: StoredValue<Option<AnimationFrameRequestHandle>>,
}

impl Default for Cursor {
    fn default() -> Self {
        Self::new()
    }
}

impl Cursor {
    pub fn new() -> Self {
        let (stops, position) = (RwSignal::new(Stops::default()), RwSignal::new(0.0));
        let cursor = Self {
            stops,
            position,
            time: Memo::new(move |_| stops.read().time_at(position.get())),
            step: Memo::new(move |_| position.get() as usize),
            reading: RwSignal::new(0.0),
            read_at: StoredValue::new_local((0.0, None)),
            playing: RwSignal::new(false),
            speed: RwSignal::new(1.0),
            looping: StoredValue::new(false),
            frame: StoredValue::new(None),
        };
        on_cleanup(move || cursor.cancel_frame());
        cursor
    }

    /// Takes the ascending times to stop at, and goes to the end.
    pub fn load(self, step_times: Vec<Time>, end: Time) {
        self.stops.set(Stops::new(step_times, end));
        self.go_to_step(usize::MAX);
        self.catch_up(0.0);
    }

    /// Takes `count` steps of equal length, and goes to the start.
    pub fn load_steps(self, count: usize) {
        self.stops.set(Stops::new(1..count as Time, count as Time));
        self.go_to_step(0);
    }

    pub fn time(self) -> Time {
        self.time.get()
    }

    /// The last step passed; 0 is the start.
    pub fn step(self) -> usize {
        self.step.get()
    }

    /// For a view that is much work to redraw, and could not be read at the speed of a long run anyway.
    pub fn reading_time(self) -> Time {
        self.stops.read().time_at(self.reading.get())
    }

    pub fn reading_step(self) -> usize {
        self.reading.get() as usize
    }

    pub fn last_step(self) -> usize {
        self.stops.read().last()
    }

    pub fn time_of_step(self, step: usize) -> Time {
        self.stops.read().time_at(step as f64)
    }

    pub fn position(self) -> f64 {
        self.position.get()
    }

    pub fn is_playing(self) -> bool {
        self.playing.get()
    }

    pub fn set_looping(self, looping: bool) {
        self.looping.set_value(looping);
    }

    /// From the start, if it is at the end.
    pub fn play(self) {
        let position = Some(self.position.get_untracked()).filter(|&at| at < self.end()).unwrap_or(0.0);
        self.go_to(position);
        if self.end() > 0.0 {
            self.playing.set(true);
            self.next_frame(Playback {
                position,
                clock: now(),
                rested: 0.0,
                jumps: prefers_reduced_motion(),
            });
        }
    }

    pub fn pause(self) {
        self.cancel_frame();
        if self.playing.get_untracked() {
            self.playing.set(false);
        }
    }

    pub fn toggle(self) {
        if self.playing.get_untracked() { self.pause() } else { self.play() }
    }

    /// Like every move by hand, it pauses playback.
    pub fn go_to(self, position: f64) {
        self.pause();
        self.move_to(position.clamp(0.0, self.end()));
    }

    pub fn go_to_step(self, step: usize) {
        self.go_to(step as f64);
    }

    pub fn go_to_time(self, time: Time) {
        self.go_to(self.stops.with_untracked(|stops| stops.position_of(time)));
    }

    pub fn step_forward(self) {
        self.go_to(self.position.get_untracked().floor() + 1.0);
    }

    pub fn step_back(self) {
        self.go_to(self.position.get_untracked().ceil() - 1.0);
    }

    fn move_to(self, position: f64) {
        self.position.set(position);
        if self.end() <= STEPS_OF_LONG_RUN {
            return self.catch_up(0.0);
        }
        if now() - self.read_at.read_value().0 >= READING_SECONDS {
            self.catch_up(now());
        }
        self.read_at.write_value().1 = Some(Timeout::new(REST_MILLISECONDS, move || self.catch_up(0.0)));
    }

    /// The next move of the reading waits if it comes too soon after `since`.
    fn catch_up(self, since: f64) {
        let position = self.position.get_untracked();
        self.reading.maybe_update(|reading| std::mem::replace(reading, position) != position);
        self.read_at.set_value((since, None));
    }

    fn end(self) -> f64 {
        self.stops.read_untracked().last() as f64
    }

    fn cancel_frame(self) {
        if let Some(frame) = self.frame.try_update_value(Option::take).flatten() {
            frame.cancel();
        }
    }

    fn next_frame(self, playback: Playback) {
        self.frame.set_value(request_animation_frame_with_handle(move || self.advance(playback)).ok());
    }

    fn advance(self, mut playback: Playback) {
        let Some(speed) = self.speed.try_get_untracked() else { return };
        let seconds = (now() - playback.clock).min(LONGEST_FRAME_SECONDS);
        playback.clock = now();
        playback.position = self.stops.read_untracked().advance(playback.position, seconds * speed);
        self.move_to(if playback.jumps { playback.position.floor() } else { playback.position });
        if playback.position >= self.end() {
            if !self.looping.get_value() {
                return self.pause();
            }
            playback.rested += seconds;
            if playback.rested >= LOOP_PAUSE_SECONDS {
                (playback.position, playback.rested) = (0.0, 0.0);
            }
        }
        self.next_frame(playback);
    }
}

/// What one frame hands to the next.
#[derive(Clone, Copy)]
struct Playback {
    position: f64,
    clock: f64,
    /// Seconds spent at the end of a loop.
    rested: f64,
    /// Whether to show whole steps only.
    jumps: bool,
}

/// In seconds.
fn now() -> f64 {
    window().performance().map_or(0.0, |performance| performance.now() / 1000.0)
}
