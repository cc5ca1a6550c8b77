//! Room for a large trace on the page. A list that grew by steps would be copied each time, into memory that the
//! system must first provide; room that is never written to costs next to nothing.

use ranklab_trace::{Limits, Trace};

/// A trace of so many steps is taken to be on its way to the cap.
pub const STEPS_OF_LARGE_TRACE: usize = 1 << 15;

/// Gives each long list its present share of a full trace, and a quarter more.
pub fn reserve(trace: &mut Trace) {
    let in_lanes: usize = trace.lanes.iter().map(|lane| lane.spans.len() + lane.calls.len()).sum();
    let records = in_lanes + trace.messages.len() + trace.packets.len() + trace.steps.len();
    let growth = 1.25 * f64::from(Limits::default().trace_records) / records as f64;
    enlarge(&mut trace.messages, growth);
    enlarge(&mut trace.packets, growth);
    enlarge(&mut trace.steps, growth);
    enlarge(&mut trace.samples, growth);
    // WebAssembly's memory then grows once, and not for each lane.
    let bytes: usize =
        trace.lanes.iter().map(|lane| size_of_val(&lane.spans[..]) + size_of_val(&lane.calls[..])).sum();
    _ = std::hint::black_box(&mut Vec::<u8>::new()).try_reserve_exact((bytes as f64 * growth) as usize);
    for lane in &mut trace.lanes {
        enlarge(&mut lane.spans, growth);
        enlarge(&mut lane.calls, growth);
    }
}

/// Gives back what a complete trace has not used.
pub fn release(trace: &mut Trace) {
    trace.messages.shrink_to_fit();
    trace.packets.shrink_to_fit();
    trace.steps.shrink_to_fit();
    trace.samples.shrink_to_fit();
    for lane in &mut trace.lanes {
        lane.spans.shrink_to_fit();
        lane.calls.shrink_to_fit();
    }
}

/// Where memory is short, the list goes on growing by steps.
fn enlarge<T>(list: &mut Vec<T>, growth: f64) {
    _ = list.try_reserve_exact(((list.len() as f64 * growth) as usize).saturating_sub(list.len()));
}
