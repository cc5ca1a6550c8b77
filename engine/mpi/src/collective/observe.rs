//! What the trace and a replay are told of a collective that a rank begins.

use ranklab_trace::CollectiveRecord;
use ranklab_vm::Data;

use super::{Amounts, MeetingKey, Plan};
use crate::api::Call;
use crate::buffer::{Buffer, Typed};
use crate::objects::comm::Comm;
use crate::replay::{BlockKind, Joining};

impl Call<'_> {
    /// Returns the collective's index in the trace. `root` is a world rank.
    pub(super) fn record_collective(
        &mut self,
        key: MeetingKey,
        plan: &Plan,
        root: Option<u32>,
    ) -> Option<u32> {
        let (origin, now) = (self.origin(), self.world.now);
        let (recorder, program) = (&mut self.world.recorder, self.world.image.program());
        let member = (self.rank, origin.record?);
        let record = CollectiveRecord {
            comm: key.context.0,
            number: key.number,
            function: recorder.name(origin.function),
            algorithm: recorder.name(plan.schedule.algorithm().name()),
            root,
            op: plan.reduction.as_ref().map(|reduction| recorder.name(reduction.op_name(program))),
            moves_data: !plan.timing_only,
            start: now,
            end: now,
            members: vec![member],
        };
        recorder.join_collective(record)
    }

    pub(super) fn watch_collective(
        &mut self,
        key: MeetingKey,
        comm: &Comm,
        plan: &Plan,
        sends: &Amounts,
        datatype: &Typed,
        input: &mut Data,
    ) {
        let kind = match plan.reduction {
            Some(_) => BlockKind::Reduction,
            None if self.function().name.ends_with("cast") => BlockKind::Broadcast,
            None => BlockKind::Moving,
        };
        if kind == BlockKind::Reduction {
            self.world.mark_operand(input);
        }
        let base =
            |buffers: &[Buffer]| buffers.first().map_or(0, |buffer| self.raw(buffer.argument.index.into()));
        let (seat, size, bases) =
            (comm.seat(), comm.everyone().size(), [base(&plan.sources), base(&plan.targets)]);
        let joining =
            Joining { rank: self.rank, seat, size, kind, datatype, sends, sources: &plan.sources, bases };
        self.world.watch_joining(key, &joining, input);
    }
}
