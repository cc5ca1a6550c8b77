//! Put, get and the atomic accesses: their arguments, and whether the epoch and the window allow them.

use std::rc::Rc;

use ranklab_trace::{Severity, Text};
use ranklab_vm::Data;
use smallvec::SmallVec;

use super::passive::not_locked;
use super::{Win, WinIn, broken_promise, out_of_sync};
use crate::api::binding::prelude::*;
use crate::buffer::{Amount, Buffer, Typed};
use crate::checks::c_types::first_misfit;
use crate::checks::overlap::first_overlap;
use crate::objects::datatype::{Class, first_difference};
use crate::objects::handles::Handle;
use crate::objects::op::{Builtin, Op};
use crate::objects::request::Work;
use crate::one_sided::{Depth, Effect, Epoch, Goal, Region, Seat, Side, Transfer};

/// Declares each access without and with a request. The body gives an [`Order`].
macro_rules! accesses {
    ($call:ident, $win:ident; $($plain:ident, $requested:ident($($parameter:ident: $role:ty),*) => $body:expr;)+ .. $($others:tt)+) => {
        functions! { FUNCTIONS, "one-sided", $call;
            $($plain($($parameter: $role,)* $win: WinIn) => $body.issue($call, $win, None);)+
            $($requested($($parameter: $role,)* $win: WinIn, request: RequestOut) => $body.issue($call, $win, Some(request));)+
            $($others)+
        }
    };
}

accesses! { call, win;
    MPI_Put, MPI_Rput(
        origin_addr: BufferIn, origin_count: Count, origin_datatype: Committed,
        target_rank: Destination, target_disp: Aint, target_count: Count, target_datatype: Committed
    ) => Order::new(Effect::Put, target_rank, target_disp, target_datatype.times(target_count))
        .giving(call, origin_addr, origin_datatype.times(origin_count));
    MPI_Get, MPI_Rget(
        origin_addr: BufferOut, origin_count: Count, origin_datatype: Committed,
        target_rank: Destination, target_disp: Aint, target_count: Count, target_datatype: Committed
    ) => Order::new(Effect::Get, target_rank, target_disp, target_datatype.times(target_count))
        .fetching(call, origin_addr, origin_datatype.times(origin_count));
    MPI_Accumulate, MPI_Raccumulate(
        origin_addr: BufferIn, origin_count: Count, origin_datatype: Committed,
        target_rank: Destination, target_disp: Aint, target_count: Count, target_datatype: Committed, op: OpIn
    ) => Order::new(combining(call, op, &target_datatype, false)?, target_rank, target_disp, target_datatype.times(target_count))
        .giving(call, origin_addr, origin_datatype.times(origin_count));
    MPI_Get_accumulate, MPI_Rget_accumulate(
        origin_addr: Lazy<BufferIn>, origin_count: Lazy<Count>, origin_datatype: Lazy<Committed>,
        result_addr: BufferOut, result_count: Count, result_datatype: Committed,
        target_rank: Destination, target_disp: Aint, target_count: Count, target_datatype: Committed, op: OpIn
    ) => Order::new(combining(call, op, &target_datatype, true)?, target_rank, target_disp, target_datatype.times(target_count))
        .fetching(call, result_addr, result_datatype.times(result_count))
        .with_operand(call, &origin_addr, |call| Ok(origin_datatype.get(call)?.times(origin_count.get(call)?)))?;
    ..
    MPI_Fetch_and_op(
        origin_addr: Lazy<BufferIn>, result_addr: BufferOut, datatype: Committed, target_rank: Destination, target_disp: Aint, op: OpIn, win: WinIn
    ) => {
        let one = single(call, &datatype, false)?;
        Order::new(combining(call, op, &datatype, true)?, target_rank, target_disp, one.clone())
            .fetching(call, result_addr, one.clone())
            .with_operand(call, &origin_addr, |_| Ok(one))?
            .issue(call, win, None)
    };
    MPI_Compare_and_swap(
        origin_addr: BufferIn, compare_addr: BufferIn, result_addr: BufferOut, datatype: Committed,
        target_rank: Destination, target_disp: Aint, win: WinIn
    ) => {
        let one = single(call, &datatype, true)?;
        Order::new(Effect::Swap, target_rank, target_disp, one.clone())
            .giving(call, origin_addr, one.clone())
            .giving(call, compare_addr, one.clone())
            .fetching(call, result_addr, one)
            .issue(call, win, None)
    };
}

