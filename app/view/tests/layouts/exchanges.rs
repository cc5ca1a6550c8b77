//! The torus and tree labs: what they prove, show and compare, and the programs that they write.

use std::sync::Arc;

use ranklab_net::exchange::torus::Algorithm::{self, *};
use ranklab_net::exchange::{Block, Message, Schedule, check, tree};
use ranklab_trace::{Machine, Purpose, Wiring};
use ranklab_view::exchange::{Frame, Journey, Pricing, Proof, nearest_shapes};
use ranklab_view::labs::torus::{self, SHAPES, contest, obstacle, parse_torus};
use ranklab_view::labs::tree::{Field, Layout, Placement};
use ranklab_view::labs::{Facts, Probe, Start};

use crate::{clean_run, words};

fn schedule(shape: &str, algorithm: Algorithm) -> Schedule {
    torus::schedule(&parse_torus(shape).unwrap(), algorithm).unwrap()
}

fn field(shape: &str, placement: Placement) -> Field {
    Field::new(placement.tree(&Layout::parse(shape).unwrap(), 1))
}

fn facts(probe: Probe, settings: &[(&str, &str)]) -> Result<Facts, String> {
    let start: Start = settings.iter().map(|(key, value)| ((*key).into(), (*value).into())).collect();
    probe(&start, &ranklab_mpi::run).map_err(|why| words(&why))
}

fn failures(proof: &Proof) -> Vec<String> {
    proof.findings().iter().filter(|(holds, _)| !holds).map(|(_, finding)| words(finding)).collect()
}

#[test]
fn every_example_is_proved_at_the_cost_that_its_table_shows() {
    let mut proved = 0;
    for (shape, algorithm) in SHAPES.into_iter().flat_map(|shape| Algorithm::ALL.map(|each| (shape, each))) {
        let torus = parse_torus(shape).unwrap();
        let Some(schedule) = torus::schedule(&torus, algorithm) else {
            assert!(words(&obstacle(&torus, algorithm).unwrap()).contains(shape));
            continue;
        };
        let proof = Proof::of(schedule);
        let table = torus::whole_contest(&torus);
        assert_eq!(table.entries[algorithm as usize].cost.as_ref(), Ok(&proof.cost), "{shape} {algorithm:?}");
        let first = torus::first_proof(&torus, algorithm).unwrap();
        assert_eq!(first.steps(), proof.steps(), "{shape} {algorithm:?}");
        assert!(proof.schedule().steps.starts_with(&first.schedule().steps), "{shape} {algorithm:?}");
        let failures = failures(&proof);
        let only_shares = matches!(&failures[..], [only] if only.starts_with("Links are shared"));
        assert!(
            proof.is_sound() || (algorithm == Direct && only_shares),
            "{shape} {algorithm:?}: {failures:?}"
        );
        proved += 1;
    }
    assert_eq!(proved, 62);
}

#[test]
fn an_opening_shows_the_first_step_wherever_the_player_stands() {
    let opening = Arc::new(torus::first_proof(&parse_torus("8x8").unwrap(), Partition).unwrap());
    assert!(!opening.is_whole() && !opening.is_sound());
    let (early, whole) =
        (Frame::new(opening, 3), Frame::new(Arc::new(Proof::of(schedule("8x8", Partition))), 0));
    assert_eq!((early.caption(), early.tables()), (whole.caption(), whole.tables()));
}

#[test]
fn a_broken_schedule_is_never_called_proved() {
    let broken = |algorithm, change: fn(&mut Schedule)| {
        let mut schedule = schedule("8x8", algorithm);
        change(&mut schedule);
        let (verdict, proof) = (check(&schedule), Proof::of(schedule));
        assert_eq!(
            (&proof.cost, proof.undelivered, proof.is_sound()),
            (&verdict.cost, verdict.undelivered, false)
        );
        failures(&proof)
    };
    assert_eq!(
        broken(Partition, |schedule| drop(schedule.steps.pop())),
        ["2048 of the 4096 blocks do not arrive."]
    );
    assert!(broken(Partition, |schedule| schedule.steps.swap(0, 4))[1].contains("does not hold"));
    // It comes after thousands of shared links.
    let late = broken(Direct, |schedule| {
        schedule.steps[62].messages.push(Message { route: vec![0, 1], blocks: Vec::new() });
    });
    assert!(late[1].contains("more than one message"), "{late:?}");
}

#[test]
fn frames_follow_the_blocks_home() {
    let proof = Arc::new(Proof::of(schedule("8", Partition)));
    let told =
        |step, node| Frame::new(proof.clone(), step).describe(node).iter().map(words).collect::<Vec<_>>();
    assert_eq!(
        told(0, 7),
        ["Node 7 holds 8 blocks, of which 1 is home.", "It sends 4 to node 0.", "It gets 4 from node 6."]
    );
    assert_eq!(told(99, 7), ["Node 7 holds 8 blocks, of which 8 are home."]);

    let frame = Frame::new(proof.clone(), 1);
    let first = frame.pick(1, 3, None);
    let picks = [first, frame.pick(1, 3, first), frame.pick(1, 2, None)];
    assert_eq!(picks.map(|block| block.map(|block| block.source)), [Some(0), Some(1), None]);
    let journey = Journey::of(&proof, Block { source: 0, destination: 3 });
    assert_eq!(words(&journey.summary()), "The block from 0 for 3 travels in 2 messages, over 3 links.");

    let tables = Frame::new(field("4x4", Placement::Block).proof(tree::Algorithm::Ring).unwrap(), 3).tables();
    assert_eq!(tables[0].rows[0], ["0", "16", "4", "1 → 4"]);
    assert_eq!(tables[1].rows[0], ["A → B", "4", "4"]);
}

