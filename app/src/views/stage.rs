//! One run on show, with its cursor.

use std::rc::Rc;

use leptos::prelude::*;
use ranklab_trace::{Job, Run, Time};
use ranklab_view::Recording;
use ranklab_view::inside::pictures::may_have_arrays;
use ranklab_view::profile::Corner;
use ranklab_view::traffic::Wired;

use super::Cursor;
use super::inside::Focus;
use super::replay::Replay;

/// With more ranks than this, what is worked out for each of them changes by the step, not by the frame.
const MOST_RANKS_EACH_FRAME: u32 = 512;

#[derive(Clone, Copy)]
pub struct Stage {
    pub cursor: Cursor,
    pub focus: Focus,
    pub replay: Replay,
    /// The critical path, while a profile wants it drawn on the timeline.
    pub path: RwSignal<Vec<Corner>>,
    /// Not in a signal: it can be huge, and must never be cloned or compared.
    recording: StoredValue<Option<Rc<Recording>>, LocalStorage>,
    wired: StoredValue<Option<Wired>>,
    may_have_arrays: StoredValue<bool>,
    replaced: Trigger,
}

impl Default for Stage {
    fn default() -> Self {
        Self::new()
    }
}

impl Stage {
    pub fn new() -> Self {
        Self {
            cursor: Cursor::new(),
            focus: Focus::default(),
            replay: Replay::new(),
            path: RwSignal::default(),
            recording: StoredValue::new_local(None),
            wired: StoredValue::new(None),
            may_have_arrays: StoredValue::new(false),
            replaced: Trigger::new(),
        }
    }

    /// Puts the cursor at the run's end. `job` is the one that ran, with all the input it was given.
    pub fn show(self, job: Job, run: Run) {
        self.show_recording(job, Recording::new(run));
    }

    pub fn show_recording(self, job: Job, recording: Recording) {
        self.wired.set_value(Wired::of(&job));
        self.may_have_arrays.set_value(may_have_arrays(&job));
        self.replay.load(Some((job, recording.end())));
        self.focus.reset();
        self.cursor.load(recording.stops.clone(), recording.end());
        self.recording.set_value(Some(Rc::new(recording)));
        self.replaced.notify();
    }

    pub fn clear(self) {
        self.replay.load(None);
        self.focus.reset();
        self.cursor.load(Vec::new(), 0);
        self.recording.set_value(None);
        self.replaced.notify();
    }

    /// Tracked.
    pub fn recording(self) -> Option<Rc<Recording>> {
        self.replaced.track();
        self.recording.get_value()
    }

    /// The network of the machine that ran, if it has one. Tracked.
    pub fn wired(self) -> Option<Wired> {
        self.recording().and_then(|_| self.wired.get_value())
    }

    /// Tracked.
    pub fn may_have_arrays(self) -> bool {
        self.recording().is_some() && self.may_have_arrays.get_value()
    }

    /// For `aria-busy`: whether a picture at rest still lacks what the replay has to tell it.
    pub fn busy(self) -> Memo<String> {
        Memo::new(move |_| (self.replay.is_awaited() && !self.cursor.is_playing()).to_string())
    }

    pub fn rank_count(self) -> u32 {
        self.recording().map_or(0, |recording| recording.rank_count())
    }

    /// The time of the last step passed.
    pub fn step_time(self) -> Time {
        self.cursor.time_of_step(self.cursor.step())
    }

    /// The time at which to show the state of every rank.
    pub fn ranks_time(self) -> Time {
        let by_step = self.rank_count() > MOST_RANKS_EACH_FRAME && self.cursor.is_playing();
        if by_step { self.step_time() } else { self.cursor.time() }
    }
}
