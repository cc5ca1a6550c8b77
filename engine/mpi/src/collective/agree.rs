//! Collective calls that make an object, such as a communicator or a window, of what all members give.

use std::any::Any;
use std::rc::Rc;

use ranklab_net::collective::Collective;

use super::{Claim, Offer, Plan};
use crate::api::{Call, Outcome};
use crate::objects::comm::Comm;
use crate::objects::request::RequestKey;
use crate::world::World;

/// Such a call takes as long as an allgather of this many bytes from each.
const BYTES_EACH: u64 = 8;

impl Call<'_> {
    /// Waits for all members. `decide` runs once, with the contributions in the order of
    /// [`Comm::everyone`]; then each member goes on with the one outcome.
    pub fn agree<T: 'static, R: 'static>(
        &mut self,
        comm: &Rc<Comm>,
        claims: impl IntoIterator<Item = Claim>,
        contribution: T,
        decide: impl Fn(&mut World, &[&T]) -> R + 'static,
        then: impl Fn(&mut Call, &R) -> Outcome + 'static,
    ) -> Outcome {
        let offer = Offer {
            claims: claims.into_iter().collect(),
            contribution: Some(Rc::new(contribution)),
            ..Offer::default()
        };
        let plan = Plan::timing(self.world, comm, Collective::Allgather, BYTES_EACH);
        let running = self.world.collectives.vacant_key();
        let request = self.start_collective(comm, offer, plan)?;
        let key = self.world.collectives[running].meeting;
        self.wait_for_collective(request, move |call| {
            let meeting = call.world.meetings.get(key);
            let outcome = match meeting.outcome.clone() {
                Some(outcome) => outcome,
                None => {
                    let mut all = std::mem::take(&mut meeting.contributions);
                    all.sort_by_key(|(seat, _)| *seat);
                    let all: Vec<&T> = all
                        .iter()
                        .map(|(_, given)| given.downcast_ref().expect("all made the same call"))
                        .collect();
                    Rc::new(decide(call.world, &all)) as Rc<dyn Any>
                }
            };
            let meeting = call.world.meetings.get(key);
            meeting.outcome = Some(outcome.clone());
            meeting.unserved -= 1;
            if meeting.unserved == 0 {
                call.world.meetings.close(key);
            }
            then(call, outcome.downcast_ref().expect("all made the same call"))
        })
    }

    /// A dissemination barrier among everyone, under the name of the current call.
    pub fn start_barrier(
        &mut self,
        comm: &Rc<Comm>,
        claims: impl IntoIterator<Item = Claim>,
    ) -> Outcome<RequestKey> {
        let plan = Plan::timing(self.world, comm, Collective::Barrier, 0);
        self.start_collective(comm, Offer { claims: claims.into_iter().collect(), ..Offer::default() }, plan)
    }

    pub fn wait_for_collective(
        &mut self,
        request: RequestKey,
        then: impl Fn(&mut Call) -> Outcome + 'static,
    ) -> Outcome {
        self.wait([request], move |call| {
            call.retire(request)?;
            call.step(|call| ranklab_trace::Event::Leaves { call });
            then(call)
        })
    }
}
