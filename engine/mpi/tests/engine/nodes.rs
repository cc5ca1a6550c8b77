//! Ranks that share nodes, and noise.

use ranklab_net::machine;
use ranklab_trace::{Job, NANOSECOND};

use crate::{clean, job};

fn on(settings: &str, mut job: Job) -> Job {
    for (key, value) in settings.split(' ').map(|setting| setting.split_once('=').unwrap()) {
        machine::set(&mut job.machine, key, value).unwrap();
    }
    job
}

#[test]
fn placement_decides_which_messages_are_cheap() {
    let body = "char x = 0; if (rank == 0) MPI_Send(&x, 1, MPI_CHAR, 1, 0, W); if (rank == 1) MPI_Recv(&x, 1, MPI_CHAR, 0, 0, W, IGNORE);";
    let time = |settings| clean(&on(settings, job(4, body))).time / NANOSECOND;
    assert_eq!(
        [time("op=0 cores=2"), time("op=0 cores=2 placement=cycle"), time("op=0 cores=2 node.L=1000")],
        [600, 5500, 1400]
    );
}

#[test]
fn the_ranks_of_a_node_share_its_port() {
    let body = "static char a[1001]; if (rank < 2) MPI_Send(a, 1001, MPI_CHAR, rank + 2, 0, W); else MPI_Recv(a, 1001, MPI_CHAR, rank - 2, 0, W, IGNORE);";
    let time = |settings| clean(&on(settings, job(4, body))).time / NANOSECOND;
    assert_eq!([time("op=0 cores=1"), time("op=0 cores=2")], [11500, 11500 + 1000 + 6000]);
}

#[test]
fn a_program_can_ask_where_it_is() {
    let body = "char name[MPI_MAX_PROCESSOR_NAME]; int n; MPI_Comm node; MPI_Get_processor_name(name, &n);
        MPI_Comm_split_type(W, MPI_COMM_TYPE_SHARED, 0, MPI_INFO_NULL, &node); MPI_Comm_size(node, &n); MPI_Comm_free(&node);
        usleep(100 * rank); printf(\"%s/%d \", name, n);";
    assert_eq!(clean(&on("cores=2 placement=cycle", job(3, body))).stdout(), "node0/2 node1/1 node0/2 ");
}

#[test]
fn node_aware_collectives_are_right_and_use_the_network_less() {
    for (ranks, layout) in [(8, "cores=4 placement=cycle"), (7, "cores=3 placement=random"), (5, "cores=8")] {
        let run = clean(&on(
            &format!("{layout} bcast=node-aware allreduce=node-aware"),
            Job::new(include_str!("collectives.c"), ranks),
        ));
        assert_eq!(run.stdout(), "right\n".repeat(ranks as usize));
    }
    let crossings = |algorithm: &str| {
        let run = clean(&on(
            &format!("cores=4 placement=cycle bcast={algorithm}"),
            job(16, "MPI_Bcast(&size, 1, MPI_INT, 5, W);"),
        ));
        run.trace.messages.iter().filter(|message| message.from % 4 != message.to % 4).count()
    };
    assert_eq!([crossings("binomial"), crossings("node-aware")], [12, 3]);
}

#[test]
fn noise_is_seeded_bounded_and_keeps_messages_in_order() {
    let body = "for (int i = 0, got; i < 50; i++) if (rank) MPI_Send(&i, 1, MPI_INT, 0, 0, W);
        else { MPI_Recv(&got, 1, MPI_INT, 1, 0, W, IGNORE); if (got != i) abort(); }";
    let time = |settings, seed| clean(&Job { seed, ..on(settings, job(2, body)) }).time;
    let (quiet, noisy) = (time("L=900000", 1), [1, 1, 2].map(|seed| time("L=900000 noise=5", seed)));
    assert!(noisy[0] == noisy[1] && noisy[0] != noisy[2]);
    assert!(noisy.iter().all(|time| time.abs_diff(quiet) <= quiet / 20));
}
