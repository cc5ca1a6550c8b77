//! However a run is cut into instalments, the page ends up with the whole of it.

use std::fs;

use ranklab_mpi::{Simulation, Status};
use ranklab_protocol::{Delivery, Marks, Reply, last_instalment};
use ranklab_trace::{Job, Run, Trace};

/// The run as it arrives and as it should, and how many slices it took. It is stopped after `slices`.
fn delivered(job: &Job, fuel: u64, slices: usize) -> (Run, Run, usize) {
    let [mut simulation, mut undisturbed] = [job, job].map(Simulation::new);
    let (mut marks, mut bulk, mut count) = (Marks::default(), Trace::default(), 0);
    let mut is_going = true;
    while is_going && count < slices {
        is_going = simulation.advance(fuel) == Status::Running;
        undisturbed.advance(fuel);
        let mut bytes = Reply::Recorded.encode(7);
        let (trace, revised) = simulation.trace_so_far().expect("the program runs");
        if marks.has_news(trace, &revised) {
            marks.write(trace, &revised, &mut bytes);
            Delivery::open(&bytes).unwrap().unpack(&mut bulk).unwrap();
            marks.skip(simulation.forget_settled().expect("the program runs"));
        }
        count += 1;
    }
    simulation.stop();
    let revised = simulation.trace_so_far().unwrap().1;
    let (bytes, _) = last_instalment(7, simulation.finish(), false, marks, &revised);
    let Some(Reply::Ran { run, .. }) = Delivery::open(&bytes).unwrap().unpack(&mut bulk) else {
        panic!("the last reply is the run")
    };
    (*run, undisturbed.finish(), count)
}

fn jobs() -> Vec<(String, Job)> {
    let folders = ["../../tests/programs", "../view/examples"].map(|folder| fs::read_dir(folder).unwrap());
    let files = folders.into_iter().flatten().map(|entry| entry.unwrap().path());
    let job = |path: std::path::PathBuf| {
        let source = fs::read_to_string(&path).unwrap();
        let ranks = source.split_once("mpiexec -n ").and_then(|(_, rest)| rest.split_whitespace().next());
        let ranks = ranks.map_or(4, |ranks| ranks.parse().unwrap());
        (path.display().to_string(), Job { stdin: Some(Vec::new()), ..Job::new(&source, ranks) })
    };
    files.filter(|path| path.extension().is_some_and(|ending| ending == "c")).map(job).collect()
}

#[test]
fn a_run_arrives_whole_whether_it_ends_is_stopped_or_outgrows_its_trace() {
    let mut all_slices = 0;
    for (name, mut job) in jobs() {
        // Shared ports make packets arrive later than was first recorded.
        job.machine.nodes.cores = 2;
        for (fuel, slices, records) in [(40, 1500, 1 << 20), (700, 9, 1 << 20), (90, 300, 60)] {
            job.limits.trace_records = records;
            let (arrived, expected, count) = delivered(&job, fuel, slices);
            assert!(postcard::to_allocvec(&arrived) == postcard::to_allocvec(&expected), "{name}, {fuel}");
            all_slices += count;
        }
    }
    assert!(all_slices > 5000, "{all_slices}");
}

#[test]
fn an_instalment_that_follows_a_lost_one_is_refused() {
    let mut simulation = Simulation::new(&ranklab_protocol::opening_job());
    let (mut marks, mut bytes) = (Marks::default(), Vec::new());
    simulation.advance(u64::MAX);
    for _ in 0..2 {
        bytes = Reply::Recorded.encode(1);
        let (trace, revised) = simulation.trace_so_far().unwrap();
        marks.write(trace, &revised, &mut bytes);
    }
    assert!(Delivery::open(&bytes).unwrap().unpack(&mut Trace::default()).is_none());
}

#[test]
fn the_sender_keeps_only_what_is_under_way() {
    let source = fs::read_to_string("../../tests/bench/ring.c").unwrap();
    let mut simulation = Simulation::new(&Job { arguments: vec!["2000".into()], ..Job::new(&source, 4) });
    while simulation.advance(20_000) == Status::Running {
        simulation.forget_settled();
        let (trace, _) = simulation.trace_so_far().unwrap();
        let in_lanes: usize = trace.lanes.iter().map(|lane| lane.spans.len() + lane.calls.len()).sum();
        let kept =
            in_lanes + trace.messages.len() + trace.packets.len() + trace.steps.len() + trace.samples.len();
        assert!(kept <= 24, "{kept}");
    }
    assert_eq!(simulation.forget_settled().unwrap().messages, 8000);
}

#[test]
fn a_large_trace_arrives_whole_and_keeps_no_spare_room() {
    let source = fs::read_to_string("../../tests/bench/ring.c").unwrap();
    let job = Job { arguments: vec!["1000".into()], ..Job::new(&source, 16) };
    let (arrived, expected, _) = delivered(&job, 200_000, usize::MAX);
    assert!(arrived == expected);
    assert_eq!(
        (arrived.trace.messages.capacity(), arrived.trace.steps.capacity()),
        (16_000, expected.trace.steps.len())
    );
}
