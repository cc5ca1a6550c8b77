//! Matching: a rank's posted receives and the messages that came before theirs.

use std::collections::VecDeque;

use ranklab_trace::{Event, Rank};

use super::{MessageKey, Party};
use crate::objects::comm::Context;
use crate::objects::request::{RequestKey, Status, Work};
use crate::world::{Queue, World};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Envelope {
    pub context: Context,
    /// A world rank.
    pub source: Rank,
    pub tag: i64,
}

/// What a receive or probe accepts.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pattern {
    pub context: Context,
    pub source: Option<Rank>,
    pub tag: Option<i64>,
    /// For `MPI_ANY_SOURCE`, the number of the decision. If `source` is set too, a choice has narrowed it.
    pub decision: Option<u32>,
}

#[derive(Clone, Default)]
pub struct Mailbox {
    posted: Queue<(Pattern, Party)>,
    unexpected: VecDeque<(Envelope, MessageKey)>,
    /// How many posted receives are narrowed.
    narrowed: u32,
    /// The probe that the rank is blocked in.
    probe: Option<RequestKey>,
}

impl Pattern {
    pub fn exactly(envelope: Envelope) -> Self {
        Self {
            context: envelope.context,
            source: Some(envelope.source),
            tag: Some(envelope.tag),
            decision: None,
        }
    }

    pub fn fits(&self, envelope: &Envelope) -> bool {
        self.context == envelope.context
            && self.source.is_none_or(|source| source == envelope.source)
            && self.tag.is_none_or(|tag| tag == envelope.tag)
    }

    pub fn is_narrowed(&self) -> bool {
        self.decision.is_some() && self.source.is_some()
    }

    /// As the program wrote it.
    pub fn widened(self) -> Self {
        Self { source: self.source.filter(|_| self.decision.is_none()), ..self }
    }
}

impl Mailbox {
    pub fn has_narrowed(&self) -> bool {
        self.narrowed > 0
    }

    pub fn posted(&self) -> impl Iterator<Item = &(Pattern, Party)> {
        self.posted.iter()
    }

    pub fn unexpected(&self) -> impl Iterator<Item = &(Envelope, MessageKey)> {
        self.unexpected.iter()
    }

    /// The oldest fitting message, unless one of the first `earlier` receives has a claim to it. That can
    /// only be so behind a narrowed receive: MPI would not let a later one take what it could have taken.
    #[inline(always)]
    fn find(&self, pattern: &Pattern, earlier: usize, steps: &mut u64) -> Option<usize> {
        if self.unexpected.is_empty() { None } else { self.search(pattern, earlier, steps) }
    }

    fn search(&self, pattern: &Pattern, earlier: usize, steps: &mut u64) -> Option<usize> {
        let position = self.unexpected.iter().position(|(envelope, _)| pattern.fits(envelope));
        *steps += position.unwrap_or(self.unexpected.len()) as u64;
        let envelope = &self.unexpected[position?].0;
        let mut claims = self.posted.iter().take(if self.narrowed > 0 { earlier } else { 0 });
        position.filter(|_| !claims.any(|(pattern, _)| pattern.widened().fits(envelope)))
    }

    #[inline(always)]
    fn take_posted(&mut self, position: usize) -> Party {
        let (pattern, party) = self.posted.remove(position).expect("the position was just found");
        self.narrowed -= u32::from(pattern.is_narrowed());
        party
    }

    fn take_unexpected(&mut self, position: usize) -> MessageKey {
        self.unexpected.remove(position).expect("the position was just found").1
    }
}

impl World {
    /// The pattern is made anew for each use; see [`Queue::push_back_with`].
    #[inline(always)]
    pub fn post(&mut self, rank: Rank, pattern: impl Fn() -> Pattern, party: Party) {
        let mailbox = &mut self.processes[rank as usize].mailbox;
        if !mailbox.unexpected.is_empty()
            && let Some(position) = mailbox.search(&pattern(), usize::MAX, &mut self.budget.steps)
        {
            let message = mailbox.take_unexpected(position);
            self.pair(message, party);
        } else {
            mailbox.narrowed += u32::from(pattern().is_narrowed());
            mailbox.posted.push_back_with(|| (pattern(), party));
        }
    }

