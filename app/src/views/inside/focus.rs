//! The rank that the user follows, and stepping along its source lines.

use std::collections::VecDeque;

use leptos::prelude::*;
use leptos::task::spawn_local;
use ranklab_trace::{LineStep, Place, Query, Rank, Reply, Text, Time, Value, text};

use crate::engine::Client;
use crate::views::Stage;

/// How many ranks are tried for a line that the followed one never reaches.
const RANKS_TRIED: u32 = 4;

#[derive(Clone, Copy)]
pub struct Focus {
    rank: RwSignal<Rank>,
    /// Where the last step by line ended, and when the line before that began.
    landing: RwSignal<Option<(Time, Time)>>,
    /// Why the cursor stayed where it is, and when that is.
    refusal: RwSignal<Option<(Time, Text)>>,
    /// Each rank's exact statement, while a view is open that needs it.
    pub places: RwSignal<Option<Vec<Option<Place>>>>,
    /// The first is being made. Quick clicks wait their turn, so that none is lost.
    moves: StoredValue<VecDeque<LineStep>>,
    client: Client,
}

impl Default for Focus {
    fn default() -> Self {
        Self {
            rank: RwSignal::new(0),
            landing: RwSignal::new(None),
            refusal: RwSignal::new(None),
            places: RwSignal::new(None),
            moves: StoredValue::default(),
            client: Client::new(),
        }
    }
}

impl Focus {
    /// Forgets all that belongs to one run.
    pub fn reset(self) {
        self.client.cancel();
        self.moves.write_value().truncate(1);
        self.landing.set(None);
        self.refusal.set(None);
    }
}

impl Stage {
    pub fn followed(self) -> Rank {
        self.focus.rank.get().min(self.rank_count().saturating_sub(1))
    }

    pub fn follow(self, rank: Rank) {
        self.focus.rank.set(rank);
        self.focus.refusal.set(None);
    }

    /// The moment that changes are marked against: the line before, or else the step before.
    pub(super) fn since(self) -> Time {
        let (time, step) = (self.cursor.reading_time(), self.cursor.reading_step());
        match self.focus.landing.get() {
            Some((landed, before)) if landed == time => before,
            _ if self.cursor.time_of_step(step) < time => self.cursor.time_of_step(step),
            _ => self.cursor.time_of_step(step.saturating_sub(1)),
        }
    }

    /// The followed rank's statement, while the cursor is where a step by line left it.
    pub fn stepped_to(self) -> Option<Place> {
        self.focus.landing.get().filter(|(landed, _)| *landed == self.cursor.time())?;
        self.followed_place()
    }

    pub(super) fn followed_place(self) -> Option<Place> {
        *self.focus.places.read().as_ref()?.get(self.followed() as usize)?
    }

    pub(super) fn refusal(self) -> Option<Text> {
        self.focus.refusal.get().filter(|(time, _)| *time == self.cursor.time()).map(|(_, text)| text)
    }

    /// Moves the cursor by the followed rank's source lines.
    pub fn step_by_line(self, step: LineStep) {
        let moves = self.focus.moves;
        self.cursor.pause();
        moves.write_value().push_back(step);
        if moves.read_value().len() == 1 {
            spawn_local(async move {
                while let Some(step) = moves.try_with_value(|moves| moves.front().copied()).flatten() {
                    self.make_move(step).await;
                    moves.try_update_value(VecDeque::pop_front);
                }
            });
        }
    }

    /// `None` if the run is replaced, or the user moves on, before it is made.
    async fn make_move(self, step: LineStep) -> Option<()> {
        let (followed, now, ranks) = untrack(|| (self.followed(), self.cursor.time(), self.rank_count()));
        let mut starts = vec![(followed, now)];
        if matches!(step, LineStep::To { .. }) {
            let others = (0..ranks).filter(|&rank| rank != followed).take(RANKS_TRIED as usize - 1);
            starts.extend([followed].into_iter().chain(others).map(|rank| (rank, 0)));
            starts.dedup();
        }
        let has_stayed = move || (untrack(|| self.cursor.time()) == now).then_some(());
        for (rank, from) in starts {
            let Some(time) = self.find_line(rank, from, step).await? else { continue };
            let before = self.find_line(rank, time, LineStep::Previous).await?;
            has_stayed()?;
            self.follow(rank);
            self.focus.landing.set(Some((time, before.unwrap_or(0))));
            self.cursor.go_to_time(time);
            return Some(());
        }
        let refusal = match step {
            LineStep::Next => text!("inside-no-next-line"),
            LineStep::Previous => text!("inside-no-previous-line"),
            LineStep::To { line, .. } => text!("inside-line-not-reached", line = Value::plain(line)),
        };
        self.focus.refusal.set(Some((now, refusal.with("rank", Value::rank(followed)))));
        Some(())
    }

    async fn find_line(self, rank: Rank, from: Time, step: LineStep) -> Option<Option<Time>> {
        let end = untrack(|| self.recording())?.end();
        match self.replay.ask(self.focus.client, Query::Line { rank, from, step }).await? {
            Reply::Line(time) => Some(time.filter(|&time| time <= end)),
            _ => None,
        }
    }
}
