//! Correct programs with arguments changed at random: whatever MPI is given, the run ends with worded
//! findings, can be looked into, and nothing panics.
//!
//! `RANKLAB_FUZZ=100000 cargo test -p ranklab-mpi hostile` makes it a long search.

use std::fs;
use std::panic::{AssertUnwindSafe, catch_unwind};

use ranklab_catalogue::Catalogue;
use ranklab_mpi::{Check, Inspector, Status};
use ranklab_net::noise::Random;
use ranklab_trace::{Ending, Job, Limits, LineStep, Query, SourceFile};

use crate::{sample, samples};

const ODD_ARGUMENTS: &str = "0 1 2 -1 -2 3 64 100000 2147483647 -2147483647 0x7fffffffffffffff rank (1-rank) \
    MPI_IN_PLACE MPI_BOTTOM MPI_UNDEFINED MPI_PROC_NULL MPI_ROOT MPI_COMM_SELF MPI_COMM_NULL MPI_COMM_WORLD \
    MPI_GROUP_EMPTY MPI_BYTE MPI_PACKED MPI_UB MPI_DOUBLE_INT MPI_LONG_DOUBLE MPI_MAXLOC MPI_NO_OP MPI_STATUS_IGNORE";

fn programs() -> Vec<Job> {
    let mut names = Vec::new();
    for folder in ["mpich", "programs"] {
        let files = fs::read_dir(samples(folder))
            .unwrap()
            .map(|entry| entry.unwrap().file_name().into_string().unwrap());
        names.extend(files.map(|name| format!("{folder}/{name}")));
    }
    names.sort();
    let header = |name: &String| SourceFile {
        name: name.replace("mpich/", ""),
        text: fs::read_to_string(samples(name)).unwrap(),
    };
    let headers: Vec<SourceFile> = names.iter().filter(|name| name.ends_with(".h")).map(header).collect();
    let programs = names.iter().filter(|name| name.ends_with(".c")).map(|name| sample(name));
    programs.map(|job| Job { sources: [job.sources.clone(), headers.clone()].concat(), ..job }).collect()
}

/// Changes one statement that calls MPI: an argument, the ranks that make the call, or how often they do.
fn mutate(source: &str, random: &mut Random) -> String {
    let mut pick = |count: usize| random.below(count as u64) as usize;
    let mut lines: Vec<String> = source.lines().map(Into::into).collect();
    let is_call = |line: &String| {
        line.trim_start().starts_with("MPI_")
            && line.ends_with(");")
            && !line.contains('=')
            && line.contains('(')
    };
    let calls: Vec<usize> = (0..lines.len()).filter(|index| is_call(&lines[*index])).collect();
    if calls.is_empty() {
        return source.into();
    }
    let (at, other) = (calls[pick(calls.len())], calls[pick(calls.len())]);
    let split = |line: &str| {
        let (name, arguments) = line[..line.len() - 2].split_once('(').unwrap();
        (name.to_string(), arguments.split(", ").map(String::from).collect::<Vec<_>>())
    };
    let ((name, mut arguments), (_, others)) = (split(&lines[at]), split(&lines[other]));
    let (index, odd) = (pick(arguments.len()), ODD_ARGUMENTS.split_whitespace().collect::<Vec<_>>());
    let mut guard = "";
    match pick(8) {
        0 => guard = "if (getpid() % 2) ",
        1 => guard = "for (int again = 0; again < 2; again++) ",
        2 => guard = "if (0) ",
        3 => arguments[index] = others[pick(others.len())].clone(),
        4 => arguments[index] = format!("getpid() % 2 ? {} : {}", arguments[index], odd[pick(odd.len())]),
        _ => arguments[index] = odd[pick(odd.len())].into(),
    }
    lines[at] = format!("{guard}{name}({});", arguments.join(", "));
    lines.join("\n")
}

/// Says whether it ran.
fn try_job(job: &Job, pick: u64, catalogue: &Catalogue) -> bool {
    let run = ranklab_mpi::run(job);
    if run.ending == Ending::NotStarted {
        return false;
    }
    let mut check = Check::new(job, &run);
    (0..4).take_while(|_| check.advance(1_000_000) == Status::Running).count();
    for finding in run.findings.iter().chain(&check.finish().findings) {
        assert!(crate::words_in(catalogue, finding).len() > 10 && finding.place().is_some());
    }
    assert_eq!(run.ending == Ending::Failed, run.findings.iter().any(|finding| finding.is_error()));
    let (trace, time) = (&run.trace, run.time / 8 * (1 + pick % 8));
    let one_of = |count: usize| (count > 0).then(|| pick as usize % count);
    let query = match pick / 8 % 4 {
        0 => one_of(trace.messages.len()).map(|index| Query::transfer(trace, index as u32)),
        1 => one_of(trace.collectives.len()).map(|index| Query::collective(&trace.collectives[index])),
        2 => Some(Query::Line { rank: 0, from: time, step: LineStep::Next }),
        _ => None,
    };
    Inspector::new(job).answer(&query.unwrap_or(Query::Moment { time, since: None, ranks: 0..2 }));
    true
}

#[test]
fn changed_programs_never_break_the_engine() {
    let rounds = std::env::var("RANKLAB_FUZZ").map_or(400, |rounds| rounds.parse().unwrap());
    let (programs, mut random) = (programs(), Random::new(rounds, 0));
    let (mut ran, mut broken, catalogue) = (0, Vec::new(), Catalogue::english());
    for _ in 0..rounds {
        let mut job = programs[random.below(programs.len() as u64) as usize].clone();
        let original = job.sources[0].text.clone();
        for _ in 0..=random.below(2) {
            job.sources[0].text = mutate(&job.sources[0].text, &mut random);
        }
        let changes = job.sources[0].text.lines().zip(original.lines()).filter(|(new, old)| new != old);
        let changes: Vec<String> = changes.map(|(new, _)| new.trim().into()).collect();
        if random.below(2) == 0 {
            let returning = "MPI_Comm_set_errhandler(MPI_COMM_WORLD, MPI_ERRORS_RETURN), MPI_Comm_rank(";
            job.sources[0].text = job.sources[0].text.replacen("MPI_Comm_rank(", returning, 1);
        }
        job.keep_going = random.below(4) == 0;
        job.limits = Limits { steps: 3_000_000, memory: 32 << 20, ..Limits::default() };
        let pick = random.below(1 << 20);
        match catch_unwind(AssertUnwindSafe(|| try_job(&job, pick, &catalogue))) {
            Ok(has_run) => ran += u64::from(has_run),
            Err(_) => broken.push(changes),
        }
    }
    assert!(broken.is_empty(), "{broken:#?}");
    assert!(ran > rounds / 2, "only {ran} of the changed programs compiled");
}
