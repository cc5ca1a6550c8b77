//! Whatever a program does with a window, the run ends with findings in words, and the same way each time.

use ranklab_mpi::{Simulation, Status};
use ranklab_trace::{Ending, Job};

use crate::{program, tell};

#[test]
fn random_calls_give_the_same_run_however_it_is_sliced() {
    let mut accesses = 0;
    for seed in 0..12 {
        let mut job = Job { defines: vec![("SEED".into(), seed.to_string())], ..program(3, "") };
        job.sources[0].text = include_str!("random_calls.c").into();
        let run = ranklab_mpi::run(&job);
        assert_ne!(run.ending, Ending::NotStarted);
        assert!(run.findings.iter().map(tell).all(|(.., words)| !words.is_empty()));
        let mut sliced = Simulation::new(&job);
        while sliced.advance(97) != Status::Done {}
        assert!(sliced.finish() == run, "seed {seed}");
        accesses += run.trace.one_sided.accesses.len();
    }
    assert!(accesses > 200, "only {accesses} accesses got through");
}
