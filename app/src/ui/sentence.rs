//! Shows worded text with its code, rank chips and links to lines.

use leptos::prelude::*;
use ranklab_catalogue::{Phrase, Piece};
use ranklab_trace::{Place, Rank, Text};

use crate::words;

/// The context of a page that can show a source line. Without it, lines are plain words.
#[derive(Clone, Copy)]
pub struct Reveal(pub Callback<Place>);

pub fn say(text: &Text) -> AnyView {
    sentence(words::phrase(text))
}

pub fn sentence(phrase: Phrase) -> AnyView {
    let reveal = use_context::<Reveal>();
    let piece = |piece| match (piece, reveal) {
        (Piece::Plain(text), _) | (Piece::Line(_, text), None) => text.into_any(),
        (Piece::Code(code), _) => view! { <code>{code}</code> }.into_any(),
        (Piece::Rank(rank), _) => chip(rank),
        (Piece::Line(place, text), Some(Reveal(reveal))) => {
            view! { <button class="link" on:click=move |_| reveal.run(place)>{text}</button> }.into_any()
        }
    };
    let mut pieces = phrase.pieces.into_iter().peekable();
    let mut views = Vec::new();
    while let Some(next) = pieces.next() {
        match (next, pieces.peek()) {
            // No line ends between "rank" and its number.
            (Piece::Plain(mut text), Some(&Piece::Rank(rank))) => {
                let word = text.split_off(text.trim_end().rfind(' ').map_or(0, |space| space + 1));
                let (text, word) =
                    if word.starts_with(',') { (text + &word, String::new()) } else { (text, word) };
                views.push((text, view! { <span class="unbroken">{word}{chip(rank)}</span> }).into_any());
                pieces.next();
            }
            (next, _) => views.push(piece(next)),
        }
    }
    views.into_any()
}

pub fn chip(rank: Rank) -> AnyView {
    view! { <span class=format!("chip {}", rank_class(rank))>{rank}</span> }.into_any()
}

/// The CSS class that sets `--rank` to this rank's colour.
pub fn rank_class(rank: Rank) -> &'static str {
    const CLASSES: [&str; ranklab_view::RANK_COLOURS as usize] =
        ["r0", "r1", "r2", "r3", "r4", "r5", "r6", "r7", "r8", "r9"];
    CLASSES[rank as usize % CLASSES.len()]
}
