//! Checks that the members of a communicator agree on each collective. Calls meet by their number on
//! the communicator, apart from their messages, so a mismatch is found even where those would get through.

use std::any::Any;
use std::collections::BTreeMap;
use std::rc::Rc;

use ranklab_trace::{Finding, Kind, Rank, Text, Value, text};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use crate::api::Outcome;
use crate::buffer::Amount;
use crate::objects::comm::{Comm, Context};
use crate::objects::datatype::first_difference;
use crate::objects::group::SharedGroup;
use crate::world::{Origin, Phase, World};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct MeetingKey {
    pub context: Context,
    /// Counts the communicator's collectives from 0.
    pub number: u64,
}

/// What one member brings.
#[derive(Clone, Default)]
pub struct Offer {
    pub claims: SmallVec<[Claim; 2]>,
    pub pairing: Pairing,
    pub sends: Amounts,
    pub receives: Amounts,
    /// For a call that makes something of what all members give.
    pub contribution: Option<Rc<dyn Any>>,
}

/// An argument that must be the same on all members that give it.
#[derive(Clone)]
pub struct Claim {
    pub parameter: &'static str,
    pub key: u64,
    pub shown: Value,
}

/// Whose amounts must agree.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Pairing {
    /// Every amount is the same.
    #[default]
    Uniform,
    Root,
    NotRoot,
    AllPairs,
}

#[derive(Clone, Default)]
pub enum Amounts {
    #[default]
    None,
    Equal(Amount),
    /// By the partner's rank.
    Each(Rc<[Amount]>),
}

#[derive(Clone, Default)]
pub struct Meetings {
    open: BTreeMap<MeetingKey, Meeting>,
    counts: FxHashMap<(Context, Rank), u64>,
}

#[derive(Clone)]
pub(super) struct Meeting {
    everyone: SharedGroup,
    arrived: Vec<Rank>,
    /// The first, and those that later ones must be compared with.
    visitors: Vec<Visitor>,
    root: Option<usize>,
    claims: SmallVec<[(Claim, Rank, Origin); 2]>,
    /// By seat, in order of arrival.
    pub contributions: Vec<(u32, Rc<dyn Any>)>,
    pub outcome: Option<Rc<dyn Any>>,
    /// How many have yet to fetch the outcome.
    pub unserved: u32,
}

#[derive(Clone)]
struct Visitor {
    comm: Rc<Comm>,
    origin: Origin,
    sends: Amounts,
    receives: Amounts,
}

impl Claim {
    pub fn number(parameter: &'static str, number: i64) -> Self {
        Self { parameter, key: number as u64, shown: Value::Number(number) }
    }

    pub fn numbers(parameter: &'static str, numbers: impl IntoIterator<Item = i64>) -> Self {
        const SHOWN: usize = 8;
        let (mut key, mut shown) = (0_u64, Vec::new());
        for (index, number) in numbers.into_iter().enumerate() {
            key = (key ^ number as u64).wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(29);
            if index <= SHOWN {
                shown.push(if index < SHOWN { number.to_string() } else { "…".into() });
            }
        }
        Self { parameter, key, shown: Value::Code(format!("{{{}}}", shown.join(", "))) }
    }
}

impl Amounts {
    fn with(&self, partner: u32) -> Option<&Amount> {
        match self {
            Self::None => None,
            Self::Equal(amount) => Some(amount),
            Self::Each(amounts) => amounts.get(partner as usize),
        }
    }
}

impl Meetings {
    pub fn len(&self) -> usize {
        self.open.len()
    }

    /// The rank has freed the communicator.
    pub fn forget(&mut self, context: Context, rank: Rank) {
        self.counts.remove(&(context, rank));
    }

    /// The members that have not come to it.
    pub fn absent(&self, key: MeetingKey) -> Vec<Rank> {
        let Some(meeting) = self.open.get(&key) else { return Vec::new() };
        let mut arrived = meeting.arrived.clone();
        arrived.sort_unstable();
        meeting.everyone.members().filter(|member| arrived.binary_search(member).is_err()).collect()
    }

    pub(super) fn get(&mut self, key: MeetingKey) -> &mut Meeting {
        self.open.get_mut(&key).expect("a meeting stays open until all have its outcome")
    }

