//! The list of findings, and what the check has tried.

use std::cmp::Reverse;

use leptos::prelude::*;
use ranklab_trace::{Finding, Kind};

use super::Session;
use super::runner::{Check, Status};
use crate::t;
use crate::views::FindingCard;

#[component]
pub fn Findings(session: Session) -> impl IntoView {
    let runner = session.runner;
    let cards = move || {
        let mut findings = runner.findings.get();
        findings.sort_by_key(|finding| Reverse(finding.severity));
        findings.into_iter().map(|finding| card(session, finding)).collect_view()
    };
    let all_clear = move || runner.status.get() == Status::Idle && runner.findings.read().is_empty();
    let check = move || match runner.check.get() {
        Check::NotMade => None,
        Check::Going => {
            let stop = view! { <button class="link" on:click=move |_| runner.stop()>{t!("app-check-stop")}</button> };
            Some((t!("app-check-going"), " ", stop).into_any())
        }
        Check::Made { reruns, complete: true } => Some(t!("app-check-complete", reruns = reruns).into_any()),
        Check::Made { reruns, complete: false } => Some(t!("app-check-partial", reruns = reruns).into_any()),
    };
    view! {
        <div class="findings scrolls" role="region" tabindex="0" aria-label=t!("app-findings", count = 0)>
            <p class="muted" hidden=move || !session.is_stale.get()>{t!("app-findings-stale")}</p>
            <p class="all-clear" hidden=move || !all_clear()>{t!("app-findings-none")}</p>
            {cards}
            <p class="check muted" role="status">{check}</p>
        </div>
    }
}

fn card(session: Session, finding: Finding) -> AnyView {
    let runner = session.runner;
    let files = runner.job.with_untracked(|job| {
        job.iter().flat_map(|job| &job.sources).map(|source| source.name.clone()).collect()
    });
    let (time, place, replay) = (finding.time, finding.place(), finding.replay.clone());
    let label = match (&replay, finding.kind) {
        (Some(_), Kind::UnsafeBuffering) => Some(t!("app-show-deadlock")),
        (Some(_), _) => Some(t!("app-show-replay")),
        (None, _) => time.map(|_| t!("app-show-moment")),
    };
    let show = move |_| {
        match (&replay, time) {
            (Some(variation), _) => runner.replay(variation.clone()),
            (None, Some(time)) => runner.stage.cursor.go_to_time(time),
            (None, None) => {}
        }
        session.revealed.set(place);
    };
    view! {
        <FindingCard finding files>
            {label.map(|label| view! { <button class="button" on:click=show>{label}</button> })}
        </FindingCard>
    }
    .into_any()
}
