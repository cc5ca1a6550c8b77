//! The butterfly of the reductions, in which seats that differ in one bit exchange data.
//!
//! The number of seats is a power of two. With more ranks than seats, the first ranks share seats in
//! pairs: one hands its data to the other and sits out. Seats are in rank order, and the lower seat's data
//! is always the left operand, so both ends of an exchange compute the same bits.

use std::ops::Range;

use super::plan::Plan;
use super::{Round, Shape, Slice};

#[derive(Clone, Copy)]
pub struct Butterfly {
    pub levels: u32,
    pub seat: u32,
    rank: u32,
    shared_seats: u32,
    /// A rank that must not sit out.
    favoured: Option<u32>,
}

impl Butterfly {
    pub fn new(shape: &Shape, favoured: Option<u32>) -> Self {
        let levels = shape.size.ilog2();
        let shared_seats = shape.size - (1 << levels);
        let butterfly = Self { levels, seat: 0, rank: shape.rank, shared_seats, favoured };
        Self { seat: butterfly.seat_of(shape.rank), ..butterfly }
    }

    pub fn seats(self) -> u32 {
        1 << self.levels
    }

    pub fn seat_of(self, rank: u32) -> u32 {
        if rank < 2 * self.shared_seats { rank / 2 } else { rank - self.shared_seats }
    }

    /// The ranks of the 2^`level` seats that agree with `seat` in all higher bits.
    pub fn ranks_around(self, seat: u32, level: u32) -> Range<u32> {
        let first = seat >> level << level;
        self.first_rank_at(first)..self.first_rank_at(first + (1 << level))
    }

    /// The seat across `level`, and the rank that sits there.
    pub fn partner(self, level: u32) -> (u32, u32) {
        let seat = self.seat ^ (1 << level);
        (seat, self.rank_at(seat))
    }

    /// The round in which each pair reduces its `held` to one.
    pub fn pair_up(self, plan: &mut Plan, held: Slice, arrived: Slice) {
        self.with_seat_mate(plan, |round, mate| {
            if self.is_seated() {
                round.receive(mate, [arrived]);
                round.merge(held, arrived, mate < self.rank);
            } else {
                round.send(mate, [held]);
            }
        });
    }

    /// The round in which those who sat out get their result.
    pub fn hand_back(self, plan: &mut Plan, result_for: impl FnOnce(u32) -> Slice, output: Slice) {
        self.with_seat_mate(plan, |round, mate| {
            if self.is_seated() {
                round.send(mate, [result_for(mate)]);
            } else {
                round.receive(mate, [output]);
            }
        });
    }

    /// A round for each level, lowest first, which `make` fills if this rank has a seat.
    pub fn nearest_first(self, plan: &mut Plan, make: impl FnOnce(&mut Round, u32)) {
        plan.steps(self.levels, |round, level| {
            if self.is_seated() {
                make(round, level);
            }
        });
    }

    pub fn farthest_first(self, plan: &mut Plan, make: impl FnOnce(&mut Round, u32)) {
        self.nearest_first(plan, |round, step| make(round, self.levels - 1 - step));
    }

    pub fn is_seated(self) -> bool {
        self.rank_at(self.seat) == self.rank
    }

    fn with_seat_mate(self, plan: &mut Plan, make: impl FnOnce(&mut Round, u32)) {
        plan.steps(u32::from(self.shared_seats > 0), |round, _| {
            if self.seat < self.shared_seats {
                make(round, self.rank ^ 1);
            }
        });
    }

    fn first_rank_at(self, seat: u32) -> u32 {
        seat + seat.min(self.shared_seats)
    }

    fn rank_at(self, seat: u32) -> u32 {
        let favoured = self.favoured.filter(|rank| self.seat_of(*rank) == seat);
        favoured.unwrap_or(self.first_rank_at(seat + 1) - 1)
    }
}
