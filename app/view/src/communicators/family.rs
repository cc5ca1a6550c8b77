//! The family tree of a run's communicators, as an indented list.

use std::collections::BTreeMap;

use ranklab_trace::{CommId, CommRecord, Trace};

use super::WORLD;

/// A program that makes communicators in a loop can have very many.
const MOST_LISTED: usize = 100;

pub struct Family<'a> {
    /// Each right after its parent or its elder sibling's descendants. The world, at depth 0, is not listed.
    pub members: Vec<Member<'a>>,
    pub left_out: usize,
}

pub struct Member<'a> {
    pub record: &'a CommRecord,
    pub depth: usize,
    /// Parents other than the one that it is listed under.
    pub other_parents: Vec<CommId>,
}

impl<'a> Family<'a> {
    pub fn new(trace: &'a Trace) -> Self {
        let listed = &trace.comms[..trace.comms.len().min(MOST_LISTED)];
        let mut children: BTreeMap<CommId, Vec<&CommRecord>> = BTreeMap::new();
        for (index, record) in listed.iter().enumerate() {
            let is_listed = |parent: &&CommId| listed[..index].iter().any(|earlier| earlier.id == **parent);
            children
                .entry(*record.parents.iter().find(is_listed).unwrap_or(&WORLD))
                .or_default()
                .push(record);
        }
        // The parts of one split are recorded in the order their ranks return, which means nothing.
        for siblings in children.values_mut() {
            for parts in siblings.chunk_by_mut(|a, b| a.place == b.place) {
                parts.sort_by_key(|record| record.members.iter().min());
            }
        }
        let mut family = Self { members: Vec::new(), left_out: trace.comms.len() - listed.len() };
        family.add_children(WORLD, 1, &children);
        family
    }

    fn add_children(
        &mut self,
        parent: CommId,
        depth: usize,
        children: &BTreeMap<CommId, Vec<&'a CommRecord>>,
    ) {
        for record in children.get(&parent).into_iter().flatten() {
            let other_parents = record.parents.iter().copied().filter(|other| *other != parent).collect();
            self.members.push(Member { record, depth, other_parents });
            self.add_children(record.id, depth + 1, children);
        }
    }
}
