//! The replays of the runs on show, and the open questions about them. Questions come first; in the
//! time that is left the replays go on ahead, so that later questions are answered quickly.

use std::collections::VecDeque;

use ranklab_mpi::Inspector;
use ranklab_protocol::{Reply, Ticket};
use ranklab_trace::{Job, Query, Time};

use crate::outbox::send;

#[derive(Default)]
pub struct Replays {
    replays: Vec<Replay>,
    /// At most one for each asker.
    questions: VecDeque<Question>,
}

struct Replay {
    ticket: Ticket,
    inspector: Inspector,
    /// How far it has still to go.
    until: Option<Time>,
}

struct Question {
    asker: Ticket,
    replay: Ticket,
    query: Query,
}

impl Replays {
    pub fn open(&mut self, ticket: Ticket, job: &Job, until: Time) {
        self.replays.push(Replay { ticket, inspector: Inspector::new(job), until: Some(until) });
    }

    /// An asker's new question takes the place of its old one, and so keeps its turn.
    pub fn ask(&mut self, asker: Ticket, replay: Ticket, query: Query) {
        let question = Question { asker, replay, query };
        match self.questions.iter_mut().find(|open| open.asker == asker) {
            Some(open) => *open = question,
            None => self.questions.push_back(question),
        }
    }

    pub fn cancel(&mut self, ticket: Ticket) {
        self.replays.retain(|replay| replay.ticket != ticket);
        self.questions.retain(|question| question.asker != ticket);
    }

    pub fn is_busy(&self) -> bool {
        !self.questions.is_empty() || self.replays.iter().any(|replay| replay.until.is_some())
    }

    pub fn work(&mut self, fuel: u64) {
        let Some(question) = self.questions.pop_front() else {
            if let Some(replay) = self.replays.iter_mut().rfind(|replay| replay.until.is_some()) {
                replay.until.take_if(|until| replay.inspector.prepare(*until, fuel));
            }
            return;
        };
        let Some(replay) = self.replays.iter_mut().find(|replay| replay.ticket == question.replay) else {
            return;
        };
        if replay.inspector.prepare(question.query.time(), fuel) {
            let reply = replay.inspector.answer(&question.query);
            send(question.asker, Reply::Answered(question.query, reply));
        } else {
            self.questions.push_back(question);
        }
    }
}
