//! Follows the blocks of one collective: each is tagged in its send buffer, and found again by its tag.

use std::collections::BTreeMap;
use std::ops::Range;

use ranklab_trace::{Block, CommId, Holdings, MessageId, Rank, Stage, Time};
use ranklab_vm::Data;

use super::origins::{Origins, Provenance, stretches};
use super::{Inspector, Watch};
use crate::buffer::{Buffer, Typed};
use crate::collective::{Amounts, MeetingKey};
use crate::objects::comm::Context;
use crate::transport::samples;
use crate::world::World;

const MOST_MEMBERS: u32 = 64;
const MOST_MEMBERS_STAGED: u32 = 16;
const MOST_SLICES: u64 = 16;
const MOST_VALUES: usize = 4;

#[derive(Clone)]
pub struct CollectiveWatch {
    key: MeetingKey,
    /// By world rank.
    members: BTreeMap<Rank, Member>,
    finished: u32,
}

#[derive(Clone)]
struct Member {
    seat: u32,
    size: u32,
    datatype: Typed,
    kind: BlockKind,
    /// The address that its receive buffer's displacements count from.
    base: u64,
    held: Vec<Block>,
    holdings: Holdings,
}

#[derive(Clone, Copy, PartialEq)]
pub enum BlockKind {
    /// A block is what goes to one partner.
    Moving,
    /// In these two, each element is a block, or each slice of a long vector.
    Broadcast,
    Reduction,
}

/// One rank's part as it begins.
pub struct Joining<'a> {
    pub rank: Rank,
    pub seat: u32,
    pub size: u32,
    pub kind: BlockKind,
    pub datatype: &'a Typed,
    pub sends: &'a Amounts,
    pub sources: &'a [Buffer],
    /// The send and the receive buffer's addresses.
    pub bases: [u64; 2],
}

impl Inspector {
    pub(super) fn holdings(&self, comm: CommId, number: u64, start: Time) -> Vec<Holdings> {
        let watch = CollectiveWatch {
            key: MeetingKey { context: Context(comm), number },
            members: BTreeMap::new(),
            finished: 0,
        };
        let Some(Watch::Collective(watch)) = self.watching(start, None, Watch::Collective(watch)) else {
            return Vec::new();
        };
        let mut members: Vec<Member> =
            watch.members.into_values().filter(|member| member.seat < MOST_MEMBERS).collect();
        members.sort_by_key(|member| member.seat);
        members.into_iter().map(|member| member.holdings).collect()
    }
}

impl World {
    fn watched_collective(&mut self, key: MeetingKey) -> Option<(&mut CollectiveWatch, &Origins)> {
        let replay = self.replay.as_deref_mut()?;
        match &mut replay.watch {
            Watch::Collective(watch) if watch.key == key => Some((watch, &replay.origins)),
            _ => None,
        }
    }

    pub fn watch_joining(&mut self, key: MeetingKey, joining: &Joining, input: &mut Data) {
        let Some((watch, origins)) = self.watched_collective(key) else { return };
        let Joining { rank, seat, size, kind, datatype, .. } = *joining;
        let lengths: Vec<u64> = match (kind, joining.sends) {
            (BlockKind::Moving, Amounts::Equal(amount)) => {
                vec![amount.bytes(); input.len().checked_div(amount.bytes() as usize).unwrap_or(0)]
            }
            (BlockKind::Moving, _) => joining.sources.iter().map(Buffer::bytes).collect(),
            _ => {
                let elements = input.len() as u64 / datatype.size;
                let slices = if elements <= MOST_SLICES { elements } else { MOST_SLICES.min(size.into()) };
                (0..slices)
                    .map(|slice| {
                        (elements * (slice + 1) / slices - elements * slice / slices) * datatype.size
                    })
                    .collect()
            }
        };
        input.set_origin(0..input.len(), 0);
        let mut at = 0;
        for (block, length) in (0..).zip(lengths) {
            input.set_origin(
                at..at + length as usize,
                origins.tag(Provenance { block: Some(block), ..Provenance::of(rank) }),
            );
            at += length as usize;
        }
        let before = placed_blocks(origins, datatype, input, joining.sources, joining.bases[0]);
        let holdings = Holdings { rank, before: before.clone(), stages: Vec::new(), after: Vec::new() };
        watch.members.insert(
            rank,
            Member {
                seat,
                size,
                datatype: datatype.clone(),
                kind,
                base: joining.bases[1],
                held: before,
                holdings,
            },
        );
    }

