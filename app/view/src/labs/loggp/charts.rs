//! The formulas as curves, and the points where one algorithm overtakes another.

use std::cell::RefCell;
use std::collections::BTreeMap;

use ranklab_analysis::model::{Case, Model, Overtaking, Problem, overtakings};
use ranklab_catalogue::format_size;
use ranklab_net::collective::Collective;
use ranklab_trace::{SECOND, Text, Value, text};

use super::{Race, is_collective};
use crate::chart::{Axis, Chart, Mark, Series, Unit};

const LONGEST: u64 = 4 << 20;
const MOST_RANKS: u32 = 1024;
const MOST_LISTED: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Plot {
    TimeBySize,
    BandwidthBySize,
    TimeByRanks,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Plotted {
    pub chart: Chart,
    /// Those in which the lead changes, or that concern the chosen algorithm.
    pub overtakings: Vec<Overtaking>,
    /// The same in words.
    pub remarks: Vec<Text>,
}

impl Plot {
    pub const ALL: [Self; 3] = [Self::TimeBySize, Self::BandwidthBySize, Self::TimeByRanks];

    pub fn key(self) -> &'static str {
        ["size", "bandwidth", "ranks"][self as usize]
    }

    pub fn title(self) -> Text {
        text!("loggp-plot", plot = Value::variant(self.key()))
    }

    pub fn suits(self, case: Case) -> bool {
        match self {
            Self::TimeByRanks => is_collective(case),
            _ => !matches!(case, Case::Collective(Collective::Barrier, _)),
        }
    }

    /// This one, or else the first that the case has.
    pub fn for_case(self, case: Case) -> Self {
        [self].into_iter().chain(Self::ALL).find(|plot| plot.suits(case)).unwrap_or(self)
    }

    fn moved(self, problem: &Problem, to: u64) -> Problem {
        match self {
            Self::TimeByRanks => Problem { ranks: to as u32, ..problem.clone() },
            _ => Problem { bytes: to, ..problem.clone() },
        }
    }

    /// Ranks double. Sizes take two steps to double, and include both sides of S.
    fn points(self, race: &Race) -> Vec<u64> {
        let problem = race.problem();
        if self == Self::TimeByRanks {
            return (1..=problem.ranks.max(MOST_RANKS).next_power_of_two().ilog2())
                .map(|level| 1 << level)
                .collect();
        }
        let longest = problem.bytes.max(LONGEST).next_power_of_two();
        let steps = (0..=longest.ilog2()).flat_map(|level| [1 << level, 3 << level >> 1]);
        let limits = race.problems.iter().map(|problem| problem.link().eager_limit);
        let mut points: Vec<u64> =
            steps.chain(limits.flat_map(|limit| [limit, limit.saturating_add(1)])).collect();
        points.retain(|bytes| (1..=longest).contains(bytes));
        points.sort_unstable();
        points.dedup();
        points
    }
}

impl Plotted {
    pub fn new(race: &Race, plot: Plot) -> Self {
        let (problem, plot) = (race.problem(), plot.for_case(race.problem().case));
        let (points, by_ranks) = (plot.points(race), plot == Plot::TimeByRanks);
        // The curves and the overtakings ask for the same times, and that of a large tree takes a while.
        let known = RefCell::new(BTreeMap::new());
        let time = |who: usize, at: u64| {
            *known.borrow_mut().entry((who, at)).or_insert_with(|| plot.moved(&race.problems[who], at).time())
        };
        let messages = if problem.case == Case::PingPong { 2.0 } else { f64::from(problem.count) };
        let height = |at: u64, time: f64| match plot {
            Plot::BandwidthBySize => messages * at as f64 * SECOND as f64 / time,
            _ => time,
        };
        let x = match plot {
            Plot::TimeByRanks => Axis::log(text!("loggp-axis-ranks"), Unit::Count),
            _ => Axis::log(text!("loggp-axis-size"), Unit::Bytes),
        };
        let y = match plot {
            Plot::BandwidthBySize => Axis::linear(text!("loggp-axis-bandwidth"), Unit::Bandwidth),
            _ => Axis::log(text!("loggp-axis-time"), Unit::Time),
        };
        let mut chart = Chart::new(plot.title(), x, y);
        for (who, rival) in race.problems.iter().enumerate() {
            // LogP's bandwidth grows without end, and would flatten the others.
            if plot == Plot::BandwidthBySize && rival.model == Model::LogP && problem.model != Model::LogP {
                continue;
            }
            let curve = points.iter().map(|at| (*at as f64, height(*at, time(who, *at))));
            let series = Series::line(race.name(who), curve).colour(who as u32);
            chart = chart.with(if who == race.chosen { series.strong() } else { series.dashed() });
        }
        let (here, symbol) = if by_ranks { (problem.ranks.into(), "P") } else { (problem.bytes, "k") };
        chart = chart.marked(Mark::vertical(here as f64, Value::plain(symbol)));

        let rivals = if race.is_of_models() { 0 } else { race.problems.len() };
        let mut overtakings = overtakings(rivals, &points, !by_ranks, &time);
        overtakings.retain(|it| it.takes_the_lead || [it.winner, it.loser].contains(&race.chosen));
        overtakings.sort_by_key(|it| !it.takes_the_lead);
        overtakings.truncate(MOST_LISTED);
        overtakings.sort_by_key(|it| it.at);
        for it in overtakings.iter().filter(|it| it.takes_the_lead) {
            let label = if by_ranks { it.at.to_string() } else { format_size(it.at) };
            chart = chart.marked(Mark::point(it.at as f64, height(it.at, it.time), Value::plain(label)));
        }
        let remark = |it: &Overtaking| {
            let at =
                if by_ranks { text!("loggp-rank-count", count = it.at).into() } else { Value::Bytes(it.at) };
            let (winner, loser) = (race.name(it.winner), race.name(it.loser));
            text!("loggp-overtakes", at = at, winner = winner, loser = loser, leads = it.takes_the_lead)
        };
        let mut remarks: Vec<Text> = overtakings.iter().map(remark).collect();
        if remarks.is_empty() && rivals > 1 {
            remarks.push(text!("loggp-no-overtaking"));
        }
        Self { chart, overtakings, remarks }
    }
}
