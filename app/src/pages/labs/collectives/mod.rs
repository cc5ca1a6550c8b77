//! The collectives lab: any classic collective, with one algorithm or with two side by side.

mod form;

use leptos::prelude::*;
use ranklab_trace::text;
use ranklab_view::labs::collectives::Setup;

use super::fields::when;
use super::frame::Experiment;
use crate::t;
use crate::ui::say;
use crate::views::{CollectiveView, Player, Stage};

const PICTURE_HEIGHT: f64 = 560.0;

pub fn lab() -> AnyView {
    let setup = RwSignal::new(Setup::default());
    let experiment = Experiment::new(move || setup.with(|setup| setup.job(setup.algorithm)));
    let rival = experiment
        .rival(move || setup.with(|setup| setup.job(Some(setup.rival.ok_or(text!("layouts-rival-none"))?))));
    let is_race = Memo::new(move |_| setup.read().rival.is_some());
    let stages = [experiment.stage, rival.stage];
    share_cursor(stages, is_race);
    let remarks = Memo::new(move |last: Option<&Vec<_>>| {
        let racing = [experiment, rival].into_iter().take(if is_race.get() { 2 } else { 1 });
        match racing.map(Experiment::outcome).collect::<Option<Vec<_>>>() {
            Some(runs) => {
                setup.read_untracked().remarks(&runs.iter().map(|run| run.trace()).collect::<Vec<_>>())
            }
            None => last.cloned().unwrap_or_default(),
        }
    });
    let remarks = move || remarks.read().iter().map(|remark| view! { <p>{say(remark)}</p> }).collect_view();
    let picture = |stage| view! { <CollectiveView stage height=PICTURE_HEIGHT /> }.into_any();
    let is_rival_busy = move || {
        (rival.is_running() || (rival.stage.replay.is_awaited() && !stages[0].cursor.is_playing()))
            .to_string()
    };
    let pictures = view! {
        <div class="lab-race" aria-busy=is_rival_busy>{picture(stages[0])} {when(move || is_race.get(), move || picture(stages[1]))}</div>
        <div class="lab-remarks" role="status">{remarks}</div>
        <Player cursor=stages[0].cursor show_steps=false />
    };
    experiment.layout(t!("lab-collectives"), form::form(setup), pictures.into_any())
}

/// The first stage's cursor stops at the steps of both runs, and the second's follows it.
fn share_cursor([first, second]: [Stage; 2], is_race: Memo<bool>) {
    Effect::new(move || {
        let recordings = [first.recording(), second.recording().filter(|_| is_race.get())];
        let steps = recordings.iter().flatten().flat_map(|recording| &recording.trace().steps);
        let mut times: Vec<_> = steps.map(|step| step.time).collect();
        times.sort_unstable();
        first
            .cursor
            .load(times, recordings.iter().flatten().map(|recording| recording.end()).max().unwrap_or(0));
    });
    Effect::new(move || {
        second.recording();
        second.cursor.go_to_time(first.cursor.time());
    });
}
