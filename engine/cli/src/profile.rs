//! `ranklab profile`: where a run's time goes.

use std::fs;
use std::path::PathBuf;

use clap::ArgMatches;
use ranklab_analysis::perfetto;
use ranklab_analysis::profile::{Line, Profile, Waiting};
use ranklab_catalogue::{Catalogue, format_size, format_time};
use ranklab_mpi::Inspector;
use ranklab_trace::{Ending, Job, Query, Reply, Run, Text, Value, text};
use serde_json::json;

use crate::json::nanoseconds;
use crate::options::{self, Format};
use crate::table::table;
use crate::terminal::Terminal;
use crate::{Exit, drive, files, run};

/// More than a page could draw, and about a gigabyte at the most.
const TRACE_RECORDS: u32 = 20_000_000;
const MOST_RANKS_LISTED: usize = 16;
const MOST_LINES_LISTED: usize = 10;

pub fn command(catalogue: &Catalogue, terminal: &mut Terminal, matches: &ArgMatches) -> Result<Exit, Text> {
    let options::Options { mut job, format, output_dir, .. } = options::read(matches, options::TEXT_OR_JSON)?;
    job.limits.trace_records = TRACE_RECORDS;
    let run = drive::run(catalogue, &mut job, None)?;
    run::report_findings(catalogue, terminal, &job, &run);
    if run.ending == Ending::NotStarted {
        return Ok(Exit::Refused);
    }
    let Reply::Work(work) = Inspector::new(&job).answer(&Query::Work { until: run.time }) else {
        unreachable!("a reply fits its query")
    };
    let profile = Profile::new(&run, &work);
    terminal.print(&if format == Format::Json {
        as_json(catalogue, &job, &run, &profile)
    } else {
        as_text(catalogue, &job, &run, &profile)
    });
    if let Some(path) = matches.get_one::<PathBuf>("perfetto") {
        let exported = perfetto::export(&run, &job.sources, |text| catalogue.string(text));
        fs::write(path, exported).map_err(|error| {
            text!("cli-cannot-export", file = Value::code(path.display()), cause = files::cause(&error))
        })?;
    }
    output_dir.map_or(Ok(()), |folder| {
        files::make_folder(&folder).and_then(|()| files::save(&folder, &run.files))
    })?;
    Ok(run::exit(&run, None))
}

fn as_text(catalogue: &Catalogue, job: &Job, run: &Run, profile: &Profile) -> String {
    let say = |text: Text| catalogue.string(&text) + "\n";
    let time = Value::Time;
    let Waiting { late_sender, late_receiver, collective, transfer } = profile.waiting;
    let mut parts = vec![
        say(text!("cli-profile-time", time = time(run.time), count = job.ranks)) + &say(profile.bottleneck()),
    ];
    parts.extend(run.trace.cut_at.map(|at| say(text!("cli-profile-cut", time = time(at)))));

    let ranks = (0..).zip(&profile.ranks).take(MOST_RANKS_LISTED).map(|(rank, totals): (u32, _)| {
        let times = [totals.computing, totals.overhead, totals.waiting].map(format_time);
        [
            vec![rank.to_string()],
            times.into(),
            vec![totals.messages_sent.to_string(), format_size(totals.bytes_sent)],
        ]
        .concat()
    });
    let unlisted = profile.ranks.len().saturating_sub(MOST_RANKS_LISTED);
    let more =
        if unlisted > 0 { say(text!("cli-profile-more-ranks", count = unlisted)) } else { String::new() };
    parts.push(table(catalogue, &text!("cli-profile-ranks"), ranks) + &more);

    let mut lines: Vec<&Line> = profile.lines.iter().collect();
    lines.sort_by_key(|line| std::cmp::Reverse(line.total()));
    let lines = lines.into_iter().take(MOST_LINES_LISTED).map(|line| {
        let place = format!("{}:{}", job.sources[line.place.file as usize].name, line.place.line);
        let times = [line.computing, line.overhead, line.waiting.total()].map(format_time);
        [vec![place, line.function.clone().unwrap_or_default()], times.into()].concat()
    });
    parts.push(table(catalogue, &text!("cli-profile-lines"), lines));

    let mut summary = say(text!(
        "cli-profile-waiting",
        senders = time(late_sender),
        receivers = time(late_receiver),
        collectives = time(collective),
        transfer = time(transfer),
    ));
    summary += &say(text!("cli-profile-imbalance", percent = (100.0 * profile.imbalance()).round() as i64));
    if !profile.path.is_empty() {
        let path = profile.path_parts;
        summary += &say(text!(
            "cli-profile-path",
            computing = time(path.computing),
            overhead = time(path.overhead),
            network = time(path.network)
        ));
    }
    parts.push(summary);
    parts.join("\n")
}

fn as_json(catalogue: &Catalogue, job: &Job, run: &Run, profile: &Profile) -> String {
    let waiting = |waiting: &Waiting| {
        json!({
            "late_sender_ns": nanoseconds(waiting.late_sender),
            "late_receiver_ns": nanoseconds(waiting.late_receiver),
            "collective_ns": nanoseconds(waiting.collective),
            "transfer_ns": nanoseconds(waiting.transfer),
        })
    };
    let ranks = profile.ranks.iter().map(|totals| {
        json!({
            "computing_ns": nanoseconds(totals.computing),
            "overhead_ns": nanoseconds(totals.overhead),
            "waiting_ns": nanoseconds(totals.waiting),
            "messages": totals.messages_sent,
            "bytes": totals.bytes_sent,
        })
    });
    let lines = profile.lines.iter().map(|line| {
        json!({
            "file": job.sources[line.place.file as usize].name,
            "line": line.place.line,
            "function": line.function,
            "calls": line.calls,
            "computing_ns": nanoseconds(line.computing),
            "overhead_ns": nanoseconds(line.overhead),
            "waiting": waiting(&line.waiting),
        })
    });
    let traffic = profile.traffic.iter().map(
        |pair| json!({"from": pair.from, "to": pair.to, "messages": pair.messages, "bytes": pair.bytes}),
    );
    let parts = profile.path_parts;
    let path = json!({"computing_ns": nanoseconds(parts.computing), "overhead_ns": nanoseconds(parts.overhead), "network_ns": nanoseconds(parts.network)});
    let mut report = crate::json::report(catalogue, job, run, None);
    report["profile"] = json!({
        "bottleneck": catalogue.string(&profile.bottleneck()),
        "cut_at_ns": run.trace.cut_at.map(nanoseconds),
        "imbalance": profile.imbalance(),
        "ranks": ranks.collect::<Vec<_>>(),
        "lines": lines.collect::<Vec<_>>(),
        "waiting": waiting(&profile.waiting),
        "traffic": traffic.collect::<Vec<_>>(),
        "critical_path": run.trace.cut_at.is_none().then_some(path),
    });
    format!("{report}\n")
}
