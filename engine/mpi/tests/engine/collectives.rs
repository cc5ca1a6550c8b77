//! Collectives give the right data by every algorithm, and ranks that disagree are told so.

use ranklab_net::collective::Collective;
use ranklab_trace::{Job, Kind};

use crate::{assert_says, clean, finding, job, line};

#[test]
fn every_algorithm_gives_the_right_data() {
    let source = include_str!("collectives.c");
    let most = Collective::ALL.iter().map(|collective| collective.algorithms().len()).max().unwrap();
    for choice in 0..most {
        for ranks in [1, 2, 5, 8] {
            let mut job = Job::new(source, ranks);
            for collective in Collective::ALL {
                let algorithm = collective.algorithms()[choice % collective.algorithms().len()];
                job.machine.algorithms.insert(collective.name().into(), algorithm.name().into());
            }
            job.variation.no_buffering = choice == 1;
            assert_eq!(clean(&job).stdout(), "right\n".repeat(ranks as usize));
        }
    }
}

#[test]
fn disagreements_are_found_where_the_messages_would_get_through() {
    for (call, said) in [
        ("MPI_Bcast(a, 1, MPI_INT, rank, W);", "disagree on the `root`"),
        ("MPI_Allreduce(a, b, 1, MPI_INT, rank ? MPI_SUM : MPI_MAX, W);", "passed `MPI_SUM`"),
        (
            "MPI_Bcast(a, 1 + rank, MPI_INT, 0, W);",
            "Rank 0 gives 1 × `MPI_INT`, where rank 1 expects 2 × `MPI_INT`",
        ),
        ("MPI_Gather(a, 1, MPI_INT, b, size, MPI_INT, 0, W);", "not the total"),
        (
            "MPI_Gatherv(a, 1, MPI_INT, b, (int[]){1, 0}, (int[]){0, 1}, MPI_INT, 0, W);",
            "rank 0 expects 0 × `MPI_INT`",
        ),
        ("if (rank) MPI_Reduce(a, b, 1, MPI_INT, MPI_SUM, 0, W);", "Rank 0 never called `MPI_Reduce`"),
        ("if (rank) MPI_Barrier(W); else MPI_Bcast(a, 0, MPI_INT, 0, W);", "call number 1"),
    ] {
        let mismatch =
            finding(&job(2, &format!("int a[8] = {{0}}, b[8];\n{call}")), Kind::CollectiveMismatch);
        assert_says(&mismatch, said);
        let ranks: &[u32] = if said == "not the total" { &[0] } else { &[0, 1] };
        assert_eq!((line(&mismatch), &mismatch.ranks[..]), (2, ranks));
    }
}

#[test]
fn arguments_that_matter_only_at_the_root_are_not_read_elsewhere() {
    let body = "int x = 0, *all, *counts, *at; if (!rank) { all = malloc(8); counts = malloc(8); at = malloc(8); counts[0] = counts[1] = at[1] = 1; at[0] = 0; }
        MPI_Gatherv(&x, 1, MPI_INT, all, counts, at, rank ? MPI_DATATYPE_NULL : MPI_INT, 0, W);
        MPI_Reduce(&x, all, 1, MPI_INT, MPI_SUM, 0, W);
        if (!rank) { free(all); free(counts); free(at); }";
    clean(&job(2, body));
}

/// From this many ranks on, the engine looks ahead at events whose messages may yet be cancelled.
#[test]
fn hundreds_of_ranks_mix_collectives_with_large_and_cancelled_messages() {
    let body = "static long out[9000], in[9000]; long sum; MPI_Request lost, all; int next = (rank + 1) % size;
        out[8999] = rank; MPI_Issend(out, 1, MPI_LONG, next, 1, W, &lost); MPI_Cancel(&lost); MPI_Wait(&lost, IGNORE);
        MPI_Iallreduce(&out[8999], &sum, 1, MPI_LONG, MPI_SUM, W, &all);
        MPI_Sendrecv(out, 9000, MPI_LONG, next, 0, in, 9000, MPI_LONG, MPI_ANY_SOURCE, 0, W, IGNORE);
        MPI_Wait(&all, IGNORE); if (!rank) printf(\"%ld %ld\", sum, in[8999]);";
    let run = clean(&job(600, body));
    assert_eq!(run.output[0].bytes, b"179700 599");
}
