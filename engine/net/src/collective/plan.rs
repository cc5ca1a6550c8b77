//! Lets an algorithm be written from top to bottom, while only the round that is asked for gets made.

use std::ops::Range;

use super::{Area, Blocks, Local, Peer, Round, Slice};

pub struct Plan<'a> {
    wanted: Option<(u32, &'a mut Round)>,
    rounds: u32,
    scratch_length: u64,
}

impl<'a> Plan<'a> {
    pub fn making(index: u32, round: &'a mut Round) -> Self {
        Self { wanted: Some((index, round)), ..Self::measuring() }
    }

    /// Makes no round, and only counts rounds and scratch space.
    pub fn measuring() -> Self {
        Self { wanted: None, rounds: 0, scratch_length: 0 }
    }

    pub fn rounds(&self) -> u32 {
        self.rounds
    }

    pub fn scratch_length(&self) -> u64 {
        self.scratch_length
    }

    pub fn scratch(&mut self, length: u64) -> Slice {
        let start = self.scratch_length;
        self.scratch_length = start.saturating_add(length);
        Slice { area: Area::Scratch, start, length }
    }

    /// The next `count` rounds. `make` is given the step among them, counted from 0.
    pub fn steps(&mut self, count: u32, make: impl FnOnce(&mut Round, u32)) {
        if let Some((index, round)) = &mut self.wanted
            && (self.rounds..self.rounds + count).contains(index)
        {
            make(round, *index - self.rounds);
        }
        self.rounds += count;
    }

    pub fn step(&mut self, make: impl FnOnce(&mut Round)) {
        self.steps(1, |round, _| make(round));
    }

    /// Gives `rounds` rounds to an algorithm among some of the ranks, which `member` numbers. It reads
    /// `input` as its input, and may need fewer rounds.
    pub fn nest(
        &mut self,
        rounds: u32,
        member: impl Fn(u32) -> u32,
        input: Slice,
        describe: impl FnOnce(&mut Plan),
    ) {
        let (first, rounds) = (self.rounds, rounds.max(1));
        let wanted = self.wanted.as_mut().filter(|(index, _)| (first..first + rounds).contains(index));
        let wanted = wanted.map(|(index, round)| (*index - first, &mut **round));
        let mut inner = Plan { wanted, rounds: 0, scratch_length: self.scratch_length };
        describe(&mut inner);
        self.scratch_length = inner.scratch_length;
        self.rounds += rounds;
        let Some((_, round)) = inner.wanted else { return };
        let redirect = |slice: &mut Slice| {
            if slice.area == Area::Input {
                *slice = input.between(slice.start, slice.start + slice.length);
            }
        };
        for transfer in round.sends.iter_mut().chain(&mut round.receives) {
            transfer.parts.iter_mut().for_each(redirect);
            if let Peer::Local(peer) = &mut transfer.peer {
                *peer = member(*peer);
            }
        }
        for Local::Copy { from: read, .. } | Local::Combine { left: read, .. } in
            round.before.iter_mut().chain(&mut round.after)
        {
            redirect(read);
        }
    }

    /// Copies at this point, between two rounds.
    pub fn copies(&mut self, make: impl FnOnce(&mut Round)) {
        if let Some((index, round)) = &mut self.wanted
            && *index == self.rounds.saturating_sub(1)
        {
            make(round);
            if self.rounds == 0 {
                round.before.append(&mut round.after);
            }
        }
    }

    pub fn copy(&mut self, from: Slice, to: Slice) {
        self.copies(|round| round.copy(from, to));
    }
}

/// A buffer seen as numbered pieces.
#[derive(Clone, Copy)]
pub struct Pieces<'a> {
    whole: Slice,
    count: u32,
    /// Without blocks the pieces are as equal as they can be.
    blocks: Option<&'a Blocks>,
}

impl<'a> Pieces<'a> {
    pub fn even(whole: Slice, count: u32) -> Self {
        Self { whole, count, blocks: None }
    }

    pub fn of(area: Area, blocks: &'a Blocks, count: u32) -> Self {
        Self { whole: Slice::whole(area, blocks.start(count)), count, blocks: Some(blocks) }
    }

    /// The same pieces of another buffer that is as long.
    pub fn over(self, whole: Slice) -> Self {
        Self { whole, ..self }
    }

    pub fn whole(self) -> Slice {
        self.whole
    }

    pub fn one(self, index: u32) -> Slice {
        self.span(index..index + 1)
    }

    pub fn span(self, pieces: Range<u32>) -> Slice {
        self.whole.between(self.start(pieces.start), self.start(pieces.end))
    }

    /// `count` pieces from `first` on, going round from the last to piece 0.
    pub fn wrapping(self, first: u32, count: u32) -> [Slice; 2] {
        let end = first + count;
        [self.span(first..end.min(self.count)), self.span(0..end.saturating_sub(self.count))]
    }

    /// Everything before and after these pieces.
    pub fn outside(self, pieces: Range<u32>) -> [Slice; 2] {
        [self.span(0..pieces.start), self.span(pieces.end..self.count)]
    }

    fn start(self, index: u32) -> u64 {
        if let Some(blocks) = self.blocks {
            return blocks.start(index);
        }
        let (index, count) = (u64::from(index), u64::from(self.count));
        index * (self.whole.length / count) + index.min(self.whole.length % count)
    }
}
