use ranklab_catalogue::Catalogue;
use ranklab_net::collective::Algorithm;
use ranklab_trace::{Holdings, Job, Query, Reply, Time};
use ranklab_view::Recording;
use ranklab_view::collective::{self, Naming, Picture, Story};
use ranklab_view::labs::collectives::*;

use crate::{ROOMS, assert_legible, clean_run, labels, replayed, words};

fn setup(function: &str, ranks: u32) -> Setup {
    let call = CALLS.iter().position(|call| call.0 == function).unwrap();
    Setup { call, ranks: ranks.to_string(), ..Setup::default() }
}

fn holdings(job: &Job, recording: &Recording) -> Vec<(u32, Vec<Holdings>)> {
    let ask = replayed(job);
    let answer = |id: u32| match ask(&Query::collective(&recording.trace().collectives[id as usize])) {
        Reply::Collective(holdings) => (id, holdings),
        other => panic!("{other:?}"),
    };
    collective::episodes(recording).all.iter().map(|episode| answer(episode.id)).collect()
}

fn story(setup: &Setup, algorithm: Option<Algorithm>) -> (Story, Recording) {
    let job = setup.job(algorithm).unwrap();
    let recording = clean_run(&job);
    (Story::new(&recording, 0, &holdings(&job, &recording)[0].1), recording)
}

fn assert_all_legible(job: &Job, case: &str) {
    let (recording, catalogue) = (clean_run(job), Catalogue::english());
    for (id, holdings) in holdings(job, &recording) {
        let record = &recording.trace().collectives[id as usize];
        for (room, naming) in ROOMS.into_iter().zip([Naming::Terms, Naming::Values, Naming::Terms]) {
            let picture = Picture::new(Story::new(&recording, id, &holdings), naming, room);
            for time in [(record.start + record.end) / 2, record.end] {
                let shapes = [picture.still(&catalogue), picture.held(time, &catalogue)].concat();
                assert_legible(&shapes, room.0, picture.height(), &format!("{case} {id}"));
            }
        }
    }
}

#[test]
fn every_call_gives_its_result() {
    let of_rank_1 = [
        "is past the barrier",
        "has 20 21",
        "has 10 11 20 21 30 31",
        "has 10 20 21 30 31 32",
        "has 22 23",
        "has 21 22",
        "has 10 11 20 21 30 31",
        "has 10 20 21 30 31 32",
        "has 12 13 22 23 32 33",
        "has 11 12 21 22 31 32",
        "has 60 63",
        "has 60 63",
        "has 63 66",
        "has 30 32",
    ];
    for ((function, _), expected) in CALLS.iter().zip(of_rank_1) {
        let job = Setup { root: "1".into(), ..setup(function, 3) }.job(None).unwrap();
        let output = clean_run(&job).run.stdout();
        assert!(output.contains(&format!("rank 1 {expected}\n")), "{function}: {output}");
    }
}

#[test]
fn every_call_and_algorithm_runs_clean_and_is_legible() {
    for (function, collective) in CALLS {
        let cases = collective
            .algorithms()
            .iter()
            .flat_map(|&algorithm| [(4, Some(algorithm)), (10, Some(algorithm))]);
        for (ranks, algorithm) in cases.chain([(1, None), (2, None), (MOST_RANKS as u32, None)]) {
            let setup = Setup { root: (ranks - 1).to_string(), ..setup(function, ranks) };
            assert_all_legible(&setup.job(algorithm).unwrap(), &format!("{function} {ranks} {algorithm:?}"));
        }
    }
}

#[test]
fn extremes_run_clean() {
    for operation in 0..OPERATIONS.len() {
        clean_run(&Setup { operation, ..setup("MPI_Scan", 64) }.job(None).unwrap());
    }
    let longest = Setup { count: MOST_COUNT.to_string(), ..setup("MPI_Allreduce", 2) };
    assert_all_legible(&longest.job(None).unwrap(), "longest");
    for function in ["MPI_Gatherv", "MPI_Scatterv", "MPI_Allgatherv", "MPI_Alltoallv", "MPI_Reduce_scatter"] {
        for (counts, displacements) in [("0 0 0", ""), ("2, 0, 1", "9, 9, 3")] {
            let setup =
                Setup { counts: counts.into(), displacements: displacements.into(), ..setup(function, 3) };
            assert_all_legible(&setup.job(None).unwrap(), function);
        }
    }
}

