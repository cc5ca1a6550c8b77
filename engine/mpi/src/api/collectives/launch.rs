//! A collective call with its arguments read, and how it starts in either form.

use std::rc::Rc;

use ranklab_net::collective::{Collective, Root, Schedule, Shape};
use ranklab_vm::Hold;

use super::Laid;
use crate::api::binding::prelude::*;
use crate::collective::{Buffers, Claim, Offer, Pairing, Plan, Reduction, shape};
use crate::objects::comm::Comm;
use crate::objects::handles::Handle;
use crate::objects::request::RequestKey;

/// Declares each collective's blocking and nonblocking form. The body gives a [`Launch`].
macro_rules! collectives {
    ($table:ident, $topic:literal, $call:ident; $($blocking:ident, $nonblocking:ident($($parameter:ident: $role:ty),*) => $body:expr;)+) => {
        functions! { $table, $topic, $call;
            $($blocking($($parameter: $role),*) => Launch::blocking($body, $call);)+
            $($nonblocking($($parameter: $role,)* request: RequestOut) => Launch::nonblocking($body, $call, request);)+
        }
    };
}
pub(crate) use collectives;

role!(RootIn: "int" In -> RootArgument = RootArgument::decode);

#[derive(Clone, Copy)]
pub struct RootArgument {
    /// Within a communicator, always `Remote`.
    pub side: Root,
    pub is_here: bool,
    /// Whether this rank gives or gets a block of its own. Across two groups, the root's group does not.
    pub has_block: bool,
}

pub struct Launch {
    pub comm: Rc<Comm>,
    pub shape: Shape,
    pub offer: Offer,
    pub reduction: Option<Reduction>,
    /// Set where the shape does not decide it.
    pub schedule: Option<Schedule>,
    /// Indices of targets that are left as they are.
    pub unwritten: Vec<usize>,
    root: Root,
    sources: Buffers,
    targets: Buffers,
    /// The sources are part of the targets, or the other way round.
    in_place: Option<Access>,
    timing: Option<Plan>,
}

impl RootArgument {
    fn decode(call: &mut Call, index: usize) -> Outcome<Self> {
        let comm = call.index_of("comm");
        let comm = CommIn::decode(call, comm)?;
        let side = match call.raw(index) as i32 {
            ROOT if comm.inter.is_some() => Root::Here,
            PROC_NULL if comm.inter.is_some() => Root::Peer,
            _ => Root::Remote(call.peer(index)?),
        };
        let is_here = side == if comm.inter.is_some() { Root::Here } else { Root::Remote(comm.rank) };
        Ok(Self { side, is_here, has_block: matches!(side, Root::Remote(_)) })
    }
}

impl Launch {
    pub fn new(collective: Collective, comm: &Rc<Comm>) -> Self {
        let varies = matches!(collective, Collective::Allgatherv | Collective::Alltoallv);
        let pairing = if varies || comm.inter.is_some() { Pairing::AllPairs } else { Pairing::Uniform };
        Self {
            comm: comm.clone(),
            shape: shape(comm, collective, 0),
            offer: Offer { pairing, ..Offer::default() },
            reduction: None,
            schedule: None,
            unwritten: Vec::new(),
            root: Root::Peer,
            sources: Buffers::new(),
            targets: Buffers::new(),
            in_place: None,
            timing: None,
        }
    }

    pub fn barrier(call: &Call, comm: &Rc<Comm>) -> Self {
        let timing = Some(Plan::timing(call.world, comm, Collective::Barrier, 0));
        Self { timing, offer: Offer::default(), ..Self::new(Collective::Barrier, comm) }
    }

