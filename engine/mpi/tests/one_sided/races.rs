//! Conflicting accesses to a window are judged by what the ranks know of each other, never by timing.

use ranklab_trace::Kind::{BufferRace, RmaRace, UseAfterFree};

use crate::{finds, passes, program, with_window};

/// Rank 1 does the first on line 2 and rank 2 the second on line 3, with either far ahead of the other.
fn both_orders(first: &str, second: &str) -> [ranklab_trace::Job; 2] {
    [1, 2].map(|late| with_window(3, &format!("if (rank == {late}) usleep(999);\nif (rank == 1) {{ {first}; }}\nif (rank == 2) {{ {second}; }}")))
}

#[test]
fn accesses_under_shared_locks_race_however_far_apart_in_time() {
    let shared = |access: &str| format!("SHARE(0); {access}; UNLOCK(0)");
    for (first, second) in [
        ("PUT(0, 7)", "PUT(0, 7)"),
        ("PUT(0, 7)", "GET(0, 7)"),
        ("GET(0, 7)", "ADD(0, 7, MPI_SUM)"),
        ("ADD(0, 7, MPI_MAX)", "ADD(0, 7, MPI_SUM)"),
    ] {
        for job in both_orders(&shared(first), &shared(second)) {
            assert_eq!(
                finds(&job, RmaRace, &[3, 2], "`cells[7]` in the window of rank 0").findings[0].ranks,
                [1, 2]
            );
        }
        both_orders(&format!("LOCK(0); {first}; UNLOCK(0)"), &shared(second))
            .iter()
            .for_each(|job| drop(passes(job)));
    }
    for (first, second) in
        [("PUT(0, 7)", "PUT(0, 8)"), ("GET(0, 7)", "GET(0, 7)"), ("ADD(0, 7, MPI_SUM)", "ADD(0, 7, MPI_SUM)")]
    {
        both_orders(&shared(first), &shared(second)).iter().for_each(|job| drop(passes(job)));
    }
}

#[test]
fn the_targets_own_code_and_calls_race_too() {
    let put = "LOCK(2); PUT(2, 7); UNLOCK(2)";
    for own in [
        "got = cells[7]",
        "for (int i = 0; i < 9; i++) cells[i] = i",
        "MPI_Reduce_local(&one, cells + 7, 1, MPI_INT, MPI_SUM)",
    ] {
        for job in both_orders(put, own) {
            finds(&job, RmaRace, &[3, 2], "Touch your own window only");
        }
        both_orders(put, &format!("SHARE(2); {own}; UNLOCK(2)")).iter().for_each(|job| drop(passes(job)));
    }
    both_orders(put, "cells[6] = cells[8]").iter().for_each(|job| drop(passes(job)));
}

#[test]
fn an_access_is_ordered_only_once_it_is_complete() {
    let all =
        |body: &str| with_window(2, &format!("MPI_Win_lock_all(0, win);\n{body}\nMPI_Win_unlock_all(win);"));
    let then_read =
        |flush: &str| all(&format!("if (rank) PUT(0, 0); {flush}; BARRIER;\nif (!rank) got = cells[0];"));
    finds(&then_read(""), RmaRace, &[3, 2], "rank 1 wrote it with `MPI_Put`");
    finds(&then_read("MPI_Win_flush_local(0, win)"), RmaRace, &[3, 2], "in its own code");
    passes(&then_read("MPI_Win_flush(0, win)"));
    finds(&all("PUT(rank, 0);\nGET(rank, 0);"), RmaRace, &[3, 2], "in any order");
    passes(&all("PUT(rank, 0); MPI_Win_flush_all(win); GET(rank, 0);"));
    passes(&all("ADD(rank, 0, MPI_SUM); ADD(rank, 0, MPI_REPLACE);"));
    passes(&all(
        "MPI_Rget(&got, 1, MPI_INT, !rank, 0, 1, MPI_INT, win, &request); MPI_Wait(&request, MPI_STATUS_IGNORE); PUT(!rank, 0);",
    ));

    let pair = |end: &str| {
        with_window(
            2,
            &format!("POST(!rank, 0); START(!rank, 0);\nPUT(!rank, 0); MPI_Win_complete(win);\n{end}"),
        )
    };
    finds(&pair("BARRIER; got = cells[0]; MPI_Win_wait(win);"), RmaRace, &[3, 2], "`cells[0]`");
    passes(&pair("MPI_Win_wait(win); got = cells[0];"));
}

