//! Values as tiles, and the line that explains them.

use leptos::ev::PointerEvent;
use leptos::prelude::*;
use ranklab_trace::{Owner, Rank};
use ranklab_view::RANK_COLOURS;
use ranklab_view::inside::tile::{Source, Tile};
use wasm_bindgen::JsCast;
use web_sys::Element;

use crate::t;
use crate::ui::rank_class;

pub fn tile(tile: Tile) -> AnyView {
    let (source, colour) = match &tile.source {
        Source::Uninitialized => ("unset", ""),
        Source::Own(rank) => ("own", rank_class(*rank)),
        Source::Received(rank) => ("received", rank_class(*rank)),
        Source::Reduced(_) => ("reduced", ""),
    };
    let owned = tile.owned.map_or("", |owner| if owner == Owner::Send { "sending" } else { "receiving" });
    let class = format!("datum {source} {colour} {owned} {}", if tile.changed { "changed" } else { "" });
    let terms = if let Source::Reduced(ranks) = &tile.source { stripes(ranks) } else { String::new() };
    view! { <span class=class style=terms role="img" title=tile.note>{tile.label}</span> }.into_any()
}

/// `more` is how many are left out, where that is known.
pub fn tiles(views: Vec<AnyView>, characters: usize, more: Option<u64>) -> AnyView {
    let rest = (more != Some(0)).then(|| {
        view! { <span class="more" title=more.map(|count| t!("list-more", count = count))>"…"</span> }
    });
    view! { <span class="data" style=format!("--characters:{characters}")>{views}{rest}</span> }.into_any()
}

pub fn longest(tiles: &[Tile]) -> usize {
    tiles.iter().map(|tile| tile.label.chars().count()).fold(2, usize::max)
}

fn stripes(ranks: &[Rank]) -> String {
    let stripe = |(index, rank): (usize, &Rank)| {
        format!("var(--rank-{}) 0 {}%", rank % RANK_COLOURS, 100 * (index + 1) / ranks.len())
    };
    format!("--terms:{}", ranks.iter().enumerate().map(stripe).collect::<Vec<_>>().join(","))
}

/// The note of the tile that the pointer is on. A finger gets no tooltip, so the key shows it too.
pub fn note_under(event: &PointerEvent) -> Option<String> {
    event.target()?.dyn_into::<Element>().ok()?.closest(".datum").ok()??.get_attribute("title")
}

/// The key to the tiles, or in its place a note on one of them.
pub fn key(note: RwSignal<Option<String>>) -> AnyView {
    let entries = [
        ("datum own r0", t!("inside-key-own")),
        ("datum received r1", t!("inside-key-received")),
        ("datum reduced", t!("inside-key-reduced")),
        ("datum unset", t!("inside-key-unset")),
        ("datum own r0 receiving", t!("inside-key-owned")),
        ("datum own r0 changed", t!("inside-key-changed")),
    ];
    let entries = entries.map(|(class, words)| view! { <li><span class=class />{words}</li> });
    view! {
        <div class="key">
            <ul style:visibility=move || if note.read().is_some() { "hidden" } else { "visible" }>{entries}</ul>
            <p>{note}</p>
        </div>
    }
    .into_any()
}
