//! What every lab is made of: a job that reruns as it changes, and a layout for controls, code and picture.

use std::rc::Rc;

use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use leptos::task::spawn_local;
use ranklab_trace::{Ending, Finding, Job, Text, text};

use crate::engine::Client;
use crate::pages::playground::open_in_playground;
use crate::t;
use crate::ui::{Near, say};
use crate::views::{FindingCard, Recording, Stage, editable_listing, printed};

const LISTING_MILLISECONDS: u32 = 50;

#[derive(Clone, Copy)]
pub struct Experiment {
    /// The latest run that started. A program that does not compile leaves the last picture standing.
    pub stage: Stage,
    /// `Err` says why the controls make no program.
    job: Memo<Result<Job, Text>>,
    /// The program that the controls wrote, and what the presenter has made of it.
    written: Memo<Result<Job, Text>>,
    edit: RwSignal<Option<(String, String)>>,
    /// The program that was run last, and the timer that lets the picture go first.
    code: RwSignal<String>,
    listing: StoredValue<Option<Timeout>, LocalStorage>,
    has_started: RwSignal<bool>,
    findings: RwSignal<Vec<Finding>>,
    refusal: RwSignal<Option<Text>>,
    is_running: RwSignal<bool>,
}

impl Experiment {
    /// Runs the job now, and again whenever a signal that it reads changes it.
    pub fn new(job: impl Fn() -> Result<Job, Text> + Send + Sync + 'static) -> Self {
        Self::with_edit(Memo::new(move |_| job()), RwSignal::new(None))
    }

    /// Another, which follows the presenter's changes to this one's program.
    pub fn rival(self, job: impl Fn() -> Result<Job, Text> + Send + Sync + 'static) -> Self {
        Self::with_edit(Memo::new(move |_| job()), self.edit)
    }

    fn with_edit(written: Memo<Result<Job, Text>>, edit: RwSignal<Option<(String, String)>>) -> Self {
        let edited = move |mut job: Job| {
            if let Some((_, text)) = edit.get().filter(|(original, _)| *original == job.sources[0].text) {
                job.sources[0].text = text;
            }
            job
        };
        let experiment = Self {
            stage: Stage::new(),
            job: Memo::new(move |_| written.get().map(edited)),
            written,
            edit,
            code: RwSignal::new(written.get_untracked().map(source).unwrap_or_default()),
            listing: StoredValue::new_local(None),
            has_started: RwSignal::new(false),
            findings: RwSignal::new(Vec::new()),
            refusal: RwSignal::new(None),
            is_running: RwSignal::new(true),
        };
        let (client, near) = (Client::new(), use_context::<Near>());
        Effect::new(move || {
            if near.is_some_and(|near| !near.get()) {
                return experiment.is_running.set(false);
            }
            let job = experiment.job.get();
            client.cancel();
            experiment.listing.set_value(None);
            experiment.is_running.set(job.is_ok());
            experiment.refusal.set(job.as_ref().err().cloned());
            if let Ok(job) = job {
                spawn_local(experiment.run(client, job));
            }
        });
        experiment
    }

    /// The run of the job as it now stands, once there is one.
    pub fn outcome(self) -> Option<Rc<Recording>> {
        let is_current = !self.is_running.get() && self.has_started.get() && self.refusal.read().is_none();
        self.stage.recording().filter(|_| is_current)
    }

    pub fn is_running(self) -> bool {
        self.is_running.get()
    }

    async fn run(self, client: Client, job: Job) {
        let Some(outcome) = client.run(job.clone()).await.filter(|_| !self.is_running.is_disposed()) else {
            return;
        };
        let code = source(job.clone());
        self.listing.set_value(Some(Timeout::new(LISTING_MILLISECONDS, move || self.code.set(code))));
        match outcome {
            Ok(run) => {
                self.has_started.set(run.ending != Ending::NotStarted);
                self.findings.set(run.findings.clone());
                if run.ending != Ending::NotStarted {
                    self.stage.show(job, run);
                }
            }
            Err(_) => self.refusal.set(Some(text!("course-crashed"))),
        }
        self.is_running.set(false);
    }

    /// The controls and the program on one side, and `picture`, with its player, on the other.
    /// `title` names the program in the playground.
    pub fn layout(self, title: String, controls: AnyView, picture: AnyView) -> AnyView {
        view! {
            <div class="lab" aria-busy=move || self.is_running.get().to_string()>
                <div class="panel lab-controls">{controls} <div role="status">{move || self.trouble()}</div></div>
                <div class="panel lab-picture" aria-busy=self.stage.busy()>{picture}</div>
                <div class="panel lab-code">{self.program(title)}</div>
            </div>
        }
        .into_any()
    }

    fn trouble(self) -> AnyView {
        match self.refusal.get() {
            Some(why) => view! { <p class="lab-refusal">{say(&why)}</p> }.into_any(),
            None => {
                let cards = self.findings.get().into_iter().map(|finding| view! { <FindingCard finding /> });
                cards.collect_view().into_any()
            }
        }
    }

    fn program(self, title: String) -> AnyView {
        let stage = self.stage;
        let run = Callback::new(move |text: Option<String>| {
            let original = self.written.get_untracked().ok().map(source);
            self.edit.set(original.zip(text));
        });
        let open = move |_| _ = self.job.get_untracked().map(|job| open_in_playground(job, title.clone()));
        view! {
            <div class="bar">
                <h2>{t!("labs-program")}</h2>
                <span class="spacer"></span>
                <button class="link muted" disabled=move || self.job.read().is_err() on:click=open>{t!("course-open")}</button>
            </div>
            {editable_listing(self.code.into(), None, run)}
            {printed(stage)}
        }
        .into_any()
    }
}

fn source(mut job: Job) -> String {
    job.sources.swap_remove(0).text
}
