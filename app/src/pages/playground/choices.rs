//! The points at which MPI was free to choose: choosing otherwise by hand, and the way back.

use leptos::prelude::*;
use ranklab_trace::{Choice, Decision, DecisionKind, Value, Variation, text};

use super::Session;
use crate::t;
use crate::ui::{chip, say};

const MOST_DECISIONS: usize = 100;
const MOST_PICKS: usize = 16;

#[component]
pub fn Choices(session: Session) -> impl IntoView {
    let rows = move || {
        let recording = session.runner.stage.recording()?;
        let decisions = &recording.run.decisions;
        let open = (0..decisions.len()).filter(|&index| !decisions[index].alternatives.is_empty());
        Some(
            open.take(MOST_DECISIONS)
                .map(|index| row(session, &decisions[index], &decisions[..index]))
                .collect_view(),
        )
    };
    view! {
        <div class="choices scrolls" role="region" tabindex="0" aria-label=t!("app-choices")>
            <p class="muted">{t!("app-choices-hint")}</p>
            <ul>{rows}</ul>
        </div>
    }
}

fn row(session: Session, decision: &Decision, earlier: &[Decision]) -> AnyView {
    let runner = session.runner;
    let &Decision { rank, number, kind, taken, .. } = decision;
    // What was chosen for later decisions belongs to a future that this choice does away with.
    let mut settled = untrack(|| runner.variation());
    settled
        .choices
        .retain(|choice| earlier.iter().any(|made| (made.rank, made.number) == (choice.rank, choice.number)));
    let mut picks: Vec<u32> = decision.alternatives.iter().copied().take(MOST_PICKS).chain([taken]).collect();
    picks.sort_unstable();
    let button = |pick: u32| {
        let mut variation = settled.clone();
        variation.choices.push(Choice { rank, number, pick });
        let (face, label) = match kind {
            DecisionKind::Sender => (chip(pick), t!("app-pick-sender", rank = Value::rank(pick))),
            DecisionKind::Request => (pick.into_any(), t!("app-pick-request", index = pick)),
        };
        let choose = move |_| {
            if pick != taken {
                runner.replay(variation.clone());
            }
        };
        view! { <button class="button small" aria-label=label aria-pressed=(pick == taken).to_string() on:click=choose>{face}</button> }
    };
    let question = match kind {
        DecisionKind::Sender => text!("app-decision-sender"),
        DecisionKind::Request => text!("app-decision-request"),
    };
    let question = question
        .with("rank", Value::rank(rank))
        .with("line", decision.place)
        .with("time", Value::Time(decision.time));
    view! { <li><span>{say(&question)}</span> {picks.into_iter().map(button).collect_view()}</li> }.into_any()
}

/// Says that the run on show is not the plain one.
#[component]
pub fn ReplayBanner(session: Session) -> impl IntoView {
    let runner = session.runner;
    move || {
        let variation = Some(runner.variation()).filter(|variation| *variation != Variation::default())?;
        let words = match variation.choices.len() {
            0 => t!("app-replay-unbuffered"),
            count if variation.no_buffering => t!("app-replay-both", count = count),
            count => t!("app-replay-choices", count = count),
        };
        Some(view! {
            <div class="notice replay">
                <p>{words}</p>
                <button class="button small" on:click=move |_| runner.replay(Variation::default())>{t!("app-replay-back")}</button>
            </div>
        })
    }
}
