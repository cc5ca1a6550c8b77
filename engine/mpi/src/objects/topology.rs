//! The shape that a communicator's ranks have been given: a grid or a graph.

pub enum Topology {
    Grid(Grid),
    /// Every rank's neighbours.
    Graph(Vec<Vec<u32>>),
    /// This rank's edges.
    Distributed(Edges),
}

/// Ranks are numbered with the last dimension running fastest.
pub struct Grid {
    pub sides: Vec<u32>,
    pub periodic: Vec<bool>,
}

#[derive(Clone, Default)]
pub struct Edges {
    pub sources: Vec<Edge>,
    pub destinations: Vec<Edge>,
    pub weighted: bool,
}

#[derive(Clone, Copy)]
pub struct Edge {
    pub peer: u32,
    pub weight: i32,
}

impl Topology {
    /// A rank's sources and destinations, in the order of a neighbour collective's blocks.
    pub fn neighbours(&self, rank: u32) -> [Vec<Option<u32>>; 2] {
        let both_ways = |ranks: Vec<_>| [ranks.clone(), ranks];
        match self {
            Self::Grid(grid) => {
                let here = coordinates(&grid.sides, rank);
                let dimensions = 0..grid.sides.len();
                both_ways(
                    dimensions
                        .flat_map(|dimension| [-1, 1].map(|by| grid.step(rank, &here, dimension, by)))
                        .collect(),
                )
            }
            Self::Graph(lists) => both_ways(lists[rank as usize].iter().copied().map(Some).collect()),
            Self::Distributed(edges) => [&edges.sources, &edges.destinations]
                .map(|edges| edges.iter().map(|edge| Some(edge.peer)).collect()),
        }
    }
}

impl Grid {
    /// The coordinate wrapped round, or `None` if it lies past an edge.
    pub fn wrap(&self, dimension: usize, coordinate: i64) -> Option<u32> {
        let side = i64::from(self.sides[dimension]);
        (self.periodic[dimension] || (0..side).contains(&coordinate))
            .then(|| coordinate.rem_euclid(side) as u32)
    }

    /// The rank that lies `by` places on from `rank`, whose coordinates are `here`.
    pub fn step(&self, rank: u32, here: &[u32], dimension: usize, by: i64) -> Option<u32> {
        let there = self.wrap(dimension, i64::from(here[dimension]) + by)?;
        if there == here[dimension] {
            return Some(rank);
        }
        let stride: u32 = self.sides[dimension + 1..].iter().product();
        Some(rank - here[dimension] * stride + there * stride)
    }
}

pub fn coordinates(sides: &[u32], mut rank: u32) -> Vec<u32> {
    let mut coordinates = vec![0; sides.len()];
    for (coordinate, side) in coordinates.iter_mut().zip(sides).rev() {
        (rank, *coordinate) = (rank / side, rank % side);
    }
    coordinates
}

/// `count` factors of `cells` in descending order. As with MPICH, the largest and the smallest are as close
/// as they can be, and then the smallest is as large. There are none if `count` is 0 and `cells` is not 1.
pub fn balanced_sides(cells: u32, count: usize) -> Option<Vec<u32>> {
    let Some(others) = count.min(u32::BITS as usize).checked_sub(1) else {
        return (cells == 1).then(Vec::new);
    };
    let small = (1..=cells.isqrt()).filter(|divisor| cells.is_multiple_of(*divisor));
    let mut divisors: Vec<u32> = small.flat_map(|divisor| [divisor, cells / divisor]).collect();
    divisors.sort_unstable();
    divisors.dedup();
    let candidates = divisors.iter().enumerate().rev().filter_map(|(index, &smallest)| {
        let mut sides = vec![smallest];
        sides.extend(factors(cells / smallest, others as u32, &divisors[index..])?);
        Some(sides)
    });
    let mut sides = candidates.min_by_key(|sides| sides[sides.len() - 1] - sides[0])?;
    sides.reverse();
    sides.resize(count, 1);
    Some(sides)
}

/// `count` of the ascending `allowed` factors, ascending, with the largest as small as it can be.
fn factors(cells: u32, count: u32, allowed: &[u32]) -> Option<Vec<u32>> {
    if count == 0 || allowed.first()?.saturating_pow(count) > cells {
        return (count == 0 && cells == 1).then(Vec::new);
    }
    let allowed: Vec<u32> = allowed.iter().copied().filter(|factor| cells.is_multiple_of(*factor)).collect();
    // Giving up at once on a prime that no factor holds keeps the search short.
    let left_over = allowed.iter().fold(cells, |mut rest, factor| {
        while gcd(rest, *factor) > 1 {
            rest /= gcd(rest, *factor);
        }
        rest
    });
    let mut candidates = allowed
        .iter()
        .enumerate()
        .filter(|(_, largest)| left_over == 1 && largest.saturating_pow(count) >= cells);
    candidates.find_map(|(index, largest)| {
        let mut rest = factors(cells / largest, count - 1, &allowed[..=index])?;
        rest.push(*largest);
        Some(rest)
    })
}

fn gcd(a: u32, b: u32) -> u32 {
    if b == 0 { a } else { gcd(b, a % b) }
}
