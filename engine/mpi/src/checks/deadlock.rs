//! Explains why no rank can go on: who waits for whom, in which circle, and what nearly matched.

use std::collections::BTreeMap;

use ranklab_trace::{Ending, Finding, Kind, Place, Rank, SendMode, Text, Value, Wait, text};

use crate::objects::request::Work;
use crate::transport::{Message, Pattern};
use crate::world::{Need, Origin, Phase, World};

const MOST_RANKS_TOLD: usize = 4;
const MOST_PARTNERS: usize = 8;
const MOST_PLACES: usize = 6;

#[derive(Clone)]
pub struct Stuck {
    pub rank: Rank,
    pub call: Origin,
    pub polls: bool,
    /// The operations it needs, each with the call that started it.
    pub pending: Vec<(Origin, Work)>,
}

/// A message or collective that is not the one a receive waits for.
struct NearMiss {
    cause: &'static str,
    place: Place,
    label: Text,
    note: Text,
}

/// The absent members of each collective; many ranks wait in the same one.
type Absences = BTreeMap<crate::collective::MeetingKey, Vec<Rank>>;

impl World {
    pub fn report_deadlock(&mut self) {
        if !self.report_skipped_collective() {
            let stuck: Vec<Stuck> =
                (0..self.processes.len() as Rank).filter_map(|rank| self.stuck(rank)).collect();
            self.choices.unmet = stuck.iter().any(|stuck| self.waits_on_a_choice(stuck));
            let finding = self.explain_deadlock(&stuck);
            self.report_on(finding.cycle.first().copied().unwrap_or(stuck[0].rank), finding);
        }
        self.end(Ending::Failed);
    }

    fn stuck(&self, rank: Rank) -> Option<Stuck> {
        let process = &self.processes[rank as usize];
        match &process.cpu.blocked {
            Some(blocked) if blocked.need != Need::Poll => Some(Stuck {
                rank,
                call: blocked.call.origin,
                polls: false,
                pending: self.pending(&blocked.requests),
            }),
            _ => process.polls.stuck.as_deref().filter(|_| self.polls_in_vain(&process.polls)).cloned(),
        }
    }

    /// The incomplete ones among the requests.
    pub fn pending(&self, requests: &[usize]) -> Vec<(Origin, Work)> {
        let requests =
            requests.iter().map(|key| &self.requests[*key]).filter(|request| request.status.is_none());
        requests.map(|request| (request.origin, request.work.clone())).collect()
    }

    fn waits_on_a_choice(&self, stuck: &Stuck) -> bool {
        let process = &self.processes[stuck.rank as usize];
        let picks = stuck.call.function.ends_with("any") || stuck.call.function.ends_with("some");
        let is_narrowed =
            |(_, work): &(Origin, Work)| matches!(work, Work::Probe(pattern) if pattern.is_narrowed());
        process.mailbox.has_narrowed()
            || stuck.pending.iter().any(is_narrowed)
            || (picks && self.choices.prescribed(stuck.rank, process.decisions).is_some())
    }

