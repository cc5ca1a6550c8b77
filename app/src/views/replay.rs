//! Questions about the inside of the run on show, which a replay in a worker answers.

use std::cell::Cell;
use std::rc::Rc;

use futures_channel::oneshot;
use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use ranklab_protocol::{Reply, Request, Ticket};
use ranklab_trace::{Job, Query, Snapshot, Time};
use ranklab_view::Recording;

use super::Stage;
use crate::engine::Client;
use crate::t;

const PATIENCE_MILLISECONDS: u32 = 300;

/// Keeps asking what `query` gives. The newest question wins, and an equal one is not asked again.
pub fn use_reply(stage: Stage, query: impl Fn() -> Option<Query> + Send + Sync + 'static) -> Asked {
    Asked::new(stage, Box::new(query))
}

#[derive(Clone, Copy)]
pub struct Asked {
    stage: Stage,
    answer: RwSignal<Option<Rc<Answer>>, LocalStorage>,
    late: Memo<bool>,
}

pub struct Answer {
    /// The run it is about.
    pub recording: Rc<Recording>,
    pub query: Query,
    pub reply: ranklab_trace::Reply,
}

impl Answer {
    /// The answer to a `Query::Moment`.
    pub fn snapshot(&self) -> Option<&Snapshot> {
        if let ranklab_trace::Reply::Moment(snapshot) = &self.reply { Some(snapshot) } else { None }
    }
}

impl Asked {
    fn new(stage: Stage, query: Box<dyn Fn() -> Option<Query> + Send + Sync>) -> Self {
        let query = Memo::new(move |_| query());
        let (client, answer, late) = (Client::new(), RwSignal::new_local(None), RwSignal::new(false));
        let patience = StoredValue::new_local(None::<Timeout>);
        let count = move |waiting: bool| {
            let change = i32::from(waiting) - i32::from(patience.read_value().is_some());
            if change != 0 {
                stage.replay.unanswered.try_update(|unanswered| *unanswered += change);
            }
        };
        on_cleanup(move || count(false));
        let wait = move |waiting: bool| {
            count(waiting);
            late.set(false);
            patience.set_value(waiting.then(|| Timeout::new(PATIENCE_MILLISECONDS, move || late.set(true))));
        };
        // The effect's value is the replay that the client's task asks.
        Effect::new(move |asking: Option<Option<Ticket>>| {
            let (Some(recording), Some(asked)) = (stage.recording(), query.get()) else {
                client.cancel();
                answer.set(None);
                wait(false);
                return None;
            };
            let replay = stage.replay.open()?;
            let request = Request::Ask { replay, query: asked };
            if patience.read_value().is_none() {
                wait(true);
            }
            if asking.flatten() == Some(replay) {
                client.send(request);
                return Some(replay);
            }
            client.start(request, move |heard| {
                let Ok(Reply::Answered(answered, reply)) = heard else { return };
                wait(query.read_untracked().as_ref() != Some(&answered));
                answer.set(Some(Rc::new(Answer { recording: recording.clone(), query: answered, reply })));
            });
            Some(replay)
        });
        Self { stage, answer, late: Memo::new(move |_| late.get() || stage.replay.crashed.get()) }
    }

    /// The latest answer about the run on show. It stays until the next one is there.
    pub fn get(self) -> Option<Rc<Answer>> {
        let shown = self.stage.recording()?;
        self.last().filter(|answer| Rc::ptr_eq(&answer.recording, &shown))
    }

    /// Like `get`, but the answer about a replaced run stays too, so that a quick rerun does not blink.
    pub fn last(self) -> Option<Rc<Answer>> {
        self.answer.get()
    }

    /// Whether what is on show has been out of date for long enough to notice.
    pub fn is_late(self) -> bool {
        self.late.get()
    }

    /// Says why an answer is late, in the corner of the nearest positioned ancestor.
    pub fn notice(self) -> AnyView {
        let words = move || {
            let crashed = self.stage.replay.crashed.get();
            self.is_late().then(|| if crashed { t!("inside-replay-crashed") } else { t!("inside-replaying") })
        };
        view! { <p class="replaying" role="status" hidden=move || !self.is_late()>{words}</p> }.into_any()
    }
}

/// A stage's replay. It begins with the first question, so a run that nobody looks into costs nothing more.
#[derive(Clone, Copy)]
pub struct Replay {
    client: Client,
    /// The job and the end of its recording, until the worker has them.
    unopened: StoredValue<Option<(Job, Time)>>,
    crashed: RwSignal<bool>,
    /// How many views wait for an answer.
    unanswered: RwSignal<i32>,
}

impl Replay {
    pub fn new() -> Self {
        Self {
            client: Client::new(),
            unopened: StoredValue::new(None),
            crashed: RwSignal::new(false),
            unanswered: RwSignal::new(0),
        }
    }

    /// Tracked.
    pub fn is_awaited(self) -> bool {
        self.unanswered.get() > 0 && !self.crashed.get()
    }

    pub fn load(self, job: Option<(Job, Time)>) {
        self.client.cancel();
        self.unopened.set_value(job);
        self.crashed.set(false);
    }

    /// One question by itself. `None` if the run is replaced first.
    pub async fn ask(self, client: Client, query: Query) -> Option<ranklab_trace::Reply> {
        let (sender, answer) = oneshot::channel();
        let sender = Cell::new(Some(sender));
        let replay = self.open()?;
        client.start(Request::Ask { replay, query }, move |heard| {
            if let (Some(sender), Ok(Reply::Answered(_, reply))) = (sender.take(), heard) {
                _ = sender.send(reply);
            }
        });
        answer.await.ok().filter(|_| self.client.ticket() == Some(replay))
    }

    fn open(self) -> Option<Ticket> {
        if let Some((mut job, until)) = self.unopened.try_update_value(Option::take)? {
            job.stdin.get_or_insert_default();
            self.client.start(Request::Replay { job: Box::new(job), until }, move |_| self.crashed.set(true));
        }
        self.client.ticket().filter(|_| !self.crashed.get_untracked())
    }
}
