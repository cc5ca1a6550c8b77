//! What a run has used, and the findings for using too much.

use ranklab_trace::{Ending, Finding, Kind, Rank, SECOND, Text, Time, Value, text};

use super::{State, World};

/// MPI's own work in steps, so that steps stay about proportional to real time.
pub const CALL_STEPS: u64 = 100;
pub const EVENT_STEPS: u64 = 30;
const BYTES_PER_STEP: u64 = 8;

/// Computing that leads up to an MPI call is no endless loop. Past this many steps, it counts a tenth.
const FULLY_COUNTED: u64 = 10_000;

/// Picoseconds overflow after 213 days.
const HORIZON: Time = 100 * 24 * 3600 * SECOND;

#[derive(Clone, Default)]
pub struct Budget {
    pub steps: u64,
    /// Those of the steps that do not count towards the limit.
    forgiven: u64,
    pub output: u64,
    /// Live handles that the program has made.
    pub handles: u64,
    /// Bytes of messages and of collectives' working space.
    pub in_transit: u64,
    pub(super) guest_memory: u64,
    /// The rank that acted last, on which a limit is reported.
    pub(super) latest: Rank,
}

impl Budget {
    /// A rank has computed for so many steps since its last MPI call, and now makes the next.
    pub(super) fn end_stretch(&mut self, steps: u64) {
        self.forgiven += steps.saturating_sub(FULLY_COUNTED) / 10 * 9;
    }

    pub fn charge_bytes(&mut self, bytes: u64) {
        self.steps = self.steps.saturating_add(bytes / BYTES_PER_STEP);
    }
}

impl World {
    pub fn memory_in_use(&self) -> u64 {
        self.budget.guest_memory + self.budget.in_transit + self.system.memory_in_use()
    }

    /// How much the rank may have in all, given what the others have.
    pub(super) fn memory_allowance(&self, rank: Rank) -> u64 {
        let others = self.memory_in_use() - self.processes[rank as usize].counted_memory;
        self.limits.memory.saturating_sub(others)
    }

    pub fn count_memory(&mut self, rank: Rank) {
        let process = &mut self.processes[rank as usize];
        let in_use = process.vm.memory_in_use();
        self.budget.guest_memory = self.budget.guest_memory - process.counted_memory + in_use;
        process.counted_memory = in_use;
    }

    /// Whether MPI may set aside this many more bytes.
    pub fn has_room_for(&self, bytes: u64) -> bool {
        self.memory_in_use().saturating_add(bytes) <= self.limits.memory.min(isize::MAX as u64)
    }

    pub fn out_of_memory(&self) -> Text {
        text!("mpi-limit-memory", limit = Value::Bytes(self.limits.memory))
    }

    /// Ends the run if it is.
    #[inline(always)]
    pub(super) fn is_past_a_limit(&mut self) -> bool {
        let (budget, limits) = (&self.budget, &self.limits);
        // The sum is quicker to test than each of its parts.
        let held = self.messages.len() + self.packets.len() + self.requests.len() + self.meetings.len();
        let may_be = budget.steps - budget.forgiven > limits.steps
            || budget.output > limits.output
            || held as u64 + budget.handles > u64::from(limits.queued_messages)
            || self.memory_in_use() > limits.memory;
        may_be && self.examine_limits()
    }

    #[cold]
    #[inline(never)]
    fn examine_limits(&mut self) -> bool {
        let (budget, limits) = (&self.budget, &self.limits);
        let most = u64::from(limits.queued_messages);
        let text = if budget.steps - budget.forgiven > limits.steps {
            if self.has_polled_in_vain() {
                self.report_deadlock();
                return true;
            }
            text!("mpi-limit-steps", limit = limits.steps)
        } else if budget.output > limits.output {
            text!("mpi-limit-output", limit = Value::Bytes(limits.output))
        } else if self.messages.len().max(self.packets.len()) as u64 > most {
            text!("mpi-limit-messages", limit = most)
        } else if budget.handles.max(self.requests.len().max(self.meetings.len()) as u64) > most {
            text!("mpi-limit-handles", limit = most)
        } else if self.memory_in_use() > limits.memory {
            self.out_of_memory()
        } else {
            return false;
        };
        self.end_at_limit(text);
        true
    }

    /// Ends the run if it is.
    pub(super) fn is_past_the_horizon(&mut self, time: Time) -> bool {
        if time > HORIZON {
            self.end_at_limit(text!("mpi-limit-time"));
        }
        time > HORIZON
    }

    #[cold]
    #[inline(never)]
    fn end_at_limit(&mut self, text: Text) {
        if self.state == State::Running {
            let rank = self.budget.latest;
            let place = self.process(rank).vm.place();
            self.report(rank, Finding::new(Kind::Limit, text).label(place, text!("mpi-label-stopped")));
        }
        self.end(Ending::Failed);
    }
}
