//! Records what each rank does: its spans, its calls and its totals.

use ranklab_trace::{Activity, Call, CallId, Event, Place, Rank, Span, Time, Totals, Trace};

use super::{Recorder, push};

/// A rank's unfinished span, and its totals. They lie together, as every event touches both.
#[derive(Clone, Copy)]
pub struct Doing {
    since: Time,
    activity: Activity,
    call: Option<CallId>,
    /// Its latest call, if that was a poll that found nothing.
    fruitless: Option<CallId>,
    /// What its last recorded span was of. Reading that span itself would mean waiting for memory.
    recorded: Option<(Activity, Option<CallId>)>,
    pub(super) forgotten_calls: u32,
    /// By activity, before this span.
    spent: [Time; 3],
    messages_sent: u64,
    bytes_sent: u64,
}

impl Default for Doing {
    fn default() -> Self {
        Self {
            since: 0,
            activity: Activity::Computing,
            call: None,
            fruitless: None,
            recorded: None,
            forgotten_calls: 0,
            spent: [0; 3],
            messages_sent: 0,
            bytes_sent: 0,
        }
    }
}

impl Recorder {
    #[cold]
    pub(super) fn cut(&mut self, now: Time) {
        for (lane, doing) in self.trace.lanes.iter_mut().zip(&mut self.doing) {
            if lane.exit.is_none() {
                append(&mut lane.spans, doing, now);
            }
        }
        (self.trace.cut_at, self.keeps_detail) = (Some(now), false);
    }

    /// From now on the rank does this.
    #[inline(always)]
    pub fn switch(&mut self, rank: Rank, now: Time, activity: Activity, call: Option<CallId>) {
        let doing = &self.doing[rank as usize];
        if (doing.activity, doing.call) != (activity, call) {
            let doing = self.close_span(rank, now);
            (doing.activity, doing.call) = (activity, call);
        }
    }

    /// The next span begins now.
    #[inline(always)]
    fn close_span(&mut self, rank: Rank, now: Time) -> &mut Doing {
        if self.keeps_detail {
            self.record_span(rank, now);
        }
        let doing = &mut self.doing[rank as usize];
        doing.spent[doing.activity as usize] += now - doing.since;
        doing.since = now;
        doing
    }

    #[inline(never)]
    fn record_span(&mut self, rank: Rank, now: Time) {
        let rank = rank as usize;
        if now != self.doing[rank].since
            && self.reserve(now)
            && !append(&mut self.trace.lanes[rank].spans, &mut self.doing[rank], now)
        {
            self.room += 1;
        }
    }

    #[inline(always)]
    pub fn open_call(&mut self, rank: Rank, function: &str, place: Place, now: Time) -> Option<CallId> {
        if self.keeps_detail { self.record_call(rank, function, place, now) } else { None }
    }

    #[inline(never)]
    fn record_call(&mut self, rank: Rank, function: &str, place: Place, now: Time) -> Option<CallId> {
        self.doing[rank as usize].fruitless = None;
        if !self.reserve(now) {
            return None;
        }
        let function = self.name(function);
        let calls = &mut self.trace.lanes[rank as usize].calls;
        push(calls, || Call { function, place, start: now, end: None });
        Some(self.doing[rank as usize].forgotten_calls + calls.len() as CallId - 1)
    }

    /// Takes up the last call again if it polled in vain less than `gap` ago. The bit of computing
    /// between the two is drawn as waiting; the totals stay exact.
    pub fn reopen_poll(&mut self, rank: Rank, now: Time, gap: Time) -> Option<CallId> {
        let doing = self.doing[rank as usize];
        let call = doing.fruitless.filter(|_| self.keeps_detail() && doing.call.is_none())?;
        let lane = &mut self.trace.lanes[rank as usize];
        if lane.calls[(call - doing.forgotten_calls) as usize].end != Some(doing.since)
            || now - doing.since > gap
        {
            return None;
        }
        lane.calls[(call - doing.forgotten_calls) as usize].end = None;
        let mut waiting = Doing { activity: Activity::Waiting, call: Some(call), fruitless: None, ..doing };
        waiting.spent[Activity::Computing as usize] += now - doing.since;
        append(&mut lane.spans, &mut waiting, now);
        self.doing[rank as usize] = Doing { since: now, ..waiting };
        Some(call)
    }

    pub fn mark_fruitless(&mut self, rank: Rank, call: Option<CallId>) {
        self.doing[rank as usize].fruitless = call;
    }

    pub fn close_call(&mut self, rank: Rank, call: Option<CallId>, end: Time) {
        if let Some(call) = call {
            let kept = call - self.doing[rank as usize].forgotten_calls;
            self.trace.lanes[rank as usize].calls[kept as usize].end = Some(end);
        }
    }

    pub fn prefetch(&self, rank: Rank) {
        ranklab_vm::prefetch(&self.doing[rank as usize]);
        if self.keeps_detail {
            ranklab_vm::prefetch(&self.trace.lanes[rank as usize].spans);
        }
    }

    pub fn count_message(&mut self, from: Rank, bytes: u64) {
        let doing = &mut self.doing[from as usize];
        doing.messages_sent += 1;
        doing.bytes_sent += bytes;
        self.messages_sent += 1;
    }

    pub fn exit(&mut self, rank: Rank, now: Time, status: i32) {
        self.close_span(rank, now);
        self.trace.lanes[rank as usize].exit = Some((now, status));
        self.step(now, rank, Event::Exits { status });
    }

    pub fn halt(&mut self, rank: Rank, now: Time, place: Place) {
        self.close_span(rank, now);
        let lane = &mut self.trace.lanes[rank as usize];
        lane.halted_at = Some(place);
        // A sleep is recorded with its end when it begins.
        if let Some(call) = lane.calls.last_mut() {
            call.end = call.end.filter(|end| *end <= now);
        }
    }

    pub fn into_trace(mut self) -> Trace {
        for (lane, Doing { spent, messages_sent, bytes_sent, .. }) in
            self.trace.lanes.iter_mut().zip(self.doing)
        {
            let [computing, overhead, waiting] = spent;
            lane.totals = Totals { computing, overhead, waiting, messages_sent, bytes_sent };
        }
        self.trace
    }
}

/// Adds the span that ends now, and says whether that took a new record.
#[inline(always)]
fn append(spans: &mut Vec<Span>, doing: &mut Doing, end: Time) -> bool {
    if end == doing.since {
        return false;
    }
    let kind = (doing.activity, doing.call);
    if doing.recorded.replace(kind) == Some(kind)
        && let Some(last) = spans.last_mut()
    {
        last.end = end;
        return false;
    }
    push(spans, || Span { start: doing.since, end, activity: doing.activity, call: doing.call });
    true
}
