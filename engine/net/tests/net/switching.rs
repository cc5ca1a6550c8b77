//! Flits move as the formulas say, block as each technique does, and deadlock on a ring unless cured.

use ranklab_net::switching::Technique::{self, *};
use ranklab_net::switching::{Scenario, Traffic};
use ranklab_net::topology::Grid;
use ranklab_net::topology::gallery::gallery;

fn scenario(grid: Grid, technique: Technique, messages: &[[u32; 3]]) -> Scenario {
    let messages =
        messages.iter().map(|&[from, to, payload]| Traffic { from, to, payload, start: 0 }).collect();
    Scenario { grid, technique, messages, buffer: 1, credit_delay: 0, virtual_channels: false }
}

fn line() -> Grid {
    Grid::mesh(&[8]).unwrap()
}

#[test]
fn a_lone_message_takes_what_the_formula_says() {
    for technique in Technique::ALL {
        for (hops, payload) in [(1, 1), (3, 4), (7, 2), (2, 9)] {
            let film = scenario(line(), technique, &[[0, hops, payload]]).film().unwrap();
            assert_eq!(
                film.arrivals,
                [Some(technique.latency(hops.into(), 1, payload.into()) as u32)],
                "{technique:?}"
            );
            assert!(film.frames.last().unwrap().owners.is_empty());
        }
    }
}

#[test]
fn a_blocked_message_holds_what_its_technique_says() {
    let held = |technique| {
        let film = scenario(line(), technique, &[[0, 5, 3], [3, 4, 30]]).film().unwrap();
        let frame = &film.frames[20];
        assert!(frame.messages[0].blocked && !film.arrivals.contains(&None));
        (frame.owners.values().filter(|owner| **owner == 0).count(), frame.messages[0].flits.clone())
    };
    assert_eq!(
        Technique::ALL.map(held),
        [(3, vec![3, 0, 0, 0]), (0, vec![3; 4]), (0, vec![3; 4]), (3, vec![3, 2, 1, 0])]
    );
}

#[test]
fn slow_credits_need_deeper_buffers() {
    let arrival = |buffer| {
        Scenario { buffer, credit_delay: 2, ..scenario(line(), Wormhole, &[[0, 3, 9]]) }
            .film()
            .unwrap()
            .arrivals[0]
    };
    assert_eq!([1, 3].map(arrival), [Some(3 + 3 * 9), Some(3 + 9)]);
}

#[test]
fn wormholes_deadlock_on_a_ring_unless_they_have_virtual_channels() {
    let round = scenario(Grid::torus(&[4]).unwrap(), Wormhole, &[[0, 2, 4], [1, 3, 4], [2, 0, 4], [3, 1, 4]]);
    let film = round.film().unwrap();
    assert!(
        film.arrivals == [None; 4]
            && film.frames.last().unwrap().messages.iter().all(|message| message.blocked)
    );
    assert!(!Scenario { technique: CutThrough, ..round }.film().unwrap().arrivals.contains(&None));

    let mut random = fastrand::Rng::with_seed(4);
    for _ in 0..30 {
        let messages: Vec<_> =
            (0..30).map(|from| [from, (from + random.u32(1..30)) % 30, random.u32(..8)]).collect();
        let cured = Scenario {
            virtual_channels: true,
            credit_delay: random.u32(..3),
            ..scenario(Grid::torus(&[5, 6]).unwrap(), Wormhole, &messages)
        };
        assert!(!cured.film().unwrap().arrivals.contains(&None));
    }
}

#[test]
fn impossible_traffic_is_refused() {
    assert!(
        [[2, 2, 1], [0, 8, 1], [0, 1, 33]]
            .iter()
            .all(|traffic| scenario(line(), Wormhole, &[*traffic]).film().is_err())
    );
}

#[test]
fn the_gallerys_direct_networks_agree_with_their_grids() {
    let grids = [Grid::torus(&[64]), Grid::mesh(&[8, 8]), Grid::torus(&[8, 8]), Grid::mesh(&[2; 6])]
        .map(Result::unwrap);
    for (specimen, grid) in gallery(8).unwrap()[1..].iter().zip(grids) {
        let hops = |from, to| grid.route(from, to).len() as u32 - 1;
        let neighbours =
            |from, among: std::ops::Range<u32>| among.filter(|to| hops(from, *to) == 1).count() as u32;
        let degree = (0..64).map(|from| neighbours(from, 0..64)).max().unwrap();
        let diameter = (0..64).map(|to| hops(0, to)).max().unwrap();
        let cut = (0..32).map(|from| neighbours(from, 32..64)).sum();
        assert_eq!([specimen.degree, specimen.diameter, specimen.bisection], [degree, diameter, cut]);
    }
}
