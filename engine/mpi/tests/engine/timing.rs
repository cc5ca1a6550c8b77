//! The timing rules against their closed forms and against vectors checked with LogGOPSim.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use ranklab_trace::{Job, Machine, NANOSECOND, Run, Time};

use crate::{clean, job};

const BUFFERS: &str = "static char a[200000], b[200000]; MPI_Request r; int done = 0;
    #define SEND(k, to) MPI_Send(a, k, MPI_CHAR, to, 0, W)
    #define RECV(k, from) MPI_Recv(b, k, MPI_CHAR, from, 0, W, IGNORE)\n";

fn timed(ranks: u32, machine: &Machine, body: &str) -> Job {
    Job { machine: Machine { operation: 0, ..machine.clone() }, ..job(ranks, &format!("{BUFFERS}{body}")) }
}

fn ends(run: &Run) -> Vec<Time> {
    run.trace.lanes.iter().map(|lane| lane.exit.unwrap().0).collect()
}

#[test]
fn vectors_of_the_default_machine() {
    let late = "if (rank) { compute(50000); RECV(K, 0); } else SEND(K, 1);";
    let stream = "for (int i = 0; i < 10; i++) if (rank) RECV(K, 0); else SEND(K, 1);";
    let one_way = "if (rank) RECV(K, 0); else SEND(K, 1);";
    let bcast = "MPI_Bcast(a, K, MPI_CHAR, 0, W);";
    let overlap = "if (rank == 0) SEND(1, 1); if (rank == 2) SEND(K, 1);
        if (rank == 1) { MPI_Irecv(a, K, MPI_CHAR, 2, 0, W, &r); RECV(1, 0); compute(10000); MPI_Wait(&r, IGNORE); }";
    for (ranks, body, bytes, nanoseconds) in [
        (2, one_way, 1, 5500),
        (2, one_way, 1024, 11638),
        (2, "if (rank) { RECV(K, 0); SEND(K, 0); } else { SEND(K, 1); RECV(K, 1); }", 1024, 23276),
        (2, stream, 1, 19000),
        (8, "MPI_Barrier(W);", 0, 16500),
        (8, bcast, 1, 16500),
        (8, bcast, 1024, 34914),
        (2, stream, 1024, 75880),
        (4, "if (rank) SEND(K, 0); else for (int i = 1; i < 4; i++) RECV(K, i);", 1024, 25914),
        (2, late, 1024, 51500),
        (2, one_way, 100_000, 616_494),
        (2, late, 100_000, 662_494),
        (3, overlap, 100_000, 627_994),
    ] {
        let run = clean(&timed(ranks, &Machine::default(), &body.replace('K', &bytes.to_string())));
        assert_eq!(run.time, nanoseconds * NANOSECOND, "{body} with {bytes} bytes");
    }
}

#[test]
fn a_send_starts_ahead_of_queued_tasks() {
    let body = "if (rank) { MPI_Irecv(b, 1, MPI_CHAR, 0, 0, W, &r); compute(10000); SEND(1, 0); MPI_Wait(&r, IGNORE); }
        else { SEND(1, 1); RECV(1, 1); }";
    assert_eq!(ends(&clean(&timed(2, &Machine::default(), body)))[0], 15500 * NANOSECOND);
}