    pub(super) fn close(&mut self, key: MeetingKey) {
        self.open.remove(&key);
    }
}

impl World {
    pub(super) fn meet(&mut self, comm: &Rc<Comm>, origin: Origin, offer: Offer) -> Outcome<MeetingKey> {
        let rank = comm.world_rank();
        let count = self.meetings.counts.entry((comm.context, rank)).or_default();
        let key = MeetingKey { context: comm.context, number: *count };
        *count += 1;
        let meeting = self.meetings.open.entry(key).or_insert_with(|| Meeting {
            everyone: comm.everyone().clone(),
            arrived: Vec::new(),
            visitors: Vec::new(),
            root: None,
            claims: SmallVec::new(),
            contributions: Vec::new(),
            outcome: None,
            unserved: comm.everyone().size(),
        });
        meeting.arrived.push(rank);
        let visitor = Visitor { comm: comm.clone(), origin, sends: offer.sends, receives: offer.receives };
        if let Some(first) = meeting.visitors.first().filter(|first| first.origin.function != origin.function)
        {
            return Err(different_calls(key, first, &visitor).into());
        }
        for claim in offer.claims {
            match meeting.claims.iter().find(|(first, ..)| first.parameter == claim.parameter) {
                Some(first) if first.0.key != claim.key => {
                    return Err(different_claims(first, &(claim, rank, origin)).into());
                }
                Some(_) => {}
                None => meeting.claims.push((claim, rank, origin)),
            }
        }
        let partners = match offer.pairing {
            Pairing::Uniform => &meeting.visitors[..meeting.visitors.len().min(1)],
            Pairing::NotRoot => meeting.root.map_or(&[][..], |root| &meeting.visitors[root..=root]),
            Pairing::Root | Pairing::AllPairs => &meeting.visitors,
        };
        self.budget.steps += 20 * partners.len() as u64;
        let uniform = offer.pairing == Pairing::Uniform;
        let pairs =
            partners.iter().chain([&visitor]).flat_map(|partner| [(partner, &visitor), (&visitor, partner)]);
        let disagreement = pairs
            .filter_map(|(from, to)| compare(self.image.program(), from, to, uniform))
            .max_by_key(|finding| finding.severity);
        if offer.pairing == Pairing::Root {
            meeting.root = Some(meeting.visitors.len());
        }
        if !uniform || meeting.visitors.is_empty() {
            meeting.visitors.push(visitor);
        }
        meeting.contributions.extend(offer.contribution.map(|contribution| (comm.seat(), contribution)));
        if meeting.arrived.len() == meeting.everyone.size() as usize && meeting.contributions.is_empty() {
            self.meetings.close(key);
        }
        match disagreement {
            Some(finding) if finding.is_error() => return Err(finding.into()),
            Some(finding) => drop(self.report(rank, finding)),
            None => {}
        }
        Ok(key)
    }

    /// Fails if what a rank sends itself is not what it expects. Asking this before its buffers are checked
    /// names the cause of a wrong count, and not the overrun that follows from it.
    pub fn check_own_amounts(&self, comm: &Rc<Comm>, origin: Origin, offer: &Offer) -> Outcome {
        let own = Visitor {
            comm: comm.clone(),
            origin,
            sends: offer.sends.clone(),
            receives: offer.receives.clone(),
        };
        compare(self.program(), &own, &own, false)
            .filter(Finding::is_error)
            .map_or(Ok(()), |finding| Err(finding.into()))
    }

    /// Reports a collective that some member has gone to `MPI_Finalize` without, if there is one.
    pub fn report_skipped_collective(&mut self) -> bool {
        let finding = self.meetings.open.iter().find_map(|(key, meeting)| {
            let finalize = |rank: &Rank| match self.processes[*rank as usize].phase {
                Phase::Finalized(finalize) => Some(finalize),
                _ => None,
            };
            let skippers: Vec<Rank> =
                self.meetings.absent(*key).into_iter().filter(|rank| finalize(rank).is_some()).collect();
            let finalize = finalize(skippers.first()?)?;
            let mut callers = meeting.arrived.clone();
            callers.sort_unstable();
            let call = meeting.visitors[0].origin;
            let text = text!(
                "mpi-collective-skipped",
                function = Value::code(call.function),
                callers = Value::Ranks(callers.clone()),
                skippers = Value::Ranks(skippers.clone()),
            );
            let finding = Finding::new(Kind::CollectiveMismatch, text)
                .label(call.place, text!("mpi-label-called-by", ranks = Value::Ranks(callers.clone())))
                .label(
                    finalize.place,
                    text!("mpi-label-came-instead", ranks = Value::Ranks(skippers.clone())),
                );
            Some((callers[0], finding.on_ranks(skippers).on_ranks(callers)))
        });
        finding.map(|(rank, finding)| self.report(rank, finding)).is_some()
    }
}

