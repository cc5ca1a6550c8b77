//! Neighbourhood collectives: one round, with all neighbours at once.

use std::rc::Rc;

use super::plan::{Pieces, Plan};
use super::{Area, Blocks, Peer, Transfer};

#[derive(Clone, Debug)]
pub struct Neighbours {
    pub destinations: Rc<[Option<u32>]>,
    pub sources: Rc<[Option<u32>]>,
    pub send: Blocks,
    pub receive: Blocks,
    pub same_block_to_all: bool,
    /// Neighbours come in pairs, the lower and the upper one in each dimension.
    pub cartesian: bool,
}

impl Neighbours {
    pub fn plan(&self, plan: &mut Plan) {
        let sent = if self.same_block_to_all { 1 } else { self.destinations.len() as u32 };
        let input = Pieces::of(Area::Input, &self.send, sent);
        let output = Pieces::of(Area::Output, &self.receive, self.sources.len() as u32);
        // In a periodic dimension of one or two ranks both neighbours are the same rank, and what is sent
        // upwards must arrive from below.
        let tag = |direction: u32| if self.cartesian { direction } else { 0 };
        plan.step(|round| {
            for (index, source) in present(&self.sources) {
                round.receives.push(Transfer::new(source, tag(index ^ 1), [output.one(index)]));
            }
            for (index, destination) in present(&self.destinations) {
                let block = input.one(if self.same_block_to_all { 0 } else { index });
                round.sends.push(Transfer::new(destination, tag(index), [block]));
            }
        });
    }
}

fn present(ranks: &[Option<u32>]) -> impl Iterator<Item = (u32, Peer)> {
    (0..).zip(ranks).filter_map(|(index, rank)| Some((index, Peer::Local((*rank)?))))
}