    fn explain_deadlock(&self, stuck: &[Stuck]) -> Finding {
        let mut absences = Absences::new();
        let waits: Vec<Wait> = stuck
            .iter()
            .map(|stuck| {
                let partners = stuck
                    .pending
                    .iter()
                    .take(MOST_PARTNERS)
                    .flat_map(|(_, work)| self.awaited(work, &mut absences).0);
                let mut waits_for: Vec<Rank> = partners.collect();
                waits_for.sort_unstable();
                waits_for.dedup();
                Wait { rank: stuck.rank, place: stuck.call.place, waits_for }
            })
            .collect();
        let cycle = find_cycle(&waits);
        let missed =
            stuck.iter().enumerate().find_map(|(index, stuck)| Some((index, self.near_miss(stuck)?)));
        let is_abandoned =
            |wait: &Wait| wait.waits_for.iter().any(|rank| self.processes[*rank as usize].has_left());
        let index_of = |rank: &Rank| stuck.binary_search_by_key(rank, |stuck| stuck.rank).ok();

        // Those nearest to the cause are told first; the others mostly wait for them.
        let mut order: Vec<usize> = missed.iter().map(|(index, _)| *index).collect();
        order.extend(cycle.iter().filter_map(index_of));
        order.extend((0..waits.len()).filter(|index| is_abandoned(&waits[*index])).chain(0..waits.len()));
        let mut seen = vec![false; stuck.len()];
        order.retain(|index| !std::mem::replace(&mut seen[*index], true));

        let circle = || cycle.iter().filter_map(index_of).flat_map(|index| stuck[index].pending.first());
        let cause = match &missed {
            _ if self.choices.unmet => "choice",
            Some((_, miss)) => miss.cause,
            None if cycle.is_empty() && waits.iter().any(is_abandoned) => "left",
            None if cycle.is_empty() => "nobody",
            None if circle().all(|(_, work)| matches!(work, Work::Send(_))) => "sends",
            None if circle().all(|(_, work)| matches!(work, Work::Receive(..) | Work::Probe(_))) => {
                "receives"
            }
            None => "mixed",
        };
        let mut finding = Finding::new(Kind::Deadlock, text!("mpi-deadlock", cause = Value::variant(cause)));
        for (place, ranks) in places(stuck, &order).into_iter().take(MOST_PLACES) {
            finding = finding
                .label(place, text!("mpi-label-waiting", count = ranks.len(), ranks = Value::Ranks(ranks)));
        }
        for index in order.iter().take(MOST_RANKS_TOLD) {
            finding = self.tell_of(&stuck[*index], finding, &mut absences);
        }
        if stuck.len() > MOST_RANKS_TOLD {
            finding = finding.note(text!("mpi-deadlock-more", count = stuck.len() - MOST_RANKS_TOLD));
        }
        if let Some((_, miss)) = missed {
            finding = finding.label(miss.place, miss.label).note(miss.note);
        }
        let mut gone: Vec<Rank> = waits.iter().flat_map(|wait| wait.waits_for.iter().copied()).collect();
        gone.retain(|rank| self.processes[*rank as usize].has_left());
        gone.sort_unstable();
        gone.dedup();
        if let Some(&first) = gone.first() {
            if let Phase::Finalized(finalize) = self.processes[first as usize].phase {
                finding = finding
                    .label(finalize.place, text!("mpi-label-finished", ranks = Value::Ranks(gone.clone())));
            }
            finding =
                finding.note(text!("mpi-deadlock-finished", count = gone.len(), ranks = Value::Ranks(gone)));
        }
        Finding { waits, cycle, ..finding.on_ranks(stuck.iter().map(|stuck| stuck.rank)) }
    }

    fn tell_of(&self, stuck: &Stuck, mut finding: Finding, absences: &mut Absences) -> Finding {
        let Some((started, work)) = stuck.pending.first() else { return finding };
        if finding.labels.iter().all(|label| label.place != started.place) {
            finding = finding.label(started.place, text!("mpi-label-started"));
        }
        finding.note(text!(
            "mpi-deadlock-rank",
            rank = Value::rank(stuck.rank),
            polls = stuck.polls,
            function = Value::code(stuck.call.function),
            line = stuck.call.place,
            what = self.awaited(work, absences).1,
        ))
    }

    /// Whom an operation waits for, and words that finish "rank 0 waits …".
    fn awaited(&self, work: &Work, absences: &mut Absences) -> (Vec<Rank>, Text) {
        match work {
            Work::Send(key) => {
                let message = &self.messages[*key];
                let why = match message.mode {
                    Some(SendMode::Synchronous) => "synchronous",
                    _ if self.no_buffering => "unbuffered",
                    _ => "long",
                };
                let text = text!(
                    "mpi-waits-to-send",
                    to = Value::rank(message.to),
                    tag = Value::plain(message.envelope.tag),
                    why = Value::variant(why),
                    length = Value::Bytes(message.bytes),
                    limit = Value::Bytes(self.link(message.from(), message.to).eager_limit),
                );
                (vec![message.to], text)
            }
            Work::Receive(pattern, _) | Work::Probe(pattern) => {
                let from = pattern.source.map_or_else(|| text!("mpi-any-rank").into(), Value::rank);
                let text = text!("mpi-waits-to-receive", from = from, tag = tag_words(pattern.tag));
                (pattern.source.into_iter().collect(), text)
            }
            Work::Collective(key) => {
                let meeting = self.collectives[*key].meeting;
                let absent = absences.entry(meeting).or_insert_with(|| self.meetings.absent(meeting));
                let partners: Vec<Rank> = absent.iter().copied().take(MOST_PARTNERS).collect();
                let text = text!(
                    "mpi-waits-in-collective",
                    count = absent.len(),
                    absent = Value::Ranks(partners.clone())
                );
                (partners, text.with("more", absent.len().saturating_sub(MOST_PARTNERS)))
            }
            Work::Other(describe) => describe(self),
            Work::Nothing => unreachable!("it is complete from the start"),
        }
    }

