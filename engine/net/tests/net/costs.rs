//! Schedules cost what the textbook formulas say, and are chosen as MPICH chooses them.

use ranklab_net::collective::Algorithm::{self, *};
use ranklab_net::collective::Collective::{self, *};
use ranklab_net::collective::{Blocks, Local, Round, Schedule, Shape};
use ranklab_net::machine;
use ranklab_trace::Machine;

fn shape(collective: Collective, rank: u32, size: u32, block: u64) -> Shape {
    let (send, receive) = (Blocks::Equal(block), Blocks::Equal(block));
    Shape {
        collective,
        rank,
        size,
        root: 0,
        send,
        receive,
        unit_bytes: 1,
        commutative: true,
        user_operation: false,
    }
}

fn using(collective: Collective, algorithm: Algorithm) -> Machine {
    let mut machine = Machine::default();
    machine::set(&mut machine, collective.name(), algorithm.name()).unwrap();
    machine
}

/// The factors of α, β and γ: over the rounds, the most messages, units sent and units combined by a rank.
fn cost(collective: Collective, algorithm: Algorithm, size: u32, block: u64) -> [u64; 3] {
    let machine = using(collective, algorithm);
    let mut most = Vec::new();
    let mut round = Round::default();
    for rank in 0..size {
        let schedule = Schedule::new(shape(collective, rank, size, block), &machine);
        most.resize(schedule.rounds() as usize, [0; 3]);
        for (index, most) in (0..).zip(&mut most) {
            assert!(schedule.round(index, &mut round));
            let combined = round.after.iter().map(|local| match local {
                Local::Combine { right, .. } => right.length,
                Local::Copy { .. } => 0,
            });
            let own = [
                round.sends.len() as u64,
                round.sends.iter().map(|send| send.length()).sum(),
                combined.sum(),
            ];
            *most = [0, 1, 2].map(|factor| own[factor].max(most[factor]));
        }
    }
    [0, 1, 2].map(|factor| most.iter().map(|round| round[factor]).sum())
}

#[test]
fn costs_follow_the_formulas() {
    for lg in 1..=6 {
        let p = 1u64 << lg;
        let n = 24 * p;
        let most_of_n = n - n / p;
        let table = [
            (Barrier, Dissemination, 0, [lg, 0, 0]),
            (Bcast, Binomial, n, [lg, lg * n, 0]),
            (Bcast, ScatterDoubling, n, [2 * lg, 2 * most_of_n, 0]),
            (Bcast, ScatterRing, n, [lg + p - 1, 2 * most_of_n, 0]),
            (Bcast, Linear, n, [p - 1, (p - 1) * n, 0]),
            (Reduce, Binomial, n, [lg, lg * n, lg * n]),
            (Reduce, HalvingGather, n, [2 * lg, 2 * most_of_n, most_of_n]),
            (Allreduce, RecursiveDoubling, n, [lg, lg * n, lg * n]),
            (Allreduce, HalvingAllgather, n, [2 * lg, 2 * most_of_n, most_of_n]),
            (Allreduce, Ring, n, [2 * (p - 1), 2 * most_of_n, most_of_n]),
            (Gather, Binomial, n / p, [lg, most_of_n, 0]),
            (Scatter, Binomial, n / p, [lg, most_of_n, 0]),
            (Allgather, RecursiveDoubling, n / p, [lg, most_of_n, 0]),
            (Allgather, Bruck, n / p, [lg, most_of_n, 0]),
            (Allgather, Ring, n / p, [p - 1, most_of_n, 0]),
            (Alltoall, Bruck, n / p, [lg, lg * n / 2, 0]),
            (Alltoall, Batched, n / p, [p - 1, most_of_n, 0]),
            (Alltoall, Pairwise, n / p, [p - 1, most_of_n, 0]),
            (ReduceScatter, RecursiveHalving, n / p, [lg, most_of_n, most_of_n]),
            (ReduceScatter, Pairwise, n / p, [p - 1, most_of_n, most_of_n]),
            (ReduceScatter, RecursiveDoubling, n / p, [lg, lg * n - most_of_n, lg * n - most_of_n]),
            // The last rank updates both its prefix and its total in every round but the last.
            (Scan, RecursiveDoubling, n, [lg, lg * n, (2 * lg - 1) * n]),
        ];
        for (collective, algorithm, block, expected) in table {
            assert_eq!(
                cost(collective, algorithm, p as u32, block),
                expected,
                "{collective:?} {algorithm:?} {p}"
            );
        }
    }
}

#[test]
fn the_choice_changes_at_mpichs_thresholds() {
    // The longest block for the first algorithm; one byte more takes the second.
    let table = [
        (Bcast, 8, 12_288, Binomial, ScatterDoubling),
        (Bcast, 9, 12_288, Binomial, ScatterRing),
        (Bcast, 8, 524_288, ScatterDoubling, ScatterRing),
        (Bcast, 7, 1 << 30, Binomial, Binomial),
        (Reduce, 6, 2048, Binomial, HalvingGather),
        (Allreduce, 6, 2048, RecursiveDoubling, HalvingAllgather),
        (Allreduce, 5000, 4095, RecursiveDoubling, HalvingAllgather),
        (Allgather, 8, 65_535, RecursiveDoubling, Ring),
        (Allgather, 10, 8191, Bruck, Ring),
        (Alltoall, 8, 256, Bruck, Batched),
        (Alltoall, 7, 256, Batched, Batched),
        (Alltoall, 8, 32_768, Batched, Pairwise),
        (ReduceScatter, 8, 65_535, RecursiveHalving, Pairwise),
    ];
    for (collective, size, block, short, long) in table {
        let choice =
            |block| Schedule::new(shape(collective, 1, size, block), &Machine::default()).algorithm();
        assert_eq!([choice(block), choice(block + 1)], [short, long], "{collective:?} on {size}");
    }
    let by_user = Shape { user_operation: true, ..shape(Allreduce, 0, 8, 1 << 20) };
    assert_eq!(Schedule::new(by_user, &Machine::default()).algorithm(), RecursiveDoubling);
}

#[test]
fn a_named_algorithm_gives_way_where_it_cannot_work() {
    let machine = using(Allgather, RecursiveDoubling);
    assert_eq!(Schedule::new(shape(Allgather, 0, 6, 4), &machine).algorithm(), Bruck);
    let ordered = Shape { commutative: false, ..shape(Allreduce, 0, 6, 4) };
    assert_eq!(Schedule::new(ordered, &using(Allreduce, Ring)).algorithm(), RecursiveDoubling);
}

#[test]
fn a_rank_among_65536_needs_16_rounds_and_one_spare_vector() {
    assert_eq!(cost(Allreduce, RecursiveDoubling, 65_536, 8), [16, 128, 128]);
    assert_eq!(Schedule::new(shape(Allreduce, 65_535, 65_536, 8), &Machine::default()).scratch_length(), 8);
}
