//! The calculator: a model's formula with the numbers put in, beside a run of the same thing.

mod form;
mod race;
mod result;

use std::cell::Cell;

use leptos::prelude::*;
use leptos::task::spawn_local;
use ranklab_analysis::model::Problem;
use ranklab_trace::{Ending, Link, Time, text};
use ranklab_view::labs::Start;
use ranklab_view::labs::loggp::{Excerpt, Part, Race, Setup, fit_together, job, simulated_time};

use super::frame::Experiment;
use crate::engine::Client;
use crate::route::Route;
use crate::t;
use crate::ui::say;

thread_local! {
    static ARRIVING: Cell<Option<Setup>> = const { Cell::new(None) };
}

/// What the calculator's parts share.
#[derive(Clone, Copy)]
struct Calculator {
    setup: RwSignal<Setup>,
    /// That of the last settings that made sense.
    race: Memo<Race>,
    /// One for each problem of the race.
    simulated: RwSignal<Vec<Simulated>>,
    /// The run of the chosen problem.
    experiment: Experiment,
}

#[derive(Clone, Copy, PartialEq)]
enum Simulated {
    Running,
    NotRun,
    Took(Time),
}

/// Goes to the calculator with these parameters.
pub fn open_with(link: Link) {
    let mut setup = Setup::default();
    setup.set_link(link);
    open(setup);
}

fn open(setup: Setup) {
    ARRIVING.set(Some(setup));
    Route::Labs(Some("loggp".into())).go();
}

pub fn lab(start: &Start) -> AnyView {
    let setup = ARRIVING.take().map_or_else(|| Setup::starting(start), Ok);
    match setup.and_then(|setup| Ok((setup, Excerpt::of(start)?))) {
        Ok((setup, None)) => whole(Calculator::new(setup, true)),
        Ok((setup, Some(excerpt))) => figure(Calculator::new(setup, excerpt.part == Part::Diagram), excerpt),
        Err(why) => view! { <p class="figure-error">{say(&why)}</p> }.into_any(),
    }
}

fn whole(calculator: Calculator) -> AnyView {
    let picture = view! {
        <div class="calc" aria-busy=move || calculator.is_busy().to_string()>
            {result::headline(calculator)}
            {result::calculation(calculator)}
            {result::diagram(calculator)}
            {race::table(calculator)}
            {race::plot(calculator)}
            {result::stages(calculator)}
        </div>
    };
    calculator.experiment.layout(t!("lab-loggp"), form::whole(calculator), picture.into_any())
}

fn figure(calculator: Calculator, Excerpt { part, fields }: Excerpt) -> AnyView {
    let setup = calculator.setup;
    let trouble =
        move || setup.read().race().err().map(|why| view! { <p class="lab-refusal">{say(&why)}</p> });
    let part = match part {
        Part::Diagram => (result::calculation(calculator), result::diagram(calculator)).into_any(),
        Part::Chart => (race::table(calculator), race::plot(calculator)).into_any(),
        Part::Stages => (result::calculation(calculator), result::stages(calculator)).into_any(),
    };
    view! {
        <div class="lab calc panel calc-figure" aria-busy=move || calculator.is_busy().to_string()>
            <div class="calc-controls">
                <div class="lab-group">
                    {form::excerpt(calculator, fields)}
                    <button class="link muted" on:click=move |_| open(setup.get_untracked())>{t!("loggp-open")}</button>
                </div>
                <div role="status">{trouble}</div>
            </div>
            {result::headline(calculator)}
            {part}
        </div>
    }
    .into_any()
}

impl Calculator {
    /// Only the diagram and the listing need the chosen problem's whole run.
    fn new(setup: Setup, is_traced: bool) -> Self {
        let setup = RwSignal::new(setup);
        let race = Memo::new(move |last: Option<&Race>| {
            let usual = || Setup::default().race().expect("the usual settings make sense");
            setup.read().race().ok().or_else(|| last.cloned()).unwrap_or_else(usual)
        });
        let experiment = Experiment::new(move || match is_traced {
            true => job(setup.read().race()?.problem()),
            false => Err(text!("loggp-not-run")),
        });
        let simulated = use_simulated(Memo::new(move |_| race.read().problems.clone()));
        Self { setup, race, simulated, experiment }
    }

    fn is_busy(self) -> bool {
        self.experiment.is_running() || self.simulated.read().contains(&Simulated::Running)
    }

    /// Tracked.
    fn simulated(self, index: usize) -> Simulated {
        self.simulated.read().get(index).copied().unwrap_or(Simulated::Running)
    }
}

fn use_simulated(problems: Memo<Vec<Problem>>) -> RwSignal<Vec<Simulated>> {
    let simulated = RwSignal::new(Vec::new());
    Effect::new(move || {
        let problems = problems.read();
        let jobs: Vec<_> = problems.iter().map(|problem| job(problem).ok()).collect();
        simulated.set(
            jobs.iter()
                .map(|job| if job.is_some() { Simulated::Running } else { Simulated::NotRun })
                .collect(),
        );
        let jobs: Vec<_> =
            jobs.into_iter().enumerate().filter_map(|(index, job)| Some((index, job?))).collect();
        for turns in jobs.chunks(if fit_together(&problems) { 1 } else { usize::MAX }) {
            // The next change of the problems disposes of it, and so ends its runs.
            let (client, turns) = (Client::new(), turns.to_vec());
            spawn_local(async move {
                for (index, job) in turns {
                    let Some(outcome) = client.run(job).await.filter(|_| client.ticket().is_some()) else {
                        return;
                    };
                    let run = outcome.ok().filter(|run| run.ending == Ending::Finished);
                    simulated.write()[index] =
                        run.map_or(Simulated::NotRun, |run| Simulated::Took(simulated_time(&run)));
                }
            });
        }
    });
    simulated
}

impl Simulated {
    fn words(self) -> String {
        match self {
            Self::Running => "…".into(),
            Self::NotRun => t!("loggp-not-run"),
            Self::Took(time) => ranklab_view::labs::loggp::exact_time(time as f64),
        }
    }
}
