//! The Windows view: each rank's window and epoch, over the accesses around the cursor.

use leptos::prelude::*;
use ranklab_trace::windows::{AccessKind, RemoteAccess, WindowId};
use ranklab_trace::{RankState, Snapshot, Time, Trace, Value, text};
use ranklab_view::inside::tile::Tiler;
use ranklab_view::inside::windows::{
    accesses_around, aimed_at, bands, epoch_text, offers, open_epochs, target_of,
};
use ranklab_view::timeline::Scale;

use super::columns::{Columns, nothing, row};
use super::message::milestone;
use super::tile::{longest, tile, tiles};
use crate::t;
use crate::ui::{chip, rank_class, say};
use crate::views::Stage;
use crate::views::layer;
use crate::words::with_catalogue;

/// Fills its parent, which needs a height.
#[component]
pub fn WindowsView(stage: Stage) -> impl IntoView {
    let columns = Columns::new(stage);
    let around = Memo::new(move |_| {
        let Some(recording) = stage.recording() else { return Vec::new() };
        accesses_around(recording.trace(), stage.cursor.reading_time())
            .into_iter()
            .cloned()
            .collect::<Vec<_>>()
    });
    let accesses = move || {
        let recording = stage.recording()?;
        Some(around.read().iter().map(|one| access(stage, recording.trace(), one)).collect_view())
    };
    let accesses = view! { <ul class="accesses" aria-label=t!("inside-accesses")>{accesses}</ul> };
    let content = (columns.pager(), columns.table(t!("inside-windows"), windows), accesses).into_any();
    view! { <div class="inside windows">{columns.sheet(t!("inside-windows"), content, true)}</div> }
}

/// Goes over a timeline's canvas.
pub fn epoch_bands(stage: Stage, scale: Memo<Option<Scale>>) -> AnyView {
    let shapes = Memo::new(move |_| match (stage.recording(), scale.get()) {
        (Some(recording), Some(scale)) => {
            with_catalogue(|catalogue| bands(recording.trace(), &scale, catalogue))
        }
        _ => Vec::new(),
    });
    view! { <svg class="bands" aria-hidden="true">{layer(shapes)}</svg> }.into_any()
}

fn windows(trace: &Trace, snapshot: &Snapshot, time: Time) -> AnyView {
    let mut live: Vec<WindowId> = snapshot
        .ranks
        .iter()
        .flat_map(|state| offers(trace, state, time))
        .map(|offer| offer.window)
        .collect();
    live.sort_unstable();
    live.dedup();
    if live.is_empty() {
        let span = snapshot.ranks.len() + 1;
        return view! { <tbody><tr><td class="absent" colspan=span>{t!("inside-no-window")}</td></tr></tbody> }.into_any();
    }
    let accesses = accesses_around(trace, time);
    let memory = |id: WindowId, state: &RankState| {
        let Some(offer) = offers(trace, state, time).into_iter().find(|offer| offer.window == id) else {
            return nothing();
        };
        let line = with_catalogue(|catalogue| {
            Tiler { rank: state.rank, origins: &snapshot.origins, catalogue }.buffer(offer.buffer)
        });
        let (characters, more) = (longest(&line), offer.buffer.length - line.len() as u64);
        let cells = line.into_iter().zip(aimed_at(&offer, &accesses, time)).map(|(one, origin)| {
            let class = origin.map_or("slot".into(), |origin| format!("slot aimed {}", rank_class(origin)));
            view! { <span class=class>{tile(one)}</span> }.into_any()
        });
        tiles(cells.collect(), characters, Some(more))
    };
    let epochs = |id: WindowId, state: &RankState| {
        let class = format!("epoch {}", rank_class(state.rank));
        let pill = |epoch| view! { <span class=class.clone()>{say(&epoch_text(epoch))}</span> };
        let open: Vec<_> = open_epochs(trace, id, state.rank, time).map(pill).collect();
        if open.is_empty() { nothing() } else { open.into_any() }
    };
    let body = |id: WindowId| {
        let name = trace.name(trace.one_sided.windows[id as usize].name);
        let heading = say(&text!("inside-window", name = Value::code(name)));
        let each = |cell: &dyn Fn(WindowId, &RankState) -> AnyView| {
            snapshot.ranks.iter().map(|state| cell(id, state)).collect()
        };
        view! { <tbody>{row(heading, each(&memory))}{row(t!("inside-epoch").into_any(), each(&epochs))}</tbody> }
    };
    live.into_iter().map(body).collect_view().into_any()
}

fn access(stage: Stage, trace: &Trace, access: &RemoteAccess) -> AnyView {
    let call = trace.call(access.origin, access.call);
    let arrow = match access.kind {
        AccessKind::Put | AccessKind::Accumulate => "→",
        AccessKind::Get => "←",
        AccessKind::GetAccumulate | AccessKind::CompareAndSwap => "↔",
    };
    let stops = [
        (Some(access.issued), text!("inside-access-issued")),
        (
            access.applied,
            if access.kind == AccessKind::Get {
                text!("inside-access-read")
            } else {
                text!("inside-access-written")
            },
        ),
        (access.completed, text!("inside-access-complete")),
    ];
    let stops = stops.iter().filter_map(|(time, what)| Some(milestone(stage, (*time)?, what))).collect_view();
    let issued = access.issued;
    view! {
        <li class=rank_class(access.origin) class:later=move || { issued > stage.cursor.reading_time() }>
            <span>{say(&text!("inside-call", function = Value::code(trace.name(call.function)), line = call.place))}</span>
            <span>{chip(access.origin)}" "{arrow}" "{chip(access.target)}" "<code>{target_of(trace, access)}</code></span>
            <ol class="journey">{stops}</ol>
        </li>
    }
    .into_any()
}
