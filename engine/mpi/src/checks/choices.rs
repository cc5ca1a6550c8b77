//! The points at which MPI may choose: which outcome a run took, which others it could have taken,
//! and the outcomes that a variation of the job prescribes.

use std::collections::BTreeMap;

use ranklab_trace::{Choice, Decision, DecisionKind, Place, Rank};

use super::causality::Stamp;
use crate::transport::{MessageKey, Pattern};
use crate::world::World;

const MOST_DECISIONS: usize = 1000;
const MOST_ALTERNATIVES: usize = 64;

#[derive(Clone)]
pub struct Choices {
    prescribed: BTreeMap<(Rank, u32), u32>,
    watched: Vec<Watched>,
    /// For each rank, its decisions on a sender.
    by_receiver: BTreeMap<Rank, Vec<usize>>,
    /// Whether the run came to a stand because a prescribed outcome could not happen.
    pub unmet: bool,
}

#[derive(Clone)]
struct Watched {
    decision: Decision,
    pattern: Option<Pattern>,
    /// When the program learnt the outcome. A message sent in that knowledge was no rival.
    settled: Option<Stamp>,
}

impl Choices {
    pub fn new(choices: &[Choice]) -> Self {
        let prescribed = choices.iter().map(|choice| ((choice.rank, choice.number), choice.pick)).collect();
        Self { prescribed, watched: Vec::new(), by_receiver: BTreeMap::new(), unmet: false }
    }

    pub fn prescribed(&self, rank: Rank, number: u32) -> Option<u32> {
        self.prescribed.get(&(rank, number)).copied()
    }

    pub fn into_decisions(self) -> Vec<Decision> {
        self.watched.into_iter().map(|watched| watched.decision).collect()
    }

    fn watch(&mut self, decision: Decision, pattern: Option<Pattern>) -> Option<usize> {
        (self.watched.len() < MOST_DECISIONS).then(|| {
            self.watched.push(Watched { decision, pattern, settled: None });
            self.watched.len() - 1
        })
    }
}

fn add_alternative(decision: &mut Decision, pick: u32) {
    if pick != decision.taken
        && decision.alternatives.len() < MOST_ALTERNATIVES
        && let Err(position) = decision.alternatives.binary_search(&pick)
    {
        decision.alternatives.insert(position, pick);
    }
}

/// Whether no decision or alternative of the run can have gone unrecorded.
pub fn are_all(decisions: &[Decision]) -> bool {
    decisions.len() < MOST_DECISIONS
        && decisions.iter().all(|decision| decision.alternatives.len() < MOST_ALTERNATIVES)
}

impl World {
    /// A receive or probe has taken a message from `sender`. Returns the decision's index, if it was one.
    pub fn decide_sender(
        &mut self,
        rank: Rank,
        place: Place,
        pattern: &Pattern,
        sender: Rank,
    ) -> Option<usize> {
        let (number, kind) = (pattern.decision?, DecisionKind::Sender);
        let decision =
            Decision { rank, number, kind, place, time: self.now, taken: sender, alternatives: Vec::new() };
        let pattern = pattern.widened();
        let choices = &mut self.choices;
        let index = choices.watch(decision, Some(pattern))?;
        choices.by_receiver.entry(rank).or_default().push(index);
        for (envelope, _) in
            self.processes[rank as usize].mailbox.unexpected().filter(|(envelope, _)| pattern.fits(envelope))
        {
            add_alternative(&mut choices.watched[index].decision, envelope.source);
        }
        Some(index)
    }

    /// A call has picked one of the active requests in its array.
    pub fn decide_request(
        &mut self,
        rank: Rank,
        place: Place,
        taken: u32,
        active: impl Iterator<Item = u32>,
    ) {
        let number = self.process(rank).decisions;
        self.process(rank).decisions += 1;
        let kind = DecisionKind::Request;
        let decision =
            Decision { rank, number, kind, place, time: self.now, taken, alternatives: Vec::new() };
        let choices = &mut self.choices;
        if let Some(index) = choices.watch(decision, None) {
            active.for_each(|pick| add_alternative(&mut choices.watched[index].decision, pick));
        }
    }

    pub fn settle_decision(&mut self, rank: Rank, index: usize) {
        self.choices.watched[index].settled = Some(self.stamp(rank));
    }

    /// A message has arrived that earlier wildcards might have taken, had it been quicker.
    pub fn note_rival(&mut self, key: MessageKey) {
        let (message, choices) = (&self.messages[key], &mut self.choices);
        for &index in choices.by_receiver.get(&message.to).into_iter().flatten() {
            let watched = &mut choices.watched[index];
            let too_late = watched.settled.is_some_and(|settled| message.clock.knows(settled) == Some(true));
            if !too_late && watched.pattern.is_some_and(|pattern| pattern.fits(&message.envelope)) {
                add_alternative(&mut watched.decision, message.from());
            }
        }
    }
}
