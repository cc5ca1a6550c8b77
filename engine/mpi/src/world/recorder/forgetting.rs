//! Lets go of records that have been passed on. The same memory then serves again, and stays in the caches.

use ranklab_trace::{Forgotten, Message, Time};

use super::Recorder;

impl Recorder {
    /// Drops those at the start of each long list that cannot change any more.
    pub fn forget_settled(&mut self, now: Time) -> &Forgotten {
        let (trace, forgotten) = (&mut self.trace, &mut self.forgotten);
        forgotten.lanes.resize(trace.lanes.len(), [0; 2]);
        for ((lane, doing), [spans, calls]) in
            trace.lanes.iter_mut().zip(&mut self.doing).zip(&mut forgotten.lanes)
        {
            let settled = (lane.settled_spans(), lane.settled_calls(0));
            *spans += forget(&mut lane.spans, settled.0);
            *calls += forget(&mut lane.calls, settled.1);
            doing.forgotten_calls = *calls as u32;
        }
        let is_done = |message: &&Message| {
            message.send.completed.is_some() && message.receive.is_some_and(|end| end.completed.is_some())
        };
        let done = trace.messages.iter().take_while(is_done).count();
        forgotten.messages += forget(&mut trace.messages, done);
        let arrived = trace.packets.iter().take_while(|packet| packet.delivered < now).count();
        forgotten.packets += forget(&mut trace.packets, arrived);
        forgotten.steps += trace.steps.drain(..).len();
        forgotten.samples += trace.samples.drain(..).len();
        forgotten
    }
}

/// Says how many it has dropped: none, where that would mean moving many more.
fn forget<T>(list: &mut Vec<T>, count: usize) -> usize {
    if 4 * count < list.len() { 0 } else { list.drain(..count).len() }
}
