//! The Variables view, with the controls that step by source line.

use leptos::prelude::*;
use ranklab_trace::{LineStep, Query, Reply, Snapshot, Value};
use ranklab_view::inside::variables::{Row, Section, Shown, sections};

use super::columns::{Columns, nothing, row};
use super::tile::{tile, tiles};
use crate::t;
use crate::ui::{Icon, icon, say};
use crate::views::{Stage, use_reply};
use crate::words::with_catalogue;

/// Fills its parent, which needs a height.
#[component]
pub fn VariablesView(stage: Stage) -> impl IntoView {
    let columns = Columns::new(stage);
    let opened = RwSignal::new(Vec::new());
    mark_exact_lines(stage);
    let table = columns.table(t!("inside-variables"), move |_, snapshot, _| {
        let sections =
            with_catalogue(|catalogue| sections(snapshot, columns.room(), &opened.read(), catalogue));
        let bodies =
            sections.into_iter().map(|section| body(section, snapshot.ranks.len(), opened)).collect_view();
        (bodies, deep_stacks(snapshot)).into_any()
    });
    view! {
        <div class="inside variables">
            <div class="controls">{line_controls(stage)}<span class="spacer" />{columns.pager()}</div>
            <div role="status">{move || stage.refusal().map(|text| view! { <p class="refusal">{say(&text)}</p> })}</div>
            {columns.sheet(t!("inside-variables"), table, true)}
        </div>
    }
}

fn mark_exact_lines(stage: Stage) {
    let asked = use_reply(stage, move || Some(Query::Places { time: stage.ranks_time() }));
    Effect::new(move || {
        let places = asked.get().filter(|_| !asked.is_late()).and_then(|answer| match &answer.reply {
            Reply::Places(places) => Some(places.clone()),
            _ => None,
        });
        stage.focus.places.set(places);
    });
    on_cleanup(move || _ = stage.focus.places.try_set(None));
}

fn line_controls(stage: Stage) -> AnyView {
    let line = RwSignal::new(String::new());
    let run_to_line = move |event: leptos::ev::SubmitEvent| {
        event.prevent_default();
        if let Ok(line) = line.read().parse() {
            stage.step_by_line(LineStep::To {
                file: stage.followed_place().map_or(0, |place| place.file),
                line,
            });
        }
    };
    view! {
        <label>
            {t!("inside-step-rank")}
            <input
                class="field"
                type="number"
                min="0"
                max=move || stage.rank_count().saturating_sub(1)
                prop:value=move || stage.followed()
                on:input=move |event| _ = event_target_value(&event).parse().map(|rank| stage.follow(rank))
            />
        </label>
        <button class="button small" on:click=move |_| stage.step_by_line(LineStep::Previous)>
            {icon(Icon::Back)}
            {t!("inside-previous-line")}
        </button>
        <button class="button small" on:click=move |_| stage.step_by_line(LineStep::Next)>
            {t!("inside-next-line")}
            {icon(Icon::Forward)}
        </button>
        <form on:submit=run_to_line title=t!("inside-run-to-line-hint")>
            <button class="button small">{t!("inside-run-to-line")}</button>
            <input
                class="field"
                type="number"
                min="1"
                required
                aria-label=t!("inside-line-number")
                on:input=move |event| line.set(event_target_value(&event))
            />
        </form>
    }
    .into_any()
}

fn body(section: Section, ranks: usize, opened: RwSignal<Vec<String>>) -> AnyView {
    let rows = section.rows.into_iter().map(|row| variable(row, opened)).collect_view();
    view! { <tbody><tr><th scope="rowgroup" colspan=ranks + 1>{say(&section.title)}</th></tr>{rows}</tbody> }
        .into_any()
}

fn variable(Row { name, c_type, folds, values, .. }: Row, opened: RwSignal<Vec<String>>) -> AnyView {
    let declaration = format!("{name}: {c_type}");
    let words = view! { <code>{name.clone()}</code>" "<small>{c_type}</small> };
    let heading = if folds {
        let is_open = opened.read().contains(&name);
        let toggle = move |_| {
            if is_open {
                opened.write().retain(|other| *other != name)
            } else {
                opened.write().push(name.clone())
            }
        };
        view! { <button class="name" title=declaration aria-expanded=is_open.to_string() on:click=toggle>{icon(Icon::Chevron)}{words}</button> }
            .into_any()
    } else {
        view! { <span class="name" title=declaration>{words}</span> }.into_any()
    };
    row(heading, values.into_iter().map(|value| value.map_or_else(nothing, shown)).collect())
}

fn shown(value: Shown) -> AnyView {
    match value {
        Shown::Tile(one) => tile(one),
        Shown::Line { tiles: line, characters, more } => {
            tiles(line.into_iter().map(tile).collect(), characters, Some(more))
        }
        Shown::Stack { items, more } => {
            let rest =
                (more > 0).then(|| view! { <span class="more">{t!("list-more", count = more)}</span> });
            view! { <span class="stack">{items.into_iter().map(shown).collect_view()}{rest}</span> }
                .into_any()
        }
        Shown::Members(members) => {
            let member =
                |(name, value)| view! { <span class="member"><code>{name}</code>{shown(value)}</span> };
            view! { <span class="members">{members.into_iter().map(member).collect_view()}</span> }.into_any()
        }
    }
}

fn deep_stacks(snapshot: &Snapshot) -> Option<AnyView> {
    let deepest = snapshot
        .ranks
        .iter()
        .max_by_key(|state| state.frames_left_out)
        .filter(|state| state.frames_left_out > 0)?;
    let words =
        t!("inside-frames-left-out", count = deepest.frames_left_out, rank = Value::rank(deepest.rank));
    Some(
        view! { <tfoot><tr><td class="muted" colspan=snapshot.ranks.len() + 1>{words}</td></tr></tfoot> }
            .into_any(),
    )
}
