//! How a call waits: for requests, for one poll, or for a function of the program.

use std::rc::Rc;

use ranklab_trace::{Finding, Kind, Value, text};

use smallvec::SmallVec;

use super::{Call, Failure, Outcome};
use crate::api::StatusSlot;
use crate::objects::request::{Request, RequestKey, Status, Work};
use crate::world::{Blocked, Need, Origin, Then, World};

impl Call<'_> {
    #[inline(always)]
    pub fn new_request(&mut self, work: Work) -> RequestKey {
        let (rank, origin, started) = (self.rank, self.recorded_origin(), self.world.now);
        let scope = self.settled_scope().unwrap_or_else(|_| self.world_scope());
        self.world.requests.insert(|| Request::new(rank, origin, started, scope, work))
    }

    /// Takes a complete request's result.
    #[inline(always)]
    pub fn retire(&mut self, key: RequestKey) -> Outcome<Status> {
        let request = &mut self.world.requests[key];
        let outcome = request.failure.take().map_or(Ok(request.status.unwrap_or(Status::EMPTY)), Err);
        self.world.retire(key, Some(self.origin()));
        outcome
    }

    /// A receive that failed has a status too.
    pub fn retire_with_status(&mut self, key: RequestKey, slot: Option<StatusSlot>) -> Outcome {
        if let Some(slot) = slot {
            slot.set(self, self.world.requests[key].status.unwrap_or(Status::EMPTY))?;
        }
        self.retire(key).map(drop)
    }

    /// Blocks until the request, if any, and the call's own send are complete. The caller returns this.
    #[inline(always)]
    pub fn wait_and_retire(&mut self, request: Option<RequestKey>, slot: Option<StatusSlot>) -> Outcome {
        self.refuse_inside_operation()?;
        let requests = SmallVec::from_buf_and_len([request.unwrap_or_default(), 0], request.iter().len());
        self.block(requests, Need::All, Then::Retire(slot));
        Ok(())
    }

    /// Blocks until all the requests are complete. The caller returns this; `then` is the rest of the call.
    pub fn wait(
        &mut self,
        requests: impl IntoIterator<Item = RequestKey>,
        then: impl Fn(&mut Call) -> Outcome + 'static,
    ) -> Outcome {
        self.wait_for(Need::All, requests, then)
    }

    pub fn wait_for(
        &mut self,
        need: Need,
        requests: impl IntoIterator<Item = RequestKey>,
        then: impl Fn(&mut Call) -> Outcome + 'static,
    ) -> Outcome {
        self.refuse_inside_operation()?;
        self.suspend(requests, need, then);
        Ok(())
    }

    #[inline(always)]
    fn refuse_inside_operation(&self) -> Outcome {
        if self.process().is_combining() { Err(self.inside_operation()) } else { Ok(()) }
    }

    #[cold]
    fn inside_operation(&self) -> Failure {
        let text = text!("mpi-inside-operation", function = Value::code(self.function().name));
        Finding::new(Kind::InvalidArgument, text).at(self.place()).into()
    }

    pub(super) fn suspend(
        &mut self,
        requests: impl IntoIterator<Item = RequestKey>,
        need: Need,
        then: impl Fn(&mut Call) -> Outcome + 'static,
    ) {
        self.block_for_closure(requests.into_iter().collect(), need, Rc::new(then));
    }

    #[inline(never)]
    fn block_for_closure(
        &mut self,
        requests: SmallVec<[RequestKey; 2]>,
        need: Need,
        then: Rc<dyn Fn(&mut Call) -> Outcome>,
    ) {
        self.block(requests, need, Then::Other(then));
    }

    #[inline(always)]
    fn block(&mut self, requests: SmallVec<[RequestKey; 2]>, need: Need, then: Then) {
        self.recorded_origin();
        self.suspended = true;
        self.world.block(self.rank, need, &requests.clone(), || Blocked {
            call: self.active,
            requests,
            need,
            then,
        });
    }

    /// Tries something that sets the call's results and says whether it found anything. If not, the
    /// time of a poll passes, in which queued tasks run, and it tries once more.
    pub fn poll(
        &mut self,
        attempt: impl Fn(&mut Call) -> Outcome<bool> + 'static,
        tested: impl Fn(&World) -> Vec<(Origin, Work)> + 'static,
    ) -> Outcome {
        if attempt(self)? {
            self.process_mut().polls = Default::default();
            return Ok(());
        }
        self.active.origin.record =
            self.world.recorder.reopen_poll(self.rank, self.world.now, self.world.poll_time() / 10);
        self.wait_for(Need::Poll, [], move |call| {
            if attempt(call)? {
                call.process_mut().polls = Default::default();
            } else {
                let origin = call.origin();
                call.world.recorder.mark_fruitless(call.rank, origin.record);
                call.world.note_fruitless_poll(call.rank, origin, &tested);
            }
            Ok(())
        })
    }

    /// Calls a function of the program. The caller returns this; `then` is the rest of the call.
    pub fn call_guest(
        &mut self,
        function: u64,
        arguments: &[u64],
        then: impl Fn(&mut Call) -> Outcome + 'static,
    ) -> Outcome {
        let (rank, active) = (self.rank, self.active);
        let called = self
            .world
            .call_guest(rank, function, arguments, move |world| Call::carry_on(world, rank, active, &then));
        called.map_err(|error| self.bad_access(error))?;
        self.suspended = true;
        Ok(())
    }

    /// Puts words into a new block of guest memory, for a function that takes pointers.
    pub fn with_block(&mut self, words: &[u64], using: impl FnOnce(&mut Self, u64) -> Outcome) -> Outcome {
        let place = self.place();
        let bytes: Vec<u8> = words.iter().flat_map(|word| word.to_le_bytes()).collect();
        let block = self.memory_mut().allocate(bytes.len() as u64, place);
        let block = block.ok_or_else(|| Finding::new(Kind::Limit, self.world.out_of_memory()).at(place))?;
        self.memory_mut().write_bytes(block, &bytes).map_err(|error| self.bad_access(error))?;
        using(self, block)
    }

    /// Frees the block after `then`.
    pub fn call_guest_and_free(
        &mut self,
        function: u64,
        arguments: &[u64],
        block: u64,
        then: impl Fn(&mut Call) -> Outcome + 'static,
    ) -> Outcome {
        self.call_guest(function, arguments, move |call| {
            let (outcome, place) = (then(call), call.place());
            call.memory_mut().free(block, place).map_err(|error| call.bad_access(error)).and(outcome)
        })
    }
}
