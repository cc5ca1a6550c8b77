//! One message, opened: its buffer triples and envelopes, its journey, and why it matches.

use leptos::prelude::*;
use ranklab_catalogue::format_time;
use ranklab_trace::{MessageId, Query, Text, Time, text};
use ranklab_view::inside::message::{Side, Story, refusals};

use super::tile::{longest, tile, tiles};
use crate::t;
use crate::ui::{Icon, chip, icon, icon_button, say};
use crate::views::{Stage, use_reply};
use crate::words::{string, with_catalogue};

/// Lies over the foot of its positioned parent while a message is `chosen`.
pub fn opened_message(stage: Stage, chosen: RwSignal<Option<MessageId>>) -> AnyView {
    Effect::new(move || {
        stage.recording();
        chosen.set(None);
    });
    let is_open = Memo::new(move |_| chosen.get().is_some());
    let sheet = move || {
        let close = icon_button("button quiet small", Icon::Close, t!("inside-message-close"), move || {
            chosen.set(None)
        });
        view! { <div class="opened-message scrolls" tabindex="0">{message(stage, chosen.into(), close)}</div> }
    };
    (move || is_open.get().then(|| untrack(sheet))).into_any()
}

/// `tools` go beside its headline.
pub fn message(stage: Stage, id: Signal<Option<MessageId>>, tools: AnyView) -> AnyView {
    let id = Memo::new(move |_| {
        id.get()
            .filter(|&id| stage.recording().is_some_and(|shown| (id as usize) < shown.trace().messages.len()))
    });
    let story = Memo::new(move |_| {
        let (recording, id) = (stage.recording()?, id.get()?);
        Some(with_catalogue(|catalogue| Story::new(&recording, id, catalogue)))
    });
    let receiver = use_reply(stage, move || {
        let to = stage.recording()?.trace().messages[id.get()? as usize].to;
        Some(Query::Moment { time: stage.cursor.reading_time(), since: None, ranks: to..to + 1 })
    });
    let refused = Memo::new(move |_| {
        let answer = receiver.get()?;
        Some(refusals(answer.recording.trace(), answer.snapshot()?.ranks.first()?, id.get()?))
    });
    let headline = move || {
        let Story { headline, values, more_values, .. } = story.get()?;
        let (characters, more) = (longest(&values), (!more_values).then_some(0));
        Some(
            view! { <span>{say(&headline)}</span>{tiles(values.into_iter().map(tile).collect(), characters, more)} },
        )
    };
    let details = move || {
        let Story { mut ends, journey, reasons, .. } = story.get()?;
        ends.splice(1..1, refused.get().into_iter().flatten());
        let journey = journey.into_iter().map(|(time, text)| milestone(stage, time, &text)).collect_view();
        let reasons = reasons.iter().map(|reason| (say(reason), " ")).collect_view();
        Some(view! {
            {sides(stage, ends)}
            <ol class="journey" aria-label=t!("inside-journey")>{journey}</ol>
            <p class="reasons">{reasons}</p>
        })
    };
    view! {
        <section class="message" aria-label=t!("inside-message") hidden=move || story.read().is_none()>
            <header>{headline}<span class="spacer" />{tools}</header>
            {details}
        </section>
    }
    .into_any()
}

fn sides(stage: Stage, sides: Vec<Side>) -> AnyView {
    let has_envelope = sides[0].envelope.is_some();
    let triple = [t!("inside-triple-buffer"), t!("inside-triple-count"), t!("inside-triple-datatype")];
    let envelope = [t!("inside-envelope-source"), t!("inside-envelope-tag"), t!("inside-envelope-comm")];
    let triple = triple.map(|name| view! { <th scope="col">{name}</th> });
    let envelope =
        has_envelope.then(|| envelope.map(|name| view! { <th scope="col" class="enveloped">{name}</th> }));
    let rows = sides.into_iter().map(|one| side(stage, one)).collect_view();
    view! {
        <div class="sides scrolls" tabindex="0">
            <table><thead><tr><td />{triple}{envelope}</tr></thead><tbody>{rows}</tbody></table>
        </div>
    }
    .into_any()
}

fn side(stage: Stage, Side { rank, function, place, started, triple, envelope, miss }: Side) -> AnyView {
    let part = |(index, part): (usize, String)| {
        let verdict = miss.map(|miss| {
            let (class, picture, words) = match miss[index] {
                true => ("differs", Icon::Close, t!("inside-differs")),
                false => ("fits", Icon::Check, t!("inside-fits")),
            };
            view! { <span class=class role="img" aria-label=words>{icon(picture)}</span> }
        });
        view! { <td class="enveloped"><code>{part}</code>{verdict}</td> }
    };
    view! {
        <tr class:later=move || { started > stage.cursor.reading_time() }>
            <th scope="row">{chip(rank)}" "{say(&text!("inside-call", function = function, line = place))}</th>
            {triple.map(|part| view! { <td><code>{part}</code></td> })}
            {envelope.into_iter().flatten().enumerate().map(part).collect_view()}
        </tr>
    }
    .into_any()
}

/// A stop on a journey, filled in once the cursor has passed it. A click goes there.
pub fn milestone(stage: Stage, time: Time, what: &Text) -> AnyView {
    let is_passed = move || time <= stage.cursor.reading_time();
    view! {
        <li class:passed=is_passed>
            <button on:click=move |_| stage.cursor.go_to_time(time)>
                <span>{string(what)}</span>" "<small>{format_time(time)}</small>
                <span class="visually-hidden" hidden=is_passed>" "{t!("inside-not-yet")}</span>
            </button>
        </li>
    }
    .into_any()
}