    pub fn rooted(collective: Collective, comm: &Rc<Comm>, root: RootArgument) -> Self {
        let mut launch = Self { root: root.side, ..Self::new(collective, comm) };
        if comm.inter.is_some() || matches!(collective, Collective::Gatherv | Collective::Scatterv) {
            launch.offer.pairing = if root.is_here { Pairing::Root } else { Pairing::NotRoot };
        }
        let claim = |rank: u32, world_rank: u32| Claim {
            key: world_rank.into(),
            ..Claim::number("root", rank.into())
        };
        match root.side {
            Root::Remote(rank) => {
                launch.shape.root = rank;
                launch.offer.claims.push(claim(rank, comm.peers().member(rank)));
            }
            Root::Here => launch.offer.claims.push(claim(comm.rank, comm.world_rank())),
            Root::Peer => {}
        }
        launch
    }

    pub fn send(&mut self, laid: Laid) {
        self.shape.send = laid.blocks();
        (self.sources, self.offer.sends) = (laid.buffers, laid.amounts);
    }

    pub fn receive(&mut self, laid: Laid) {
        self.shape.receive = laid.blocks();
        (self.targets, self.offer.receives) = (laid.buffers, laid.amounts);
    }

    pub fn send_in_place(&mut self, laid: Laid) {
        self.send(laid);
        self.in_place = Some(Access::Write);
    }

    /// The root's own block stays where it is.
    pub fn receive_in_place(&mut self, laid: Laid) {
        self.receive(laid);
        (self.in_place, self.unwritten) = (Some(Access::Read), vec![0]);
    }

    /// For a broadcast, in which every rank's schedule needs the length on both sides.
    pub fn equalise(&mut self) {
        if self.sources.is_empty() {
            self.shape.send = self.shape.receive.clone();
        } else {
            self.shape.receive = self.shape.send.clone();
        }
    }

    pub fn blocking(launch: Outcome<Self>, call: &mut Call) -> Outcome {
        let request = launch?.start(call, false)?;
        call.wait_for_collective(request, |_| Ok(()))
    }

    pub fn nonblocking(launch: Outcome<Self>, call: &mut Call, slot: Slot<Handle>) -> Outcome {
        let request = launch?.start(call, true)?;
        call.hand_out(request, slot)
    }

    fn start(self, call: &mut Call, lends: bool) -> Outcome<RequestKey> {
        call.world.check_own_amounts(&self.comm, call.origin(), &self.offer)?;
        // In place, one side lies within the other, and the outer one stands for both.
        let (read, written): (&[_], &[_]) = match self.in_place {
            None => (&self.sources, &self.targets),
            Some(Access::Read) => (&self.sources, &[]),
            Some(Access::Write) if self.reduction.is_some() => (&[], &self.sources),
            Some(Access::Write) => (&[], &self.targets),
        };
        let uses = || {
            read.iter()
                .map(|buffer| (buffer, Access::Read))
                .chain(written.iter().map(|buffer| (buffer, Access::Write)))
        };
        uses().try_for_each(|(buffer, access)| call.check_buffer(buffer, access))?;
        call.check_apart(read, written)?;
        let lent: Vec<_> =
            uses().filter(|_| lends).map(|(buffer, access)| (buffer.clone(), access)).collect();
        let Self {
            comm, shape, offer, reduction, schedule, unwritten, root, sources, targets, timing, ..
        } = self;
        let plan = timing.unwrap_or_else(|| {
            let fabric = call.world.fabric.as_ref().filter(|_| shape.collective == Collective::Alltoall);
            let itinerary = fabric.and_then(|fabric| fabric.itinerary(&comm));
            let schedule = schedule.unwrap_or_else(|| match (&comm.inter, itinerary) {
                (Some(inter), _) => Schedule::across(shape, inter.remote.size(), root),
                (None, Some(itinerary)) => Schedule::on_network(shape, itinerary),
                (None, None) => Schedule::placed(shape, &call.world.machine, || call.world.nodes.map(&comm)),
            });
            Plan { sources, targets, unwritten, reduction, ..Plan::new(schedule) }
        });
        let request = call.start_collective(&comm, offer, plan)?;
        for (buffer, access) in lent {
            call.lend(request, &buffer, if access == Access::Read { Hold::Reading } else { Hold::Writing });
        }
        Ok(request)
    }
}