/// A finding about two members' calls, each with its label.
fn between(kind: Kind, text: Text, sides: [(Rank, Origin, Text); 2]) -> Finding {
    let mut finding = Finding::new(kind, text.with("function", Value::code(sides[1].1.function)));
    for (rank, origin, label) in sides.into_iter().rev() {
        finding = finding.label(origin.place, label.with("rank", Value::rank(rank))).on_ranks([rank]);
    }
    finding
}

fn different_calls(key: MeetingKey, first: &Visitor, second: &Visitor) -> Finding {
    let text = text!(
        "mpi-collective-calls",
        number = key.number + 1,
        first = Value::rank(first.comm.world_rank()),
        second = Value::rank(second.comm.world_rank()),
        other = Value::code(first.origin.function),
    );
    let side = |visitor: &Visitor| {
        let label = text!("mpi-label-calls", function = Value::code(visitor.origin.function));
        (visitor.comm.world_rank(), visitor.origin, label)
    };
    between(Kind::CollectiveMismatch, text, [first, second].map(side))
}

fn different_claims(first: &(Claim, Rank, Origin), second: &(Claim, Rank, Origin)) -> Finding {
    let text = text!(
        "mpi-collective-argument",
        parameter = Value::code(first.0.parameter),
        first = Value::rank(first.1),
        second = Value::rank(second.1),
        first_value = first.0.shown.clone(),
        second_value = second.0.shown.clone(),
    );
    let side = |(claim, rank, origin): &(Claim, Rank, Origin)| {
        (*rank, *origin, text!("mpi-label-passes", value = claim.shown.clone()))
    };
    between(Kind::CollectiveMismatch, text, [first, second].map(side))
}

/// Compares what one member sends another with what that one expects.
fn compare(
    program: &ranklab_cc::bytecode::Program,
    from: &Visitor,
    to: &Visitor,
    uniform: bool,
) -> Option<Finding> {
    let (sender, receiver) = (from.comm.world_rank(), to.comm.world_rank());
    if from.comm.inter.is_some() && from.comm.group.position(receiver).is_some() {
        return None;
    }
    let (mut sent, mut expected) = (from.sends.with(to.comm.rank), to.receives.with(from.comm.rank));
    if uniform && (sent.is_some() || to.sends.with(0).is_none()) {
        (sent, expected) = (sent.or(from.receives.with(0)), expected.or(to.sends.with(0)));
    }
    let (sent, expected) = (sent?, expected?);
    let (kind, text) = if sent.bytes() != expected.bytes() {
        let same_type = Rc::ptr_eq(&sent.datatype.datatype, &expected.datatype.datatype);
        let total = same_type
            && sender == receiver
            && [(sent, expected), (expected, sent)]
                .iter()
                .any(|(a, b)| a.count == b.count * u64::from(from.comm.peers().size()));
        (Kind::CollectiveMismatch, text!("mpi-collective-amounts", total = total))
    } else {
        let (left, right) = first_difference(&sent.datatype, &expected.datatype, sent.bytes())?;
        let [left, right] = [left, right].map(|scalar| Value::code(scalar.datatype.name));
        (Kind::TypeMismatch, text!("mpi-collective-types", sent_type = left, expected_type = right))
    };
    let [sent, expected] = [sent, expected].map(|amount| amount.describe(program));
    let text = text.with("sender", Value::rank(sender)).with("receiver", Value::rank(receiver));
    let text = text.with("sent", sent.clone()).with("expected", expected.clone());
    let sides = [
        (sender, from.origin, text!("mpi-label-gives", value = sent)),
        (receiver, to.origin, text!("mpi-label-expects", value = expected)),
    ];
    Some(between(kind, text, sides))
}
