//! The timeline and the Ranks view in words.

use leptos::prelude::*;
use ranklab_catalogue::{format_size, format_time};
use ranklab_trace::{Rank, Time, Value, text};
use ranklab_view::Recording;

use crate::t;
use crate::ui::{chip, say};
use crate::views::Stage;
use crate::views::caption::sentences_at;

const MOST_RANKS: u32 = 128;
const STEPS_PER_PAGE: usize = 20;

#[component]
pub fn Table(stage: Stage) -> impl IntoView {
    let cursor = stage.cursor;
    let ranks = move || {
        let recording = stage.recording()?;
        let shown = 0..recording.rank_count().min(MOST_RANKS);
        Some(shown.map(|rank| rank_row(&recording, rank, stage.step_time())).collect_view())
    };
    let left_out = move || {
        let count = Some(stage.rank_count()).filter(|&count| count > MOST_RANKS)?;
        Some(view! { <p>{t!("app-table-more-ranks", shown = MOST_RANKS, count = count)}</p> })
    };
    let page = Memo::new(move |_| cursor.step() / STEPS_PER_PAGE * STEPS_PER_PAGE);
    let steps = move || {
        let recording = stage.recording()?;
        let step_row = |step: usize| {
            let time = cursor.time_of_step(step);
            view! {
                <tr aria-current=move || (cursor.step() == step).then_some("step")>
                    <th scope="row"><button class="link" on:click=move |_| cursor.go_to_step(step)>{step}</button></th>
                    <td>{format_time(time)}</td>
                    <td class="words">{sentences_at(&recording, time)}</td>
                </tr>
            }
        };
        Some((page.get()..=cursor.last_step().min(page.get() + STEPS_PER_PAGE)).map(step_row).collect_view())
    };
    let head = |labels: Vec<String>| {
        let cells = labels.into_iter().map(|label| view! { <th scope="col">{label}</th> }).collect_view();
        view! { <thead><tr>{cells}</tr></thead> }
    };
    let rank_columns = vec![
        t!("app-table-rank"),
        t!("app-table-now"),
        t!("app-state-computing"),
        t!("app-state-overhead"),
        t!("app-state-waiting"),
        t!("app-table-sent"),
    ];
    view! {
        <div class="tables scrolls" tabindex="0" role="group" aria-label=t!("app-timeline-table")>
            <table>
                <caption>{t!("app-table-ranks")}</caption>
                {head(rank_columns)}
                <tbody>{ranks}</tbody>
            </table>
            {left_out}
            <table>
                <caption>{t!("app-table-steps")}</caption>
                {head(vec![t!("app-table-step"), t!("app-table-time"), t!("app-table-event")])}
                <tbody>{steps}</tbody>
            </table>
        </div>
    }
}

fn rank_row(recording: &Recording, rank: Rank, time: Time) -> AnyView {
    let moment = recording.moment(rank, time);
    let now = match (moment.function, moment.place) {
        (Some(function), Some(place)) => {
            text!(
                "app-table-in-call",
                state = moment.state.text(),
                function = Value::code(function),
                line = place
            )
        }
        _ => moment.state.text(),
    };
    let totals = recording.trace().lanes[rank as usize].totals;
    let times = [totals.computing, totals.overhead, totals.waiting]
        .map(|time| view! { <td>{format_time(time)}</td> });
    let sent = t!(
        "app-table-messages",
        count = totals.messages_sent,
        size = Value::plain(format_size(totals.bytes_sent))
    );
    view! { <tr><th scope="row">{chip(rank)}</th><td>{say(&now)}</td>{times}<td>{sent}</td></tr> }.into_any()
}
