//! Reruns a job in other ways that the MPI standard allows: without buffering, and with other
//! outcomes of its wildcard receives and of its waits for any request.
//!
//! The search is a tree. A child keeps the decisions of its parent up to some point and changes the
//! one at that point, so no combination is run twice. Runs with fewer changes come first.

use std::collections::VecDeque;
use std::rc::Rc;

use ranklab_trace::{
    Choice, Decision, DecisionKind, Ending, Finding, Job, Kind, Label, Place, Rank, Run, Search, Severity,
    Stream, Text, Value, Variation, text,
};
use ranklab_vm::Image;

use crate::checks::choices::are_all;
use crate::simulation::link;
use crate::world::{Status, World};

/// The budget of the search among matches. The rerun without buffering is extra.
const MOST_RERUNS: u32 = 200;
const MOST_STEPS: u64 = 300_000_000;

pub struct Check {
    job: Job,
    image: Option<Rc<Image>>,
    known: Vec<(Kind, Option<Place>)>,
    output: Vec<(Rank, Vec<u8>)>,
    /// Runs whose decisions are still to be varied.
    parents: VecDeque<Parent>,
    current: Option<Rerun>,
    steps: u64,
    search: Search,
}

struct Parent {
    prescribed: Vec<Choice>,
    /// Those that were not prescribed.
    free: Vec<Decision>,
    /// The decision and the alternative to try next.
    next: (usize, usize),
}

struct Rerun {
    world: World,
    variation: Variation,
    /// What it changes; `None` for the rerun without buffering.
    change: Option<Change>,
}

struct Change {
    decision: Decision,
    pick: u32,
}

impl Check {
    /// `run` is the job's own run. One that did not finish is not checked further.
    pub fn new(job: &Job, run: &Run) -> Self {
        let mut job = job.clone();
        job.limits.trace_records = 0;
        job.stdin.get_or_insert_default();
        let image =
            (run.ending == Ending::Finished).then(|| link(&job).ok()).flatten().map(|(image, _)| image);
        let mut check = Self {
            known: run.findings.iter().map(|finding| (finding.kind, finding.place())).collect(),
            output: output_by_rank(run),
            parents: [Parent::new(&job.variation, &run.decisions)].into(),
            current: None,
            steps: 0,
            search: Search { complete: image.is_some() && are_all(&run.decisions), ..Search::default() },
            image,
            job,
        };
        // A message that nobody receives has been reported; that its send could block says nothing new.
        if !check.job.variation.no_buffering
            && check.known.iter().all(|(kind, _)| *kind != Kind::UnreceivedMessage)
        {
            check.start(Variation { no_buffering: true, ..check.job.variation.clone() }, None);
        }
        check
    }

    pub fn advance(&mut self, fuel: u64) -> Status {
        let Some(mut rerun) = self.current.take() else {
            self.start_next();
            return if self.current.is_some() { Status::Running } else { Status::Done };
        };
        let before = rerun.world.budget.steps;
        let status = rerun.world.advance(fuel);
        if rerun.change.is_some() {
            self.steps += rerun.world.budget.steps - before;
        }
        if status == Status::Done {
            self.judge(rerun);
        } else {
            self.current = Some(rerun);
        }
        Status::Running
    }

    pub fn finish(mut self) -> Search {
        self.search.complete &=
            self.current.is_none() && self.parents.iter_mut().all(|parent| parent.child().is_none());
        self.search
    }

    fn start(&mut self, variation: Variation, change: Option<Change>) {
        if let Some(image) = &self.image {
            let mut job = Job { variation: variation.clone(), ..self.job.clone() };
            if change.is_some() {
                job.limits.steps = job.limits.steps.min(MOST_STEPS.saturating_sub(self.steps));
                self.steps += 2000 * u64::from(job.ranks);
            }
            self.current =
                Some(Rerun { world: World::new(&job, image.clone(), Vec::new()), variation, change });
            self.search.reruns += 1;
        }
    }

    fn start_next(&mut self) {
        let has_failed = self.search.findings.iter().any(Finding::is_error);
        if self.image.is_none() || has_failed || self.search.reruns >= MOST_RERUNS || self.steps >= MOST_STEPS
        {
            return;
        }
        while let Some(parent) = self.parents.front_mut() {
            if let Some((choices, change)) = parent.child() {
                return self.start(Variation { choices, ..self.job.variation.clone() }, Some(change));
            }
            self.parents.pop_front();
        }
    }

