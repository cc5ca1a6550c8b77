//! A run in the JSON trace event format, which Perfetto and Chrome's trace viewer open.

use ranklab_trace::{Activity, MICROSECOND, Run, SourceFile, Text, Time, Value as Said, text};
use serde_json::{Value, json};

/// Each rank is a thread. Calls are slices with their activities inside, and messages are flows.
pub fn export(run: &Run, sources: &[SourceFile], say: impl Fn(&Text) -> String) -> String {
    let trace = &run.trace;
    let microseconds = |time: Time| time as f64 / MICROSECOND as f64;
    let slice = |rank: u32, name: &str, start: Time, end: Time, args: Value| json!({"ph": "X", "pid": 1, "tid": rank + 1, "name": name, "ts": microseconds(start), "dur": microseconds(end - start), "args": args});
    let activities = [
        text!("profile-activity-computing"),
        text!("profile-activity-overhead"),
        text!("profile-activity-waiting"),
    ]
    .map(|text| say(&text));
    let mut lines = vec![
        json!({"ph": "M", "pid": 1, "name": "process_name", "args": {"name": "MPI_COMM_WORLD"}}).to_string(),
    ];
    let mut add = |event: Value| lines.push(event.to_string());
    for (rank, lane) in (0..).zip(&trace.lanes) {
        let name = say(&text!("profile-lane", rank = Said::rank(rank)));
        add(json!({"ph": "M", "pid": 1, "tid": rank + 1, "name": "thread_name", "args": {"name": name}}));
        for call in &lane.calls {
            let file = sources.get(call.place.file as usize).map(|source| &source.name);
            let end = call.end.unwrap_or(run.time).min(trace.cut_at.unwrap_or(Time::MAX)).max(call.start);
            add(slice(
                rank,
                trace.name(call.function),
                call.start,
                end,
                json!({"file": file, "line": call.place.line}),
            ));
        }
        for span in &lane.spans {
            let name = match span.activity {
                Activity::Computing => &activities[0],
                Activity::Overhead => &activities[1],
                Activity::Waiting => &activities[2],
            };
            add(slice(rank, name, span.start, span.end, json!({})));
        }
    }
    for (id, packet) in trace.packets.iter().enumerate() {
        let ((from, to), message) = (trace.route(packet), &trace.messages[packet.message as usize]);
        for (phase, rank, time) in [("s", from, packet.sent.saturating_sub(1)), ("f", to, packet.delivered)] {
            let (name, args) = (trace.name(message.datatype), json!({"bytes": message.bytes}));
            add(
                json!({"ph": phase, "bp": "e", "cat": "message", "id": id, "pid": 1, "tid": rank + 1, "name": name, "ts": microseconds(time), "args": args}),
            );
        }
    }
    format!(
        "{{\"displayTimeUnit\": \"ns\", \"otherData\": {{\"version\": 1}}, \"traceEvents\": [\n{}\n]}}\n",
        lines.join(",\n")
    )
}
