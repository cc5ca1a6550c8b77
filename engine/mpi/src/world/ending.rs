//! How a run ends, and what it leaves.

use ranklab_trace::{Ending, Run, Trace};

use super::{State, World};

impl World {
    /// No event is left: all have exited, or the rest wait for ever.
    #[cold]
    #[inline(never)]
    pub(super) fn come_to_a_stand(&mut self) {
        if (self.exited as usize) < self.processes.len() {
            return self.report_deadlock();
        }
        self.now = self.last_exit;
        self.recorder.thaw();
        if self.report_skipped_collective() {
            return self.end(Ending::Failed);
        }
        self.report_leftovers();
        self.end(Ending::Finished);
    }

    pub fn end(&mut self, ending: Ending) {
        if matches!(self.state, State::Ended(_)) {
            return;
        }
        self.state =
            State::Ended(if self.findings.failing_until.is_some() { Ending::Failed } else { ending });
        for rank in 0..self.processes.len() as u32 {
            let process = &mut self.processes[rank as usize];
            if !process.exited {
                let place = process.vm.place();
                process.vm.flush_output(&mut self.system);
                self.collect_output(rank, place);
                self.recorder.halt(rank, self.now, place);
            }
        }
    }

    pub fn into_run(mut self) -> Run {
        self.end(Ending::Stopped);
        let State::Ended(ending) = self.state else { unreachable!("the run has just been ended") };
        Run {
            ending,
            time: self.now,
            findings: self.findings.list,
            output: self.output,
            files: self.system.changed_files(),
            decisions: self.choices.into_decisions(),
            trace: Trace {
                links: self.fabric.iter().flat_map(|fabric| fabric.uses()).collect(),
                ..self.recorder.into_trace()
            },
        }
    }
}
