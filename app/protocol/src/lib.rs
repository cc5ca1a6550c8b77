//! What the page and its worker say to each other. Each message is one postcard-encoded
//! `(Ticket, Request)` or `(Ticket, Reply)`; the worker's very first message is `null`, for "ready".
//! `Recorded` and `Ran` are followed by an instalment of the run's trace.

mod instalments;
mod room;

pub use instalments::Marks;
use ranklab_trace::{
    Chunk, ConstantEntry, Finding, FunctionEntry, Job, Progress, Query, Revised, Run, Search, SourceFile,
    Time, Trace,
};
use serde::{Deserialize, Serialize};

/// Names one task. The worker shares its time between all the tasks it has.
pub type Ticket = u32;

#[derive(Debug, Serialize, Deserialize)]
pub enum Request {
    /// Answered by `Ran`, after any number of `Going`, `Recorded` and `NeedsInput`.
    /// With `check`, a run that finishes is then tried in other legal ways, and `Checked` follows.
    Run { job: Box<Job>, check: bool },
    /// Answered by `Compiled`.
    Compile(Box<Job>),
    /// Answered by `Reference`.
    Reference,
    /// Replays a job up to a time when there is nothing else to do. It has no answer, and lasts until `Cancel`.
    Replay { job: Box<Job>, until: Time },
    /// A question for the task `replay`, answered by `Answered`. The task goes on: it may ask again, and a
    /// question that is still open is then dropped.
    Ask { replay: Ticket, query: Query },
    /// More standard input for a run that needs it; none means that the input has ended.
    Input(Vec<u8>),
    /// Ends a run early. It is still answered, with all it has done so far.
    Stop,
    /// Drops the task without an answer.
    Cancel,
}

#[derive(Debug, Serialize, Deserialize)]
pub enum Reply {
    /// With the output that is new since the last one.
    Going(Progress, Vec<Chunk>),
    /// More of the trace has come.
    Recorded,
    NeedsInput,
    Ran {
        run: Box<Run>,
        check_follows: bool,
    },
    Checked(Search),
    Compiled(Vec<Finding>),
    Reference(Reference),
    Answered(Query, ranklab_trace::Reply),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Reference {
    pub functions: Vec<FunctionEntry>,
    pub constants: Vec<ConstantEntry>,
}

/// The page hands the buffer of a message back to the worker, if it has so many bytes. Getting fresh memory from
/// the system can take longer than filling it.
pub const SMALLEST_REUSED: u32 = 1 << 16;

/// The home page's run. The build records it with the engine, so that it plays before the engine has come.
pub fn opening_job() -> Job {
    let source =
        SourceFile { name: "ring.c".into(), text: include_str!("../../view/examples/ring.c").into() };
    Job { sources: vec![source], ..Job::new("", 4) }
}

impl Reply {
    pub fn encode(&self, ticket: Ticket) -> Vec<u8> {
        postcard::to_allocvec(&(ticket, self)).expect("a reply is plain data")
    }

    /// Whether the task is over.
    pub fn is_last(&self) -> bool {
        match self {
            Self::Going(..) | Self::Recorded | Self::NeedsInput | Self::Answered(..) => false,
            Self::Ran { check_follows, .. } => !check_follows,
            Self::Checked(_) | Self::Compiled(_) | Self::Reference(_) => true,
        }
    }
}

/// The message that holds `Ran`, and the run without the bulk of its trace.
pub fn last_instalment(
    ticket: Ticket,
    mut run: Run,
    check_follows: bool,
    mut marks: Marks,
    revised: &Revised,
) -> (Vec<u8>, Box<Run>) {
    let mut bulk = Trace::default();
    instalments::swap_bulk(&mut run.trace, &mut bulk);
    let reply = Reply::Ran { run: Box::new(run), check_follows };
    let mut bytes = reply.encode(ticket);
    marks.write(&bulk, revised, &mut bytes);
    let Reply::Ran { run, .. } = reply else { unreachable!("it has just been made") };
    (bytes, run)
}

/// A message from the worker.
pub struct Delivery<'a> {
    pub ticket: Ticket,
    reply: Reply,
    instalment: &'a [u8],
}

// Never inlined into the page, which is built for size: a trace may have millions of records.
impl<'a> Delivery<'a> {
    #[inline(never)]
    pub fn open(bytes: &'a [u8]) -> Option<Self> {
        let ((ticket, reply), instalment) = postcard::take_from_bytes(bytes).ok()?;
        Some(Self { ticket, reply, instalment })
    }

    /// `bulk` gathers the task's instalments until its run has come.
    #[inline(never)]
    pub fn unpack(mut self, bulk: &mut Trace) -> Option<Reply> {
        let was_large = bulk.steps.len() >= room::STEPS_OF_LARGE_TRACE;
        if matches!(self.reply, Reply::Recorded | Reply::Ran { .. }) {
            instalments::read(self.instalment, bulk)?;
        }
        if let Reply::Ran { run, .. } = &mut self.reply {
            room::release(bulk);
            instalments::swap_bulk(&mut run.trace, bulk);
        } else if !was_large && bulk.steps.len() >= room::STEPS_OF_LARGE_TRACE {
            room::reserve(bulk);
        }
        Some(self.reply)
    }
}