    fn near_miss(&self, stuck: &Stuck) -> Option<NearMiss> {
        let pattern = stuck.pending.iter().find_map(|(_, work)| match work {
            Work::Receive(pattern, _) | Work::Probe(pattern) if !pattern.is_narrowed() => Some(pattern),
            _ => None,
        })?;
        let unexpected =
            self.processes[stuck.rank as usize].mailbox.unexpected().map(|(_, key)| &self.messages[*key]);
        let misses = unexpected.filter_map(|message| Some((difference(pattern, message)?, message)));
        let ((_, cause), message) = misses.min_by_key(|((closeness, _), _)| *closeness)?;
        let (sender, function) = (Value::rank(message.from()), Value::code(message.origin.function));
        let note = text!(
            "mpi-near-miss",
            cause = Value::variant(cause),
            sender = sender.clone(),
            receiver = Value::rank(stuck.rank),
            function = function.clone(),
            sent_tag = tag_words(Some(message.envelope.tag)),
            tag = tag_words(pattern.tag),
        );
        let label = text!("mpi-label-calls", rank = sender, function = function);
        Some(NearMiss { cause, place: message.origin.place, label, note })
    }
}

/// The one thing that keeps a message from a receive, and how likely a slip that is: 0 is the likeliest.
fn difference(pattern: &Pattern, message: &Message) -> Option<(u8, &'static str)> {
    let envelope = &message.envelope;
    let fits_but = |pattern: Pattern| pattern.fits(envelope);
    if message.mode.is_none() {
        let same_comm = envelope.context == pattern.context.hidden();
        (same_comm && fits_but(Pattern { context: envelope.context, tag: None, ..*pattern }))
            .then_some((2, "collective"))
    } else if fits_but(Pattern { tag: None, ..*pattern }) {
        Some((0, "tag"))
    } else if fits_but(Pattern { context: envelope.context, ..*pattern }) {
        Some((1, "communicator"))
    } else {
        None
    }
}

fn tag_words(tag: Option<i64>) -> Text {
    tag.map_or_else(|| text!("mpi-any-tag"), |tag| text!("mpi-tag", tag = Value::plain(tag)))
}

/// The places where ranks wait, in the given order, each with all its ranks.
fn places(stuck: &[Stuck], order: &[usize]) -> Vec<(Place, Vec<Rank>)> {
    let mut ranks = BTreeMap::<Place, Vec<Rank>>::new();
    stuck.iter().for_each(|stuck| ranks.entry(stuck.call.place).or_default().push(stuck.rank));
    order.iter().filter_map(|index| ranks.remove_entry(&stuck[*index].call.place)).collect()
}

/// A circle of waiting ranks, starting at its lowest. `waits` is sorted by rank.
fn find_cycle(waits: &[Wait]) -> Vec<Rank> {
    #[derive(Clone, Copy, PartialEq)]
    enum Mark {
        New,
        OnPath,
        Done,
    }
    let mut marks = vec![Mark::New; waits.len()];
    for start in 0..waits.len() {
        let mut path = vec![(start, 0)];
        while let Some((index, edge)) = path.pop() {
            let Some(partner) = waits[index].waits_for.get(edge).filter(|_| marks[index] != Mark::Done)
            else {
                marks[index] = Mark::Done;
                continue;
            };
            marks[index] = Mark::OnPath;
            path.push((index, edge + 1));
            let Ok(next) = waits.binary_search_by_key(partner, |wait| wait.rank) else { continue };
            if marks[next] == Mark::OnPath {
                let circle = path.iter().skip_while(|(index, _)| *index != next);
                let mut cycle: Vec<Rank> = circle.map(|(index, _)| waits[*index].rank).collect();
                let lowest = (0..cycle.len()).min_by_key(|position| cycle[*position]).unwrap_or(0);
                cycle.rotate_left(lowest);
                return cycle;
            }
            path.push((next, 0));
        }
    }
    Vec::new()
}
