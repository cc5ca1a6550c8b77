//! Every communicator under the one it was made from, with its members in its own order.

use leptos::prelude::*;
use ranklab_trace::{CommRecord, Rank, Trace, Value, text};
use ranklab_view::communicators::{Family, Member, WORLD, name};

use crate::t;
use crate::ui::{chip, say};
use crate::views::Stage;

const MOST_CHIPS: usize = 64;
const DEEPEST_INDENT: usize = 6;

pub fn family(trace: &Trace, stage: Stage) -> AnyView {
    let Family { members, left_out } = Family::new(trace);
    let member = |Member { record, depth, other_parents }: Member| {
        let time = record.time;
        let others: Vec<_> = other_parents.iter().map(|parent| Value::code(name(trace, *parent))).collect();
        let (count, others) = (others.len(), Value::List(others));
        let function = Value::code(&record.function);
        let origin =
            text!("comms-origin", function = function, line = record.place, count = count, others = others);
        view! {
            <li class:unborn=move || stage.cursor.time().lt(&time) style=format!("--depth: {}", depth.min(DEEPEST_INDENT))>
                <div><code>{record.name.clone()}</code> " " <span class="muted">{say(&origin)} {shape(record)}</span></div>
                {groups(record)}
            </li>
        }
    };
    let world: Vec<Rank> = (0..trace.lanes.len() as Rank).collect();
    let note = match (members.len(), left_out) {
        (0, _) => Some(text!("comms-none")),
        (_, 0) => None,
        (_, count) => Some(text!("comms-more", count = count)),
    };
    view! {
        <h3>{t!("comms-family")}</h3>
        <ul class="comms-family">
            <li><div><code>{name(trace, WORLD).to_owned()}</code></div> {chips(&world, None)}</li>
            {members.into_iter().map(member).collect_view()}
        </ul>
        {note.map(|note| view! { <p class="comms-note">{say(&note)}</p> })}
    }
    .into_any()
}

fn shape(record: &CommRecord) -> Option<AnyView> {
    let sides: Vec<_> = record.grid.iter().map(|(side, _)| side.to_string()).collect();
    let wrapping: Vec<_> =
        (0..).zip(&record.grid).filter(|(_, (_, wraps))| *wraps).map(|(at, _)| Value::Number(at)).collect();
    let (count, wrapping) = (wrapping.len(), Value::List(wrapping));
    let words =
        text!("comms-grid", sides = Value::plain(sides.join(" × ")), count = count, wrapping = wrapping);
    (!sides.is_empty()).then(|| (" ", say(&words)).into_any())
}

fn groups(record: &CommRecord) -> AnyView {
    if !record.remote.is_empty() {
        return view! {
            <div class="comms-sides">
                {chips(&record.members, None)} <span class="muted">{t!("comms-inter")}</span> {chips(&record.remote, None)}
            </div>
        }
        .into_any();
    }
    let [.., (rows, _), (columns, _)] = record.grid[..] else { return chips(&record.members, None) };
    // A grid of more dimensions is a row of planes.
    let planes = record.members.chunks((rows * columns).max(1) as usize);
    if record.members.len() > MOST_CHIPS {
        return chips(&record.members, None);
    }
    view! { <div class="comms-sides">{planes.map(|plane| chips(plane, Some(columns))).collect_view()}</div> }
        .into_any()
}

fn chips(ranks: &[Rank], columns: Option<u32>) -> AnyView {
    let more = ranks.len().checked_sub(MOST_CHIPS).filter(|count| *count > 0);
    view! {
        <div class="comms-chips" class:grid=columns.is_some() style=columns.map(|columns| format!("--columns: {columns}"))>
            {ranks.iter().take(MOST_CHIPS).map(|rank| (chip(*rank), " ")).collect_view()}
            {more.map(|count| view! { <span class="muted">{t!("list-more", count = count)}</span> })}
        </div>
    }
    .into_any()
}
