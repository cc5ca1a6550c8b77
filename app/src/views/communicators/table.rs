//! A split as textbooks show it: a column for each rank, with its old rank, colour, key and new rank.

use leptos::prelude::*;
use ranklab_trace::{SplitRow, Text, Value, text};
use ranklab_view::labs::split::Argument;

use super::{Edit, Shown, read};
use crate::t;
use crate::ui::{chip, say};

const NONE: &str = "–";

pub fn table(shown: Memo<Option<Shown>>, is_done: Memo<bool>, edit: Option<Edit>) -> AnyView {
    let count = Memo::new(move |_| read(shown, |shown| shown.split.rows.len()));
    let row = move |old: usize| read(shown, |shown| shown.split.rows.get(old).copied());
    // Cells outlive a rerun, so that one being typed in keeps the focus.
    let line = move |title: String, cell: Box<dyn Fn(usize) -> AnyView + Send>| {
        view! { <tr><th scope="row">{title}</th> {move || (0..count.get()).map(&cell).collect_view()}</tr> }
    };
    let argument = move |argument, old: usize| {
        let value = move || row(old).map(|row| given(argument, row));
        let is_tied = move || argument == Argument::Key && row(old).is_some_and(|row| row.tied);
        let content = match edit {
            None => value.into_any(),
            Some(edit) => {
                let label =
                    t!("comms-cell", colour = argument == Argument::Colour, rank = Value::rank(old as u32));
                let typed = move |event| edit.run((argument, old as u32, event_target_value(&event)));
                let width = move || format!("--digits: {}", value().map_or(1, |value| value.chars().count()));
                view! { <input aria-label=label autocomplete="off" style=width prop:value=value on:change=typed /> }.into_any()
            }
        };
        view! { <td class:tied=is_tied>{content}</td> }.into_any()
    };
    let world = move |old| {
        view! { <th scope="col">{move || row(old).map(|row| chip(row.world_rank))}</th> }.into_any()
    };
    let new = move |old| {
        let new = move || {
            row(old)
                .filter(|_| is_done.get())
                .map(|row| row.result.map_or(NONE.into(), |(_, new)| new.to_string()))
        };
        view! { <td class="comms-new">{new}</td> }.into_any()
    };
    let notes = move || {
        read(shown, notes).iter().map(|note| view! { <p class="comms-note">{say(note)}</p> }).collect_view()
    };
    view! {
        <div class="comms-table scrolls" role="group" tabindex="0" aria-label=t!("comms-table")>
            <table>
                <thead>{line(t!("comms-world-rank"), Box::new(world))}</thead>
                <tbody>
                    {line(t!("comms-old-rank"), Box::new(|old| view! { <td>{old}</td> }.into_any()))}
                    {line(t!("comms-colour"), Box::new(move |old| argument(Argument::Colour, old)))}
                    {line(t!("comms-key"), Box::new(move |old| argument(Argument::Key, old)))}
                    {line(t!("comms-new-rank"), Box::new(new))}
                </tbody>
            </table>
        </div>
        {notes}
    }
    .into_any()
}

fn given(argument: Argument, row: SplitRow) -> String {
    match argument {
        Argument::Colour => row.color.map_or(NONE.into(), |colour| colour.to_string()),
        Argument::Key => row.key.to_string(),
    }
}

fn notes(Shown { split, left_out, .. }: &Shown) -> Vec<Text> {
    let ranks = |is_meant: fn(&&SplitRow) -> bool| {
        let mut ranks: Vec<_> = split.rows.iter().filter(is_meant).map(|row| row.world_rank).collect();
        ranks.sort_unstable();
        (!ranks.is_empty()).then_some(Value::Ranks(ranks))
    };
    let tied = split.rows.iter().any(|row| row.tied).then(|| text!("comms-tied"));
    let undefined = ranks(|row| row.color.is_none()).map(|ranks| text!("comms-undefined", ranks = ranks));
    let cut = (*left_out > 0).then(|| text!("comms-more-ranks", count = *left_out));
    [tied, undefined, cut].into_iter().flatten().collect()
}
