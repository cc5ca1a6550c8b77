//! Four stages that are wide-sense nonblocking for multicast: only the second and the last stage, and
//! optionally the third, copy a signal. The rule and its condition are rebuilt from published properties.

use ranklab_trace::Text;

use super::{Busy, Connection, Refusal, Request, check_sizes, groupings};

/// Tries at finding a blocking case, and the most ports for which it is tried.
const TRIES: u64 = 300;
const MOST_PORTS_SEARCHED: u32 = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FourStageSizes {
    pub n: u32,
    pub r: u32,
    /// Switches of the second stage, and of the third.
    pub m1: u32,
    pub m2: u32,
    /// How many connections an output can be in at once.
    pub fold: u32,
    pub third_stage_copies: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FourStage {
    sizes: FourStageSizes,
    connections: Vec<Connection>,
}

impl FourStageSizes {
    /// With this `m2` no request is ever blocked. It suffices, and is not always needed. `None` if `m1` is
    /// below `n`, when no `m2` is enough.
    pub fn sufficient_m2(self) -> Option<u32> {
        let reachable = self.m1.checked_sub(self.n)? + 1;
        let own_branches = if self.third_stage_copies { 1 } else { self.r };
        let outlets = self.fold * self.n;
        Some((outlets * self.r - own_branches) / reachable + outlets + own_branches - 1)
    }

    pub fn crosspoints(self) -> u64 {
        let [n, r, m1, m2, fold] = [self.n, self.r, self.m1, self.m2, self.fold].map(u64::from);
        n * r * (m1 + fold * m2) + 2 * r * m1 * m2
    }

    /// The nonblocking network with the fewest crosspoints. `None` if there are no ports.
    pub fn cheapest(ports: u32, fold: u32, third_stage_copies: bool) -> Option<Self> {
        let mut best: Option<Self> = None;
        let improves = |sizes: Self, best: Option<Self>| {
            best.is_none_or(|best| sizes.crosspoints() < best.crosspoints())
        };
        for (n, r) in groupings(ports) {
            // Each further switch costs more than `ports` crosspoints, which soon outweighs what it saves.
            let most = 4 * (n + fold * r.min(ports.isqrt()));
            let with = |m1| {
                let sizes = Self { n, r, m1, m2: 0, fold, third_stage_copies };
                Self { m2: sizes.sufficient_m2().expect("m1 is at least n"), ..sizes }
            };
            let fewest_m2 = with(most).m2;
            for sizes in (n..=most).map(with) {
                if !improves(Self { m2: fewest_m2, ..sizes }, best) {
                    break;
                }
                best = if improves(sizes, best) { Some(sizes) } else { best };
            }
        }
        best
    }
}

impl FourStage {
    pub fn new(sizes: FourStageSizes) -> Result<Self, Text> {
        check_sizes(&[sizes.n, sizes.r, sizes.m1, sizes.m2, sizes.fold])
            .and(Ok(Self { sizes, connections: Vec::new() }))
    }

    /// Requests of which the last is blocked, and none could be left out. It is always the same for the same
    /// sizes. `None` does not prove that there is no such case.
    pub fn blocking_case(sizes: FourStageSizes) -> Option<Vec<Request>> {
        let empty = Self::new(sizes).ok().filter(|_| sizes.n * sizes.r <= MOST_PORTS_SEARCHED)?;
        let is_blocking = |script: &[Request]| {
            let mut network = empty.clone();
            let outcomes: Vec<_> = script.iter().map(|request| network.connect(request)).collect();
            matches!(outcomes[..], [.., Err(Refusal::Blocked(_))])
                && outcomes.iter().flatten().count() == script.len() - 1
        };
        let mut script = (0..TRIES).find_map(|seed| empty.clone().fill_until_blocked(seed))?;
        let without = |script: &[Request], index: usize| [&script[..index], &script[index + 1..]].concat();
        while let Some(shorter) =
            (0..script.len() - 1).map(|index| without(&script, index)).find(|shorter| is_blocking(shorter))
        {
            script = shorter;
        }
        Some(script)
    }

    pub fn sizes(&self) -> FourStageSizes {
        self.sizes
    }

    pub fn connections(&self) -> &[Connection] {
        &self.connections
    }

    /// Takes the reachable switch of the second stage with the fewest busy links out, and then for each
    /// output switch the first switch of the third stage that will do.
    pub fn connect(&mut self, request: &Request) -> Result<(), Refusal> {
        let FourStageSizes { n, r, m2, fold, third_stage_copies, .. } = self.sizes;
        let targets = request.targets((n, r, fold), &self.connections)?;
        let (busy, start) = (Busy::of(&self.connections), request.input / n);
        let second = self.least_busy(&busy, start);
        let mut paths: Vec<Vec<u32>> = Vec::new();
        for target in targets {
            let second = second.ok_or(Refusal::Blocked(target))?;
            let will_do = |third: &u32| {
                busy.is_free(1, second, *third)
                    && busy.is_free(2, *third, target)
                    && (third_stage_copies || paths.iter().all(|path| path[2] != *third))
            };
            let third = (0..m2).find(will_do).ok_or(Refusal::Blocked(target))?;
            paths.push(vec![start, second, third, target]);
        }
        self.connections.push(Connection { request: request.clone(), paths });
        Ok(())
    }

    pub fn disconnect(&mut self, input: u32) {
        self.connections.retain(|connection| connection.request.input != input);
    }

    /// The switch of the second stage that a request from this input switch would take now.
    pub fn second_for(&self, start: u32) -> Option<u32> {
        self.least_busy(&Busy::of(&self.connections), start)
    }

    fn least_busy(&self, busy: &Busy, start: u32) -> Option<u32> {
        let reachable = (0..self.sizes.m1).filter(|second| busy.is_free(0, start, *second));
        reachable.min_by_key(|second| busy.leaving(1, *second))
    }

    fn fill_until_blocked(mut self, seed: u64) -> Option<Vec<Request>> {
        let mut random = fastrand::Rng::with_seed(seed);
        let ports = self.sizes.n * self.sizes.r;
        for _ in 0..8 * ports {
            let (input, fan_out) = (random.u32(..ports), random.u32(1..=self.sizes.r));
            let request = Request::new(input, (0..fan_out).map(|_| random.u32(..ports)));
            if let Err(Refusal::Blocked(_)) = self.connect(&request) {
                return Some(
                    self.connections
                        .into_iter()
                        .map(|connection| connection.request)
                        .chain([request])
                        .collect(),
                );
            }
        }
        None
    }
}
