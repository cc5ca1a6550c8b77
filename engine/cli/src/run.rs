//! `ranklab run` and `ranklab check`.

use std::collections::BTreeMap;
use std::io::{self, IsTerminal};

use ranklab_catalogue::Catalogue;
use ranklab_trace::{Ending, Finding, Job, Rank, Run, Search, Text, Value, text};

use crate::options::{self, Format, Options};
use crate::report::Reporter;
use crate::terminal::Terminal;
use crate::{Exit, drive, files, json, report};

const MOST_FILES_LISTED: usize = 5;
const MOST_STATUSES_LISTED: usize = 8;

pub fn command(
    catalogue: &Catalogue,
    terminal: &mut Terminal,
    options: Options,
    check: bool,
) -> Result<Exit, Text> {
    let Options { mut job, format, output_dir, show_time } = options;
    output_dir.as_deref().map_or(Ok(()), files::make_folder)?;
    let as_text = format == Format::Text;
    let run = drive::run(catalogue, &mut job, as_text.then_some(&mut *terminal))?;
    let reporter = Reporter::new(catalogue, &job.sources);
    if as_text {
        report_findings(catalogue, terminal, &job, &run);
        let unsaved = unsaved_files(&run).filter(|_| output_dir.is_none());
        let time = (run.ending == Ending::Finished && (show_time || io::stderr().is_terminal()))
            .then(|| text!("cli-finished", count = job.ranks, time = Value::Time(run.time)));
        for remark in unsaved.into_iter().chain(time) {
            terminal.report(&report::remark(catalogue, &remark));
        }
    }
    let saved = output_dir.map_or(Ok(()), |folder| files::save(&folder, &run.files));

    let search = (check && run.ending == Ending::Finished).then(|| drive::search(catalogue, &job, &run));
    if !as_text {
        terminal.print(&format!("{}\n", json::report(catalogue, &job, &run, search.as_ref())));
    } else if let Some(search) = &search {
        search.findings.iter().for_each(|finding| terminal.report(&reporter.finding(finding)));
        terminal.report(&report::remark(catalogue, &summary(search)));
    }
    saved.map(|()| exit(&run, search.as_ref()))
}

/// With the ranks whose exit status was not 0.
pub fn report_findings(catalogue: &Catalogue, terminal: &mut Terminal, job: &Job, run: &Run) {
    let reporter = Reporter::new(catalogue, &job.sources);
    run.findings.iter().for_each(|finding| terminal.report(&reporter.finding(finding)));
    failed_ranks(run).for_each(|remark| terminal.report(&report::remark(catalogue, &remark)));
}

pub fn exit(run: &Run, search: Option<&Search>) -> Exit {
    let mut findings = run.findings.iter().chain(search.iter().flat_map(|search| &search.findings));
    if run.ending == Ending::NotStarted {
        Exit::Refused
    } else if findings.any(Finding::is_error) || failed_ranks(run).next().is_some() {
        Exit::Failure
    } else {
        Exit::Success
    }
}

fn failed_ranks(run: &Run) -> impl Iterator<Item = Text> {
    let mut by_status: BTreeMap<i32, Vec<Rank>> = BTreeMap::new();
    for (rank, lane) in (0..).zip(&run.trace.lanes) {
        if let Some((_, status)) = lane.exit.filter(|(_, status)| *status != 0) {
            by_status.entry(status).or_default().push(rank);
        }
    }
    let remark =
        |(status, ranks)| text!("cli-exited", ranks = Value::Ranks(ranks), status = Value::plain(status));
    by_status.into_iter().take(MOST_STATUSES_LISTED).map(remark)
}

fn unsaved_files(run: &Run) -> Option<Text> {
    let names = match run.files.len() {
        0 => return None,
        1..=MOST_FILES_LISTED => options::code_list(run.files.iter().map(|file| &file.name)),
        count => text!("cli-many-files", count = count).into(),
    };
    Some(text!("cli-unsaved", files = names))
}

fn summary(search: &Search) -> Text {
    text!("cli-searched", reruns = search.reruns, found = search.findings.len(), complete = search.complete)
}