/// An access with its arguments read.
struct Order {
    effect: Effect,
    target: Option<Seat>,
    displacement: i64,
    amount: Amount,
    sources: SmallVec<[Buffer; 1]>,
    result: Option<Buffer>,
}

fn combining(call: &Call, op: Op, datatype: &Typed, fetches: bool) -> Outcome<Effect> {
    let index = call.index_of("op");
    let builtin = match op {
        Op::Predefined(builtin) if fetches || builtin != Builtin::NoOp => builtin,
        _ => return Err(call.invalid(index, ERR_OP, text!("rma-bad-op"))),
    };
    let text = match datatype.leaf {
        Some(leaf) if !builtin.is_defined_for(leaf) => {
            let case = Value::variant(if matches!(builtin, Builtin::MinLoc | Builtin::MaxLoc) {
                "pairs"
            } else {
                "class"
            });
            text!(
                "mpi-op-undefined",
                op = Value::code(builtin.name()),
                datatype = Value::code(leaf.name),
                case = case
            )
        }
        None if datatype.size > 0 => {
            text!("rma-mixed-datatype", datatype = Value::code(datatype.name(call.world.program())))
        }
        _ => return Ok(Effect::Combine(builtin)),
    };
    Err(call.invalid(index, ERR_OP, text))
}

/// The one element of an atomic call. Values can be compared only if they are integers.
fn single(call: &Call, datatype: &Typed, compares: bool) -> Outcome<Amount> {
    match datatype.predefined.map(|predefined| predefined.class) {
        Some(Class::Signed | Class::Unsigned | Class::Char | Class::Bool | Class::Byte) => {
            Ok(datatype.times(1))
        }
        Some(_) if !compares => Ok(datatype.times(1)),
        _ => Err(call.invalid(
            call.index_of("datatype"),
            ERR_TYPE,
            text!("rma-needs-predefined", compares = compares),
        )),
    }
}

impl Order {
    fn new(effect: Effect, target: Option<Seat>, displacement: i64, amount: Amount) -> Self {
        Self { effect, target, displacement, amount, sources: SmallVec::new(), result: None }
    }

    fn giving(mut self, call: &Call, pointer: Pointer, amount: Amount) -> Self {
        self.sources.push(pointer.unchecked(call, amount));
        self
    }

    fn fetching(self, call: &Call, pointer: Pointer, amount: Amount) -> Self {
        Self { result: Some(pointer.unchecked(call, amount)), ..self }
    }

    /// `MPI_NO_OP` has none, whatever the arguments say.
    fn with_operand(
        self,
        call: &mut Call,
        pointer: &Lazy<BufferIn>,
        amount: impl FnOnce(&mut Call) -> Outcome<Amount>,
    ) -> Outcome<Self> {
        if self.effect == Effect::Combine(Builtin::NoOp) {
            return Ok(self);
        }
        let (pointer, amount) = (pointer.get(call)?, amount(call)?);
        Ok(self.giving(call, pointer, amount))
    }

    fn issue(self, call: &mut Call, win: Win, slot: Option<Slot<Handle>>) -> Outcome {
        let target =
            self.target.map(|seat| self.check(call, win, seat, slot.is_some())).transpose()?.flatten();
        let Some((to, target)) = target else {
            let Some(slot) = slot else { return Ok(()) };
            let request = call.new_request(Work::Nothing);
            return call.hand_out(request, slot);
        };
        call.require_room(target.bytes().saturating_mul(2))?;
        let mut data = Data::default();
        for source in &self.sources {
            source.pack(call.memory_mut(), &mut data);
        }
        if let (Effect::Combine(op), Some(source)) = (self.effect, self.sources.first())
            && op != Builtin::Replace
        {
            call.check_operands(Op::Predefined(op), source, &mut data);
        }
        let origin = call.recorded_origin();
        let request = slot.map(|_| call.new_request(win.work(Goal::Settled(Some(to.seat), Depth::Origin))));
        let Self { effect, sources, result, .. } = self;
        call.world.issue(Transfer {
            from: win.side,
            to,
            origin,
            effect,
            sources,
            data,
            target,
            result,
            request,
        });
        request.zip(slot).map_or(Ok(()), |(request, slot)| call.hand_out(request, slot))
    }

