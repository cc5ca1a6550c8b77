//! What a message of some length costs on a link, by LogGP.

use ranklab_trace::{Link, Time};

/// LogGP charges for every byte after the first.
fn per_byte(cost: Time, bytes: u64) -> Time {
    cost.saturating_mul(bytes.saturating_sub(1))
}

pub fn wire_time(link: &Link, bytes: u64) -> Time {
    per_byte(link.gap_per_byte, bytes)
}

pub fn send_overhead(link: &Link, bytes: u64) -> Time {
    link.overhead.saturating_add(per_byte(link.send_per_byte, bytes))
}

pub fn receive_overhead(link: &Link, bytes: u64) -> Time {
    link.overhead.saturating_add(per_byte(link.receive_per_byte, bytes))
}
