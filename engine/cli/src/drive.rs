//! Drives the engine in slices, passing output on and reading standard input when the program asks.

use std::io::{self, BufRead};

use ranklab_catalogue::Catalogue;
use ranklab_mpi::{Check, Simulation, Status};
use ranklab_trace::{Job, Run, Search, Text, Value, text};

use crate::files;
use crate::progress::ProgressLine;
use crate::terminal::Terminal;

/// A few hundredths of a second.
const FUEL: u64 = 5_000_000;

/// The job's input is what earlier runs have read; more is added to it, so that a rerun reads the same.
pub fn run(catalogue: &Catalogue, job: &mut Job, mut live: Option<&mut Terminal>) -> Result<Run, Text> {
    let mut stdin = job.stdin.take().unwrap_or_default();
    let mut simulation = Simulation::new(job);
    if !stdin.is_empty() {
        simulation.feed_stdin(&stdin);
    }
    let mut line = ProgressLine::new();
    let mut shown = 0;
    loop {
        let status = simulation.advance(FUEL);
        if let Some(terminal) = live.as_mut().filter(|_| simulation.output().len() > shown) {
            line.hide();
            terminal.pass_on(&simulation.output()[shown..]);
            shown = simulation.output().len();
        }
        match status {
            Status::Done => break,
            Status::NeedsInput => {
                line.hide();
                let start = stdin.len();
                read_some(&mut stdin)
                    .map_err(|error| text!("cli-cannot-read-stdin", cause = files::cause(&error)))?;
                simulation.feed_stdin(&stdin[start..]);
                line = ProgressLine::new();
            }
            Status::Running if live.as_ref().is_some_and(|terminal| terminal.in_mid_line()) => {}
            Status::Running => line.update(|| {
                let progress = simulation.progress();
                let time = Value::Time(progress.time);
                catalogue.string(&text!("cli-running", time = time, messages = progress.messages))
            }),
        }
    }
    line.hide();
    job.stdin = Some(stdin);
    let run = simulation.finish();
    if let Some(terminal) = live {
        terminal.pass_on(&run.output[shown..]);
    }
    Ok(run)
}

pub fn search(catalogue: &Catalogue, job: &Job, run: &Run) -> Search {
    let mut check = Check::new(job, run);
    let mut line = ProgressLine::new();
    while matches!(check.advance(FUEL), Status::Running) {
        line.update(|| catalogue.string(&text!("cli-checking")));
    }
    check.finish()
}

/// Appends what standard input has ready, waiting if that is nothing. At its end, appends nothing.
fn read_some(into: &mut Vec<u8>) -> io::Result<()> {
    let mut stdin = io::stdin().lock();
    let ready = stdin.fill_buf()?;
    into.extend_from_slice(ready);
    let length = ready.len();
    stdin.consume(length);
    Ok(())
}
