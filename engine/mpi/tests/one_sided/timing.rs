//! The time that each one-sided call takes, against closed forms in the machine's parameters.

use ranklab_trace::{Job, MICROSECOND, Machine, NANOSECOND, Run, Time};

use crate::{passes, with_window};

const L: Time = 2900 * NANOSECOND;
const O: Time = 700 * NANOSECOND;
const G: Time = 3 * NANOSECOND;
const OS: Time = 5 * NANOSECOND;
const GAP: Time = 110 * NANOSECOND;
/// The bytes after the first of 100 ints.
const Z: Time = 399;
const HUNDRED: &str = "static int data[100];
    #define PUT100 MPI_Put(data, 100, MPI_INT, 1, 0, 100, MPI_INT, win)
    #define GET100 MPI_Get(data, 100, MPI_INT, 1, 0, 100, MPI_INT, win)\n";

/// Everything is eager for a one-sided call, and the target's overhead per byte plays no part.
fn timed(ranks: u32, body: &str) -> Run {
    let machine = Machine {
        latency: L,
        overhead: O,
        gap: GAP,
        gap_per_byte: G,
        send_per_byte: OS,
        receive_per_byte: 13 * NANOSECOND,
        eager_limit: 100,
        operation: 0,
        ..Machine::default()
    };
    passes(&Job { machine, ..with_window(ranks, &format!("{HUNDRED}{body}")) })
}

/// How long each of the rank's calls of the function took.
fn durations(run: &Run, rank: usize, function: &str) -> Vec<Time> {
    let calls = run.trace.lanes[rank].calls.iter().filter(|call| run.trace.name(call.function) == function);
    calls.map(|call| call.end.unwrap() - call.start).collect()
}

#[test]
fn an_update_costs_its_origin_the_send_overhead_and_is_complete_one_latency_after_delivery() {
    for (access, function) in [
        ("PUT100", "MPI_Put"),
        ("MPI_Accumulate(data, 100, MPI_INT, 1, 0, 100, MPI_INT, MPI_SUM, win)", "MPI_Accumulate"),
    ] {
        let body = format!(
            "if (rank) usleep(1000); else {{ LOCK(1); {access}; MPI_Win_flush(1, win); {access}; UNLOCK(1); }}"
        );
        let run = timed(2, &body);
        assert_eq!(durations(&run, 0, "MPI_Win_lock"), [O + 2 * L]);
        assert_eq!(durations(&run, 0, function), [O + Z * OS; 2]);
        assert_eq!(durations(&run, 0, "MPI_Win_flush"), [2 * L + Z * G]);
        assert_eq!(durations(&run, 0, "MPI_Win_unlock"), [2 * L + Z * G]);
        assert_eq!(
            run.trace.lanes[1].totals.overhead,
            timed(2, "if (rank) usleep(1000);").trace.lanes[1].totals.overhead
        );
    }
}

#[test]
fn a_get_costs_one_overhead_and_the_sleeping_target_replies() {
    let run = timed(
        2,
        "if (rank) usleep(1000); else { SHARE(1); GET100; MPI_Win_flush_local(1, win); UNLOCK(1); }",
    );
    assert_eq!(durations(&run, 0, "MPI_Get"), [O]);
    assert_eq!(durations(&run, 0, "MPI_Win_flush_local"), [2 * L + Z * G]);
    assert_eq!(durations(&run, 0, "MPI_Win_unlock"), [0]);
}

#[test]
fn a_fetching_update_carries_its_data_both_ways() {
    let body = "if (rank) usleep(1000); else { SHARE(1);
        MPI_Rget_accumulate(data, 100, MPI_INT, cells, 100, MPI_INT, 1, 0, 100, MPI_INT, MPI_SUM, win, &request);
        MPI_Wait(&request, MPI_STATUS_IGNORE); UNLOCK(1); }";
    let run = timed(2, body);
    assert_eq!(durations(&run, 0, "MPI_Rget_accumulate"), [O + Z * OS]);
    assert_eq!(durations(&run, 0, "MPI_Wait"), [2 * (L + Z * G)]);
}

#[test]
fn a_put_frees_its_buffer_as_it_leaves_and_may_be_overlapped() {
    let run = timed(
        2,
        "if (rank) usleep(1000); else { LOCK(1); PUT100; MPI_Win_flush_local(1, win); usleep(100); UNLOCK(1); }",
    );
    assert_eq!(durations(&run, 0, "MPI_Win_flush_local"), [0]);
    assert_eq!(durations(&run, 0, "MPI_Win_unlock"), [0]);
}

#[test]
fn a_fence_completes_the_accesses_and_then_runs_a_dissemination_barrier() {
    let round = 2 * O + L;
    assert_eq!(durations(&timed(8, "FENCE;"), 5, "MPI_Win_fence"), [3 * round]);
    let run = timed(2, "FENCE; if (!rank) PUT100; FENCE;");
    let complete = 2 * L + Z * G;
    assert_eq!(durations(&run, 0, "MPI_Win_fence"), [round, complete + 2 * O]);
    assert_eq!(durations(&run, 1, "MPI_Win_fence"), [round, O + Z * OS + complete + round]);
}

#[test]
fn a_lock_queues_at_the_target_until_the_release_arrives() {
    let body = |kind| {
        format!(
            "if (rank == 1) {{ {kind}(0); usleep(50); UNLOCK(0); }} if (rank == 2) {{ usleep(10); {kind}(0); UNLOCK(0); }} if (!rank) usleep(1000);"
        )
    };
    let released = O + 2 * L + 50 * MICROSECOND + L;
    let quiet = |kind| timed(4, &format!("if (rank == 3) usleep(1000); {}", body(kind)));
    assert_eq!(durations(&quiet("LOCK"), 2, "MPI_Win_lock"), [released + L - 10 * MICROSECOND]);
    assert_eq!(durations(&quiet("SHARE"), 2, "MPI_Win_lock"), [O + 2 * L]);
}

#[test]
fn locking_all_asks_every_rank_unless_it_need_not_check() {
    let body = "if (rank) usleep(1000); else for (int i = 0; i < 2; i++) { MPI_Win_lock_all(i * MPI_MODE_NOCHECK, win); MPI_Win_unlock_all(win); }";
    assert_eq!(durations(&timed(4, body), 0, "MPI_Win_lock_all"), [4 * O + 2 * L, 0]);
}

#[test]
fn post_and_complete_each_send_one_empty_message() {
    let run =
        timed(2, "if (rank) { POST(0, 0); MPI_Win_wait(win); } else { START(1, 0); MPI_Win_complete(win); }");
    let message = 2 * O + L;
    assert_eq!(durations(&run, 1, "MPI_Win_post"), [O]);
    assert_eq!(durations(&run, 0, "MPI_Win_start"), [message]);
    assert_eq!(durations(&run, 0, "MPI_Win_complete"), [O]);
    assert_eq!(durations(&run, 1, "MPI_Win_wait"), [2 * message - O]);
}
