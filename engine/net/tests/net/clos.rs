//! Clos networks never block where their conditions say so, and do below them.

use fastrand::Rng;
use ranklab_net::clos::{
    Connection, FourStage, FourStageSizes, Refusal, Request, ThreeStage, ThreeStageSizes,
    crossbar_crosspoints,
};

/// No link carries two connections, and every path leads from its input's switch to all its outputs' switches.
fn assert_sound(connections: &[Connection], n: u32) {
    let mut links: Vec<_> = connections.iter().flat_map(Connection::links).collect();
    links.sort();
    assert!(links.windows(2).all(|pair| pair[0] != pair[1]), "{connections:?}");
    for Connection { request, paths } in connections {
        assert!(paths.iter().all(|path| path[0] == request.input / n));
        assert!(
            request.outputs.iter().all(|output| paths.iter().any(|path| path.last() == Some(&(output / n))))
        );
    }
}

/// From a free input to free outputs. Now and then, and when there is none, the error is an input to release.
fn next_request(
    random: &mut Rng,
    connections: &[Connection],
    ports: u32,
    fold: usize,
    fan_out: u32,
) -> Result<Request, u32> {
    let uses = |output: &u32| connections.iter().filter(|each| each.request.outputs.contains(output)).count();
    let inputs: Vec<_> =
        (0..ports).filter(|input| connections.iter().all(|each| each.request.input != *input)).collect();
    let mut outputs: Vec<_> = (0..ports).filter(|output| uses(output) < fold).collect();
    if inputs.is_empty() || outputs.is_empty() || (!connections.is_empty() && random.u32(..4) == 0) {
        return Err(connections[random.usize(..connections.len())].request.input);
    }
    random.shuffle(&mut outputs);
    outputs.truncate(random.u32(1..=fan_out) as usize);
    Ok(Request::new(inputs[random.usize(..inputs.len())], outputs))
}

/// How many connections had to move.
fn load_three_stages(sizes: ThreeStageSizes, fan_out: u32) -> usize {
    let (mut network, mut random, mut moved) = (ThreeStage::new(sizes).unwrap(), Rng::with_seed(1), 0);
    for _ in 0..300 {
        match next_request(&mut random, network.connections(), sizes.n * sizes.r, 1, fan_out) {
            Ok(request) => moved += network.connect_rearranging(&request).unwrap().len(),
            Err(input) => network.disconnect(input),
        }
        assert_sound(network.connections(), sizes.n);
    }
    moved
}

#[test]
fn three_stages_keep_their_promises() {
    let mut moved = 0;
    for (n, r) in [(1, 3), (2, 2), (2, 5), (3, 3), (4, 3), (4, 6)] {
        let sizes = ThreeStageSizes { n, r, m: 1 };
        assert_eq!(load_three_stages(ThreeStageSizes { m: sizes.strict_middles(), ..sizes }, 1), 0);
        assert_eq!(load_three_stages(ThreeStageSizes { m: sizes.multicast_middles().0, ..sizes }, r), 0);
        moved += load_three_stages(ThreeStageSizes { m: sizes.rearrangeable_middles(), ..sizes }, 1);
    }
    assert!(moved > 0);
}

#[test]
fn one_middle_switch_short_of_strict_blocks_until_rearranged() {
    for n in 2..6 {
        let (mut network, request) =
            ThreeStage::blocking_case(ThreeStageSizes { n, r: 2, m: 2 * n - 2 }).unwrap();
        assert_sound(network.connections(), n);
        assert_eq!(network.connect(&request), Err(Refusal::Blocked(0)));
        assert!(!network.connect_rearranging(&request).unwrap().is_empty());
        assert_sound(network.connections(), n);
        assert_eq!(network.connect(&request), Err(Refusal::InputBusy(0)));
        assert_eq!(network.connect(&Request::new(n, [0])), Err(Refusal::OutputBusy(0)));
        assert_eq!(network.connect(&Request::new(n, [2 * n])), Err(Refusal::NoSuchPort));
        assert_eq!(ThreeStage::blocking_case(ThreeStageSizes { n, r: 2, m: 2 * n - 1 }), None);
    }
}

#[test]
fn four_stages_never_block_at_their_condition() {
    let mut random = Rng::with_seed(2);
    for _ in 0..40 {
        let [n, r, fold] = [4, 4, 3].map(|most| random.u32(1..=most));
        let sizes =
            FourStageSizes { n, r, m1: n + random.u32(..4), m2: 0, fold, third_stage_copies: random.bool() };
        let mut network =
            FourStage::new(FourStageSizes { m2: sizes.sufficient_m2().unwrap(), ..sizes }).unwrap();
        for _ in 0..100 {
            match next_request(&mut random, network.connections(), n * r, fold as usize, r + 1) {
                Ok(request) => network.connect(&request).unwrap(),
                Err(input) => network.disconnect(input),
            }
            assert_sound(network.connections(), n);
            // Only a switch that can copy has more links out than in.
            let count =
                |each: &Connection, stage| each.links().iter().filter(|link| link.stage == stage).count();
            assert!(
                network.connections().iter().all(|each| count(each, 0) == 1
                    && (sizes.third_stage_copies || count(each, 1) == count(each, 2)))
            );
        }
    }
}

#[test]
fn four_stages_below_their_condition_have_a_scripted_blocking_case() {
    let sizes = FourStageSizes { n: 3, r: 3, m1: 4, m2: 4, fold: 1, third_stage_copies: false };
    assert_eq!(sizes.sufficient_m2(), Some(8));
    let mut script = FourStage::blocking_case(sizes).unwrap();
    let (mut network, last) = (FourStage::new(sizes).unwrap(), script.pop().unwrap());
    script.iter().for_each(|request| network.connect(request).unwrap());
    assert!(matches!(network.connect(&last), Err(Refusal::Blocked(_))));
    assert_eq!(FourStage::blocking_case(FourStageSizes { m2: 8, ..sizes }), None);
}

#[test]
fn the_cheapest_network_is_the_cheapest_of_all() {
    for (ports, fold, third_stage_copies) in [(12, 1, false), (64, 3, true), (360, 2, false), (1024, 1, true)]
    {
        let sized = |n, m1| {
            let sizes = FourStageSizes { n, r: ports / n, m1, m2: 0, fold, third_stage_copies };
            FourStageSizes { m2: sizes.sufficient_m2().unwrap(), ..sizes }
        };
        let all =
            (1..=ports).filter(|n| ports % n == 0).flat_map(|n| (n..=4 * ports).map(move |m1| sized(n, m1)));
        let cheapest = all.min_by_key(|sizes| sizes.crosspoints());
        assert_eq!(FourStageSizes::cheapest(ports, fold, third_stage_copies), cheapest);
    }
}

#[test]
fn crosspoints_are_the_known_ones() {
    let four = FourStageSizes::cheapest(1024, 1, false).unwrap();
    assert_eq!((four.n, four.m1, four.m2, four.crosspoints()), (32, 56, 102, 527_360));
    assert_eq!(ThreeStageSizes::cheapest_for_multicast(1024).unwrap().crosspoints(), 589_824);
    assert!(crossbar_crosspoints(64) < FourStageSizes::cheapest(64, 1, true).unwrap().crosspoints());
    let per_port = |copies| {
        FourStageSizes::cheapest(65_536, 1, copies).unwrap().crosspoints() as f64 / 65_536_f64.powf(1.5)
    };
    assert_eq!(format!("{:.1} {:.1}", per_port(false), per_port(true)), "16.7 11.9");
}
