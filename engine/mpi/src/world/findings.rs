//! Collects a run's findings. The same fault at the same place is one finding, however many ranks meet it.

use std::borrow::Cow;

use ranklab_trace::{Event, Finding, Kind, MICROSECOND, Place, Rank, Time};
use rustc_hash::FxHashMap;

use super::{State, World};

const MOST_FINDINGS: usize = 200;

#[derive(Clone)]
pub struct Findings {
    pub list: Vec<Finding>,
    /// By kind, whether it is an error, key and place.
    index: FxHashMap<(Kind, bool, Cow<'static, str>, Option<Place>), usize>,
    /// Set by the first error.
    pub(super) failing_until: Option<Time>,
}

impl Findings {
    pub fn new(list: Vec<Finding>) -> Self {
        Self { list, index: FxHashMap::default(), failing_until: None }
    }
}

impl World {
    /// Reports what one rank has met; an error ends the run. Returns the finding's index if it is new.
    pub fn report(&mut self, rank: Rank, finding: Finding) -> Option<usize> {
        self.report_on(rank, finding.on_ranks([rank]))
    }

    /// For a finding that names its ranks. It appears on the lane of `rank`.
    pub fn report_on(&mut self, rank: Rank, mut finding: Finding) -> Option<usize> {
        self.budget.steps += super::budget::CALL_STEPS * 5;
        let findings = &mut self.findings;
        let key = (finding.kind, finding.is_error(), finding.text.key.clone(), finding.place());
        if let Some(&known) = findings.index.get(&key) {
            let ranks = &mut findings.list[known].ranks;
            for rank in finding.ranks {
                if let Err(position) = ranks.binary_search(&rank) {
                    ranks.insert(position, rank);
                }
            }
            return None;
        }
        if findings.failing_until.is_some() || (findings.list.len() >= MOST_FINDINGS && !finding.is_error()) {
            return None;
        }
        if finding.is_error() {
            let until = self.now.saturating_add(self.machine.latency.max(MICROSECOND));
            findings.failing_until = Some(until);
            self.state = State::Failing { until };
        }
        let index = findings.list.len();
        finding.time.get_or_insert(self.now);
        findings.index.insert(key, index);
        findings.list.push(finding);
        self.recorder.step(self.now, rank, Event::Finds { finding: index as u32 });
        Some(index)
    }
}
