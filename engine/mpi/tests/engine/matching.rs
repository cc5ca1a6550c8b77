//! Which message a receive takes, and what is said when none comes.

use ranklab_trace::{Job, Kind, Severity};

use crate::{assert_says, clean, finding, job, line};

#[test]
fn a_wildcard_takes_the_first_arrival_whichever_rank_ran_first() {
    for (slow, order) in [(1, "2 1 "), (2, "1 2 ")] {
        let body = format!(
            "int x = rank; MPI_Status s;
            if (rank == {slow}) for (int i = 0; i < 300000; i++) x += i & 1;
            if (rank) MPI_Send(&x, 1, MPI_INT, 0, 0, W);
            else for (int i = 0; i < 2; i++) {{ MPI_Recv(&x, 1, MPI_INT, MPI_ANY_SOURCE, 0, W, &s); printf(\"%d \", s.MPI_SOURCE); }}"
        );
        assert_eq!(clean(&job(3, &body)).stdout(), order);
    }
}

#[test]
fn a_short_message_does_not_overtake_a_long_one() {
    let body = "static char a[100000], b[100000]; MPI_Request r[2]; MPI_Status s; int n;
        if (rank) { MPI_Isend(a, 100000, MPI_CHAR, 0, 1, W, r); MPI_Isend(b, 1, MPI_CHAR, 0, 2, W, r + 1); MPI_Waitall(2, r, MPI_STATUSES_IGNORE); }
        else for (int i = 0; i < 2; i++) { MPI_Recv(a, 100000, MPI_CHAR, 1, MPI_ANY_TAG, W, &s); MPI_Get_count(&s, MPI_CHAR, &n); printf(\"%d:%d \", s.MPI_TAG, n); }";
    assert_eq!(clean(&job(2, body)).stdout(), "1:100000 2:1 ");
}

#[test]
fn a_deadlock_names_its_cycle_and_lines() {
    let deadlock = finding(
        &job(4, "int x;\nMPI_Recv(&x, 1, MPI_INT, (rank + 1) % size, 0, W, IGNORE);"),
        Kind::Deadlock,
    );
    assert_eq!(
        (line(&deadlock), &deadlock.cycle[..], deadlock.waits[3].waits_for[0]),
        (2, &[0, 1, 2, 3][..], 0)
    );
    assert_says(&deadlock, "Rank 1 waits in `MPI_Recv` (line 3) for a message from rank 2 with tag 0.");
}

#[test]
fn a_deadlock_names_the_near_miss() {
    let body = "int x = 0; if (rank) MPI_Send(&x, 1, MPI_INT, 0, 2, W); else MPI_Recv(&x, 1, MPI_INT, 1, 1, W, IGNORE);";
    assert_says(
        &finding(&job(2, body), Kind::Deadlock),
        "Rank 1 did send it a message, but with tag 2; rank 0 waits for tag 1.",
    );
}

#[test]
fn ranks_that_only_poll_are_deadlocked() {
    let receive =
        "int x, done = 0; long n = 0; MPI_Request r; MPI_Irecv(&x, 1, MPI_INT, 1 - rank, 0, W, &r);";
    for poll in [
        "while (!done) MPI_Test(&r, &done, IGNORE);",
        "while (!done) { MPI_Iprobe(1 - rank, 5, W, &done, IGNORE); usleep(10); }",
    ] {
        assert_eq!(finding(&job(2, &format!("{receive}{poll}")), Kind::Deadlock).cycle, [0, 1]);
    }
    let mut counting = job(2, &format!("{receive} while (!done) {{ MPI_Test(&r, &done, IGNORE); n++; }}"));
    counting.limits.steps = 2_000_000;
    assert_says(&finding(&counting, Kind::Deadlock), "keeps polling with `MPI_Test`");
}

#[test]
fn polling_that_ends_by_itself_is_no_deadlock() {
    clean(&job(
        2,
        "int found; for (int i = 0; i < 3000; i++) MPI_Iprobe(MPI_ANY_SOURCE, 0, W, &found, IGNORE);",
    ));
    clean(&job(
        2,
        "int found; while (MPI_Wtime() < 0.003) MPI_Iprobe(MPI_ANY_SOURCE, 0, W, &found, IGNORE);",
    ));
    let body = "int x = 0, found = 0; if (rank) { usleep(3000); MPI_Send(&x, 1, MPI_INT, 0, 0, W); }
        else { while (!found) MPI_Iprobe(1, 0, W, &found, IGNORE); MPI_Recv(&x, 1, MPI_INT, 1, 0, W, IGNORE); }";
    clean(&job(2, body));
}

#[test]
fn a_ready_send_is_judged_by_causality_and_not_by_timing() {
    let program = |signal: &str| {
        let body = format!(
            "int x = 0; MPI_Request r; if (rank) MPI_Irecv(&x, 1, MPI_INT, 0, 0, W, &r); {signal}
            if (rank) MPI_Wait(&r, IGNORE); else MPI_Rsend(&x, 1, MPI_INT, 1, 0, W);"
        );
        job(2, &body)
    };
    assert_says(&finding(&program("if (!rank) sleep(1);"), Kind::ReadySend), "depends on timing alone");
    clean(&program("MPI_Barrier(W);"));
    clean(&program(
        "if (rank) MPI_Recv(0, 0, MPI_INT, 0, 1, W, IGNORE); else MPI_Ssend(0, 0, MPI_INT, 1, 1, W);",
    ));
    finding(
        &program(
            "if (rank) MPI_Recv(0, 0, MPI_INT, 0, 1, W, IGNORE); else MPI_Send(0, 0, MPI_INT, 1, 1, W);",
        ),
        Kind::ReadySend,
    );
}

#[test]
fn an_overlapped_halo_exchange_is_clean_until_it_reads_the_halo_early() {
    let program = |last: u32| {
        let body = format!(
            "double u[10] = {{0}}, sum = 0; MPI_Request r[4]; int up = (rank + 1) % size, down = (rank + size - 1) % size;
            MPI_Irecv(u, 1, MPI_DOUBLE, down, 0, W, r); MPI_Irecv(u + 9, 1, MPI_DOUBLE, up, 1, W, r + 1);
            MPI_Isend(u + 8, 1, MPI_DOUBLE, up, 0, W, r + 2); MPI_Isend(u + 1, 1, MPI_DOUBLE, down, 1, W, r + 3);
            for (int i = 1; i <= {last}; i++) sum += u[i];
            MPI_Waitall(4, r, MPI_STATUSES_IGNORE);"
        );
        job(64, &body)
    };
    clean(&program(8));
    let race = finding(&program(9), Kind::BufferRace);
    assert_eq!(race.labels.iter().map(|label| label.place.line - 1).collect::<Vec<_>>(), [4, 2, 5]);
    assert_eq!(race.ranks.len(), 64);
    assert_says(&race, "`u[9]` was read while `MPI_Irecv` still owned it");
}

#[test]
fn the_same_error_on_many_ranks_is_one_finding() {
    let error = finding(&job(64, "int x = 0; MPI_Send(&x, 1, MPI_INT, size, 0, W);"), Kind::InvalidArgument);
    assert_eq!(error.ranks.len(), 64);
}

#[test]
fn what_another_rank_prints_just_before_an_abort_is_kept() {
    let run =
        ranklab_mpi::run(&job(2, "if (!rank) printf(\"usage: give me %d ranks\\n\", 4); MPI_Abort(W, 1);"));
    assert_eq!((run.stdout().as_str(), run.findings[0].kind), ("usage: give me 4 ranks\n", Kind::Abort));
}

#[test]
fn keep_going_clips_a_buffer_that_is_too_short() {
    let body = "int a[2] = {1, 2}, b[3]; if (rank) MPI_Send(a, 3, MPI_INT, 0, 0, W);
        else { MPI_Recv(b, 3, MPI_INT, 1, 0, W, IGNORE); printf(\"%d %d %d\", b[0], b[1], b[2]); }";
    assert_eq!(finding(&job(2, body), Kind::OutOfBounds).severity, Severity::Error);
    let run = ranklab_mpi::run(&Job { keep_going: true, ..job(2, body) });
    assert_eq!((run.stdout().as_str(), run.findings[0].severity), ("1 2 0", Severity::Warning));
}

#[test]
fn c_types_are_compared_with_datatypes() {
    let sending = |declaration: &str, arguments: &str| {
        job(
            1,
            &format!(
                "{declaration}; char in[64]; MPI_Request r; MPI_Isend({arguments}, 0, 0, W, &r); MPI_Recv(in, 64, MPI_PACKED, 0, 0, W, IGNORE); MPI_Wait(&r, IGNORE);"
            ),
        )
    };
    clean(&sending("long long x = 0", "&x, 1, MPI_LONG"));
    clean(&sending("struct { double d; int i; } p = {0}", "&p, 1, MPI_DOUBLE_INT"));
    clean(&sending("struct { int a, b; } p[2] = {0}", "p, 4, MPI_INT"));
    clean(&sending("struct { char c; int i; } p = {0}", "&p, sizeof p, MPI_BYTE"));
    clean(&sending("int m[2][3] = {0}", "(void *)m, 6, MPI_INT"));
    assert_says(
        &finding(&sending("float x[2] = {0}", "x, 1, MPI_DOUBLE"), Kind::TypeMismatch),
        "Use `MPI_FLOAT`",
    );
    assert_says(&finding(&sending("int *x = 0", "&x, 1, MPI_INT"), Kind::TypeMismatch), "an `&` too many");
    finding(&sending("struct { int i; double d; } p = {0}", "&p, 1, MPI_DOUBLE_INT"), Kind::TypeMismatch);
}

#[test]
fn the_status_of_a_null_request_is_empty_in_every_field() {
    let body = "MPI_Status s; int done; MPI_Request_get_status(MPI_REQUEST_NULL, &done, &s);
        printf(\"%d %d %d %d\", done, s.MPI_SOURCE, s.MPI_TAG, s.MPI_ERROR);";
    assert_eq!(clean(&job(1, body)).stdout(), "1 -2 -1 0");
}
