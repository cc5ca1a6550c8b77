//! What the program printed and wrote, and the line on which to answer it.

use leptos::html::{Div, Input};
use leptos::prelude::*;
use ranklab_trace::{DataFile, Ending, Value};
use ranklab_view::output::{Row, Rows};

use super::Session;
use super::runner::Status;
use crate::t;
use crate::ui::{Icon, download, icon, rank_class};

#[component]
pub fn Output(session: Session) -> impl IntoView {
    let runner = session.runner;
    let stage = runner.stage;
    let by_rank = RwSignal::new(false);
    let is_live = Memo::new(move |_| runner.status.get() != Status::Idle);
    let rows = Memo::new(move |_| match stage.recording() {
        Some(recording) if !is_live.get() && by_rank.get() => Rows::by_rank(&recording.run.output),
        Some(recording) if !is_live.get() => Rows::new(&recording.run.output),
        _ => runner.live_output.get(),
    });
    // The time of the last line printed by the cursor's time: rows then change only when one is passed.
    let printed = Memo::new(move |_| {
        let now = if is_live.get() { u64::MAX } else { stage.cursor.time() };
        rows.read().rows.iter().map(|row| row.time).filter(|&time| time <= now).max()
    });
    let row = move |Row { rank, time, place, is_error, text }: Row| {
        let go_there = move |_| {
            if !is_live.get() {
                stage.cursor.go_to_time(time);
                session.revealed.set(Some(place));
            }
        };
        view! {
            <div class="row" class:stderr=is_error class:later={move || printed.get() < Some(time)}>
                <span class=format!("chip {}", rank_class(rank)) data-rank=rank on:click=go_there />
                <samp>{text}</samp>
            </div>
        }
    };
    let scroller = NodeRef::<Div>::new();
    Effect::new(move || {
        let is_growing = !rows.read().rows.is_empty() && is_live.get();
        if let Some(scroller) = scroller.get().filter(|_| is_growing) {
            request_animation_frame(move || scroller.set_scroll_top(scroller.scroll_height()));
        }
    });
    let silence = move || {
        let started = stage.recording()?.run.ending != Ending::NotStarted;
        let words = if started { t!("app-output-empty") } else { t!("app-output-not-started") };
        (!is_live.get() && rows.read().rows.is_empty()).then(|| view! { <p class="placeholder">{words}</p> })
    };
    view! {
        <button
            class="button quiet small tab-tool"
            hidden=move || is_live.get() || rows.read().rows.windows(2).all(|pair| pair[0].rank == pair[1].rank)
            aria-pressed=move || by_rank.get().to_string()
            on:click=move |_| by_rank.set(!by_rank.get())
        >
            {t!("app-output-by-rank")}
        </button>
        {silence}
        <div class="output scrolls" role="region" tabindex="0" aria-label=t!("app-output") aria-busy=move || runner.is_running().to_string() node_ref=scroller>
            {move || rows.get().rows.into_iter().map(row).collect_view()}
        </div>
        <Show when=move || runner.status.get() == Status::NeedsInput><Prompt session /></Show>
        {move || (!is_live.get()).then(|| downloads(session, rows.read().is_cut))}
    }
}

#[component]
fn Prompt(session: Session) -> impl IntoView {
    let field = NodeRef::<Input>::new();
    field.on_load(|field| _ = field.focus());
    let send = move |event: leptos::ev::SubmitEvent| {
        event.prevent_default();
        let line = field.get().map(|field| field.value()).unwrap_or_default();
        session.runner.feed(format!("{line}\n").into_bytes());
    };
    view! {
        <form class="prompt" on:submit=send>
            <input class="field" node_ref=field aria-label=t!("app-prompt") placeholder=t!("app-prompt") autocomplete="off" />
            <button class="button">{t!("app-prompt-send")}</button>
            <button class="button quiet" type="button" on:click=move |_| session.runner.feed(Vec::new())>{t!("app-prompt-end")}</button>
        </form>
    }
}

/// The files that the program wrote and, if the page shows only its start, the whole output.
fn downloads(session: Session, is_cut: bool) -> Option<AnyView> {
    let recording = session.runner.stage.recording()?;
    let button = |label: String, save: Box<dyn Fn()>| {
        view! { <button class="button small" on:click=move |_| save()>{icon(Icon::Download)}{label}</button> }
    };
    let whole = is_cut.then(|| {
        let recording = recording.clone();
        let save = move || {
            let bytes: Vec<u8> =
                recording.run.output.iter().flat_map(|chunk| &chunk.bytes).copied().collect();
            download("output.txt", &bytes);
        };
        (view! { <span>{t!("app-output-cut")}</span> }, button(t!("app-output-download"), Box::new(save)))
    });
    let file = |(index, DataFile { name, bytes }): (usize, &DataFile)| {
        let size = Value::plain(ranklab_catalogue::format_size(bytes.len() as u64));
        let recording = recording.clone();
        let save = move || download(&recording.run.files[index].name, &recording.run.files[index].bytes);
        button(t!("app-file-and-size", name = Value::plain(name), size = size), Box::new(save))
    };
    let files: Vec<_> = recording.run.files.iter().enumerate().map(file).collect();
    let heading = (!files.is_empty()).then(|| view! { <span>{t!("app-files-written")}</span> });
    (is_cut || !files.is_empty())
        .then(|| view! { <div class="downloads scrolls">{whole}{heading}{files}</div> }.into_any())
}
