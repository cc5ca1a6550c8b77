//! Calls outside their epoch, promises that are broken, and synchronisation that never ends.

use ranklab_trace::Kind::{CollectiveMismatch, Deadlock, RmaSync};

use crate::{finds, passes, program, with_window};

#[test]
fn an_access_needs_an_epoch_that_covers_its_target() {
    for (body, lines, words) in [
        ("\nPUT(0, 0);", &[2, 1][..], "none has been opened yet"),
        ("\nMPI_Win_fence(MPI_MODE_NOSUCCEED, win);\nGET(0, 0);", &[3, 2], "the last epoch is over"),
        ("FENCE; SHARE(0);\nUNLOCK(0);\nGET(0, 0);", &[3, 2], "the last epoch is over"),
        ("\nSHARE(0);\nGET(1, 0);", &[3, 2], "needs a lock on rank 1"),
        ("POST(rank, 0);\nSTART(rank, 0);\nPUT(!rank, 0);", &[3, 2], "not in the group"),
        (
            "FENCE;\nMPI_Rget(&got, 1, MPI_INT, 0, 0, 1, MPI_INT, win, &request);",
            &[2, 1],
            "only works under a lock",
        ),
    ] {
        finds(&with_window(2, body), RmaSync, lines, words);
    }
}

#[test]
fn epochs_are_closed_by_their_own_call_and_do_not_mix() {
    for (body, lines, words) in [
        ("\nUNLOCK(0);", &[2, 1][..], "needs a lock on rank 0"),
        ("\nMPI_Win_flush_all(win);", &[2, 1], "without `MPI_Win_lock_all`"),
        ("\nMPI_Win_complete(win);", &[2, 1], "without `MPI_Win_start`"),
        ("\nMPI_Win_wait(win);", &[2, 1], "without `MPI_Win_post`"),
        ("\nMPI_Win_lock_all(0, win);\nUNLOCK(0);", &[3, 2], "needs a lock"),
        ("\nSHARE(0);\nSHARE(0);", &[3, 2], "Call `MPI_Win_unlock` first"),
        ("\nSHARE(0);\nFENCE;", &[3, 2], "Call `MPI_Win_unlock` first"),
        ("\nFENCE;\nGET(0, 0);\nLOCK(0);", &[4, 2, 3], "Call `MPI_Win_fence` first"),
        ("\nPOST(0, 0);\nLOCK(rank);", &[3, 2], "Call `MPI_Win_wait` first"),
        ("\nFENCE;\nGET(0, 0);", &[4, 2, 3], "`MPI_Win_free` was called while"),
        ("\nMPI_Win_lock_all(0, win);\nMPI_Finalize();", &[3, 2], "Call `MPI_Win_unlock_all` first"),
    ] {
        finds(&with_window(2, body), RmaSync, lines, words);
    }
    passes(&with_window(
        2,
        "FENCE; SHARE(0); SHARE(1); GET(1, 0); UNLOCK(0); UNLOCK(1); BARRIER; FENCE; PUT(!rank, 0); FENCE;",
    ));
}

#[test]
fn promises_are_checked() {
    for (body, lines, words) in [
        ("FENCE;\nGET(0, 0);\nMPI_Win_fence(MPI_MODE_NOPRECEDE, win);", &[3, 2][..], "has made one"),
        ("FENCE;\ncells[3] = 1;\nMPI_Win_fence(MPI_MODE_NOSTORE, win);", &[3, 2], "has not written"),
        (
            "MPI_Win_fence(MPI_MODE_NOPUT, win);\nif (rank) { usleep(99); PUT(0, 0); } FENCE;",
            &[2, 1],
            "nobody will update",
        ),
        (
            "POST(!rank, MPI_MODE_NOPUT); START(!rank, 0);\nADD(!rank, 0, MPI_SUM);",
            &[2, 1],
            "nobody will update",
        ),
        (
            "POST(!rank, MPI_MODE_NOCHECK); usleep(99);\nSTART(!rank, MPI_MODE_NOCHECK);",
            &[2],
            "Nothing tells",
        ),
        ("POST(!rank, MPI_MODE_NOCHECK);\nSTART(!rank, 0);", &[2, 1], "must then give it too"),
        (
            "if (rank) LOCK(0); BARRIER;\nif (!rank) MPI_Win_lock_all(MPI_MODE_NOCHECK, win); BARRIER;",
            &[2, 1],
            "rank 1 holds the lock",
        ),
    ] {
        finds(&with_window(2, body), RmaSync, lines, words);
    }
    finds(
        &with_window(2, "MPI_Win_fence(rank ? MPI_MODE_NOSUCCEED : 0, win);"),
        CollectiveMismatch,
        &[1],
        "`MPI_MODE_NOSUCCEED`",
    );
    // The target's promise for the next epoch says nothing about this one.
    passes(&with_window(
        2,
        "FENCE; if (rank) { usleep(99); PUT(0, 0); } MPI_Win_fence(MPI_MODE_NOPUT, win); GET(0, 0); FENCE;",
    ));
    let unchecked = "POST(!rank, MPI_MODE_NOCHECK); BARRIER; START(!rank, MPI_MODE_NOCHECK); PUT(!rank, 0); MPI_Win_complete(win); MPI_Win_wait(win);";
    passes(&with_window(2, unchecked));
}

#[test]
fn a_deadlock_says_who_waits_for_whom() {
    for (body, words) in [
        (
            "LOCK(rank); BARRIER;\nLOCK(!rank);",
            "for the lock on the window of rank 1, held by rank 1 since line 2",
        ),
        ("\nSTART(!rank, 0); POST(!rank, 0);", "for rank 1 to call `MPI_Win_post`"),
        ("POST(!rank, 0);\nMPI_Win_wait(win);", "for rank 1 to call `MPI_Win_start` and `MPI_Win_complete`"),
        ("POST(!rank, 0);\nwhile (!got) MPI_Win_test(win, &got);", "keeps polling"),
    ] {
        assert_eq!(finds(&with_window(2, body), Deadlock, &[2], words).findings[0].cycle, [0, 1]);
    }
}

#[test]
fn a_window_is_made_and_fenced_by_all() {
    finds(&with_window(2, "if (rank) FENCE;"), CollectiveMismatch, &[2, 1], "`MPI_Win_free`");
    finds(&program(2, "if (rank) CREATE;"), CollectiveMismatch, &[1, 2], "`MPI_Win_create`");
}