    pub(super) fn deliver_envelope(&mut self, key: MessageKey) {
        let message = &self.messages[key];
        if message.rendezvous && message.sender.is_none() {
            self.discard(key);
            return;
        }
        let (rank, envelope) = (message.to, message.envelope);
        self.note_rival(key);
        let mailbox = &mut self.processes[rank as usize].mailbox;
        if mailbox.narrowed > 0 {
            mailbox.unexpected.push_back((envelope, key));
            return self.match_again(rank);
        }
        if let Some(&(_, party)) = mailbox.posted.front().filter(|(pattern, _)| pattern.fits(&envelope)) {
            mailbox.posted.advance();
            return self.pair(key, party);
        }
        let position = mailbox.posted.position(|(pattern, _)| pattern.fits(&envelope));
        self.budget.steps += position.unwrap_or(mailbox.posted.len()) as u64;
        if let Some(position) = position {
            let party = mailbox.take_posted(position);
            return self.pair(key, party);
        }
        mailbox.unexpected.push_back((envelope, key));
        let message = &self.messages[key];
        if let Some(record) = message.record.filter(|_| message.mode.is_some()) {
            self.recorder.step(self.now, rank, Event::ArrivesEarly { message: record });
        }
        self.check_early_arrival(key);
        self.answer_probe(rank);
    }

    /// Pairs whatever narrowed receives have held back.
    #[inline(never)]
    fn match_again(&mut self, rank: Rank) {
        loop {
            let mailbox = &mut self.processes[rank as usize].mailbox;
            let found = mailbox.posted.iter().enumerate().find_map(|(index, (pattern, _))| {
                self.budget.steps += index as u64;
                Some((index, mailbox.find(pattern, index, &mut self.budget.steps)?))
            });
            let Some((receive, message)) = found else { return self.answer_probe(rank) };
            let (party, message) = (mailbox.take_posted(receive), mailbox.take_unexpected(message));
            self.pair(message, party);
        }
    }

    /// The message that a receive posted now would take.
    pub fn peek(&mut self, rank: Rank, pattern: &Pattern) -> Option<MessageKey> {
        let mailbox = &self.processes[rank as usize].mailbox;
        mailbox
            .find(pattern, usize::MAX, &mut self.budget.steps)
            .map(|position| mailbox.unexpected[position].1)
    }

    /// Completes the request once `peek` finds something for it.
    pub fn post_probe(&mut self, rank: Rank, request: RequestKey) {
        self.process(rank).mailbox.probe = Some(request);
        self.answer_probe(rank);
    }

    fn answer_probe(&mut self, rank: Rank) {
        if let Some(request) = self.process(rank).mailbox.probe
            && let Work::Probe(pattern) = self.requests[request].work
            && self.peek(rank, &pattern).is_some()
        {
            self.process(rank).mailbox.probe = None;
            self.complete(request, Status::EMPTY);
        }
    }

    /// Takes a message out of matching, and says whether it was waiting there.
    pub fn withdraw_message(&mut self, key: MessageKey) -> bool {
        let mailbox = &mut self.processes[self.messages[key].to as usize].mailbox;
        let position = mailbox.unexpected.iter().position(|(_, message)| *message == key);
        position.map(|position| mailbox.take_unexpected(position)).is_some()
    }

    /// Cancels a receive that has no message yet, or a send that waits for its receiver.
    pub fn cancel(&mut self, key: RequestKey) {
        let request = &self.requests[key];
        let rank = request.rank;
        match request.work {
            _ if request.status.is_some() => return,
            Work::Send(message)
                if self.messages[message].rendezvous && self.messages[message].receiver.is_none() =>
            {
                if self.withdraw_message(message) {
                    self.discard(message);
                } else if self.is_on_its_way(message) {
                    self.messages[message].sender = None;
                } else {
                    // A matched probe has claimed it.
                    return;
                }
            }
            Work::Receive(..) => {
                let mailbox = &mut self.process(rank).mailbox;
                let Some(position) = mailbox.posted.position(|(_, party)| *party == Party::Request(key))
                else {
                    return;
                };
                let was_narrowed = mailbox.narrowed > 0;
                mailbox.take_posted(position);
                if was_narrowed {
                    self.match_again(rank);
                }
            }
            _ => return,
        }
        self.complete(key, Status { cancelled: true, ..Status::EMPTY });
    }
}
