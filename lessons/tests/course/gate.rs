//! Every lesson in `content/` is true: on Ranklab's engine, and to a real MPI compiler.

use std::collections::BTreeSet;
use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

use ranklab_catalogue::Catalogue;
use ranklab_lessons::author::{Course, Engine, Problem};
use ranklab_mpi::reference;
use ranklab_trace::{Job, Kind, Run};

pub struct Simulator;

impl Engine for Simulator {
    fn run(&self, job: &Job) -> Run {
        ranklab_mpi::run(job)
    }

    fn has_reference(&self, name: &str) -> bool {
        reference::functions().iter().any(|function| function.name == name)
            || reference::constants().iter().any(|constant| constant.name == name)
    }
}

fn describe(problem: &Problem) -> String {
    problem.describe(&Catalogue::english())
}

fn content() -> Course {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("content");
    let course = Course::read(&folder).unwrap_or_else(|problem| panic!("{}", describe(&problem)));
    assert!(course.lessons.iter().any(|lesson| !lesson.figures.is_empty()));
    course
}

#[test]
fn figures_claims_and_links_hold() {
    let problems: Vec<_> = content().check(&Simulator).iter().map(describe).collect();
    assert!(problems.is_empty(), "{}", problems.join("\n"));
}

#[test]
fn programs_compile_with_mpicc() {
    let course = content();
    let cases =
        course.lessons.iter().flat_map(|lesson| &lesson.figures).flat_map(|file| file.cases().unwrap());
    let programs: BTreeSet<_> = cases
        .filter(|case| !case.expected.iter().any(|kind| [Kind::Compile, Kind::Deprecated].contains(kind)))
        .map(|mut case| (case.job.sources.remove(0).text, case.job.defines))
        .collect();
    for (source, defines) in programs {
        let mut mpicc = Command::new("mpicc")
            .args(["-Wall", "-Werror", "-fsyntax-only", "-xc", "-"])
            .args(defines.iter().map(|(name, value)| format!("-D{name}={value}")))
            .stdin(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .expect("mpicc is installed; ./x test sets it up");
        mpicc.stdin.take().unwrap().write_all(source.as_bytes()).unwrap();
        let output = mpicc.wait_with_output().unwrap();
        assert!(output.status.success(), "{source}\n{}", String::from_utf8_lossy(&output.stderr));
    }
}
