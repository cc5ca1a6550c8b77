//! Where bytes came from. In a replay each byte carries a tag, which copies keep and computing drops.

use std::cell::RefCell;
use std::ops::Range;
use std::rc::Rc;

use ranklab_trace::{MessageId, Rank};
use ranklab_vm::Data;
use rustc_hash::FxHashMap;
use smallvec::{SmallVec, smallvec};

use crate::world::World;

const MOST_TERMS: usize = 64;
/// Past this many tags, new ones no longer tell messages apart.
const MOST_TAGS: usize = 1 << 20;

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Provenance {
    pub ranks: SmallVec<[Rank; 4]>,
    pub terms: u32,
    pub op: Option<Rc<str>>,
    pub message: Option<MessageId>,
    /// Its number in the send buffer of the collective that is watched.
    pub block: Option<u32>,
}

/// Tag n stands for entry n - 1. The table only grows, so all copies of a world share it.
#[derive(Clone, Default)]
pub struct Origins(Rc<RefCell<Table>>);

#[derive(Default)]
struct Table {
    list: Vec<Provenance>,
    tags: FxHashMap<Provenance, u32>,
}

impl Provenance {
    pub fn of(rank: Rank) -> Self {
        Self { ranks: smallvec![rank], terms: 1, op: None, message: None, block: None }
    }
}

impl Origins {
    pub fn tag(&self, provenance: Provenance) -> u32 {
        let Table { list, tags } = &mut *self.0.borrow_mut();
        *tags.entry(provenance).or_insert_with_key(|provenance| {
            list.push(provenance.clone());
            list.len() as u32
        })
    }

    /// Of bytes that `holder` has.
    pub fn get(&self, tag: u32, holder: Rank) -> Provenance {
        tag.checked_sub(1)
            .map_or_else(|| Provenance::of(holder), |index| self.0.borrow().list[index as usize].clone())
    }
}

/// The stretches, in whole units, over which `key` stays the same.
pub fn stretches<K: PartialEq>(
    length: usize,
    unit: usize,
    key: impl Fn(usize) -> K,
) -> Vec<(Range<usize>, K)> {
    let mut found: Vec<(Range<usize>, K)> = Vec::new();
    for at in (0..length).step_by(unit.max(1)) {
        let (end, key) = ((at + unit).min(length), key(at));
        match found.last_mut() {
            Some((range, last)) if *last == key => range.end = end,
            _ => found.push((at..end, key)),
        }
    }
    found
}

impl World {
    /// Marks data that leaves a rank in a message.
    pub fn mark_sent(&self, data: &mut Data, from: Rank, message: Option<MessageId>) {
        let Some(origins) = self.replay.as_ref().map(|replay| &replay.origins) else { return };
        let message = message.filter(|_| origins.0.borrow().list.len() < MOST_TAGS);
        for (range, tag) in stretches(data.len(), 1, |at| data.origin(at)) {
            data.set_origin(range, origins.tag(Provenance { message, ..origins.get(tag, from) }));
        }
    }

    /// Marks `result` as the elements of the operands combined on a rank.
    pub fn mark_combined(
        &self,
        result: &mut Data,
        [left, right]: [&Data; 2],
        unit: u64,
        rank: Rank,
        op: &str,
    ) {
        let Some(origins) = self.replay.as_ref().map(|replay| &replay.origins) else { return };
        let op: Rc<str> = op.into();
        for (range, tags) in stretches(result.len(), unit as usize, |at| [left.origin(at), right.origin(at)])
        {
            let [mut left, right] = tags.map(|tag| origins.get(tag, rank));
            left.ranks.extend(right.ranks);
            left.ranks.truncate(MOST_TERMS);
            let terms = left.terms.saturating_add(right.terms);
            result.set_origin(
                range,
                origins.tag(Provenance { terms, op: Some(op.clone()), message: None, ..left }),
            );
        }
    }

    /// What a rank puts into a reduction is one term, its own, whatever it was made of.
    pub fn mark_operand(&self, data: &mut Data) {
        if self.replay.is_some() {
            data.set_origin(0..data.len(), 0);
        }
    }
}
