//! One-sided communication at one time: open epochs, accesses under way, and epochs as bands.

use std::ops::Range;

use ranklab_catalogue::Catalogue;
use ranklab_trace::windows::{Epoch, EpochKind, Region, RemoteAccess, Window, WindowId};
use ranklab_trace::{BufferState, Rank, RankState, Text, Time, Trace, Value, text};

use crate::geometry::{point, rect};
use crate::ranks::{SMALL_CHARACTER, Shape, width_of};
use crate::timeline::Scale;
use crate::words;

/// How many of the latest accesses are searched for those under way.
const RECENT: usize = 4096;
const MOST_UNDER_WAY: usize = 64;
/// Complete accesses fill the list up to this length.
const FULL_LIST: usize = 8;
/// More would be too narrow to see; they appear on zooming in.
const MOST_BANDS: usize = 1000;
/// From this distance between lanes on, a band has room for its name.
const NAMED_PITCH: f64 = 40.0;

/// The accesses under way and the last few before them, in order of issue; at the start, the first to come.
pub fn accesses_around(trace: &Trace, time: Time) -> Vec<&RemoteAccess> {
    let all = &trace.one_sided.accesses;
    let issued = all.partition_point(|access| access.issued <= time);
    let recent = || (0..issued).rev().take(RECENT);
    let mut chosen: Vec<usize> =
        recent().filter(|&id| is_under_way(&all[id], time)).take(MOST_UNDER_WAY).collect();
    let others = recent().filter(|&id| !is_under_way(&all[id], time)).chain(issued..all.len());
    chosen.extend(others.take(FULL_LIST.saturating_sub(chosen.len())));
    chosen.sort_unstable();
    chosen.into_iter().map(|id| &all[id]).collect()
}

fn is_under_way(access: &RemoteAccess, time: Time) -> bool {
    access.issued <= time && access.completed.is_none_or(|completed| time < completed)
}

/// The memory that one rank offers in one window.
pub struct Offer<'a> {
    pub window: WindowId,
    pub region: &'a Region,
    pub buffer: &'a BufferState,
}

/// Pairs the windows of a snapshot with their records, by the names of their memory.
pub fn offers<'a>(trace: &'a Trace, state: &'a RankState, time: Time) -> Vec<Offer<'a>> {
    let mut buffers: Vec<&BufferState> = state.windows.iter().collect();
    let is_offered = |region: &&Region| {
        region.rank == state.rank && region.offered <= time && region.withdrawn.is_none_or(|end| time < end)
    };
    let offer = |(window, record): (WindowId, &'a Window)| {
        let region = record.regions.iter().filter(is_offered).min_by_key(|region| region.address)?;
        let index = buffers.iter().position(|buffer| buffer.name == trace.name(region.variable))?;
        Some(Offer { window, region, buffer: buffers.remove(index) })
    };
    (0..).zip(&trace.one_sided.windows).filter_map(offer).collect()
}

/// For each cell, the origin of an access to it that is under way.
pub fn aimed_at(offer: &Offer, accesses: &[&RemoteAccess], time: Time) -> Vec<Option<Rank>> {
    let &Offer { window, region, buffer } = offer;
    let size = region.size / buffer.length.max(1);
    let origin = |index: u64| {
        let address = region.address + index * size;
        let touches = |access: &&&RemoteAccess| {
            (access.window, access.target) == (window, region.rank)
                && access.addresses.start < address + size
                && address < access.addresses.end
        };
        accesses.iter().filter(touches).find(|access| is_under_way(access, time)).map(|access| access.origin)
    };
    (0..buffer.cells.len() as u64).map(origin).collect()
}