    fn judge(&mut self, Rerun { world, variation, change }: Rerun) {
        if world.choices.unmet {
            return;
        }
        let run = world.into_run();
        let hit_limit = run.findings.iter().any(|finding| finding.kind == Kind::Limit);
        self.search.complete &= !hit_limit && are_all(&run.decisions);
        let news = run
            .findings
            .iter()
            .filter(|finding| finding.severity > Severity::Note && finding.kind != Kind::Limit);
        for finding in news {
            let finding = match &change {
                None if finding.kind == Kind::Deadlock => unsafe_buffering(finding),
                None => finding.clone().note(text!("check-without-buffering")),
                Some(change) => {
                    change.explain(finding.clone().note(text!("check-other-order", change = change.words())))
                }
            };
            self.add(finding, &variation);
        }
        if let Some(change) = change.filter(|_| run.ending == Ending::Finished) {
            if output_by_rank(&run) != self.output {
                let text = text!("check-message-race", change = change.words());
                self.add(
                    change.explain(Finding::new(Kind::MessageRace, text).on_ranks([change.decision.rank])),
                    &variation,
                );
            }
            self.parents.push_back(Parent::new(&variation, &run.decisions));
        }
    }

    fn add(&mut self, finding: Finding, variation: &Variation) {
        let identity = (finding.kind, finding.place());
        if !self.known.contains(&identity) {
            self.known.push(identity);
            self.search.findings.push(Finding { replay: Some(variation.clone()), ..finding });
        }
    }
}

impl Parent {
    fn new(variation: &Variation, decisions: &[Decision]) -> Self {
        let is_prescribed = |decision: &&Decision| {
            variation
                .choices
                .iter()
                .any(|choice| (choice.rank, choice.number) == (decision.rank, decision.number))
        };
        let free = decisions.iter().filter(|decision| !is_prescribed(decision)).cloned().collect();
        Self { prescribed: variation.choices.clone(), free, next: (0, 0) }
    }

    fn child(&mut self) -> Option<(Vec<Choice>, Change)> {
        let (decision, pick) = loop {
            let decision = self.free.get(self.next.0)?;
            match decision.alternatives.get(self.next.1) {
                Some(pick) => break (decision.clone(), *pick),
                None => self.next = (self.next.0 + 1, 0),
            }
        };
        self.next.1 += 1;
        let choice =
            |decision: &Decision, pick| Choice { rank: decision.rank, number: decision.number, pick };
        let kept = self.free[..self.next.0].iter().map(|decision| choice(decision, decision.taken));
        let choices = self.prescribed.iter().copied().chain(kept).chain([choice(&decision, pick)]).collect();
        Some((choices, Change { decision, pick }))
    }
}

impl Change {
    /// Words that finish "if …".
    fn words(&self) -> Text {
        let Decision { rank, kind, place, taken, .. } = self.decision;
        let text = match kind {
            DecisionKind::Sender => {
                text!("check-other-sender", pick = Value::rank(self.pick), taken = Value::rank(taken))
            }
            DecisionKind::Request => text!("check-other-request", pick = self.pick, taken = taken),
        };
        text.with("rank", Value::rank(rank)).with("line", place)
    }

    fn explain(&self, mut finding: Finding) -> Finding {
        finding.labels.push(Label { place: self.decision.place, text: Some(text!("check-label-choice")) });
        finding
    }
}

fn unsafe_buffering(deadlock: &Finding) -> Finding {
    let in_collective = deadlock.notes.iter().any(|note| {
        note.values
            .iter()
            .any(|(_, value)| matches!(value, Value::Text(what) if what.key == "mpi-waits-in-collective"))
    });
    let text = text!("check-unsafe-buffering", collective = in_collective);
    Finding { kind: Kind::UnsafeBuffering, severity: Severity::Warning, text, ..deadlock.clone() }
}

/// How different ranks' lines interleave is never fixed, so that is no difference.
fn output_by_rank(run: &Run) -> Vec<(Rank, Vec<u8>)> {
    let chunks = run.output.iter().filter(|chunk| chunk.stream == Stream::Stdout);
    let mut output: Vec<_> = chunks.map(|chunk| (chunk.rank, chunk.bytes.clone())).collect();
    output.sort_by_key(|(rank, _)| *rank);
    output
}