#[test]
fn any_programs_collectives_are_legible() {
    assert_all_legible(
        &Job::new(include_str!("../../../../tests/programs/collectives.c"), 3),
        "collectives.c",
    );
    assert_all_legible(&Job::new(include_str!("../../../../tests/programs/user_ops.c"), 5), "user_ops.c");
}

#[test]
fn partial_sums_grow_round_by_round() {
    let (story, recording) = story(&Setup { count: "1".into(), ..Setup::default() }, None);
    assert_eq!(words(&story.costs()), "2 rounds · 8 messages · 32 B");
    let half_way = recording.trace().collectives[0].end / 2;
    let picture = Picture::new(story, Naming::Terms, ROOMS[2]);
    let held = |time: Time| labels(&picture.held(picture.last_event(time), &Catalogue::english()), "landed");
    assert_eq!(held(0), [""; 0]);
    assert_eq!(held(half_way), ["A0+B0", "30", "A0+B0", "30", "C0+D0", "70", "C0+D0", "70"]);
    assert_eq!(held(Time::MAX), ["A0+B0+C0+D0", "100"].repeat(4));
    assert_eq!(collective::tables(&picture.story, 0)[1].rows[4][5], "A0+B0 = 30");
}

#[test]
fn a_block_that_is_passed_on_leaves_its_row() {
    let (story, recording) = story(&setup("MPI_Scatter", 8), Some(Algorithm::Binomial));
    let mut of_rank_4: Vec<_> = recording
        .trace()
        .steps
        .iter()
        .map(|step| collective::tables(&story, step.time)[0].rows[4][2].clone())
        .collect();
    of_rank_4.dedup();
    let counts: Vec<_> = of_rank_4.iter().map(|blocks| blocks.matches('=').count()).collect();
    assert_eq!(counts, [0, 4, 2, 1]);
    assert_eq!(of_rank_4[3], "A4 = 108 109");
}

#[test]
fn bad_input_is_named() {
    let refusal = |setup: Setup| words(&setup.job(None).unwrap_err());
    assert_eq!(refusal(setup("MPI_Bcast", 65)), "Ranks must be a whole number from 1 to 64, but it is `65`.");
    assert!(
        refusal(Setup { root: "4".into(), ..setup("MPI_Bcast", 4) })
            .starts_with("Root must be a whole number from 0 to 3")
    );
    assert!(
        refusal(Setup { counts: "1 2".into(), ..setup("MPI_Gatherv", 4) }).contains("makes 4, but it has 2")
    );
    let overlap = Setup { displacements: "0 1 2 9".into(), ..setup("MPI_Gatherv", 4) };
    let findings = ranklab_mpi::run(&overlap.job(None).unwrap()).findings;
    assert_eq!(words(&findings[0].text), "`MPI_Gatherv` would write `recvbuf[2]` twice");
    assert!(
        refusal(Setup { count: "1000".into(), ..setup("MPI_Alltoall", 64) }).contains("8,192,000 numbers")
    );
}

#[test]
fn a_race_names_its_winner_and_an_algorithm_that_could_not_run() {
    let remarks = |function, ranks, algorithm, rival| {
        let setup = Setup {
            algorithm: Some(algorithm),
            rival: Some(rival),
            count: "1".into(),
            ..setup(function, ranks)
        };
        let runs =
            [setup.algorithm, setup.rival].map(|algorithm| ranklab_mpi::run(&setup.job(algorithm).unwrap()));
        setup.remarks(&[&runs[0].trace, &runs[1].trace]).iter().map(words).collect::<Vec<_>>()
    };
    assert_eq!(
        remarks("MPI_Bcast", 4, Algorithm::Binomial, Algorithm::Linear),
        ["Faster here, by 2.52 µs: Direct sends."]
    );
    assert!(remarks("MPI_Bcast", 32, Algorithm::Binomial, Algorithm::Linear)[0].ends_with("Binomial tree."));
    let fallen = remarks("MPI_Allgather", 6, Algorithm::RecursiveDoubling, Algorithm::Bruck);
    assert!(fallen[0].starts_with("Recursive doubling cannot be used with 6 ranks"));
    assert_eq!(fallen[1], "The two take the same time here.");
}
