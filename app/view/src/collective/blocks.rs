//! Gives the blocks that one rank holds their places in its row, so that none moves without a reason.

use ranklab_trace::{Block, Holdings, MessageId, Time};

#[derive(Clone, Debug, PartialEq)]
pub struct Placed {
    pub block: Block,
    /// In elements from the left of the row.
    pub at: i64,
    /// Whether it is part of the rank's result, and not a partial sum or a block to pass on.
    pub is_result: bool,
}

/// What a row shows from some time on.
pub struct Change {
    pub time: Time,
    pub shown: Vec<Placed>,
    /// The message that caused it, and what that brought.
    pub arrival: Option<(MessageId, Vec<Placed>)>,
}

/// The rank's send buffer.
pub fn before(holdings: &Holdings) -> Vec<Placed> {
    let placed = |block: &Block| Placed { block: block.clone(), at: block.displacement, is_result: true };
    holdings.before.iter().filter(|block| block.count > 0).map(placed).collect()
}

/// Its result. In a reduction every block stands where its terms stood.
pub fn after(holdings: &Holdings, reduces: bool) -> Vec<Placed> {
    let placed = |block: &Block| {
        let at = column(holdings, block).filter(|_| reduces).unwrap_or(block.displacement);
        Placed { block: block.clone(), at, is_result: true }
    };
    holdings.after.iter().filter(|block| block.count > 0).map(placed).collect()
}

/// `departures` are the blocks that the rank sends, each with the time it leaves.
pub fn changes(holdings: &Holdings, reduces: bool, departures: &[(Time, &Block)]) -> Vec<Change> {
    let result = after(holdings, reduces);
    let gains = holdings.stages.iter().map(|stage| (stage.time, Some(stage)));
    let mut events: Vec<_> = gains.chain(departures.iter().map(|(time, _)| (*time, None))).collect();
    events.sort_by_key(|(time, _)| *time);
    events.dedup_by(|next, kept| next.0 == kept.0 && next.1.is_none());
    let mut changes: Vec<Change> = Vec::new();
    let mut held = &holdings.before;
    for (time, stage) in events {
        held = stage.map_or(held, |stage| &stage.blocks);
        let is_kept = |block: &&Block| {
            let has_left = departures.iter().any(|(left, gone)| *left <= time && is_same(gone, block));
            let is_own = holdings.before.iter().any(|own| is_same(own, block));
            find(&result, block).is_some() || !(has_left || is_own)
        };
        let earlier = changes.last().map_or(&[][..], |change| &change.shown);
        let mut kept: Vec<_> = held.iter().filter(is_kept).collect();
        kept.sort_by_key(|block| (find(&result, block).is_none(), find(earlier, block).is_none()));
        let mut shown: Vec<Placed> = Vec::new();
        let in_column = |block: &Block| Some(passing(block, column(holdings, block)?));
        for block in kept {
            let placed = match find(&result, block) {
                None if reduces => in_column(block),
                None => Some(in_gap(block, &shown, earlier)),
                placed => placed.cloned(),
            };
            shown.extend(placed);
        }
        let arrival = stage.and_then(|stage| {
            let brought = stage
                .gained
                .iter()
                .filter_map(|block| find(&shown, block).cloned().or_else(|| in_column(block)));
            Some((stage.message?, brought.collect()))
        });
        changes.push(Change { time, shown, arrival });
    }
    changes
}

/// Where it was, if that is still free, and otherwise in the first gap that is wide enough.
fn in_gap(block: &Block, shown: &[Placed], earlier: &[Placed]) -> Placed {
    let is_free = |at: &i64| !shown.iter().any(|placed| overlaps(placed, *at, block.count));
    let ends = shown.iter().map(|placed| placed.at.saturating_add_unsigned(placed.block.count));
    let first_gap = [0].into_iter().chain(ends).filter(is_free).min();
    passing(block, find(earlier, block).map(|placed| placed.at).filter(is_free).or(first_gap).unwrap_or(0))
}

fn passing(block: &Block, at: i64) -> Placed {
    Placed { block: block.clone(), at, is_result: false }
}

fn find<'a>(among: &'a [Placed], block: &Block) -> Option<&'a Placed> {
    among.iter().find(|placed| is_same(&placed.block, block))
}

fn column(holdings: &Holdings, block: &Block) -> Option<i64> {
    holdings.before.iter().find(|own| own.index == block.index).map(|own| own.displacement)
}

fn is_same(one: &Block, other: &Block) -> bool {
    one.index == other.index && one.terms == other.terms
}

fn overlaps(placed: &Placed, at: i64, count: u64) -> bool {
    placed.at < at.saturating_add_unsigned(count)
        && at < placed.at.saturating_add_unsigned(placed.block.count)
}
