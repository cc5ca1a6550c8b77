//! The Communicators view: one split as a picture and a table, above the family tree of all communicators.

mod family;
mod seating;
mod table;

use leptos::prelude::*;
use ranklab_trace::{Rank, SplitRecord, Text, Trace, Value, text};
use ranklab_view::communicators::{name, split_at};
use ranklab_view::labs::split::Argument;

use super::Stage;
use crate::ui::{Tab, say};
use crate::{t, words};

/// Of a split with more ranks, only the first are shown.
const MOST_RANKS: usize = 128;
const MOST_SPLITS: usize = 200;

/// Told of a cell that was typed over: which argument, of which rank, and the text.
type Edit = Callback<(Argument, Rank, String)>;

/// The split on show.
#[derive(Clone, PartialEq)]
struct Shown {
    split: SplitRecord,
    parent: String,
    left_out: usize,
}

/// Offered for a run that makes or splits a communicator.
pub fn communicators_tab(stage: Stage) -> Tab {
    let label = move || {
        let recording = stage.recording()?;
        let Trace { comms, splits, .. } = recording.trace();
        (!comms.is_empty() || !splits.is_empty()).then(|| t!("comms-title"))
    };
    Tab::new("communicators", label, move || view! { <CommunicatorsView stage /> }.into_any())
}

/// With `edit`, colours and keys can be typed over.
#[component]
pub fn CommunicatorsView(stage: Stage, #[prop(optional)] edit: Option<Edit>) -> impl IntoView {
    let index = Memo::new(move |_| split_at(stage.recording()?.trace(), stage.cursor.time()));
    let picked = RwSignal::new(None);
    // A pick holds until the cursor reaches another split.
    Effect::new(move || {
        index.track();
        picked.set(None);
    });
    let shown = Memo::new(move |_| {
        let recording = stage.recording()?;
        let whole = recording.trace().splits.get(picked.get().or(index.get())?)?;
        let split = SplitRecord { rows: whole.rows.iter().take(MOST_RANKS).copied().collect(), ..*whole };
        let (parent, left_out) =
            (name(recording.trace(), split.parent).into(), whole.rows.len() - split.rows.len());
        Some(Shown { split, parent, left_out })
    });
    let is_done =
        Memo::new(move |_| shown.read().as_ref().is_some_and(|shown| shown.split.end <= stage.cursor.time()));
    let has_split = Memo::new(move |_| shown.read().is_some());
    let heading = move || {
        let recording = stage.recording()?;
        let trace = recording.trace();
        let option = |at: usize| {
            let words = words::string(&text!("comms-numbered", number = at + 1, title = title(trace, at)));
            view! { <option value=at prop:selected=move || picked.get().or(index.get()) == Some(at)>{words}</option> }
        };
        Some(match trace.splits.len() {
            0 => return None,
            1 => view! { <h3>{say(&title(trace, 0))}</h3> }.into_any(),
            count => view! {
                <select aria-label=t!("comms-splits") on:change=move |event| picked.set(event_target_value(&event).parse().ok())>
                    {(0..count.min(MOST_SPLITS)).map(option).collect_view()}
                </select>
            }
            .into_any(),
        })
    };
    view! {
        <div class="comms" role="group" tabindex="0" aria-label=t!("comms-title")>
            {heading}
            <Show when=move || has_split.get()>{seating::seating(shown, is_done)} {table::table(shown, is_done, edit)}</Show>
            {move || stage.recording().map(|recording| family::family(recording.trace(), stage))}
        </div>
    }
}

fn title(trace: &Trace, index: usize) -> Text {
    let split = &trace.splits[index];
    let mut ranks: Vec<Rank> = split.rows.iter().map(|row| row.world_rank).collect();
    ranks.sort_unstable();
    let parent = Value::code(name(trace, split.parent));
    let is_world = split.parent == ranklab_view::communicators::WORLD;
    text!("comms-split", parent = parent, line = split.place, world = is_world, ranks = Value::Ranks(ranks))
}

/// Reads the split on show; the default stands in while there is none.
fn read<T: Default>(shown: Memo<Option<Shown>>, read: impl FnOnce(&Shown) -> T) -> T {
    shown.read().as_ref().map(read).unwrap_or_default()
}