    /// Gives the target and its buffer, unless there is nothing to do.
    fn check(
        &self,
        call: &mut Call,
        win: Win,
        seat: Seat,
        has_request: bool,
    ) -> Outcome<Option<(Side, Buffer)>> {
        let to = call.world.partner(win.side, seat);
        self.check_epoch(call, win, to, has_request)?;
        for source in &self.sources {
            self.check_amounts(call, &source.amount, &self.amount, true)?;
            call.check_buffer(source, Access::Read)?;
        }
        if let Some(result) = &self.result {
            self.check_amounts(call, &self.amount, &result.amount, false)?;
            call.check_buffer(result, Access::Write)?;
            let results = std::slice::from_ref(result);
            call.check_apart(&[], results)?;
            if first_overlap(&self.sources[..self.sources.len().min(1)], results).is_some() {
                return Err(call.invalid(
                    result.argument.index.into(),
                    ERR_BUFFER,
                    text!("rma-result-aliased"),
                ));
            }
        }
        let origin = call.origin();
        if let Epoch::Fence { first_access, .. } = &mut win.member(call).epoch {
            first_access.get_or_insert(origin);
        }
        if self.amount.bytes() == 0 {
            return Ok(None);
        }
        Ok(self.locate(call, win, to)?.map(|target| (to, target)))
    }

    fn updates(&self) -> bool {
        !self.sources.is_empty()
    }

    fn check_epoch(&self, call: &Call, win: Win, to: Side, has_request: bool) -> Outcome {
        let (member, target) = (call.world.member(win.side), call.world.member(to));
        let refuse = |text: Text| {
            Err(win.with_epoch(call, out_of_sync(call, text.with("target", Value::rank(to.rank)))))
        };
        let no_put = match &member.epoch {
            Epoch::None => return refuse(text!("rma-no-epoch", was_closed = member.closed_by.is_some())),
            Epoch::Locks(_) | Epoch::LockAll(_) => {
                return member.lock_on(to.seat).map(drop).ok_or_else(|| not_locked(call, win, to.seat));
            }
            _ if has_request => return refuse(text!("rma-request-needs-lock")),
            Epoch::Start { targets, .. } if !targets.contains(&to.seat) => {
                return refuse(text!("rma-not-in-group"));
            }
            Epoch::Start { .. } => target
                .exposure
                .as_ref()
                .filter(|exposure| exposure.refuses_puts)
                .map(|exposure| exposure.opened.by),
            Epoch::Fence { .. } => target.no_put[member.fences as usize % 2],
        };
        let Some(promise) = no_put.filter(|_| self.updates()) else { return Ok(()) };
        let failure = out_of_sync(call, broken_promise(MODE_NOPUT, "put"));
        Err(failure
            .map(|finding| finding.label(promise.place, text!("rma-label-promised")).on_ranks([to.rank])))
    }

    /// The two ends must agree as those of a message do.
    fn check_amounts(&self, call: &mut Call, given: &Amount, room: &Amount, to_target: bool) -> Outcome {
        let story = |call: &Call, kind, text: Text| {
            let [given, room] = [given, room].map(|amount| amount.describe(call.world.program()));
            let text = text.with("function", Value::code(call.function().name)).with("to_target", to_target);
            Finding::new(kind, text.with("given", given).with("room", room)).at(call.place())
        };
        if let Some((left, right)) =
            first_difference(&given.datatype, &room.datatype, given.bytes().min(room.bytes()))
        {
            let [given_type, room_type] = [left, right].map(|scalar| Value::code(scalar.datatype.name));
            call.warn(story(
                call,
                Kind::TypeMismatch,
                text!("rma-type-signature", given_type = given_type, room_type = room_type),
            ));
        }
        if given.bytes() > room.bytes() {
            return Err(Failure::new(ERR_TRUNCATE, story(call, Kind::Truncation, text!("rma-truncation"))));
        }
        Ok(())
    }

