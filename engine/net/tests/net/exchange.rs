//! All-to-all schedules pass the checker at their known costs, and the checker rejects broken ones.

use ranklab_catalogue::Catalogue;
use ranklab_net::exchange::torus::Algorithm::{self, *};
use ranklab_net::exchange::{Block, Bounds, Message, Ports, Schedule, Verdict, Violation, check, tree};
use ranklab_net::topology::{Grid, Link, SwitchTree, parse_shape};
use ranklab_trace::Machine;

fn torus(shape: &str) -> Grid {
    Grid::torus(&parse_shape(shape).unwrap()).unwrap()
}

fn totals(verdict: &Verdict) -> [u64; 2] {
    [verdict.cost.startups(), verdict.cost.transmission()]
}

#[test]
fn torus_schedules_have_their_known_costs() {
    let table = [
        ("16", Partition, [8, 40, 32]),
        ("64", Partition, [32, 544, 512]),
        ("16x16", Dimension, [30, 2048, 512]),
        ("8x8", Partition, [6, 192, 64]),
        ("16x16", Partition, [10, 1024, 512]),
        ("32x32", Partition, [18, 6144, 4096]),
        ("48x48", Partition, [26, 18432, 13824]),
        ("4x4x4", Partition, [6, 192, 63]),
        ("4x4x4x4", Partition, [8, 1024, 255]),
        ("12x12x12", Partition, [12, 8640, 2592]),
        ("18x18x18", Partition, [15, 32076, 13122]),
        ("8x8x8x16", Partition, [16, 57344, 16384]),
        ("16x16", Gather, [9, 2176, 512]),
        ("32x32", Gather, [12, 19968, 4096]),
        ("8x8x8", Gather, [9, 2304, 512]),
        ("16x16x16", Gather, [13, 49152, 8192]),
        ("16", AllPort, [8, 32, 32]),
        ("8x8", AllPort, [8, 64, 64]),
        ("8x12", AllPort, [12, 144, 144]),
        ("16x16", AllPort, [16, 512, 512]),
        ("7x7", AllPort, [6, 42, 42]),
        ("9x9x9", AllPort, [12, 810, 810]),
        ("4x4x4x4", AllPort, [8, 128, 128]),
        ("4x4x8x8", AllPort, [16, 1024, 1024]),
        ("6x6", AllPort, [6, 30, 27]),
        ("4x4x4", AllPort, [6, 36, 32]),
    ];
    for (shape, algorithm, expected) in table {
        let torus = torus(shape);
        let (cost, bounds) = (algorithm.cost(&torus).unwrap(), Bounds::of_torus(&torus, algorithm.ports()));
        assert_eq!(
            [cost.startups(), cost.transmission(), bounds.transmission],
            expected,
            "{shape} {algorithm:?}"
        );
        if torus.nodes() <= 256 {
            assert_checked(&torus, algorithm);
        }
    }
}

fn assert_checked(torus: &Grid, algorithm: Algorithm) {
    let verdict = check(&algorithm.schedule(torus).unwrap());
    assert!(
        verdict.is_sound(),
        "{torus:?} {algorithm:?}: {:?}, {} astray",
        verdict.violations.first(),
        verdict.undelivered
    );
    assert_eq!(verdict.cost, algorithm.cost(torus).unwrap(), "{torus:?} {algorithm:?}");
    let bounds = Bounds::of_torus(torus, algorithm.ports());
    assert!(verdict.cost.startups() >= bounds.startups && verdict.cost.transmission() >= bounds.transmission);
}

#[test]
#[ignore = "takes minutes without optimisation"]
fn the_largest_listed_schedules_pass_the_checker() {
    let table = [
        ("32x32", Partition),
        ("32x32", Gather),
        ("8x8x8", Gather),
        ("12x12x12", Partition),
        ("9x9x9", AllPort),
        ("4x4x8x8", AllPort),
    ];
    table.into_iter().for_each(|(shape, algorithm)| assert_checked(&torus(shape), algorithm));
}

