//! The one worker that all clients share: starting it, routing its replies, replacing it.

use std::cell::RefCell;
use std::rc::Rc;

use gloo_timers::callback::Timeout;
use js_sys::Uint8Array;
use ranklab_protocol::{Reply, Request, Ticket};
use wasm_bindgen::prelude::*;
use web_sys::{Event, MessageEvent, Worker};

use super::Crashed;

/// A worker that has not answered `Stop` by then is taken for dead.
const PATIENCE_MILLISECONDS: u32 = 15_000;

type Listener = Rc<dyn Fn(Result<Reply, Crashed>)>;

#[derive(Default)]
struct Link {
    worker: Option<Worker>,
    /// What was sent while the worker was loading; `None` once it is ready.
    backlog: Option<Vec<Uint8Array>>,
    listeners: Vec<(Ticket, Listener)>,
    last_ticket: Ticket,
    watchdog: Option<Timeout>,
}

thread_local! {
    static LINK: RefCell<Link> = RefCell::default();
}

pub fn start(request: Request, hear: impl Fn(Result<Reply, Crashed>) + 'static) -> Ticket {
    let ticket = LINK.with_borrow_mut(|link| {
        link.last_ticket += 1;
        link.listeners.push((link.last_ticket, Rc::new(hear)));
        link.last_ticket
    });
    send(ticket, request);
    ticket
}

/// Does nothing if the task is over.
pub fn send(ticket: Ticket, request: Request) {
    LINK.with_borrow_mut(|link| {
        let Some(index) = link.listeners.iter().position(|(held, _)| *held == ticket) else { return };
        match request {
            Request::Cancel => drop(link.listeners.remove(index)),
            Request::Stop if link.backlog.is_none() => {
                link.watchdog = Some(Timeout::new(PATIENCE_MILLISECONDS, crash))
            }
            _ => {}
        }
        let bytes = postcard::to_allocvec(&(ticket, request)).expect("a request is plain data");
        link.post(Uint8Array::from(&bytes[..]));
    });
}

impl Link {
    fn post(&mut self, message: Uint8Array) {
        if self.worker.is_none() {
            (self.worker, self.backlog) = (spawn(), Some(Vec::new()));
        }
        match (&self.worker, &mut self.backlog) {
            (None, _) => self.watchdog = Some(Timeout::new(0, crash)),
            (_, Some(backlog)) => backlog.push(message),
            (Some(worker), None) => worker.post_message(&message).expect("bytes can be posted"),
        }
    }
}

fn spawn() -> Option<Worker> {
    let worker = Worker::new("worker.js").ok()?;
    let on_message = Closure::<dyn Fn(MessageEvent)>::new(|event: MessageEvent| hear(&event.data()));
    worker.set_onmessage(Some(on_message.into_js_value().unchecked_ref()));
    let on_error = Closure::<dyn Fn(Event)>::new(|_| crash());
    worker.set_onerror(Some(on_error.into_js_value().unchecked_ref()));
    Some(worker)
}

fn hear(message: &JsValue) {
    if message.is_null() {
        return LINK.with_borrow_mut(|link| {
            link.backlog.take().into_iter().flatten().for_each(|message| link.post(message));
        });
    }
    let Ok((ticket, reply)) = postcard::from_bytes::<(Ticket, Reply)>(&Uint8Array::new(message).to_vec())
    else {
        return crash();
    };
    // The listener is called with the link released, since it may well send something.
    let listener = LINK.with_borrow_mut(|link| {
        link.watchdog = None;
        let index = link.listeners.iter().position(|(held, _)| *held == ticket)?;
        Some(if reply.is_last() { link.listeners.remove(index).1 } else { link.listeners[index].1.clone() })
    });
    if let Some(listener) = listener {
        listener(Ok(reply));
    }
}

fn crash() {
    let listeners = LINK.with_borrow_mut(|link| {
        if let Some(worker) = link.worker.take() {
            worker.set_onmessage(None);
            worker.set_onerror(None);
            worker.terminate();
        }
        link.watchdog = None;
        std::mem::take(&mut link.listeners)
    });
    for (_, listener) in listeners {
        listener(Err(Crashed));
    }
}
