//! Figures of one run: its code beside its timeline, or any view of it with the code on demand.

use leptos::prelude::*;

use super::Live;
use super::controls::controls;
use super::editing::edits;
use crate::t;
use crate::ui::{Icon, icon};
use crate::views::{Caption, FindingCard, Player, Stage, Timeline, editable_listing, printed};

pub fn program(live: Live) -> AnyView {
    let (stage, code) = staged(live);
    let is_clean = move || stage.recording().is_some_and(|recording| recording.run.findings.is_empty());
    let verdict = move || {
        is_clean().then(|| view! { <p class="figure-good">{icon(Icon::Check)} {t!("course-finished")}</p> })
    };
    view! {
        {bar(live)}
        <div class="figure-program">
            {editable_listing(code.into(), Some(stage), edits(live))}
            <div class="figure-outcome"><Timeline stage compact=true /> {printed(stage)} {findings(stage)} {verdict}</div>
        </div>
        <Caption stage />
        <Player cursor=stage.cursor />
    }
    .into_any()
}

/// `picture` fills a parent that is `height` pixels high; with no height, it is as high as it likes.
pub fn pictured(live: Live, height: Option<u32>, picture: impl FnOnce(Stage) -> AnyView) -> AnyView {
    let (stage, code) = staged(live);
    let (is_code_wanted, run) = (RwSignal::new(false), edits(live));
    view! {
        {bar(live)}
        <div class="figure-picture" aria-busy=stage.busy() style=height.map(|height| format!("height: {height}px"))>{picture(stage)}</div>
        {findings(stage)}
        <div class="visually-hidden"><Caption stage /></div>
        <Player cursor=stage.cursor />
        <details class="figure-more">
            <summary on:click=move |_| is_code_wanted.set(true)><span class="link">{t!("course-show-code")}</span></summary>
            <Show when=move || is_code_wanted.get()>{editable_listing(code.into(), Some(stage), run)} {printed(stage)}</Show>
        </details>
    }
    .into_any()
}

/// The figure's run and its program, both following the controls.
fn staged(live: Live) -> (Stage, RwSignal<String>) {
    let stage = Stage::new();
    let code = RwSignal::new(live.figure.with_value(|figure| figure.rows[0].program.text.clone()));
    live.run_into(move |mut runs| {
        let (job, run) = runs.swap_remove(0);
        let text = job.sources[0].text.clone();
        // In this order, the replay has its questions before the listing takes its time.
        stage.show(job, run);
        code.set(text);
    });
    (stage, code)
}

fn bar(live: Live) -> AnyView {
    view! { <div class="bar figure-controls">{controls(live)} <span class="spacer"></span> {live.open_link(0)}</div> }
        .into_any()
}

fn findings(stage: Stage) -> AnyView {
    let cards = move || {
        let findings = stage.recording().map(|recording| recording.run.findings.clone()).unwrap_or_default();
        findings.into_iter().map(|finding| view! { <FindingCard finding /> }).collect_view()
    };
    view! { <div class="figure-findings">{cards}</div> }.into_any()
}
