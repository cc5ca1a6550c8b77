//! Asks for the memory that the coming events will need. The run is the same without it.
//!
//! Thousands of ranks do not fit in the processor's caches, and an event would wait for its pieces one after
//! another. So each event is looked at three times as it nears, each time one link further along: from the event
//! to its rank, its message and its collective.

use ranklab_vm::prefetch;

use super::{Event, Task, World};
use crate::transport::Party;

/// Fewer stay in the caches by themselves.
const FEWEST_RANKS: usize = 512;
/// So many events are looked at together. In WebAssembly a look waits for memory, so it pays to share the wait.
const BATCH: usize = if cfg!(target_arch = "wasm32") { 8 } else { 1 };
/// So many lie between two looks at one.
const LEAD: usize = if BATCH > 1 { BATCH } else { 4 };

impl World {
    #[inline(always)]
    pub(super) fn look_ahead(&self) {
        if self.processes.len() >= FEWEST_RANKS && self.events.coming().len().is_multiple_of(BATCH) {
            self.look_at_coming_events();
        }
    }

    #[inline(never)]
    fn look_at_coming_events(&self) {
        let batch = |leads: usize| self.events.coming().skip(leads * LEAD).take(BATCH);
        batch(1).for_each(|event| self.look_last(event));
        batch(2).for_each(|event| self.look_again(event));
        batch(3).for_each(|event| self.look_first(event));
        match self.events.coming().next() {
            Some(Event::TaskEnds(_)) => self.messages.prefetch_vacant(LEAD..LEAD + BATCH),
            Some(Event::Resumes(_)) => self.collectives.prefetch_vacant(LEAD..LEAD + BATCH),
            _ => {}
        }
    }

    fn look_first(&self, event: Event) {
        match event {
            Event::TaskEnds(rank) => {
                self.processes[rank as usize].prefetch_for_messages();
                self.recorder.prefetch(rank);
            }
            Event::Resumes(rank) => self.processes[rank as usize].prefetch_for_calls(),
            Event::Arrives(packet) | Event::Delivered(packet) => self.packets.prefetch(packet as usize),
            _ => {}
        }
    }

    fn look_again(&self, event: Event) {
        match event {
            Event::TaskEnds(rank) => match self.processes[rank as usize].cpu.running() {
                Some(Task::StartSend(message) | Task::TakeData(message)) => self.messages.prefetch(*message),
                Some(Task::Continue(collective)) => self.collectives.prefetch(*collective),
                _ => {}
            },
            Event::Resumes(rank) => self.processes[rank as usize].vm.prefetch_stack(),
            Event::Arrives(packet) => {
                prefetch(&self.processes[self.packets[packet as usize].to as usize].port)
            }
            Event::Delivered(packet) => {
                let packet = &self.packets[packet as usize];
                self.processes[packet.to as usize].prefetch_for_messages();
                packet.message().inspect(|message| self.messages.prefetch(*message));
            }
            _ => {}
        }
    }

    fn look_last(&self, event: Event) {
        match event {
            Event::TaskEnds(rank) => {
                let Some(Task::TakeData(message)) = self.processes[rank as usize].cpu.running() else {
                    return;
                };
                let message = &self.messages[*message];
                self.recorder.prefetch_message(message.record);
                match message.receiver {
                    Some(Party::Collective(collective, _)) => self.collectives.prefetch(collective),
                    Some(Party::Request(request)) => self.requests.prefetch(request),
                    _ => {}
                }
            }
            Event::Resumes(rank) => self.processes[rank as usize].prefetch_arguments(),
            _ => {}
        }
    }
}