#[test]
fn every_small_torus_gets_a_sound_schedule_at_the_predicted_cost() {
    let rings = (2..=40).map(|side| vec![side]);
    let planes = (2..=9).flat_map(|first| (2..=9).map(move |second| vec![first, second]));
    let others = ["4x12", "2x2x2", "3x3x3", "2x3x4", "6x3x3", "5x4x4", "2x4x2x6", "3x3x3x3", "2x2x2x2x2"]
        .map(|shape| parse_shape(shape).unwrap());
    for sides in rings.chain(planes).chain(others) {
        let torus = Grid::torus(&sides).unwrap();
        for algorithm in [Dimension, Partition, Gather, AllPort]
            .into_iter()
            .filter(|each| each.nearest_shapes(&sides).is_empty())
        {
            assert_checked(&torus, algorithm);
        }
        if sides.len() == 1 {
            assert_eq!(
                AllPort.cost(&torus).unwrap().transmission(),
                Bounds::of_torus(&torus, Ports::All).transmission
            );
        }
    }
}

#[test]
fn a_direct_exchange_delivers_but_shares_links() {
    let verdict = check(&Direct.schedule(&torus("8")).unwrap());
    assert!(verdict.violations.iter().all(|(_, violation)| matches!(violation, Violation::SharedLink(_))));
    assert_eq!((verdict.undelivered, verdict.is_sound(), totals(&verdict)), (0, false, [7, 16]));
    // Steps of 1, 2, 3, 4, 3, 2 and 1 messages on a link, each of which is 5500 ns and 6 ns a byte.
    let time = |penalty| verdict.cost.time(&Machine::default(), 100, penalty);
    assert_eq!([time(0.0), time(1.0)], [7 * 5_500_000 + 16 * 600_000, 16 * 5_500_000 + 44 * 600_000]);
}

#[test]
fn the_checker_rejects_each_kind_of_fault() {
    let broken = |change: fn(&mut Schedule)| {
        let mut schedule = Partition.schedule(&torus("4x4")).unwrap();
        change(&mut schedule);
        let verdict = check(&schedule);
        assert!(!verdict.is_sound());
        let catalogue = Catalogue::english();
        assert!(
            verdict
                .violations
                .iter()
                .all(|(_, violation)| catalogue.string(&violation.text()).ends_with('.'))
        );
        verdict.violations.first().map(|(_, violation)| *violation)
    };
    fn add(schedule: &mut Schedule, route: &[u32]) {
        schedule.steps[0].messages.push(Message { route: route.into(), blocks: Vec::new() });
    }
    assert_eq!(broken(|schedule| drop(schedule.steps.pop())), None);
    assert!(matches!(broken(|schedule| schedule.steps.swap(0, 2)), Some(Violation::NotHeld { .. })));
    let stranger = Block { source: 99, destination: 0 };
    assert_eq!(
        broken(|schedule| schedule.steps[0].messages[0].blocks.push(Block { source: 99, destination: 0 })),
        Some(Violation::NotHeld { sender: 0, block: stranger })
    );
    assert_eq!(broken(|schedule| add(schedule, &[0, 1])), Some(Violation::SendsTwice(0)));
    assert_eq!(
        broken(|schedule| schedule.steps[0].messages[0].route = vec![0, 1]),
        Some(Violation::ReceivesTwice(1))
    );
    let shared = broken(|schedule| {
        schedule.ports = Ports::All;
        add(schedule, &[0, 4]);
    });
    assert_eq!(shared, Some(Violation::SharedLink(Link { from: 0, to: 4 })));
    let detours: [fn(&mut Schedule); 5] = [
        |schedule| add(schedule, &[0, 2]),
        |schedule| add(schedule, &[0, 1, 5]),
        |schedule| add(schedule, &[0, 1, 2, 3]),
        |schedule| add(schedule, &[0]),
        |schedule| add(schedule, &[15, 16]),
    ];
    assert_eq!(detours.map(broken), [Some(Violation::Route { message: 16 }); 5]);
}

#[test]
fn a_shape_that_cannot_be_taken_gets_the_nearest_that_can() {
    let catalogue = Catalogue::english();
    let refusal =
        |algorithm: Algorithm, shape| catalogue.string(&algorithm.schedule(&torus(shape)).unwrap_err());
    assert!(refusal(Gather, "12x14").ends_with("`16x16` and `8x8`."));
    assert!(refusal(Gather, "16").ends_with("`4x4` and `8x8`."));
    assert!(refusal(Gather, "6x6x6").ends_with("`4x4x4` and `8x8x8`."));
    assert!(refusal(Partition, "256x256").contains("too long to list"));
    assert!(refusal(AllPort, "2000").contains("at most 1024"));
    let refusal =
        |tree: SwitchTree| catalogue.string(&tree::Algorithm::Combining.schedule(&tree).unwrap_err());
    assert!(refusal(SwitchTree::uniform(2, 2).unwrap()).ends_with("`2x3` and `3x2`."));
    assert!(refusal(SwitchTree::new(vec![0, 0, 0], vec![1, 1, 2, 2, 3, 3, 3]).unwrap()).ends_with("`3x2`."));
    assert!(
        SwitchTree::new(vec![1], vec![0]).is_err()
            && SwitchTree::uniform(0, 4).is_err()
            && SwitchTree::uniform(u32::MAX, 9).is_err()
    );
}

