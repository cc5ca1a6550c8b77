//! Every schedule delivers what the MPI standard defines.

use std::ops::Range;

use proptest::prelude::Rng;
use proptest::test_runner::{RngAlgorithm, TestRng};
use ranklab_net::collective::Collective::{self, *};
use ranklab_net::collective::{Blocks, Root, Schedule, Shape};
use ranklab_net::machine;
use ranklab_trace::Machine;

use crate::executor::{Rank, execute};

/// One call on all ranks. With `split` below the number of ranks, it is on an intercommunicator.
#[derive(Debug)]
struct Call {
    collective: Collective,
    ranks: usize,
    split: usize,
    root: usize,
    commutative: bool,
    count: u64,
    /// For the forms with varying counts, by sender and receiver.
    counts: Vec<Vec<u64>>,
}

impl Call {
    fn random(collective: Collective, ranks: usize, split: usize, random: &mut TestRng) -> Self {
        let mut below = |end: usize| u64::from(random.next_u32()) % end as u64;
        let most = if matches!(collective, Bcast | Reduce | Allreduce) { 2 * ranks + 3 } else { 4 };
        let (root, commutative, count) = (below(ranks) as usize, below(2) == 0, below(most));
        let counts = (0..ranks).map(|_| (0..ranks).map(|_| below(4)).collect()).collect();
        Self { collective, ranks, split, root, commutative, count, counts }
    }

    fn group(&self, rank: usize) -> Range<usize> {
        if rank < self.split { 0..self.split } else { self.split..self.ranks }
    }

    fn partners(&self, rank: usize) -> Range<usize> {
        if self.split == self.ranks || rank >= self.split { 0..self.split } else { self.split..self.ranks }
    }

    fn length(&self, from: usize, to: usize) -> u64 {
        match self.collective {
            Barrier => 0,
            Allgatherv => self.counts[from][0],
            Gatherv | Scatterv | Alltoallv => self.counts[from][to],
            _ => self.count,
        }
    }

    /// A reduce-scatter's shares, which have the same sum in both groups.
    fn shares(&self, rank: usize) -> Vec<u64> {
        let mut shares = vec![0; self.group(rank).len()];
        for (index, count) in self.counts[0].iter().enumerate() {
            shares[index % self.group(rank).len()] += count;
        }
        shares
    }

    fn sent(&self, rank: usize) -> Vec<u64> {
        let to_each = || self.partners(rank).map(|to| self.length(rank, to)).collect();
        let is_idle = !self.partners(rank).contains(&self.root);
        match self.collective {
            Bcast | Scatter | Scatterv if rank != self.root => vec![],
            Gather | Gatherv | Reduce if is_idle => vec![],
            Scatter | Scatterv | Alltoall | Alltoallv => to_each(),
            ReduceScatter => vec![self.shares(rank).iter().sum()],
            _ => vec![self.length(rank, self.root)],
        }
    }

    /// For each unit of this rank's output, the ranks and offsets that it is made of.
    fn expected(&self, rank: usize) -> Vec<Vec<(usize, u64)>> {
        let position = rank - self.group(rank).start;
        let block =
            |from: usize, start: u64| (0..self.length(from, rank)).map(move |at| vec![(from, start + at)]);
        let own_block = |from: usize| block(from, self.sent(from)[..position].iter().sum());
        let reduced = |ranks: Range<usize>, offsets: Range<u64>| {
            offsets.map(|at| ranks.clone().map(|from| (from, at)).collect()).collect()
        };
        let partners = self.partners(rank);
        match self.collective {
            Barrier => vec![],
            Bcast if rank == self.root => vec![],
            Bcast | Scatter | Scatterv if !partners.contains(&self.root) => vec![],
            Gather | Gatherv | Reduce if rank != self.root => vec![],
            Exscan if rank == 0 => vec![],
            Bcast => block(self.root, 0).collect(),
            Scatter | Scatterv => own_block(self.root).collect(),
            Gather | Gatherv | Allgather | Allgatherv => partners.flat_map(|from| block(from, 0)).collect(),
            Alltoall | Alltoallv => partners.flat_map(own_block).collect(),
            Reduce | Allreduce => reduced(partners, 0..self.count),
            Scan => reduced(0..rank + 1, 0..self.count),
            Exscan => reduced(0..rank, 0..self.count),
            ReduceScatter => {
                let start = self.shares(rank)[..position].iter().sum();
                reduced(partners, start..start + self.shares(rank)[position])
            }
        }
    }

