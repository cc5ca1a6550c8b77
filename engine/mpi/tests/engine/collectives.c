// Every collective checks its own result. The maps do not commute.
#include <assert.h>
#include <mpi.h>
#include <stdio.h>
#define W MPI_COMM_WORLD
#define N 11
#define EACH(i, n) for (int i = 0; i < (n); i++)

// A number holds the map x -> a x + b, as 1000 a + b, modulo 997.
static int compose(int f, int g) { return f / 1000 * (g / 1000) % 997 * 1000 + (f / 1000 * (g % 1000) + f % 1000) % 997; }
static int value(int rank, int i) { return 1000 * (rank + 2) + i; }

static void chain(void *in, void *inout, int *length, MPI_Datatype *type) {
    EACH(i, *length) ((int *)inout)[i] = compose(((int *)in)[i], ((int *)inout)[i]);
}

static int fold(int ranks, int i, int ordered) {
    int result = value(0, i);
    for (int rank = 1; rank < ranks; rank++) result = ordered ? compose(result, value(rank, i)) : result + value(rank, i);
    return result;
}

int main(void) {
    int rank, size, a[8 * N], b[8 * N], counts[8], at[8];
    MPI_Op ops[2] = {MPI_SUM};
    MPI_Request request;
    MPI_Init(0, 0);
    MPI_Comm_rank(W, &rank);
    MPI_Comm_size(W, &size);
    MPI_Op_create(chain, 0, &ops[1]);
    int root = size / 2;
    EACH(i, 8 * N) a[i] = b[i] = value(rank, i);
    EACH(r, size) counts[r] = r % 3, at[r] = 3 * (size - 1 - r);

    MPI_Bcast(b, N, MPI_INT, root, W);
    EACH(i, N) assert(b[i] == value(root, i));
    MPI_Gather(a, 2, MPI_INT, b, 2, MPI_INT, root, W);
    if (rank == root) EACH(i, 2 * size) assert(b[i] == value(i / 2, i % 2));
    MPI_Scatter(a, 2, MPI_INT, b, 2, MPI_INT, root, W);
    EACH(i, 2) assert(b[i] == value(root, 2 * rank + i));
    MPI_Scatterv(a, counts, at, MPI_INT, b, counts[rank], MPI_INT, root, W);
    EACH(i, counts[rank]) assert(b[i] == value(root, at[rank] + i));
    MPI_Allgatherv(a, counts[rank], MPI_INT, b, counts, at, MPI_INT, W);
    EACH(r, size) EACH(i, counts[r]) assert(b[at[r] + i] == value(r, i));
    b[rank] = rank;
    MPI_Allgather(MPI_IN_PLACE, 0, MPI_DATATYPE_NULL, b, 1, MPI_INT, W);
    EACH(r, size) assert(b[r] == r);
    MPI_Ialltoall(a, 2, MPI_INT, b, 2, MPI_INT, W, &request);
    MPI_Barrier(W);
    MPI_Wait(&request, MPI_STATUS_IGNORE);
    EACH(i, 2 * size) assert(b[i] == value(i / 2, 2 * rank + i % 2));

    EACH(o, 2) {
        MPI_Reduce(a, b, N, MPI_INT, ops[o], root, W);
        if (rank == root) EACH(i, N) assert(b[i] == fold(size, i, o));
        EACH(i, N) b[i] = a[i];
        MPI_Iallreduce(MPI_IN_PLACE, b, N, MPI_INT, ops[o], W, &request);
        MPI_Wait(&request, MPI_STATUS_IGNORE);
        EACH(i, N) assert(b[i] == fold(size, i, o));
        MPI_Reduce_scatter_block(a, b, 2, MPI_INT, ops[o], W);
        EACH(i, 2) assert(b[i] == fold(size, 2 * rank + i, o));
        MPI_Scan(a, b, N, MPI_INT, ops[o], W);
        EACH(i, N) assert(b[i] == fold(rank + 1, i, o));
        MPI_Exscan(a, b, N, MPI_INT, ops[o], W);
        if (rank) EACH(i, N) assert(b[i] == fold(rank, i, o));
    }
    MPI_Op_free(&ops[1]);
    puts("right");
    MPI_Finalize();
}