    /// The rank has received the data in a message, or else combined it.
    pub fn watch_gain(
        &mut self,
        key: MeetingKey,
        rank: Rank,
        round: u32,
        message: Option<MessageId>,
        data: &Data,
    ) {
        let time = self.now;
        let Some((watch, origins)) = self.watched_collective(key) else { return };
        let Some(member) = watch.members.get_mut(&rank).filter(|member| member.size <= MOST_MEMBERS_STAGED)
        else {
            return;
        };
        let gained: Vec<Block> =
            blocks(origins, &member.datatype, data).into_iter().map(|(_, block)| block).collect();
        for block in gained.iter().cloned() {
            let is_same = |held: &&mut Block| {
                held.index == block.index
                    && (member.kind == BlockKind::Reduction || held.terms == block.terms)
            };
            match member.held.iter_mut().find(is_same) {
                // A received operand shows once it is combined; a finished result shows at once.
                Some(held)
                    if message.is_none() || held.terms.iter().all(|term| block.terms.contains(term)) =>
                {
                    *held = block
                }
                Some(_) => {}
                None => member.held.push(block),
            }
        }
        member.holdings.stages.push(Stage { time, round, message, gained, blocks: member.held.clone() });
    }

    pub fn watch_finish(&mut self, key: MeetingKey, rank: Rank, targets: &[Buffer], output: &Data) {
        let Some((watch, origins)) = self.watched_collective(key) else { return };
        let Some(member) = watch.members.get_mut(&rank) else { return };
        member.holdings.after = match member.kind {
            BlockKind::Broadcast if targets.is_empty() => member.holdings.before.clone(),
            _ => placed_blocks(origins, &member.datatype, output, targets, member.base),
        };
        watch.finished += 1;
        if watch.finished == member.size {
            self.halt();
        }
    }
}

fn blocks(origins: &Origins, datatype: &Typed, data: &Data) -> Vec<(Range<usize>, Block)> {
    let mut found: Vec<(Range<usize>, Block)> = Vec::new();
    for (range, tag) in stretches(data.len(), 1, |at| data.origin(at)) {
        let Provenance { ranks, block: Some(index), .. } = origins.get(tag, 0) else { continue };
        match found.last_mut() {
            // A block may have come in pieces.
            Some((last, block))
                if last.end == range.start && (block.index, &block.terms[..]) == (index, &ranks[..]) =>
            {
                last.end = range.end
            }
            _ => found.push((
                range,
                Block { terms: ranks.to_vec(), index, displacement: 0, count: 0, values: Vec::new() },
            )),
        }
    }
    for (range, block) in &mut found {
        let mut bytes = Data::default();
        bytes.extend_from(data, range.clone());
        (block.count, block.values) =
            (range.len() as u64 / datatype.size, samples(datatype, &bytes).take(MOST_VALUES).collect());
    }
    found
}

/// The blocks of packed buffers, each with where it lies from `base`.
fn placed_blocks(
    origins: &Origins,
    datatype: &Typed,
    data: &Data,
    buffers: &[Buffer],
    base: u64,
) -> Vec<Block> {
    let place = |(range, block): (Range<usize>, Block)| {
        let mut packed = range.start as u64;
        let buffer = buffers
            .iter()
            .find(|buffer| packed.checked_sub(buffer.bytes()).map(|rest| packed = rest).is_none())?;
        let datatype = &buffer.amount.datatype;
        let start = (buffer.address.wrapping_sub(base) as i64).checked_div(datatype.extent()).unwrap_or(0);
        let count = range.len() as u64 / datatype.size;
        Some(Block { displacement: start + (packed / datatype.size) as i64, count, ..block })
    };
    blocks(origins, datatype, data).into_iter().filter_map(place).take(MOST_MEMBERS as usize).collect()
}