#[test]
fn the_winner_changes_where_the_times_cross() {
    let torus = parse_torus("4x4").unwrap();
    let table = contest(&torus, Some(&Proof::of(schedule("4x4", Direct)).cost));
    let winners = |penalty| {
        table.winners(Pricing { machine: 0, block: 1, penalty }).iter().map(words).collect::<Vec<_>>()
    };
    // 11 more start-ups of 5500 ns are worth 8 fewer blocks, at 6 ns a byte, from 1260.4 bytes on.
    let expected = [
        "With one port, fastest up to 1.23 KiB: “Partition” and “Gather and send back”, in a tie.",
        "With one port, fastest from 1.23 KiB on: “Direct exchange”.",
        "With all ports, fastest at every size: “All-port”.",
    ];
    assert_eq!(winners(0), expected);
    assert!(winners(100)[0].starts_with("With one port, fastest at every size"));

    // These two are equal at exactly 1890 bytes.
    let winners =
        field("(7, 3, 2)", Placement::Block).contest().winners(Pricing { machine: 1, block: 1, penalty: 10 });
    assert_eq!(
        winners.iter().map(words).collect::<Vec<_>>(),
        ["Fastest up to 1.84 KiB: “Ring”.", "Fastest from 1.85 KiB on: “Direct (DCE-style)”."]
    );
}

#[test]
fn a_shape_that_cannot_be_taken_offers_ones_that_can() {
    let offered = nearest_shapes(&obstacle(&parse_torus("6x6").unwrap(), Gather).unwrap());
    assert_eq!(offered, ["4x4", "8x8"]);
    for shape in ["(7, 3, 2)", "8", "64", "2x2", "4(4(4))", "1(1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1)"]
    {
        let refusal = field(shape, Placement::Block).proof(tree::Algorithm::Combining).unwrap_err();
        let offered = nearest_shapes(&refusal);
        let is_taken =
            |shape: &String| field(shape, Placement::Block).proof(tree::Algorithm::Combining).is_ok();
        assert!(!offered.is_empty() && offered.iter().all(is_taken), "{shape}: {offered:?}");
    }
}

#[test]
fn lessons_get_facts_or_a_reason() {
    let large = facts(torus::facts, &[("shape", "18x18x18")]).unwrap();
    assert_eq!([&large["transmission"], &large["transmission-bound"]], ["32,076", "13,122"]);
    let tree_facts: Probe = ranklab_view::labs::tree::facts;
    let refusals = [
        (torus::facts as Probe, ("algorithm", "ring"), "`all-port` and `direct`"),
        (torus::facts, ("shape", "2000"), "at most 1024"),
        (torus::facts, ("block", "1000"), "`1024`"),
        (tree_facts, ("penalty", "101"), "100"),
        (tree_facts, ("shape", "2x2"), "`2x3` and `3x2`"),
    ];
    for (probe, setting, cause) in refusals {
        let refusal = facts(probe, &[setting]).unwrap_err();
        assert!(refusal.contains(cause), "{refusal}");
    }
}

#[test]
fn the_programs_deliver_on_the_matching_network() {
    let job = Proof::of(schedule("4x4", AllPort)).job(Machine::default(), Some("all-port")).unwrap();
    assert_eq!(
        (&job.machine.network.wiring, job.machine.network.all_port),
        (&Some(Wiring::Torus(vec![4, 4])), true)
    );
    assert_eq!(clean_run(&job).run.stdout(), "OK: all 256 blocks arrived in 4 steps\n");

    // However the ranks are placed, the same messages must pass between the switches.
    for placement in Placement::ALL {
        let proof = field("3x3", placement).proof(tree::Algorithm::Combining).unwrap();
        let job = proof.job(Machine::default(), None).unwrap();
        assert_eq!(job.machine.network.wiring, Some(Wiring::Tree { switches: 3, machines_each: 3 }));
        let recording = clean_run(&job);
        assert_eq!(recording.run.stdout(), "OK: all 81 blocks arrived in 6 steps\n");
        let own = recording
            .trace()
            .messages
            .iter()
            .filter(|sent| !matches!(sent.purpose, Purpose::Collective { .. }));
        assert_eq!(own.filter(|sent| sent.from / 3 != sent.to / 3).count(), 3 * 6, "{placement:?}");
    }

    for shape in ["(3, 2)", "2(2)", "((2), 2)"] {
        let proof = field(shape, Placement::Block).proof(tree::Algorithm::Direct).unwrap();
        assert_eq!(proof.wiring(), None, "{shape}");
        assert!(clean_run(&proof.job(Machine::default(), None).unwrap()).run.stdout().starts_with("OK"));
    }
    let refusal = Proof::of(schedule("16x16", Direct)).job(Machine::default(), None).unwrap_err();
    assert!(words(&refusal).contains("at most 2 MiB"));
}