#[test]
fn a_fruitless_poll_costs_an_overhead_and_a_row_of_them_is_one_call() {
    let body = "if (rank) { compute(9000); SEND(1, 0); } else { MPI_Irecv(b, 1, MPI_CHAR, 1, 0, W, &r); int polls = 0;
        while (!done) { MPI_Test(&r, &done, IGNORE); polls++; } printf(\"%d\", polls); }";
    let run = clean(&timed(2, &Machine::default(), body));
    // The message is there at 13 µs, during the ninth poll, which lasts until it has been taken.
    assert_eq!((run.stdout().as_str(), ends(&run)[0]), ("9", 14500 * NANOSECOND));
    assert_eq!(
        run.trace.lanes[0].calls.iter().filter(|call| run.trace.name(call.function) == "MPI_Test").count(),
        1
    );
}

#[test]
fn computing_costs_op_per_operator_and_wtime_twenty() {
    let elapsed = |statement: &str| {
        let body = format!(
            "int x = 1, y; double t = MPI_Wtime(); {statement} printf(\"%.0f\", (MPI_Wtime() - t) * 1e9);"
        );
        clean(&job(1, &body)).stdout().parse::<u64>().unwrap()
    };
    assert_eq!(elapsed("y = x * 3 + 1;") - elapsed(""), 3);
    assert_eq!(elapsed("MPI_Wtime();") - elapsed(""), 21);
    assert_eq!(elapsed("usleep(7);") / 1000, 7);
}

#[test]
fn a_reduction_costs_op_per_element() {
    let time = |operation| {
        let body = "static int in[100], out[100]; MPI_Reduce(in, out, 100, MPI_INT, MPI_SUM, 0, W);";
        let run = clean(&Job { machine: Machine { operation, ..Machine::default() }, ..job(2, body) });
        let inside = run.trace.lanes[0]
            .spans
            .iter()
            .filter(|span| span.call.is_some() && span.activity == ranklab_trace::Activity::Computing);
        inside.map(|span| span.end - span.start).sum::<Time>()
    };
    assert_eq!([time(0), time(3000)], [0, 300_000]);
}

prop_compose! {
    fn machines()(l in 0..50_000_u64, o in 0..20_000_u64, share in 0..=100_u64, per_byte in prop::array::uniform3(0..20_000_u64), s in 0..100_000_u64) -> Machine {
        let [latency, overhead] = [l, o].map(|nanoseconds| nanoseconds * NANOSECOND);
        let [gap_per_byte, send_per_byte, receive_per_byte] = per_byte;
        let gap = (2 * overhead + latency) * share / 100;
        Machine { latency, overhead, gap, gap_per_byte, send_per_byte, receive_per_byte, eager_limit: s, ..Machine::default() }
    }
}

proptest! {
    #![proptest_config(Config { cases: 24, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn closed_forms(machine in machines(), k in 0..100_000_u64, late in 0..200_000_u64, n in 1..6_u64) {
        let Machine { latency: l, overhead: o, gap: g, .. } = machine;
        let z = k.saturating_sub(1);
        let (w, o_s, o_r) = (z * machine.gap_per_byte, o + z * machine.send_per_byte, o + z * machine.receive_per_byte);
        let (e, h, d) = (o_s + l + w + o_r, 4 * o + 2 * l, late * NANOSECOND);
        let eager = k <= machine.eager_limit;
        let run = |machine: &Machine, body: String| ends(&clean(&timed(2, machine, &body)));

        let one_way = run(&machine, format!("if (rank) RECV({k}, 0); else SEND({k}, 1);"));
        prop_assert_eq!(one_way, if eager { [o_s, e] } else { [h + o_s + w, h + e] });

        let ping_pong = run(&machine, format!("if (rank) {{ RECV({k}, 0); SEND({k}, 0); }} else {{ SEND({k}, 1); RECV({k}, 1); }}"));
        prop_assert_eq!(ping_pong[0], if eager { 2 * e } else { 2 * (h + e) });

        let wait = d.saturating_sub(o + l);
        let posted_late = run(&machine, format!("if (rank) {{ compute({late}); RECV({k}, 0); }} else SEND({k}, 1);"));
        prop_assert_eq!(posted_late, if eager { [o_s, d.max(o_s + l + w) + o_r] } else { [wait + h + o_s + w, wait + h + e] });

        let stream = format!("for (int i = 0; i < {n}; i++) if (rank) RECV({k}, 0); else SEND({k}, 1);");
        if eager {
            prop_assert_eq!(run(&machine, stream)[1], e + (n - 1) * o_s.max(o_r).max(g + w));
        } else {
            let first = h + o_s + l + w + o;
            let last = run(&Machine { receive_per_byte: 0, ..machine.clone() }, stream)[1];
            prop_assert_eq!(last, first + (n - 1) * (h + o_s + w + g.saturating_sub(o)));
        }

        let swap = ranklab_mpi::run(&timed(2, &machine, &format!("SEND({k}, 1 - rank); RECV({k}, 1 - rank);")));
        let kinds: Vec<_> = swap.findings.iter().map(|finding| finding.kind).collect();
        prop_assert_eq!(kinds, if eager { vec![] } else { vec![ranklab_trace::Kind::Deadlock] });
    }
}
