//! Tests of one-sided communication, files and info objects, with C programs.

mod arguments;
mod epochs;
mod files;
mod races;
mod random;
mod timing;
mod trace;

use ranklab_catalogue::Catalogue;
use ranklab_trace::{Ending, Finding, Job, Kind, Run, SourceFile};

const PRELUDE: &str = include_str!("prelude.h");

/// The body of `main`, with what `prelude.h` defines. Its lines are numbered from 1.
fn program(ranks: u32, body: &str) -> Job {
    let mut job = Job::new(&format!("#include \"prelude.h\"\n{body}\nMPI_Finalize(); }}"), ranks);
    job.sources.push(SourceFile { name: "prelude.h".into(), text: PRELUDE.into() });
    job
}

/// The same, with `cells` in the window `win` throughout.
fn with_window(ranks: u32, body: &str) -> Job {
    let create = "MPI_Win_create(cells, sizeof cells, sizeof(int), MPI_INFO_NULL, W, &win);";
    program(ranks, &format!("{create} {body}\nMPI_Win_free(&win);"))
}

/// The kind, the lines of the labels in order, and all the words.
fn tell(finding: &Finding) -> (Kind, Vec<u32>, String) {
    let lines = finding.labels.iter().filter(|label| label.place.file == 0).map(|label| label.place.line - 1);
    let mut lines: Vec<u32> = lines.collect();
    lines.dedup();
    let catalogue = Catalogue::english();
    let labels = finding.labels.iter().filter_map(|label| Some(catalogue.string(label.text.as_ref()?)));
    (
        finding.kind,
        lines,
        labels.fold(catalogue.wording(finding).paragraph(), |all, label| format!("{all} / {label}")),
    )
}

#[track_caller]
fn passes(job: &Job) -> Run {
    let run = ranklab_mpi::run(job);
    let told: Vec<_> = run.findings.iter().map(tell).collect();
    assert!(told.is_empty() && run.ending == Ending::Finished, "{told:#?} in\n{}", job.sources[0].text);
    run
}

/// The first finding is of this kind, tells its story over these lines, and has these words in it.
#[track_caller]
fn finds(job: &Job, kind: Kind, lines: &[u32], words: &str) -> Run {
    let run = ranklab_mpi::run(job);
    let told: Vec<_> = run.findings.iter().map(tell).collect();
    let fits =
        told.first().is_some_and(|first| (first.0, &first.1[..]) == (kind, lines) && first.2.contains(words));
    assert!(
        fits,
        "expected {kind:?} at {lines:?} with {words:?}, found {told:#?} in\n{}",
        job.sources[0].text
    );
    run
}