#[test]
fn tree_schedules_have_their_known_costs() {
    let costs = |switches| {
        let tree = SwitchTree::uniform(switches, 8).unwrap();
        tree::Algorithm::ALL.map(|algorithm| totals(&check(&algorithm.schedule(&tree).unwrap())))
    };
    assert_eq!(costs(2), [[15, 64], [15, 71], [64, 64], [16, 64]]);
    assert_eq!(costs(4), [[31, 192], [31, 199], [192, 192], [24, 192]]);
}

#[test]
fn the_direct_schedule_meets_the_bound_on_random_trees() {
    let mut random = fastrand::Rng::with_seed(5);
    for _ in 0..200 {
        let switches = random.u32(1..9);
        let parents = (1..switches).map(|switch| random.u32(..switch)).collect();
        let tree = SwitchTree::new(parents, (0..random.u32(1..30)).map(|_| random.u32(..switches)).collect())
            .unwrap();
        let verdicts = [tree::Algorithm::Direct, tree::Algorithm::Ring, tree::Algorithm::Pairwise]
            .map(|each| check(&each.schedule(&tree).unwrap()));
        assert!(
            verdicts[0].is_sound() && verdicts.iter().all(|verdict| verdict.undelivered == 0),
            "{tree:?}"
        );
        assert_eq!(totals(&verdicts[0]), [Bounds::of_tree(&tree).transmission; 2], "{tree:?}");
    }
}

#[test]
fn the_combining_schedule_meets_the_bound_however_machines_are_numbered() {
    for (switches, each) in (2..=7).flat_map(|switches| (2..=8).map(move |each| (switches, each))).skip(1) {
        let tree = SwitchTree::uniform(switches, each).unwrap().scattered(each.into());
        let verdict = check(&tree::Algorithm::Combining.schedule(&tree).unwrap());
        assert!(verdict.is_sound(), "{switches}x{each}: {verdict:?}");
        assert_eq!(
            totals(&verdict),
            [(switches - 1).max(2) * each, each * each * (switches - 1)].map(u64::from)
        );
    }
    let scattered = SwitchTree::uniform(4, 8).unwrap().scattered(1);
    assert!(check(&tree::Algorithm::Ring.schedule(&scattered).unwrap()).cost.transmission() > 192);
}

#[test]
fn a_block_can_be_followed_and_every_step_has_a_caption() {
    let schedule = Partition.schedule(&torus("8")).unwrap();
    let journey: Vec<_> = schedule
        .journey(Block { source: 0, destination: 3 })
        .map(|(step, message)| (step, message.route.clone()))
        .collect();
    assert_eq!(journey, [(0, vec![0, 1]), (3, vec![1, 2, 3])]);
    let catalogue = Catalogue::english();
    let on_tori = Algorithm::ALL
        .map(|each| (each.title(), each.schedule(&torus(if each == Gather { "16x16" } else { "6x9" }))));
    let on_trees =
        tree::Algorithm::ALL.map(|each| (each.title(), each.schedule(&SwitchTree::uniform(3, 2).unwrap())));
    for (title, schedule) in on_tori.into_iter().chain(on_trees) {
        assert!(catalogue.attribute(&title, "about").is_some());
        assert!(schedule.unwrap().steps.iter().all(|step| catalogue.string(&step.caption).ends_with('.')));
    }
}

#[test]
fn the_counted_cost_of_a_direct_exchange_is_the_checkers() {
    for shape in ["2", "7", "16", "2x2", "2x9", "5x2", "4x6", "7x7", "3x2x4", "2x3x2x5"] {
        let torus = torus(shape);
        assert_eq!(Direct.cost(&torus).unwrap(), check(&Direct.schedule(&torus).unwrap()).cost, "{shape}");
    }
}
