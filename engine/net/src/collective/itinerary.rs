//! An all-to-all that follows a schedule made for the network, in which ranks pass on each other's blocks.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::plan::Plan;
use super::{Area, Shape, Slice};
use crate::exchange;

/// One rank's part.
#[derive(Clone, Debug, Default)]
pub struct Itinerary {
    steps: u32,
    sends: Moves,
    receives: Moves,
    /// How many blocks arrive in all. Each gets a place of its own.
    arrivals: u32,
    /// Where each source's block lies in the end.
    results: Vec<Spot>,
}

/// By step: the partners, and the blocks of each message.
type Moves = BTreeMap<u32, Vec<(u32, Vec<Spot>)>>;

/// An area, and the index of a block in it.
type Spot = (Area, u32);

impl Itinerary {
    /// For every rank. The schedule must deliver every block.
    pub fn all(schedule: &exchange::Schedule) -> Vec<Rc<Self>> {
        let nodes = schedule.topology.nodes();
        let mut all = vec![Self { steps: schedule.steps.len() as u32, ..Self::default() }; nodes as usize];
        // By destination, then by source: where the block lies on the rank that holds it.
        let mut spots: Vec<_> =
            (0..nodes).map(|destination| vec![(Area::Input, destination); nodes as usize]).collect();
        for (index, step) in (0..).zip(&schedule.steps) {
            for message in &step.messages {
                let receiver = &mut all[message.receiver() as usize];
                let fresh: Vec<Spot> = (receiver.arrivals..)
                    .take(message.blocks.len())
                    .map(|slot| (Area::Scratch, slot))
                    .collect();
                let moved = message.blocks.iter().zip(&fresh);
                let left = moved
                    .map(|(block, spot)| {
                        std::mem::replace(
                            &mut spots[block.destination as usize][block.source as usize],
                            *spot,
                        )
                    })
                    .collect();
                receiver.arrivals += fresh.len() as u32;
                receiver.receives.entry(index).or_default().push((message.sender(), fresh));
                all[message.sender() as usize]
                    .sends
                    .entry(index)
                    .or_default()
                    .push((message.receiver(), left));
            }
        }
        all.into_iter()
            .zip(spots)
            .map(|(itinerary, results)| Rc::new(Self { results, ..itinerary }))
            .collect()
    }

    pub(super) fn plan(&self, plan: &mut Plan, shape: &Shape) {
        let length = shape.receive.length(0);
        plan.scratch(length.saturating_mul(self.arrivals.into()));
        let slice = |&(area, index): &Spot| Slice { area, start: length * u64::from(index), length };
        plan.steps(self.steps, |round, step| {
            self.receives
                .get(&step)
                .into_iter()
                .flatten()
                .for_each(|(from, spots)| round.receive(*from, spots.iter().map(slice)));
            self.sends
                .get(&step)
                .into_iter()
                .flatten()
                .for_each(|(to, spots)| round.send(*to, spots.iter().map(slice)));
        });
        plan.copies(|round| {
            (0..).zip(&self.results).for_each(|(source, spot)| round.copy(slice(spot), shape.output(source)))
        });
    }
}
