//! A job has one run, however it is sliced and however much of it is recorded.

use ranklab_mpi::{Simulation, Status};
use ranklab_trace::{Activity, Job, Run, Time};

use crate::{job, sample};

fn jobs() -> Vec<Job> {
    let mut endless = job(3, "long n = 0; for (;;) if (++n % 9000 == rank) printf(\"%ld\\n\", n);");
    endless.limits.steps = 1_500_000;
    let samples = ["hello_ring", "send_modes", "pipeline", "server", "collectives"];
    samples.iter().map(|name| sample(&format!("programs/{name}.c"))).chain([endless]).collect()
}

fn in_slices(job: &Job, fuel: u64) -> Run {
    let mut simulation = Simulation::new(job);
    while simulation.advance(fuel) != Status::Done {}
    simulation.finish()
}

#[test]
fn the_run_is_the_same_for_any_fuel_slice() {
    for job in jobs() {
        let whole = ranklab_mpi::run(&job);
        assert!(!whole.output.is_empty());
        for fuel in [1, 7, 1000, 123_457] {
            assert!(in_slices(&job, fuel) == whole, "slices of {fuel} differ");
        }
    }
}

#[test]
fn spans_tile_each_lane_and_totals_add_up() {
    for job in jobs() {
        let run = ranklab_mpi::run(&job);
        assert!(run.trace.steps.is_sorted_by_key(|step| step.time));
        for lane in &run.trace.lanes {
            let end = lane.spans.iter().fold(0, |at, span| {
                assert!(span.start == at && span.end > at);
                span.end
            });
            assert_eq!(end, lane.exit.map_or(run.time, |(time, _)| time));
            assert_eq!(lane.totals.computing + lane.totals.overhead + lane.totals.waiting, end);
            let overhead = lane.spans.iter().filter(|span| span.activity == Activity::Overhead);
            assert_eq!(overhead.map(|span| span.end - span.start).sum::<Time>(), lane.totals.overhead);
        }
    }
}

#[test]
fn cutting_the_trace_changes_nothing_else() {
    let mut job = sample("programs/collectives.c");
    let whole = ranklab_mpi::run(&job);
    for records in [0, 1, 50, 333] {
        job.limits.trace_records = records;
        let cut = ranklab_mpi::run(&job);
        let totals =
            |run: &Run| run.trace.lanes.iter().map(|lane| (lane.totals, lane.exit)).collect::<Vec<_>>();
        assert_eq!((&cut.output, cut.time, totals(&cut)), (&whole.output, whole.time, totals(&whole)));
        assert!(
            cut.trace.cut_at.is_some()
                && cut.trace.steps.len() + cut.trace.messages.len() <= records as usize
        );
    }
}

#[test]
fn input_is_asked_for_only_when_it_is_read() {
    let body = "int n = 0; if (!rank) { printf(\"n? \"); scanf(\"%d\", &n); printf(\"%d\", 2 * n); }";
    let mut simulation = Simulation::new(&Job { stdin: None, ..job(2, body) });
    assert_eq!(simulation.advance(u64::MAX), Status::NeedsInput);
    assert_eq!(simulation.output()[0].bytes, b"n? ");
    simulation.feed_stdin(b"21\n");
    assert_eq!(simulation.advance(u64::MAX), Status::Done);
    assert_eq!(simulation.finish().stdout(), "n? 42");
}
