//! Computing time by source line. Short runs are followed statement by statement. That is slow, so
//! later only the start of each quantum is, and the rest of it is shared out in the same proportions.

use std::collections::BTreeMap;

use ranklab_trace::{LineWork, Rank, Time};
use ranklab_vm::Stop;

use super::{Inspector, Watch};
use crate::world::{QUANTUM, World};

const EXACT_STEPS: u64 = 20_000_000;
const SAMPLE_FUEL: i64 = QUANTUM / 50;

#[derive(Clone, Default)]
pub struct WorkWatch {
    by_line: BTreeMap<(u32, u32), Time>,
}

impl Inspector {
    pub(super) fn work(&self, until: Time) -> Vec<LineWork> {
        let Some(mut world) = self.before(0) else { return Vec::new() };
        (world.replay().horizon, world.replay().watch) = (Some(until), Watch::Work(WorkWatch::default()));
        world.advance(u64::MAX);
        let Watch::Work(watch) = std::mem::take(&mut world.replay().watch) else { return Vec::new() };
        watch
            .by_line
            .into_iter()
            .filter(|(_, time)| *time > 0)
            .map(|((file, line), time)| LineWork { file, line, time })
            .collect()
    }
}

impl World {
    pub fn is_sampling(&self) -> bool {
        self.replay.as_ref().is_some_and(|replay| matches!(replay.watch, Watch::Work(_)))
    }

    /// Runs the rank for a quantum, and gives what stopped it and the time it took.
    pub fn sample_ahead(&mut self, rank: Rank) -> (Stop, Time) {
        let followed = if self.budget.steps < EXACT_STEPS { QUANTUM } else { SAMPLE_FUEL };
        let process = &mut self.processes[rank as usize];
        let vm = &mut process.vm;
        let mut shares = vec![(vm.place(), std::mem::take(&mut process.debt))];
        let mut fuel = followed;
        let mut stop = loop {
            let place = vm.place();
            let stop = vm.run_to_statement(&mut fuel);
            shares.push((place, vm.take_operations() * process.pace));
            if let Some(stop) = stop {
                break stop;
            }
        };
        fuel += QUANTUM - followed;
        if stop == Stop::OutOfFuel && fuel > 0 {
            stop = vm.run(&mut fuel);
        }
        self.budget.steps += (QUANTUM - fuel) as u64;
        let seen: Time = shares.iter().map(|(_, time)| time).sum();
        let total = seen + vm.take_operations().saturating_mul(process.pace);
        if let Some(Watch::Work(watch)) =
            self.replay.as_mut().map(|replay| &mut replay.watch).filter(|_| !process.is_combining())
        {
            // Scaling the running sum, so that the shares add up exactly.
            let (mut running, mut given) = (0, 0);
            for (place, time) in shares {
                running += time;
                let due = (u128::from(running) * u128::from(total))
                    .checked_div(seen.into())
                    .map_or(total, |due| due as Time);
                *watch.by_line.entry((place.file, place.line)).or_default() += due - given;
                given = due;
            }
        }
        (stop, total)
    }
}
