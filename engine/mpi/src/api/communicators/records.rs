//! Enters new communicators and splits in the trace.

use ranklab_trace::{CommRecord, Place, SplitRecord, SplitRow, Time};
use rustc_hash::FxHashMap;

use crate::api::Call;
use crate::objects::blueprint::{Ballot, Blueprint};
use crate::objects::comm::Comm;
use crate::objects::topology::Topology;
use crate::world::World;

/// Every member calls this, and the first makes the record. The argument at `index` receives the handle.
pub fn comm(call: &mut Call, parent: &Comm, comm: &Comm, topology: Option<&Topology>, index: usize) {
    if !call.world.recorder.keeps_detail() || call.world.recorder.add_parent(comm.context.0, parent.context.0)
    {
        return;
    }
    let grid = match topology {
        Some(Topology::Grid(grid)) => grid.sides.iter().copied().zip(grid.periodic.iter().copied()).collect(),
        _ => Vec::new(),
    };
    let record = CommRecord {
        id: comm.context.0,
        name: call.argument(index).spelling(call.world.program()).trim_start_matches(['&', ' ']).into(),
        function: call.function().name.into(),
        place: call.place(),
        time: call.world.now,
        parents: vec![parent.context.0],
        members: comm.group.members().collect(),
        remote: comm.inter.iter().flat_map(|inter| inter.remote.members()).collect(),
        grid,
    };
    call.world.recorder.comm(record);
}

pub fn split(
    world: &mut World,
    parent: &Comm,
    (start, place): (Time, Place),
    ballots: &[Ballot],
    parts: &[Option<Blueprint>],
) {
    if !world.recorder.keeps_detail() {
        return;
    }
    let mut alike = FxHashMap::<_, u32>::default();
    ballots.iter().for_each(|ballot| *alike.entry((ballot.colour, ballot.key)).or_default() += 1);
    let rows =
        parent.everyone().members().zip(ballots).zip(parts).map(|((world_rank, ballot), part)| SplitRow {
            world_rank,
            color: ballot.colour.map(|colour| colour as i32),
            key: ballot.key,
            result: part
                .as_ref()
                .and_then(|part| part.seen_by(world_rank))
                .map(|comm| (comm.context.0, comm.rank)),
            tied: ballot.colour.is_some() && alike[&(ballot.colour, ballot.key)] > 1,
        });
    world.recorder.split(SplitRecord {
        parent: parent.context.0,
        place,
        start,
        end: world.now,
        rows: rows.collect(),
    });
}
