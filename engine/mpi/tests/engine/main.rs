//! Tests of the engine through its public interface, with C programs.

mod collectives;
mod determinism;
mod faults;
mod header;
mod hostile;
mod limits;
mod matching;
mod nodes;
mod objects;
mod replay;
mod reruns;
mod shortcut;
mod timing;

use std::path::{Path, PathBuf};

use ranklab_catalogue::Catalogue;
use ranklab_mpi::{Check, Status};
use ranklab_trace::{Ending, Finding, Job, Kind, Run, Search};

/// A program around `body`, in which `rank`, `size` and `W`, the world, are known. The body starts on line 1.
fn job(ranks: u32, body: &str) -> Job {
    let mut job = Job::new(&format!("#include \"start.h\"\n{body}\nMPI_Finalize(); }}\n"), ranks);
    let start = "#include <mpi.h>\n#include <stdio.h>\n#include <stdlib.h>\n#include <time.h>\n#include <unistd.h>
        #define W MPI_COMM_WORLD
        #define IGNORE MPI_STATUS_IGNORE
        static void compute(long ns) { struct timespec t = {ns / 1000000000, ns % 1000000000}; nanosleep(&t, 0); }
        int main(void) { int rank, size; MPI_Init(0, 0); MPI_Comm_rank(W, &rank); MPI_Comm_size(W, &size);\n";
    job.sources.push(ranklab_trace::SourceFile { name: "start.h".into(), text: start.into() });
    job
}

/// The line within the body of [`job`].
fn line(finding: &Finding) -> u32 {
    finding.place().expect("the finding has a place").line - 1
}

fn words(finding: &Finding) -> String {
    words_in(&Catalogue::english(), finding)
}

fn words_in(catalogue: &Catalogue, finding: &Finding) -> String {
    let labels = finding
        .labels
        .iter()
        .filter_map(|label| label.text.as_ref())
        .map(|text| format!(" [{}]", catalogue.string(text)));
    catalogue.wording(finding).paragraph() + &labels.collect::<String>()
}

fn all_words(findings: &[Finding]) -> Vec<String> {
    findings.iter().map(words).collect()
}

#[track_caller]
fn clean(job: &Job) -> Run {
    let run = ranklab_mpi::run(job);
    assert_eq!((all_words(&run.findings), run.ending), (vec![], Ending::Finished));
    run
}

/// The run's only finding.
#[track_caller]
fn finding(job: &Job, kind: Kind) -> Finding {
    let findings = ranklab_mpi::run(job).findings;
    let kinds: Vec<Kind> = findings.iter().map(|finding| finding.kind).collect();
    assert_eq!(kinds, [kind], "{:#?}", all_words(&findings));
    findings[0].clone()
}

#[track_caller]
fn assert_says(finding: &Finding, part: &str) {
    assert!(words(finding).contains(part), "{:?} lacks {part:?}", words(finding));
}

fn check(job: &Job) -> (Run, Search) {
    let run = ranklab_mpi::run(job);
    let mut check = Check::new(job, &run);
    while check.advance(1_000_000) != Status::Done {}
    (run, check.finish())
}

fn sorted_lines(text: &str) -> Vec<String> {
    let mut lines: Vec<String> = text.lines().map(Into::into).collect();
    lines.sort();
    lines
}

fn samples(folder: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests").join(folder)
}

/// One of the sample programs, on the ranks that its first line gives.
fn sample(path: &str) -> Job {
    let source = std::fs::read_to_string(samples(path)).unwrap();
    let ranks = source.lines().next().unwrap().rsplit(' ').next().unwrap().parse().unwrap();
    Job::new(&source, ranks)
}
