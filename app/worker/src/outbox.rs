//! Messages to the page. Large ones go in buffers that the page has handed back.

use std::cell::RefCell;

use js_sys::{Array, ArrayBuffer, Uint8Array};
use ranklab_protocol::{Reply, SMALLEST_REUSED, Ticket};

const MOST_SPARES: usize = 4;
const LARGEST_SPARE: u32 = 16 << 20;

thread_local! {
    /// The largest first.
    static SPARES: RefCell<Vec<ArrayBuffer>> = RefCell::default();
}

pub fn send(ticket: Ticket, reply: Reply) {
    post(&reply.encode(ticket));
}

pub fn post(message: &[u8]) {
    let buffer = buffer_for(message.len() as u32);
    let bytes = Uint8Array::new_with_byte_offset_and_length(&buffer, 0, message.len() as u32);
    bytes.copy_from(message);
    crate::scope().post_message_with_transfer(&bytes, &Array::of1(&buffer)).expect("bytes can be posted");
}

pub fn reuse(buffer: ArrayBuffer) {
    SPARES.with_borrow_mut(|spares| {
        spares.extend(Some(buffer).filter(|buffer| buffer.byte_length() <= LARGEST_SPARE));
        spares.sort_by_key(|spare| std::cmp::Reverse(spare.byte_length()));
        spares.truncate(MOST_SPARES);
    });
}

fn buffer_for(length: u32) -> ArrayBuffer {
    if !(SMALLEST_REUSED..=LARGEST_SPARE).contains(&length) {
        return ArrayBuffer::new(length);
    }
    let spare = SPARES.with_borrow_mut(|spares| {
        spares.iter().rposition(|spare| spare.byte_length() >= length).map(|index| spares.remove(index))
    });
    spare.unwrap_or_else(|| ArrayBuffer::new(length.next_power_of_two()))
}
