//! The engine in a web worker. Work is done in slices, and messages from the page get in between.

mod outbox;
mod replays;
mod tasks;

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use js_sys::{ArrayBuffer, Date, Uint8Array};
use ranklab_protocol::{Marks, last_instalment, opening_job};
use ranklab_trace::Revised;
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageChannel, MessageEvent};

use tasks::Tasks;

const SLICE_MILLISECONDS: f64 = 12.0;
const REST_MILLISECONDS: i32 = 200;

struct Worker {
    tasks: RefCell<Tasks>,
    /// A message to itself asks for the next slice; a timer would be held back by 4 ms or more.
    channel: MessageChannel,
    slice_is_due: Cell<bool>,
}

fn main() {
    console_error_panic_hook::set_once();
    let channel = MessageChannel::new().expect("workers have message channels");
    let worker = Rc::new(Worker { tasks: RefCell::default(), channel, slice_is_due: Cell::new(false) });

    let slicer = worker.clone();
    let on_slice = Closure::<dyn Fn()>::new(move || slicer.slice()).into_js_value();
    worker.channel.port1().set_onmessage(Some(on_slice.unchecked_ref()));

    let on_request = Closure::<dyn Fn(MessageEvent)>::new(move |event| worker.hear(&event)).into_js_value();
    scope().set_onmessage(Some(on_request.unchecked_ref()));
    scope().post_message(&JsValue::NULL).expect("null can be posted");
}

impl Worker {
    fn hear(&self, event: &MessageEvent) {
        let bytes = match event.data().dyn_into::<ArrayBuffer>() {
            Ok(buffer) => return outbox::reuse(buffer),
            Err(request) => request.unchecked_into::<Uint8Array>().to_vec(),
        };
        let (ticket, request) = postcard::from_bytes(&bytes).expect("the page speaks the same protocol");
        self.tasks.borrow_mut().handle(ticket, request, Date::now());
        self.ask_for_slice();
    }

    fn slice(&self) {
        self.slice_is_due.set(false);
        let start = Date::now();
        // The clock may also be set back.
        while self.tasks.borrow().is_busy() && (Date::now() - start).abs() < SLICE_MILLISECONDS {
            self.tasks.borrow_mut().work(Date::now());
            if std::mem::take(&mut self.tasks.borrow_mut().wants_rest) {
                return self.rest();
            }
        }
        self.ask_for_slice();
    }

    /// A request from the page ends the rest early.
    fn rest(&self) {
        let slice = self.channel.port1().onmessage().expect("it is set at the start");
        _ = scope().set_timeout_with_callback_and_timeout_and_arguments_0(&slice, REST_MILLISECONDS);
    }

    fn ask_for_slice(&self) {
        if self.tasks.borrow().is_busy() && !self.slice_is_due.replace(true) {
            self.channel.port2().post_message(&JsValue::NULL).expect("null can be posted");
        }
    }
}

/// For the build: the reply to a request for [`opening_job`].
#[wasm_bindgen]
pub fn opening_run() -> Vec<u8> {
    last_instalment(0, ranklab_mpi::run(&opening_job()), false, Marks::default(), &Revised::default()).0
}

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}