    /// The buffer in the target's memory. `None` if it lies outside the window and the run keeps going.
    fn locate(&self, call: &mut Call, win: Win, to: Side) -> Outcome<Option<Buffer>> {
        if !self.amount.datatype.is_contiguous(self.amount.count) {
            call.require_room(self.amount.bytes())?;
            call.world.budget.steps += self.amount.bytes();
        }
        let found = if win.state(call).flavor == WIN_FLAVOR_DYNAMIC {
            self.find_attached(call, to)
        } else {
            self.find_fixed(call, to)
        };
        let (address, region) = match found {
            Ok(found) => found,
            Err(finding) if call.world.keep_going => {
                call.warn(finding.with_severity(Severity::Warning));
                return Ok(None);
            }
            Err(finding) => return Err(Failure::new(ERR_RMA_RANGE, *finding)),
        };
        let target = Buffer { address, amount: self.amount.clone(), argument: region.argument };
        let vm = &call.world.processes[to.rank as usize].vm;
        if let Err(error) =
            target.check(vm.memory(), if self.updates() { Access::Write } else { Access::Read })
        {
            let finding = vm.explain(error, call.place(), Some(call.function().name));
            return Err(finding.note(text!("rma-target-note", target = Value::rank(to.rank))).into());
        }
        if let Some((address, _)) =
            first_overlap(&[], std::slice::from_ref(&target)).filter(|_| self.updates())
        {
            return Err(call.invalid(
                call.index_of("target_datatype"),
                ERR_TYPE,
                text!("rma-target-overlaps", what = vm.describe(address)),
            ));
        }
        check_window_type(call, to, &target, &region);
        Ok(Some(target))
    }

    fn find_fixed(&self, call: &Call, to: Side) -> Result<(u64, Region), Box<Finding>> {
        // It has none while it is freeing the window.
        let Some(&region) = call.world.member(to).regions.values().next() else {
            return self.find_attached(call, to);
        };
        let (offset, span) = (i128::from(self.displacement) * i128::from(region.unit), self.amount.span());
        if offset >= 0 && offset + span.start >= 0 && offset + span.end <= i128::from(region.size) {
            return Ok((region.base.wrapping_add(offset as u64), region));
        }
        let text = text!(
            "rma-outside-window",
            first = Value::plain(offset + span.start),
            last = Value::plain(offset + span.end - 1),
            displacement = self.displacement,
            unit = Value::Bytes(region.unit.into()),
            size = Value::Bytes(region.size),
        );
        Err(self.outside(call, to, text).label(region.origin.place, text!("rma-label-offered")).into())
    }

    /// In a dynamic window the displacement is an address.
    fn find_attached(&self, call: &Call, to: Side) -> Result<(u64, Region), Box<Finding>> {
        let (member, address) = (call.world.member(to), self.displacement as u64);
        let mut first = None;
        let walk = self.amount.datatype.runs(address, self.amount.count, &mut |start, length| {
            let region =
                member.region_at(start).filter(|region| length <= region.addresses().end - start).ok_or(())?;
            first.get_or_insert(*region);
            Ok::<_, ()>(())
        });
        let text = || text!("rma-outside-attached", address = Value::code(format!("{address:#x}")));
        first
            .filter(|_| walk.is_ok())
            .map(|region| (address, region))
            .ok_or_else(|| self.outside(call, to, text()).into())
    }

    fn outside(&self, call: &Call, to: Side, text: Text) -> Finding {
        let text = text
            .with("target", Value::rank(to.rank))
            .with("amount", self.amount.describe(call.world.program()));
        call.about(Kind::OutOfBounds, call.index_of("target_disp"), text)
    }
}

/// Compares the target's datatype with the C type of the memory behind the window.
fn check_window_type(call: &mut Call, to: Side, target: &Buffer, region: &Region) {
    let datatype = &target.amount.datatype;
    let key = (call.argument(0), region.argument, (target.address.wrapping_sub(region.base) % 16) as u8);
    let last = call.world.windows.checked_types.insert(key, datatype.datatype.clone());
    if last.is_some_and(|last| Rc::ptr_eq(&last, &datatype.datatype)) {
        return;
    }
    let (vm, program) = (&call.world.processes[to.rank as usize].vm, call.world.program());
    let Some(misfit) = first_misfit(vm, program, target, region.base, region.pointee) else { return };
    let text = match misfit.found {
        Some(ty) => text!("rma-window-type", c_type = Value::code(&program.ty(ty).name)),
        None => text!("rma-window-layout", unit = Value::Bytes(region.unit.into())),
    };
    let text = text
        .with("function", Value::code(call.function().name))
        .with("datatype", Value::code(misfit.datatype.name))
        .with("what", vm.describe(misfit.address))
        .with("target", Value::rank(to.rank));
    call.warn(
        Finding::new(Kind::TypeMismatch, text)
            .at(call.place())
            .label(region.origin.place, text!("rma-label-offered")),
    );
}
