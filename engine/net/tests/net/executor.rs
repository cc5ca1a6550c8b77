//! Runs schedules on symbols, with sends that complete only when their receive is posted.

use std::collections::BTreeSet;

use ranklab_net::collective::{Area, Local, Peer, Round, Schedule, Slice, Transfer};

/// One unit of data: which ranks' inputs, at which offsets, it was combined from.
#[derive(Clone, Debug, PartialEq)]
pub struct Cell {
    pub terms: Vec<(usize, u64)>,
    /// The terms with their brackets, which decide a floating-point result.
    pub formula: String,
}

pub struct Rank {
    pub output: Vec<Option<Cell>>,
    /// The ranks whose start this one has learnt of.
    pub heard: BTreeSet<usize>,
    input: Vec<Option<Cell>>,
    scratch: Vec<Option<Cell>>,
    schedule: Schedule,
    next: u32,
    round: Round,
    done: bool,
}

/// Each rank is a schedule with the lengths of its input and output. The first `split` ranks are one
/// group and the rest the other.
pub fn execute(ranks: Vec<(Schedule, u64, u64)>, split: usize) -> Vec<Rank> {
    let mut ranks: Vec<_> = ranks.into_iter().enumerate().map(Rank::new).collect();
    let index_of = |own: usize, peer| match peer {
        Peer::Local(rank) => rank as usize + if own < split { 0 } else { split },
        Peer::Remote(rank) => rank as usize + if own < split { split } else { 0 },
    };
    loop {
        let mut moved = false;
        for from in 0..ranks.len() {
            moved |= ranks[from].advance();
            for send in std::mem::take(&mut ranks[from].round.sends) {
                let to = index_of(from, send.peer);
                let fits = |receive: &Transfer| index_of(to, receive.peer) == from && receive.tag == send.tag;
                let Some(posted) = ranks[to].round.receives.iter().position(fits) else {
                    ranks[from].round.sends.push(send);
                    continue;
                };
                if split == ranks.len() {
                    assert_eq!(ranks[from].next, ranks[to].next, "both ends are in the same round");
                }
                let receive = ranks[to].round.receives.remove(posted);
                assert_eq!(send.length(), receive.length());
                let cells: Vec<_> = send.parts.iter().flat_map(|part| ranks[from].read(*part)).collect();
                let mut cells = cells.into_iter();
                receive.parts.iter().for_each(|part| ranks[to].write(*part, &mut cells));
                let heard = ranks[from].heard.clone();
                ranks[to].heard.extend(heard);
                moved = true;
            }
        }
        if !moved {
            assert!(ranks.iter().all(|rank| rank.done), "deadlock");
            return ranks;
        }
    }
}

impl Rank {
    fn new((index, (schedule, input, output)): (usize, (Schedule, u64, u64))) -> Self {
        let cell = |offset| Some(Cell { terms: vec![(index, offset)], formula: index.to_string() });
        Self {
            input: (0..input).map(cell).collect(),
            output: vec![None; output as usize],
            scratch: vec![None; schedule.scratch_length() as usize],
            heard: [index].into(),
            schedule,
            next: 0,
            round: Round::default(),
            done: false,
        }
    }

    fn advance(&mut self) -> bool {
        if self.done || !self.round.sends.is_empty() || !self.round.receives.is_empty() {
            return false;
        }
        self.round.after.clone().into_iter().for_each(|local| self.apply(local));
        self.done = !self.schedule.round(self.next, &mut self.round);
        self.next += 1;
        self.round.before.clone().into_iter().for_each(|local| self.apply(local));
        let parts = |transfers: &[Transfer]| transfers.iter().flat_map(|each| each.parts.clone()).collect();
        let (written, read): (Vec<_>, Vec<_>) = (parts(&self.round.receives), parts(&self.round.sends));
        for (index, part) in written.iter().enumerate() {
            assert!(!written[..index].iter().chain(&read).any(|other| overlap(*part, *other)));
        }
        true
    }

    fn apply(&mut self, local: Local) {
        let (Local::Copy { from, to } | Local::Combine { left: from, right: to }) = local;
        assert!(from.length == to.length && !overlap(from, to));
        let mut cells = self.read(from);
        if matches!(local, Local::Combine { .. }) {
            for (left, right) in cells.iter_mut().zip(self.read(to)) {
                left.terms.extend(right.terms);
                left.formula = format!("({} {})", left.formula, right.formula);
            }
        }
        self.write(to, &mut cells.into_iter());
    }

    fn read(&mut self, slice: Slice) -> Vec<Cell> {
        self.cells(slice).iter().map(|cell| cell.clone().expect("only what was written is read")).collect()
    }

    fn write(&mut self, slice: Slice, cells: &mut impl Iterator<Item = Cell>) {
        assert_ne!(slice.area, Area::Input);
        self.cells(slice).fill_with(|| cells.next());
    }

    fn cells(&mut self, slice: Slice) -> &mut [Option<Cell>] {
        assert_ne!(slice.length, 0);
        let area = match slice.area {
            Area::Input => &mut self.input,
            Area::Output => &mut self.output,
            Area::Scratch => &mut self.scratch,
        };
        &mut area[slice.start as usize..][..slice.length as usize]
    }
}

fn overlap(a: Slice, b: Slice) -> bool {
    a.area == b.area && a.start < b.start + b.length && b.start < a.start + a.length
}