#[test]
fn only_the_bytes_of_a_datatype_count() {
    let column = |at: &str| {
        let body = format!(
            "MPI_Datatype column; int data[3] = {{0}}; MPI_Type_vector(3, 1, 2, MPI_INT, &column); MPI_Type_commit(&column);
            FENCE; MPI_Put(data, 3, MPI_INT, 0, {at}, 1, column, win); FENCE; MPI_Type_free(&column);"
        );
        with_window(2, &body)
    };
    passes(&column("rank"));
    finds(&column("4 * rank"), RmaRace, &[2], "`cells[4]`");
}

#[test]
fn a_message_into_the_window_comes_after_what_its_sender_did() {
    let body = "if (rank) { LOCK(0); PUT(0, 0); UNLOCK(0); MPI_Send(&one, 1, MPI_INT, 0, 0, W); }
        else MPI_Recv(cells, 1, MPI_INT, 1, 0, W, MPI_STATUS_IGNORE);";
    passes(&with_window(2, body));
}

#[test]
fn atomics_and_polled_flags_carry_knowledge() {
    let mutex = "int zero = 0, held; MPI_Win_lock_all(0, win);
        do { MPI_Compare_and_swap(&one, &zero, &held, MPI_INT, 0, 0, win); MPI_Win_flush(0, win); } while (held);
        GET(0, 1); MPI_Win_flush(0, win); got++; MPI_Put(&got, 1, MPI_INT, 0, 1, 1, MPI_INT, win); MPI_Win_flush(0, win);
        MPI_Accumulate(&zero, 1, MPI_INT, 0, 0, 1, MPI_INT, MPI_REPLACE, win); MPI_Win_unlock_all(win);
        BARRIER; if (!rank) printf(\"%d\", cells[1]);";
    assert_eq!(passes(&with_window(5, mutex)).stdout(), "5");
    let flag = "int data[4] = {1, 2, 3, 4}, sum = 0; MPI_Win_lock_all(0, win);
        if (rank) { MPI_Put(data, 4, MPI_INT, 0, 1, 4, MPI_INT, win); MPI_Win_flush(0, win); PUT(0, 0); }
        else { while (!cells[0]) MPI_Win_sync(win); for (int i = 1; i < 5; i++) sum += cells[i]; printf(\"%d\", sum); }
        MPI_Win_unlock_all(win);";
    assert_eq!(passes(&with_window(2, flag)).stdout(), "10");
}

#[test]
fn a_race_is_still_found_late_in_a_long_run() {
    let rounds =
        "FENCE; for (int i = 0; i < 1500; i++) { PUT(!rank, i % 1000); FENCE; got += cells[i % 1000]; }\n";
    passes(&with_window(2, rounds));
    finds(&with_window(2, &format!("{rounds}PUT(0, 5); FENCE;")), RmaRace, &[2], "`cells[5]`");
}

#[test]
fn the_origins_buffers_are_owned_until_the_access_is_complete() {
    finds(
        &with_window(2, "FENCE; GET(0, 0);\nprintf(\"%d\", got);\nFENCE;"),
        BufferRace,
        &[2, 1, 3],
        "`got` was read",
    );
    finds(
        &with_window(2, "LOCK(0); PUT(0, 0);\none = 2;\nUNLOCK(0);"),
        BufferRace,
        &[2, 1, 3],
        "`one` was overwritten",
    );
    passes(&with_window(
        2,
        "LOCK(0); PUT(0, 0); got = one; MPI_Win_flush_local(0, win); one = 2; UNLOCK(0);",
    ));
    let flushed = "LOCK(0); MPI_Rget(&got, 1, MPI_INT, 0, 0, 1, MPI_INT, win, &request); UNLOCK(0); one = got; MPI_Win_free(&win);";
    passes(&program(2, &format!("CREATE; {flushed} MPI_Wait(&request, MPI_STATUS_IGNORE);")));
}

#[test]
fn the_memory_must_outlast_the_window() {
    let create = "MPI_Win_create(block, 8, 4, MPI_INFO_NULL, W, &win);";
    for (body, words) in [
        (format!("int *block = malloc(8); {create}\nfree(block);"), "`block` was freed"),
        (
            format!("int *block; MPI_Alloc_mem(8, MPI_INFO_NULL, &block); {create}\nMPI_Free_mem(block);"),
            "`block` was freed",
        ),
        (format!("{{ int block[2]; {create}\n}}"), "`block` went out of scope"),
    ] {
        finds(&program(2, &format!("{body} MPI_Win_free(&win);")), BufferRace, &[2, 1], words);
    }
    let run = ranklab_mpi::run(&program(
        2,
        &format!("int *block = malloc(8); {create} free(block); FENCE; PUT(0, 0);"),
    ));
    assert_eq!(
        run.findings.iter().map(|finding| finding.kind).collect::<Vec<_>>(),
        [BufferRace, UseAfterFree]
    );
}
