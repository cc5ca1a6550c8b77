//! The Messages view: one message opened, over every rank's queues and requests.

use leptos::prelude::*;
use ranklab_catalogue::format_size;
use ranklab_trace::{
    AttachedBuffer, MessageId, PendingRequest, PostedReceive, RankState, Snapshot, Text, Value,
    WaitingMessage, text,
};
use ranklab_view::inside::message::{message_at, nearest_miss, own_messages};

use super::columns::{Columns, nothing, row};
use super::message::message;
use crate::t;
use crate::ui::{Icon, icon_button, rank_class, say};
use crate::views::Stage;

/// Fills its parent, which needs a height. The open message follows the cursor until one is chosen.
#[component]
pub fn MessagesView(stage: Stage) -> impl IntoView {
    let own =
        Memo::new(move |_| stage.recording().map_or(Vec::new(), |recording| own_messages(recording.trace())));
    let chosen = RwSignal::new(None);
    Effect::new(move || {
        stage.recording();
        chosen.set(None);
    });
    let open = Memo::new(move |_| {
        let time = stage.cursor.time_of_step(stage.cursor.reading_step());
        chosen.get().or_else(|| message_at(stage.recording()?.trace(), &own.read(), time))
    });
    let index = Memo::new(move |_| open.get().and_then(|id| own.read().binary_search(&id).ok()).unwrap_or(0));
    let choose = move |index: usize| {
        if let (Some(recording), Some(&id)) = (stage.recording(), own.read().get(index)) {
            chosen.set(Some(id));
            stage.follow(recording.trace().messages[id as usize].to);
        }
    };
    let tools = view! {
        <button class="button quiet small" hidden=move || chosen.get().is_none() on:click=move |_| chosen.set(None)>
            {t!("inside-message-follow")}
        </button>
        <div class="pager">
            <fieldset disabled=move || index.get() == 0>
                {icon_button("button quiet small", Icon::Back, t!("inside-message-previous"), move || choose(index.get().saturating_sub(1)))}
            </fieldset>
            <span>{move || t!("inside-message-number", number = index.get() + 1, count = own.read().len())}</span>
            <fieldset disabled=move || index.get() + 1 == own.read().len()>
                {icon_button("button quiet small", Icon::Forward, t!("inside-message-next"), move || choose(index.get() + 1))}
            </fieldset>
        </div>
    };
    let columns = Columns::new(stage);
    let table = columns.table(t!("inside-queues"), move |_, snapshot, _| queues(snapshot, chosen));
    let content = (message(stage, open.into(), tools.into_any()), columns.pager(), table).into_any();
    view! { <div class="inside messages">{columns.sheet(t!("inside-messages"), content, false)}</div> }
}

fn queues(snapshot: &Snapshot, chosen: RwSignal<Option<MessageId>>) -> AnyView {
    let queue = |name: String, items: &dyn Fn(&RankState) -> Vec<AnyView>| {
        let list = |items: Vec<AnyView>| match items.is_empty() {
            true => nothing(),
            false => view! { <ul class="queue">{items}</ul> }.into_any(),
        };
        row(name.into_any(), snapshot.ranks.iter().map(items).map(list).collect())
    };
    let has_attached = snapshot.ranks.iter().any(|state| state.attached.is_some());
    view! {
        <tbody>
            {queue(t!("inside-posted"), &|state| state.posted.iter().map(posted).collect())}
            {queue(t!("inside-unexpected"), &|state| state.unexpected.iter().map(|one| unexpected(one, chosen)).collect())}
            {queue(t!("inside-requests"), &|state| state.requests.iter().map(request).collect())}
            {has_attached.then(|| queue(t!("inside-attached"), &|state| state.attached.iter().map(attached).collect()))}
        </tbody>
    }
    .into_any()
}

fn item(class: &'static str, first: &Text, second: &Text) -> AnyView {
    view! { <li class=class><span>{say(first)}</span>" "<small>{say(second)}</small></li> }.into_any()
}

fn posted(receive: &PostedReceive) -> AnyView {
    let from = receive.from.map_or(text!("app-any-rank").into(), Value::rank);
    let tag = receive.tag.map_or(text!("app-any-tag"), |tag| text!("app-tag", tag = Value::plain(tag)));
    let into = text!("inside-posted-into", buffer = Value::code(&receive.buffer), line = receive.place);
    item("open", &text!("inside-queued", from = from, tag = tag), &into)
}

fn unexpected(waiting: &WaitingMessage, chosen: RwSignal<Option<MessageId>>) -> AnyView {
    let (id, tag) = (waiting.message, text!("app-tag", tag = Value::plain(waiting.tag)));
    let size = Value::plain(format_size(waiting.bytes));
    let holds = text!(
        "inside-unexpected-holds",
        rendezvous = waiting.rendezvous,
        size = size,
        why = nearest_miss(&waiting.misses)
    );
    view! {
        <li class=format!("early {}", rank_class(waiting.from))>
            <button on:click=move |_| chosen.set(Some(id))>
                <span>{say(&text!("inside-queued", from = Value::rank(waiting.from), tag = tag))}</span>" "
                <small>{say(&holds)}</small>
            </button>
        </li>
    }
    .into_any()
}

fn request(request: &PendingRequest) -> AnyView {
    let call = text!("inside-call", function = Value::code(&request.function), line = request.place);
    item(
        if request.complete { "" } else { "open" },
        &call,
        &text!("inside-request-state", complete = request.complete),
    )
}

fn attached(buffer: &AttachedBuffer) -> AnyView {
    let filled = format!("--filled:{}%", 100 * buffer.used / buffer.size.max(1));
    view! {
        <li>
            <span>{t!("inside-attached-use", used = buffer.used, size = Value::Bytes(buffer.size))}</span>" "
            <span class="gauge" style=filled />
            <small>{t!("inside-attached-messages", count = buffer.messages)}</small>
        </li>
    }
    .into_any()
}