/// The place that an access reads or writes, in the displacements of its window: `slots[2]`, `slots[0…3]`.
pub fn target_of(trace: &Trace, access: &RemoteAccess) -> String {
    let window = &trace.one_sided.windows[access.window as usize];
    let Range { start, end } = access.addresses;
    let holds = |region: &&Region| {
        region.rank == access.target && (region.address..region.address + region.size).contains(&start)
    };
    let Some(region) = window.regions.iter().find(holds) else { return trace.name(window.name).into() };
    let [first, last] =
        [start, end.max(start + 1) - 1].map(|at| (at - region.address) / u64::from(region.unit.max(1)));
    let name = trace.name(region.variable).trim_start_matches('&');
    match (region.unit, first == last) {
        (1, _) => format!("{name} + {first} B"),
        (_, true) => format!("{name}[{first}]"),
        (_, false) => format!("{name}[{first}…{last}]"),
    }
}

pub fn open_epochs(trace: &Trace, window: WindowId, rank: Rank, time: Time) -> impl Iterator<Item = &Epoch> {
    let epochs = &trace.one_sided.epochs;
    let begun = &epochs[..epochs.partition_point(|epoch| epoch.start <= time)];
    begun.iter().filter(move |epoch| {
        (epoch.window, epoch.rank) == (window, rank) && epoch.end.is_none_or(|end| time < end)
    })
}

pub fn epoch_text(epoch: &Epoch) -> Text {
    let text = match epoch.kind {
        EpochKind::Fence => text!("inside-epoch-fence"),
        EpochKind::Start => text!("inside-epoch-start"),
        EpochKind::Post => text!("inside-epoch-post"),
        EpochKind::SharedLock => text!("inside-epoch-shared"),
        EpochKind::ExclusiveLock => text!("inside-epoch-exclusive"),
        EpochKind::LockAll => text!("inside-epoch-lock-all"),
    };
    text.with("ranks", Value::Ranks(epoch.partners.clone())).with("count", epoch.partners.len())
}

/// A band around each epoch's stretch of its rank's lane.
pub fn bands(trace: &Trace, scale: &Scale, catalogue: &Catalogue) -> Vec<Shape> {
    let (from, to) = scale.window.times();
    let in_sight = |epoch: &&Epoch| epoch.start <= to && epoch.end.is_none_or(|end| from < end);
    let epochs: Vec<&Epoch> = trace.one_sided.epochs.iter().filter(in_sight).take(MOST_BANDS + 1).collect();
    if epochs.len() > MOST_BANDS {
        return Vec::new();
    }
    let named = scale.pitch() >= NAMED_PITCH;
    let reach = (scale.bar_height() / 2.0 + 3.0).min(scale.pitch() / 2.0 - 0.5).max(0.5);
    let (plot, mut shapes) = (scale.plot(), Vec::new());
    let mut named_until = vec![0.0; scale.ranks as usize];
    for epoch in epochs {
        let left = scale.x(epoch.start).max(plot.x);
        let right = epoch.end.map_or(plot.right(), |end| scale.x(end).min(plot.right()));
        let (y, below) = (scale.y(epoch.rank), if named { 11.0 } else { 0.0 });
        let area = rect(left + 0.5, y - reach, (right - left - 1.0).max(1.0), 2.0 * reach + below);
        let kind = if epoch.kind == EpochKind::Post { "exposed" } else { "" };
        shapes.push(Shape::boxed("band", area, reach.min(3.0)).of(epoch.rank).modified(kind));
        if named {
            let start = left.max(named_until[epoch.rank as usize]) + 4.0;
            let end = |name: &String| start + width_of(name, SMALL_CHARACTER - 0.8);
            let text = epoch_text(epoch);
            let brief = catalogue.attribute(&text, "brief").map(|phrase| phrase.without_marks());
            if let Some(name) =
                [words(catalogue, &text)].into_iter().chain(brief).find(|name| end(name) <= right)
            {
                named_until[epoch.rank as usize] = end(&name);
                shapes.push(Shape::text("band-name", point(start, area.bottom() - 7.0), name));
            }
        }
    }
    shapes
}
