//! The search for other legal runs: what it finds replays, and it finds nothing that MPI forbids.

use ranklab_trace::{Ending, Job, Kind};

use crate::{all_words, assert_says, check, job};

fn replayed(job: &Job, finding: &ranklab_trace::Finding) -> ranklab_trace::Run {
    ranklab_mpi::run(&Job { variation: finding.replay.clone().unwrap(), ..job.clone() })
}

#[test]
fn a_run_that_needs_buffering_replays_as_a_deadlock() {
    let bcast_then_send =
        "if (rank) { MPI_Recv(&x, 1, MPI_INT, 0, 0, W, IGNORE); MPI_Bcast(&x, 1, MPI_INT, 0, W); }
        else { MPI_Bcast(&x, 1, MPI_INT, 0, W); MPI_Send(&x, 1, MPI_INT, 1, 0, W); }";
    for body in [
        "MPI_Send(&x, 0, MPI_INT, 1 - rank, 0, W); MPI_Recv(&x, 0, MPI_INT, 1 - rank, 0, W, IGNORE);",
        bcast_then_send,
    ] {
        let job = job(2, &format!("int x = 0; {body}"));
        let (run, search) = check(&job);
        let [unsafe_run] = &search.findings[..] else { panic!("{:?}", all_words(&search.findings)) };
        assert_eq!(
            (run.ending, unsafe_run.kind, &unsafe_run.cycle[..]),
            (Ending::Finished, Kind::UnsafeBuffering, &[0, 1][..])
        );
        assert_eq!(replayed(&job, unsafe_run).findings[0].kind, Kind::Deadlock);
    }
}

#[test]
fn a_match_that_fails_is_found_even_if_it_arrives_much_later() {
    let body = "int x = 0; if (rank == 2) sleep(1); if (rank) MPI_Send(&x, 1, MPI_INT, 0, 0, W);
        else { MPI_Recv(&x, 1, MPI_INT, MPI_ANY_SOURCE, 0, W, IGNORE); MPI_Recv(&x, 1, MPI_INT, 2, 0, W, IGNORE); }";
    let job = job(3, body);
    let (run, search) = check(&job);
    assert_eq!((run.findings.len(), search.findings[0].kind), (0, Kind::Deadlock));
    assert_says(&search.findings[0], "takes the message from rank 2");
    assert_eq!(replayed(&job, &search.findings[0]).findings[0].kind, Kind::Deadlock);
}

#[test]
fn every_order_is_tried_once_and_only_a_changed_output_is_noted() {
    let collect = |step: &str| {
        let body = format!(
            "int x = rank, all = 0; if (rank) MPI_Send(&x, 1, MPI_INT, 0, 0, W);
            else {{ for (int i = 1; i < size; i++) {{ MPI_Recv(&x, 1, MPI_INT, MPI_ANY_SOURCE, 0, W, IGNORE); {step} }} printf(\"%d\", all); }}"
        );
        move |ranks| check(&job(ranks, &body)).1
    };
    let summed = collect("all += x;")(4);
    // Five other orders of three senders, and the run without buffering.
    assert_eq!((summed.findings.len(), summed.reruns, summed.complete), (0, 6, true));
    let ordered = collect("all = 10 * all + x;")(4);
    assert_eq!(ordered.findings.iter().map(|finding| finding.kind).collect::<Vec<_>>(), [Kind::MessageRace]);
    assert!(!collect("all += x;")(8).complete);
}

#[test]
fn a_message_sent_because_of_the_match_is_no_rival() {
    let body = "int x = 0; MPI_Status s; if (rank == 1) MPI_Send(&x, 1, MPI_INT, 0, 0, W);
        if (rank == 0) { MPI_Recv(&x, 1, MPI_INT, MPI_ANY_SOURCE, 0, W, &s); if (s.MPI_SOURCE != 1) abort(); }
        MPI_Barrier(W);
        if (rank == 2) MPI_Send(&x, 1, MPI_INT, 0, 0, W);
        if (rank == 0) MPI_Recv(&x, 1, MPI_INT, 2, 0, W, IGNORE);";
    let (run, search) = check(&job(3, body));
    assert_eq!(
        (run.decisions[0].alternatives.len(), all_words(&search.findings), search.complete),
        (0, vec![], true)
    );
}

#[test]
fn a_later_receive_never_takes_what_a_pending_wildcard_could() {
    // Rank 2 sends only after rank 0 has both of rank 1's messages, so the wildcard must take the first.
    let body = "int x = rank, y; MPI_Request r;
        if (rank == 1) for (int i = 0; i < 2; i++) MPI_Send(&x, 1, MPI_INT, 0, 0, W);
        if (rank == 2) { MPI_Recv(&y, 1, MPI_INT, 0, 1, W, IGNORE); MPI_Send(&x, 1, MPI_INT, 0, 0, W); }
        if (rank == 0) { MPI_Irecv(&x, 1, MPI_INT, MPI_ANY_SOURCE, 0, W, &r); MPI_Recv(&y, 1, MPI_INT, 1, 0, W, IGNORE);
            MPI_Send(&y, 1, MPI_INT, 2, 1, W); MPI_Wait(&r, IGNORE); if (x != 1) abort(); MPI_Recv(&y, 1, MPI_INT, 2, 0, W, IGNORE); }";
    assert_eq!(all_words(&check(&job(3, body)).1.findings), [""; 0]);
}

#[test]
fn other_completion_orders_are_tried() {
    let body = "int x[2] = {0}, first; MPI_Request r[2]; if (rank) MPI_Send(x, 1, MPI_INT, 0, 0, W);
        else { for (int i = 0; i < 2; i++) MPI_Irecv(x + i, 1, MPI_INT, i + 1, 0, W, r + i);
            MPI_Waitany(2, r, &first, IGNORE); printf(\"%d\", 1 / (1 - first)); MPI_Waitall(2, r, MPI_STATUSES_IGNORE); }";
    let (run, search) = check(&job(3, body));
    assert_eq!((run.stdout().as_str(), search.findings[0].kind), ("1", Kind::DivisionByZero));
}
