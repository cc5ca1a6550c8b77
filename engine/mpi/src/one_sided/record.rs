//! Enters windows, epochs, accesses and signals in the trace.

use std::rc::Rc;

use ranklab_trace::windows::{self, AccessId, AccessKind, EpochKind, RemoteAccess, WindowId};
use ranklab_trace::{MessageId, NameId, Purpose};
use ranklab_vm::Data;

use super::{Effect, Opened, Region, Seat, Side, Transfer};
use crate::buffer::{Amount, Argument, Typed};
use crate::objects::datatype::MPI_BYTE;
use crate::transport::Shown;
use crate::world::{Origin, Task, World};

/// What a one-sided message carries, if anything.
type Cargo<'a> = Option<(&'a Amount, &'a Data, Argument)>;

impl World {
    /// An empty packet that costs its sender's CPU one overhead.
    pub(super) fn signal(
        &mut self,
        from: Side,
        to: Side,
        origin: Origin,
        delivered: impl Fn(&mut World) + 'static,
    ) {
        let (message, delivered) = (self.show_one_sided(from, to, origin, None), Rc::new(delivered));
        let leave = move |world: &mut World| {
            let delivered = delivered.clone();
            world.transmit((from.rank, to.rank), 0, message, move |world| delivered(world));
        };
        let leave = Task::Other(self.defer(leave));
        self.start_task(from.rank, self.link(from.rank, to.rank).overhead, leave);
    }

    /// An empty packet that a network interface sends by itself.
    pub(super) fn signal_back(&mut self, from: Side, to: Side, delivered: impl Fn(&mut World) + 'static) {
        let message = self.show_one_sided(from, to, self.window(from).made[from.seat as usize], None);
        self.transmit((from.rank, to.rank), 0, message, delivered);
    }

    fn show_one_sided(&mut self, from: Side, to: Side, origin: Origin, cargo: Cargo) -> Option<MessageId> {
        let nothing = (Typed::of(&MPI_BYTE).times(0), Data::default());
        let (amount, data) = cargo.map_or((&nothing.0, &nothing.1), |(amount, data, _)| (amount, data));
        let (context, from, to, buffer) = (from.window, from.rank, to.rank, cargo.map(|(.., buffer)| buffer));
        self.show(Shown {
            from,
            to,
            context,
            purpose: Purpose::OneSided,
            rendezvous: false,
            amount,
            data,
            origin,
            buffer,
        })
    }

    /// An argument as the source spells it, without a leading `&`.
    fn variable_name(&mut self, argument: Argument) -> NameId {
        self.recorder.name(argument.spelling(self.image.program()).trim_start_matches('&'))
    }

    pub fn record_window(&mut self, handle: Argument, origin: Origin) -> Option<WindowId> {
        self.recorder.reserve_one_sided(self.now)?;
        let window =
            windows::Window { name: self.variable_name(handle), place: origin.place, regions: Vec::new() };
        let all = &mut self.recorder.one_sided()?.windows;
        all.push(window);
        Some(all.len() as WindowId - 1)
    }

    /// Returns its position among the window's regions.
    pub fn record_region(&mut self, side: Side, region: &Region) -> Option<usize> {
        let window = self.window(side).record?;
        self.recorder.reserve_one_sided(self.now)?;
        let Region { base: address, size, unit, .. } = *region;
        let (rank, variable) = (side.rank, self.variable_name(region.argument));
        let regions = &mut self.recorder.one_sided()?.windows[window as usize].regions;
        regions.push(windows::Region {
            rank,
            variable,
            address,
            size,
            unit,
            offered: self.now,
            withdrawn: None,
        });
        Some(regions.len() - 1)
    }

    pub fn record_withdrawal(&mut self, side: Side, region: &Region) {
        if let Some((window, position)) = self.window(side).record.zip(region.record)
            && let Some(trace) = self.recorder.one_sided()
        {
            trace.windows[window as usize].regions[position].withdrawn = Some(self.now);
        }
    }

    /// The call `by` is about to return, and so to open an epoch.
    pub fn open_epoch(
        &mut self,
        side: Side,
        kind: EpochKind,
        partners: impl IntoIterator<Item = Seat>,
        by: Origin,
    ) -> Opened {
        let known = self.window(side).record.zip(by.record).filter(|_| self.recorder.keeps_detail());
        let record = known.and_then(|(window, opened_by)| {
            let partners = partners.into_iter().map(|seat| self.partner(side, seat).rank).collect();
            let epochs = &mut self.recorder.reserve_one_sided(self.now)?.epochs;
            epochs.push(windows::Epoch {
                window,
                rank: side.rank,
                kind,
                partners,
                opened_by,
                start: self.now,
                end: None,
            });
            Some(epochs.len() as u32 - 1)
        });
        Opened { by, record }
    }

    pub fn close_epoch(&mut self, opened: Opened) {
        if let Some((record, trace)) = opened.record.zip(self.recorder.one_sided()) {
            trace.epochs[record as usize].end = Some(self.now);
        }
    }

    pub(super) fn record_access(&mut self, transfer: &Transfer) -> (Option<MessageId>, Option<AccessId>) {
        let Transfer { from, to, origin, ref data, ref sources, ref target, .. } = *transfer;
        let amount = sources
            .first()
            .map(|source| source.amount.datatype.times(source.amount.count * sources.len() as u64));
        let message = self.show_one_sided(
            from,
            to,
            origin,
            amount.as_ref().map(|amount| (amount, data, sources[0].argument)),
        );
        let kind = match transfer.effect {
            Effect::Put => AccessKind::Put,
            Effect::Get => AccessKind::Get,
            Effect::Combine(_) if transfer.result.is_some() => AccessKind::GetAccumulate,
            Effect::Combine(_) => AccessKind::Accumulate,
            Effect::Swap => AccessKind::CompareAndSwap,
        };
        let record =
            self.window(from).record.zip(origin.record).zip(message).and_then(|((window, call), message)| {
                let span = target.amount.span();
                let accesses = &mut self.recorder.reserve_one_sided(self.now)?.accesses;
                accesses.push(RemoteAccess {
                    window,
                    kind,
                    origin: from.rank,
                    target: to.rank,
                    addresses: target.address.wrapping_add(span.start as u64)
                        ..target.address.wrapping_add(span.end as u64),
                    call,
                    issued: self.now,
                    applied: None,
                    completed: None,
                    message,
                    reply: None,
                });
                Some(accesses.len() as AccessId - 1)
            });
        (message, record)
    }

    /// Returns the reply, if there is one. It carries `old`.
    pub(super) fn record_application(
        &mut self,
        transfer: &Transfer,
        record: Option<AccessId>,
        old: &Data,
    ) -> Option<MessageId> {
        let Transfer { from, to, ref target, ref result, .. } = *transfer;
        let made = self.window(to).made[to.seat as usize];
        let reply = result
            .as_ref()
            .and_then(|_| self.show_one_sided(to, from, made, Some((&target.amount, old, target.argument))));
        if let Some((record, trace)) = record.zip(self.recorder.one_sided()) {
            let access = &mut trace.accesses[record as usize];
            (access.applied, access.reply) = (Some(self.now), reply);
        }
        reply
    }

    pub(super) fn record_completion(&mut self, record: Option<AccessId>) {
        if let Some((record, trace)) = record.zip(self.recorder.one_sided()) {
            trace.accesses[record as usize].completed = Some(self.now);
        }
    }
}
