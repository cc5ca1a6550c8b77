//! The round that a rank is in. A usual one lies within its owner: among thousands of ranks, reaching a
//! second block of memory costs more than the work on it.

use ranklab_net::collective::{Local, Round, Transfer};
use smallvec::SmallVec;

#[derive(Clone, Default)]
pub struct CurrentRound {
    /// Those before the transfers, then those after.
    locals: SmallVec<[Local; 3]>,
    /// The receives, then the sends.
    transfers: SmallVec<[Transfer; 2]>,
    before: u32,
    receives: u32,
    locals_done: u32,
    has_started_transfers: bool,
}

pub enum Next {
    Local(Local),
    Transfers,
    Round,
}

impl CurrentRound {
    /// Takes the transfers out of `round`.
    pub fn begin(&mut self, round: &mut Round) {
        (self.before, self.receives) = (round.before.len() as u32, round.receives.len() as u32);
        (self.locals_done, self.has_started_transfers) = (0, false);
        self.locals.clear();
        round.before.iter().chain(&round.after).for_each(|local| self.locals.push(*local));
        self.transfers.clear();
        for list in [&mut round.receives, &mut round.sends] {
            list.drain(..).for_each(|transfer| self.transfers.push(transfer));
        }
    }

    /// What to do now. It then counts as done.
    pub fn advance(&mut self) -> Next {
        if self.locals_done == self.before && !std::mem::replace(&mut self.has_started_transfers, true) {
            return Next::Transfers;
        }
        let Some(&local) = self.locals.get(self.locals_done as usize) else { return Next::Round };
        self.locals_done += 1;
        Next::Local(local)
    }

    pub fn receives(&self) -> &[Transfer] {
        &self.transfers[..self.receives as usize]
    }

    pub fn sends(&self) -> &[Transfer] {
        &self.transfers[self.receives as usize..]
    }
}
