// Every collective that moves data, through CALL(blocking name, nonblocking name, arguments).
#include "common.h"

enum { RANKS = 5, ROOM = 24 };
static int out[ROOM], in[ROOM];
// With an empty block, gaps, and blocks out of rank order.
static const int counts[RANKS] = {2, 0, 3, 1, 2}, places[RANKS] = {9, 0, 1, 12, 5};

static void show_and_reset(const char *label) {
    if (label) show_ints(label, in, ROOM);
    fill(out, ROOM, 100 * rank, 1);
    fill(in, ROOM, -100 * rank - 1, -1);
}

static void rooted(int root) {
    CALL(MPI_Bcast, MPI_Ibcast, in, 3, MPI_INT, root, WORLD);
    show_and_reset("bcast");
    CALL(MPI_Gather, MPI_Igather, out, 2, MPI_INT, rank == root ? in : NULL, 2, MPI_INT, root, WORLD);
    show_and_reset("gather");
    CALL(MPI_Scatter, MPI_Iscatter, rank == root ? out : NULL, 3, MPI_INT, in, 3, MPI_INT, root, WORLD);
    show_and_reset("scatter");
    const int *root_counts = rank == root ? counts : NULL, *root_places = rank == root ? places : NULL;
    CALL(MPI_Gatherv, MPI_Igatherv, out, counts[rank], MPI_INT, in, root_counts, root_places, MPI_INT, root, WORLD);
    show_and_reset("gatherv");
    CALL(MPI_Scatterv, MPI_Iscatterv, out, root_counts, root_places, MPI_INT, in, counts[rank], MPI_INT, root, WORLD);
    show_and_reset("scatterv");
}

static void rooted_in_place(int root) {
    void *source = rank == root ? MPI_IN_PLACE : out, *target = rank == root ? MPI_IN_PLACE : in;
    CALL(MPI_Gather, MPI_Igather, source, 2, MPI_INT, in, 2, MPI_INT, root, WORLD);
    show_and_reset("gather in place");
    CALL(MPI_Gatherv, MPI_Igatherv, source, counts[rank], MPI_INT, in, counts, places, MPI_INT, root, WORLD);
    show_and_reset("gatherv in place");
    CALL(MPI_Scatter, MPI_Iscatter, out, 2, MPI_INT, target, 2, MPI_INT, root, WORLD);
    show_and_reset("scatter in place");
    CALL(MPI_Scatterv, MPI_Iscatterv, out, counts, places, MPI_INT, target, counts[rank], MPI_INT, root, WORLD);
    show_and_reset("scatterv in place");
}

static void among_all(const void *source) {
    int pair_counts[RANKS], pair_places[RANKS], byte_places[RANKS];
    MPI_Datatype types[RANKS];
    for (int other = 0; other < RANKS; other++) {
        pair_counts[other] = (rank + other) % 3;
        pair_places[other] = 4 * (RANKS - 1 - other);
        byte_places[other] = pair_places[other] * sizeof(int);
        // In place, MPICH 4.0.2's MPI_Ialltoallw fails unless the types are the same.
        types[other] = (rank + other) % 2 || source == MPI_IN_PLACE ? MPI_INT : MPI_2INT;
    }
    CALL(MPI_Allgather, MPI_Iallgather, source, 2, MPI_INT, in, 2, MPI_INT, WORLD);
    show_and_reset("allgather");
    CALL(MPI_Allgatherv, MPI_Iallgatherv, source, counts[rank], MPI_INT, in, counts, places, MPI_INT, WORLD);
    show_and_reset("allgatherv");
    CALL(MPI_Alltoall, MPI_Ialltoall, source, 2, MPI_INT, in, 2, MPI_INT, WORLD);
    show_and_reset("alltoall");
    CALL(MPI_Alltoallv, MPI_Ialltoallv, source, pair_counts, pair_places, MPI_INT, in, pair_counts, pair_places,
         MPI_INT, WORLD);
    show_and_reset("alltoallv");
    CALL(MPI_Alltoallw, MPI_Ialltoallw, source, pair_counts, byte_places, types, in, pair_counts, byte_places,
         types, WORLD);
    show_and_reset("alltoallw");
}

static void edges(void) {
    CALL(MPI_Barrier, MPI_Ibarrier, WORLD);
    CALL(MPI_Bcast, MPI_Ibcast, NULL, 0, MPI_INT, 2, WORLD);
    CALL(MPI_Allgather, MPI_Iallgather, out, 0, MPI_INT, in, 0, MPI_INT, WORLD);
    show_and_reset("nothing");
    CALL(MPI_Alltoall, MPI_Ialltoall, out, 3, MPI_INT, in, 3, MPI_INT, MPI_COMM_SELF);
    show_and_reset("alone");

    enum { BLOCK = 20000 };
    static int long_out[RANKS * BLOCK], long_in[RANKS * BLOCK];
    fill(long_out, RANKS * BLOCK, rank, 5);
    CALL(MPI_Allgather, MPI_Iallgather, long_out, BLOCK, MPI_INT, long_in, BLOCK, MPI_INT, WORLD);
    show_digest("long allgather", long_in, RANKS * BLOCK);
    CALL(MPI_Alltoall, MPI_Ialltoall, long_out, BLOCK, MPI_INT, long_in, BLOCK, MPI_INT, WORLD);
    show_digest("long alltoall", long_in, RANKS * BLOCK);
}

static void move_data(void) {
    show_and_reset(NULL);
    rooted(0);
    rooted(3);
    rooted_in_place(2);
    among_all(out);
    among_all(MPI_IN_PLACE);
    edges();
}