    fn shape(&self, rank: usize) -> Shape {
        let received = || Blocks::each(self.partners(rank).map(|from| self.length(from, rank)));
        let (sent, nothing) = (Blocks::each(self.sent(rank)), Blocks::Equal(0));
        let (send, receive) = match self.collective {
            Gatherv if rank != self.root => (Blocks::Equal(self.length(rank, self.root)), nothing),
            Gather if rank != self.root => (Blocks::Equal(self.count), nothing),
            Gatherv => (Blocks::Equal(self.length(rank, rank)), received()),
            Allgatherv | Alltoallv => (sent, received()),
            Scatter | Scatterv => (sent, Blocks::Equal(self.length(self.root, rank))),
            ReduceScatter => (sent, Blocks::each(self.shares(rank))),
            _ => (Blocks::Equal(self.length(0, 0)), Blocks::Equal(self.length(0, 0))),
        };
        Shape {
            collective: self.collective,
            rank: (rank - self.group(rank).start) as u32,
            size: self.group(rank).len() as u32,
            root: self.root as u32,
            send,
            receive,
            unit_bytes: 1,
            commutative: self.commutative,
            user_operation: false,
        }
    }

    fn check(&self, schedule: impl Fn(usize) -> Schedule) {
        let start = |rank| (schedule(rank), self.sent(rank).iter().sum(), self.expected(rank).len() as u64);
        let ranks = execute((0..self.ranks).map(start).collect(), self.split);
        for (index, rank) in ranks.iter().enumerate() {
            let mut terms = terms(rank);
            if self.commutative {
                terms.iter_mut().for_each(|terms| terms.sort());
            }
            assert_eq!(
                terms,
                self.expected(index),
                "rank {index}, {:?}, {self:?}",
                schedule(index).algorithm()
            );
            match self.collective {
                Barrier => assert!(self.partners(index).all(|other| rank.heard.contains(&other))),
                Allreduce => assert_eq!(rank.output, ranks[self.group(index).start].output),
                _ => {}
            }
        }
    }
}

fn terms(rank: &Rank) -> Vec<Vec<(usize, u64)>> {
    rank.output.iter().map(|cell| cell.clone().map(|cell| cell.terms).unwrap_or_default()).collect()
}

fn seeded() -> TestRng {
    TestRng::from_seed(RngAlgorithm::XorShift, &[7; 16])
}

#[test]
fn every_algorithm_delivers_the_right_terms_in_the_right_order() {
    let mut random = seeded();
    for collective in Collective::ALL {
        for algorithm in collective.algorithms() {
            let mut machine = Machine::default();
            machine::set(&mut machine, collective.name(), algorithm.name()).unwrap();
            let mut used = 0;
            for ranks in (1..=20).flat_map(|ranks| [ranks; 6]).chain([32, 33, 67]) {
                let call = Call::random(collective, ranks, ranks, &mut random);
                call.check(|rank| Schedule::new(call.shape(rank), &machine));
                used += u32::from(Schedule::new(call.shape(0), &machine).algorithm() == *algorithm);
            }
            assert!(used >= 30, "{collective:?} used {algorithm:?} only {used} times");
        }
    }
}

#[test]
fn groups_of_an_intercommunicator_get_each_others_data() {
    let mut random = seeded();
    for collective in Collective::ALL.into_iter().filter(|collective| !matches!(collective, Scan | Exscan)) {
        for (left, right) in (1..=6).flat_map(|left| (1..=6).flat_map(move |right| [(left, right); 3])) {
            let call = Call::random(collective, left + right, left, &mut random);
            call.check(|rank| {
                let remote = call.partners(rank);
                let root = match call.root {
                    root if root == rank => Root::Here,
                    root if remote.contains(&root) => Root::Remote((root - remote.start) as u32),
                    _ => Root::Peer,
                };
                Schedule::across(call.shape(rank), remote.len() as u32, root)
            });
        }
    }
}

/// For each rank, the one term of each unit of its output.
fn among_neighbours(
    lists: &[&[Option<u32>]],
    same_block: bool,
    cartesian: bool,
) -> Vec<Vec<Option<(usize, u64)>>> {
    let start = |list: &&[Option<u32>]| {
        let (one, list) = (Blocks::Equal(1), list.to_vec());
        let length = list.len() as u64;
        (Schedule::neighbours(list.clone(), list, one.clone(), one, same_block, cartesian), length, length)
    };
    let ranks = execute(lists.iter().map(start).collect(), lists.len());
    ranks.iter().map(|rank| terms(rank).iter().map(|terms| terms.first().copied()).collect()).collect()
}

#[test]
fn on_a_ring_of_two_what_is_sent_upwards_arrives_from_below() {
    let twice: [&[_]; 2] = [&[Some(1), Some(1)], &[Some(0), Some(0)]];
    assert_eq!(among_neighbours(&twice, false, true)[0], [Some((1, 1)), Some((1, 0))]);
    assert_eq!(among_neighbours(&twice, false, false)[0], [Some((1, 0)), Some((1, 1))]);
}

#[test]
fn an_absent_neighbour_leaves_its_block_alone() {
    let line: [&[_]; 2] = [&[None, Some(1)], &[Some(0), None]];
    assert_eq!(among_neighbours(&line, true, true), [[None, Some((1, 0))], [Some((0, 0)), None]]);
}
