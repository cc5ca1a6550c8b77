//! Chooses the message or the collective that a view shows: the one at the cursor, or one picked by hand.

use leptos::prelude::*;
use ranklab_trace::{Text, Trace, text};
use ranklab_view::Recording;
use ranklab_view::episodes::{Episode, Episodes};

use crate::t;
use crate::ui::{Icon, icon, icon_button};
use crate::views::Stage;
use crate::words::string;

/// The list holds this many at a time, and as many again on either side.
const PAGE: usize = 50;
/// To follow the cursor through more, the list would be written anew all the time. It then waits until it is used.
const MOST_ALWAYS_LISTED: usize = 2000;

#[derive(Clone, Copy)]
pub struct Picker {
    stage: Stage,
    episodes: Memo<Episodes>,
    /// Both are positions among the episodes.
    picked: RwSignal<Option<usize>>,
    shown: Memo<Option<usize>>,
}

impl Picker {
    pub fn new(stage: Stage, list: fn(&Recording) -> Episodes) -> Self {
        let listed =
            move |_: Option<&_>| stage.recording().map(|recording| list(&recording)).unwrap_or_default();
        let episodes = Memo::new_with_compare(listed, |_, _| true);
        let picked = RwSignal::new(None);
        let shown = Memo::new(move |_| {
            let episodes = episodes.read();
            picked
                .get()
                .filter(|&at| at < episodes.all.len())
                .or_else(|| episodes.at(stage.cursor.reading_time()))
        });
        Effect::new(move || {
            episodes.track();
            picked.set(None);
        });
        Self { stage, episodes, picked, shown }
    }

    pub fn episode(self) -> Option<Episode> {
        let at = self.shown.get()?;
        self.episodes.read().all.get(at).copied()
    }

    pub fn has_choice(self) -> bool {
        self.episodes.read().all.len() > 1
    }

    /// `label` names the list, and `title` words an entry of it.
    pub fn controls(self, label: String, title: fn(&Trace, u32) -> Text) -> AnyView {
        let is_in_use = RwSignal::new(false);
        let listed = Memo::new(move |_| {
            let (shown, count) = (self.shown.get().unwrap_or(0), self.episodes.read().all.len());
            match count > MOST_ALWAYS_LISTED && !is_in_use.get() {
                true => shown..shown + 1,
                false => (shown / PAGE).saturating_sub(1) * PAGE..(shown / PAGE + 2) * PAGE,
            }
        });
        let options = move || {
            let (recording, episodes, listed) = (self.stage.recording()?, self.episodes.read(), listed.get());
            let near = episodes.all.iter().enumerate().take(listed.end).skip(listed.start);
            let option = |(at, episode): (usize, &Episode)| {
                let words =
                    text!("layouts-numbered", number = at + 1, title = title(recording.trace(), episode.id));
                view! { <option value=at prop:selected=move || self.shown.get() == Some(at)>{string(&words)}</option> }
            };
            Some(near.map(option).collect_view())
        };
        let step =
            move |by: isize| move || self.pick(self.shown.get().and_then(|at| at.checked_add_signed(by)));
        let follow = move |event| self.picked.set(self.shown.get().filter(|_| !event_target_checked(&event)));
        let replay = move |_| {
            self.picked.set(self.shown.get());
            self.stage.cursor.go_to_time(self.episode().map_or(0, |episode| episode.start));
            self.stage.cursor.play();
        };
        view! {
            <div class="picker">
                {icon_button("button small quiet", Icon::Back, t!("layouts-earlier"), step(-1))}
                <select
                    aria-label=label
                    on:pointerdown=move |_| is_in_use.set(true)
                    on:focus=move |_| is_in_use.set(true)
                    on:blur=move |_| _ = is_in_use.try_set(false)
                    on:change=move |event| self.pick(event_target_value(&event).parse().ok())
                >
                    {options}
                </select>
                {icon_button("button small quiet", Icon::Forward, t!("layouts-later"), step(1))}
            </div>
            <button class="button small quiet" on:click=replay>{icon(Icon::Play)} {t!("layouts-replay")}</button>
            <label class="follow">
                <input type="checkbox" prop:checked=move || self.picked.get().is_none() on:change=follow />
                {t!("layouts-follow")}
            </label>
        }
        .into_any()
    }

    /// Takes the cursor to its end, where there is most to see.
    fn pick(self, at: Option<usize>) {
        if let Some(episode) = at.and_then(|at| self.episodes.read_untracked().all.get(at).copied()) {
            self.picked.set(at);
            self.stage.cursor.go_to_time(episode.end);
        }
    }
}
