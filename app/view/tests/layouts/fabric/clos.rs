use ranklab_catalogue::Catalogue;
use ranklab_net::clos::Connection;
use ranklab_view::geometry::rect;
use ranklab_view::labs::Start;
use ranklab_view::labs::clos::script::{self, Action};
use ranklab_view::labs::clos::sends::{self, Race};
use ranklab_view::labs::clos::{Bench, Panel, Part, Side, Stages};

use super::{start, turnings};
use crate::{clean_run, words};

fn bench(stages: Stages, start: &Start) -> Bench {
    Bench::new(
        stages.network(&Part::Connections(stages).dials(start).unwrap()),
        &stages.script(start).unwrap(),
    )
}

fn is_blocked(bench: &Bench, step: usize) -> bool {
    bench.caption(step).key == "clos-blocked"
}

#[test]
fn only_the_cases_that_say_so_end_blocked() {
    for (stages, blocking) in [(Stages::Three, 0), (Stages::Four, 1)] {
        for (index, case) in stages.cases().iter().enumerate() {
            let bench = bench(stages, &case.start());
            let ending = if index == blocking { "clos-blocked" } else { "clos-connected" };
            assert_eq!(bench.caption(usize::MAX).key, ending, "{}", case.title.key);
            let promises = bench.states[0].conditions().iter().all(|condition| condition.is_met);
            assert_eq!(
                promises,
                if stages == Stages::Three { index == 3 } else { index != 1 },
                "{}",
                case.title.key
            );
        }
    }
}

#[test]
fn a_block_and_its_remedy_are_explained() {
    let told = |bench: &Bench| bench.reasons(usize::MAX).iter().map(words).collect::<Vec<_>>();
    let blocked = bench(Stages::Three, &start(&[]));
    assert_eq!(
        told(&blocked),
        [
            "Input switch 0 has a busy link to middle switch 0.",
            "Output switch 0 has a busy link from middle switch 1.",
            "No switch is left."
        ]
    );
    assert_eq!(script::spell(&[blocked.remedy(4).unwrap()]), "0>>0");
    assert_eq!(bench(Stages::Three, &start(&[("m", "1"), ("requests", "1>3 0>0")])).remedy(2), None);
    let mended = bench(Stages::Three, &Stages::Three.cases()[1].start());
    assert!(told(&mended)[1].starts_with("The connection from input 3 moves from middle switch 1 to 0."));
}

#[test]
fn random_scripts_keep_links_apart_and_block_only_below_the_conditions() {
    let (catalogue, mut blocks) = (Catalogue::english(), 0);
    for stages in [Stages::Three, Stages::Four] {
        for (seed, dials) in (0..).zip(turnings(Part::Connections(stages).dials(&start(&[])).unwrap(), true))
        {
            let (empty, mut actions) = (stages.network(&dials), Vec::new());
            for step in 0..24 {
                actions.push(
                    Bench::new(empty.clone(), &actions).state(step).random_action(100 * seed + step as u64),
                );
            }
            assert_eq!(script::parse(&script::spell(&actions)).as_ref(), Ok(&actions));
            let (bench, panel) = (Bench::new(empty.clone(), &actions), Panel::new(&empty, 340.0, 380.0));
            let is_safe = empty.conditions().iter().all(|condition| condition.is_met);
            for (step, state) in bench.states.iter().enumerate() {
                let mut links: Vec<_> = state.connections().iter().flat_map(Connection::links).collect();
                links.sort();
                assert!(links.windows(2).all(|pair| pair[0] != pair[1]), "{dials:?} {actions:?}");
                assert!(!(is_safe && is_blocked(&bench, step)), "{dials:?} {actions:?}");
                blocks += usize::from(is_blocked(&bench, step));
                let told = bench.reasons(step).into_iter().chain([bench.caption(step)]);
                assert!(told.map(|text| catalogue.string(&text)).all(|told| told.ends_with('.')));
                let drawn = panel.draw(&bench, step, None, &catalogue);
                assert_eq!(
                    drawn.iter().filter(|shape| shape.class == "circuit").count(),
                    state.table().rows.len()
                );
            }
            for port in 1..empty.ports() {
                let [above, area] = [port - 1, port].map(|port| panel.port(Side::Output, port));
                assert!(!above.overlaps(area) && rect(0.0, 0.0, panel.width, panel.height).contains(area));
            }
        }
    }
    assert!(blocks > 100, "{blocks}");
}

#[test]
fn the_worst_case_blocks_until_the_strict_condition() {
    for (n, m) in (2..=4).flat_map(|n| (1..=8).map(move |m| (n, m))) {
        let empty =
            bench(Stages::Three, &start(&[("n", &n.to_string()), ("m", &m.to_string())])).states.remove(0);
        let hardest = empty.hardest_script().unwrap();
        assert_eq!(is_blocked(&Bench::new(empty, &hardest), 2), m < 2 * n - 1, "n = {n}, m = {m}");
    }
}

#[test]
fn a_wrong_script_is_refused_by_name() {
    assert_eq!(script::parse(" -3\t! "), Ok(vec![Action::Release(3), Action::WorstCase]));
    for word in ["0>", "a>1", "0>1,", "0>>>1", "--1", "0>99999999999", "7"] {
        assert!(
            words(&script::parse(&format!("1>2 {word}")).unwrap_err())
                .starts_with(&format!("`{word}` is not"))
        );
    }
    assert!(words(&script::parse(&"-0 ".repeat(201)).unwrap_err()).contains("at most 200"));
    let absent = bench(Stages::Four, &start(&[("requests", "0>4000000000")]));
    assert_eq!(absent.caption(1).key, "net-clos-no-port");
}

#[test]
fn the_tree_of_sends_doubles_and_its_rounds_fit_the_network() {
    for dials in turnings(Part::Sends.dials(&start(&[])).unwrap(), false) {
        let (race, ranks) = (Race::new(&clean_run(&sends::job(&dials)).run), dials.get("ranks"));
        assert_eq!(race.rounds() as u32, ranks.next_power_of_two().ilog2(), "{dials:?}");
        let made = |way: usize, round| race.ways[way].network(round).connections().to_vec();
        assert_eq!((1..=race.rounds()).map(|round| made(1, round).len() as u32).sum::<u32>(), ranks - 1);
        assert_eq!(made(0, 1)[0].request.outputs.len() as u32, ranks - 1);
    }
}

#[test]
fn a_presenter_s_gather_takes_a_round_for_each_sender() {
    let program = "#include <mpi.h>
        int main(void) {
          int rank, data = 0;
          MPI_Init(0, 0);
          MPI_Comm_rank(MPI_COMM_WORLD, &rank);
          if (rank) MPI_Send(&data, 1, MPI_INT, 0, 0, MPI_COMM_WORLD);
          else for (int i = 1; i < 5; i++) MPI_Recv(&data, 1, MPI_INT, i, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
          MPI_Finalize();
        }";
    let race = Race::new(&clean_run(&ranklab_trace::Job::new(program, 5)).run);
    let made: Vec<_> =
        (1..=race.rounds()).map(|round| race.ways[1].network(round).connections().len()).collect();
    assert_eq!(made, [1; 4]);
}
