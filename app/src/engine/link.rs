//! The workers that all clients share: starting them, routing their replies, replacing them.

use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::thread::LocalKey;

use gloo_timers::callback::Timeout;
use js_sys::{Array, ArrayBuffer, Uint8Array};
use ranklab_protocol::{Delivery, Reply, Request, SMALLEST_REUSED, Ticket};
use ranklab_trace::Trace;
use wasm_bindgen::prelude::*;
use web_sys::{Event, MessageEvent, Worker};

use super::Crashed;

/// A worker that has not answered `Stop` by then is taken for dead.
const PATIENCE_MILLISECONDS: u32 = 15_000;

type Listener = Rc<dyn Fn(Result<Reply, Crashed>)>;
type Shared = &'static LocalKey<RefCell<Link>>;

struct Task {
    ticket: Ticket,
    listener: Listener,
    /// What has come of its trace so far.
    bulk: Trace,
}

#[derive(Default)]
struct Link {
    worker: Option<Worker>,
    /// What was sent while the worker was loading; `None` once it is ready.
    backlog: Option<Vec<Uint8Array>>,
    tasks: Vec<Task>,
    watchdog: Option<Timeout>,
}

thread_local! {
    static RUNS: RefCell<Link> = RefCell::default();
    /// A worker of their own, so that no run waits for a slow answer or is lost with a replay.
    static REPLAYS: RefCell<Link> = RefCell::default();
    static LAST_TICKET: Cell<Ticket> = const { Cell::new(0) };
}

pub fn start(request: Request, hear: impl Fn(Result<Reply, Crashed>) + 'static) -> Ticket {
    let ticket = LAST_TICKET.get() + 1;
    LAST_TICKET.set(ticket);
    let shared =
        if matches!(request, Request::Replay { .. } | Request::Ask { .. }) { &REPLAYS } else { &RUNS };
    shared.with_borrow_mut(|link| {
        link.tasks.push(Task { ticket, listener: Rc::new(hear), bulk: Trace::default() })
    });
    send(ticket, request);
    ticket
}

/// Does nothing if the task is over.
pub fn send(ticket: Ticket, request: Request) {
    let is_replay = REPLAYS.with_borrow(|link| link.position(ticket).is_some());
    let shared = if is_replay { &REPLAYS } else { &RUNS };
    shared.with_borrow_mut(|link| {
        let Some(index) = link.position(ticket) else { return };
        match request {
            Request::Cancel => drop(link.tasks.remove(index)),
            Request::Stop if link.backlog.is_none() => {
                link.watchdog = Some(Timeout::new(PATIENCE_MILLISECONDS, move || crash(shared)))
            }
            _ => {}
        }
        let bytes = postcard::to_allocvec(&(ticket, request)).expect("a request is plain data");
        link.post(shared, Uint8Array::from(&bytes[..]));
    });
}

/// `look` gets what has come so far of a run's trace. It must not use the engine.
pub fn with_trace(ticket: Ticket, look: impl FnOnce(&Trace)) {
    RUNS.with_borrow(|link| link.position(ticket).map(|index| look(&link.tasks[index].bulk)));
}

impl Link {
    fn position(&self, ticket: Ticket) -> Option<usize> {
        self.tasks.iter().position(|task| task.ticket == ticket)
    }

    fn close(&mut self) -> Vec<Task> {
        if let Some(worker) = self.worker.take() {
            worker.set_onmessage(None);
            worker.set_onerror(None);
            worker.terminate();
        }
        self.watchdog = None;
        std::mem::take(&mut self.tasks)
    }

    fn hand_back(&self, buffer: &ArrayBuffer) {
        if let Some(worker) = self.worker.as_ref().filter(|_| buffer.byte_length() >= SMALLEST_REUSED) {
            worker.post_message_with_transfer(buffer, &Array::of1(buffer)).expect("bytes can be posted");
        }
    }

    fn post(&mut self, shared: Shared, message: Uint8Array) {
        if self.worker.is_none() {
            (self.worker, self.backlog) = (spawn(shared), Some(Vec::new()));
        }
        match (&self.worker, &mut self.backlog) {
            (None, _) => self.watchdog = Some(Timeout::new(0, move || crash(shared))),
            (_, Some(backlog)) => backlog.push(message),
            (Some(worker), None) => worker.post_message(&message).expect("bytes can be posted"),
        }
    }
}

fn spawn(shared: Shared) -> Option<Worker> {
    let worker = Worker::new(&crate::fetch::of_this_release("worker.js")).ok()?;
    let on_message =
        Closure::<dyn Fn(MessageEvent)>::new(move |event: MessageEvent| hear(shared, &event.data()));
    worker.set_onmessage(Some(on_message.into_js_value().unchecked_ref()));
    let on_error = Closure::<dyn Fn(Event)>::new(move |_| crash(shared));
    worker.set_onerror(Some(on_error.into_js_value().unchecked_ref()));
    Some(worker)
}

fn hear(shared: Shared, message: &JsValue) {
    if message.is_null() {
        return shared.with_borrow_mut(|link| {
            link.backlog.take().into_iter().flatten().for_each(|message| link.post(shared, message));
        });
    }
    let message: &Uint8Array = message.unchecked_ref();
    let bytes = message.to_vec();
    shared.with_borrow(|link| link.hand_back(&message.buffer()));
    let Some(delivery) = Delivery::open(&bytes) else { return crash(shared) };
    // The listener is called with the link released, since it may well send something.
    let heard = shared.with_borrow_mut(|link| {
        link.watchdog = None;
        let index = link.position(delivery.ticket)?;
        let reply = delivery.unpack(&mut link.tasks[index].bulk);
        let is_last = reply.as_ref().is_some_and(Reply::is_last);
        Some((
            if is_last { link.tasks.remove(index).listener } else { link.tasks[index].listener.clone() },
            reply,
        ))
    });
    match heard {
        Some((listener, Some(reply))) => listener(Ok(reply)),
        Some((_, None)) => crash(shared),
        None => {}
    }
}

/// Ends the workers, and their tasks without a word.
pub fn shut_down() {
    for shared in [&RUNS, &REPLAYS] {
        shared.with_borrow_mut(Link::close);
    }
}

fn crash(shared: Shared) {
    let tasks = shared.with_borrow_mut(Link::close);
    for task in tasks {
        (task.listener)(Err(Crashed));
    }
}
