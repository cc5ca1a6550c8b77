// mpiexec -n 5
// Two groups of three and two ranks, with messages and collectives between them.
#include "common.h"

static MPI_Comm both;
static int odd, own, own_size, remote_size, out[12], in[12];

static void show_and_reset(const char *label) {
    show_ints(label, in, 12);
    fill(in, 12, -1, 0);
}

// The root is rank 1 of one group.
static void rooted(int in_odd_group) {
    int root = odd != in_odd_group ? 1 : own == 1 ? MPI_ROOT : MPI_PROC_NULL;
    int counts[] = {2, 0, 1}, places[] = {5, 0, 1};
    MPI_Bcast(root == MPI_ROOT ? out : in, 3, MPI_INT, root, both);
    show_and_reset("bcast");
    MPI_Reduce(out, in, 2, MPI_INT, MPI_SUM, root, both);
    show_and_reset("reduce");
    MPI_Gather(out, 2, MPI_INT, in, 2, MPI_INT, root, both);
    show_and_reset("gather");
    MPI_Scatter(out, 2, MPI_INT, in, 2, MPI_INT, root, both);
    show_and_reset("scatter");
    MPI_Gatherv(out, counts[own], MPI_INT, in, counts, places, MPI_INT, root, both);
    show_and_reset("gatherv");
    MPI_Scatterv(out, counts, places, MPI_INT, in, counts[own], MPI_INT, root, both);
    show_and_reset("scatterv");
}

static void among_all(void) {
    int counts[] = {1, 2, 3}, places[] = {8, 0, 4}, mine[] = {own + 1, own + 1, own + 1};
    MPI_Request request;
    MPI_Barrier(both);
    MPI_Allreduce(out, in, 2, MPI_INT, MPI_MAX, both);
    show_and_reset("allreduce");
    MPI_Allgather(out, 1 + odd, MPI_INT, in, 2 - odd, MPI_INT, both);
    show_and_reset("allgather");
    MPI_Allgatherv(out, own + 1, MPI_INT, in, counts, places, MPI_INT, both);
    show_and_reset("allgatherv");
    MPI_Ialltoall(out, 2, MPI_INT, in, 2, MPI_INT, both, &request);
    MPI_Wait(&request, MPI_STATUS_IGNORE);
    show_and_reset("alltoall");
    MPI_Alltoallv(out, mine, places, MPI_INT, in, counts, places, MPI_INT, both);
    show_and_reset("alltoallv");
    MPI_Reduce_scatter_block(out, in, 6 / own_size, MPI_INT, MPI_SUM, both);
    show_and_reset("reduce_scatter_block");
    MPI_Reduce_scatter(out, in, odd ? (int[]){5, 1, 0} : counts, MPI_INT, MPI_SUM, both);
    show_and_reset("reduce_scatter");
}

static void derived(void) {
    MPI_Comm copy, part, merged;
    int comparison;
    MPI_Comm_dup(both, &copy);
    MPI_Comm_compare(both, copy, &comparison);
    printf("comparison %d\n", comparison);
    MPI_Intercomm_merge(copy, !odd, &merged);
    show_and_free("odd ranks first", &merged);
    MPI_Comm_free(&copy);
    MPI_Comm_split(both, own, 0, &part);
    show_and_free("pairs", &part);
}

int main(void) {
    start();
    MPI_Comm half;
    MPI_Group remote;
    int is_inter[2];
    odd = rank % 2;
    MPI_Comm_split(WORLD, odd, rank, &half);
    MPI_Intercomm_create(half, 1, WORLD, odd ? 2 : 3, 17, &both);
    MPI_Comm_test_inter(half, &is_inter[0]);
    MPI_Comm_test_inter(both, &is_inter[1]);
    MPI_Comm_free(&half);
    MPI_Comm_rank(both, &own);
    MPI_Comm_size(both, &own_size);
    MPI_Comm_remote_size(both, &remote_size);
    printf("%d of %d, facing %d, ", own, own_size, remote_size);
    SHOW(is_inter);
    MPI_Comm_remote_group(both, &remote);
    show_group("remote", remote);
    MPI_Group_free(&remote);

    fill(out, 12, 100 * rank, 1);
    if (own < 2) {
        MPI_Status status;
        MPI_Sendrecv(out, 2, MPI_INT, 1 - own, 0, in, 2, MPI_INT, MPI_ANY_SOURCE, 0, both, &status);
        show_status("across", &status, MPI_INT);
    }
    show_and_reset("message");
    rooted(0);
    rooted(1);
    among_all();
    derived();
    MPI_Comm_free(&both);
    MPI_Finalize();
}
