// Every reduction, through CALL(blocking name, nonblocking name, arguments).
#include "common.h"

static void reduce_vectors(int count, int in_place, MPI_Op op) {
    int shares[5] = {count / 2, 0, count / 4, 1, 0};
    // MPICH 4.0.2 crashes on a long reduction in place at any root but 0.
    int root = in_place && count > 500 ? 0 : count % size;
    shares[4] = count - shares[0] - shares[2] - shares[3];
    int *mine = malloc(count * sizeof(int)), *result = malloc(count * sizeof(int));
    const void *source = in_place ? MPI_IN_PLACE : mine;
    fill(mine, count, rank + 1, rank);

    memcpy(result, mine, count * sizeof(int));
    CALL(MPI_Reduce, MPI_Ireduce, rank == root ? source : mine, result, count, MPI_INT, op, root, WORLD);
    if (rank == root) show_digest("reduce", result, count);
    memcpy(result, mine, count * sizeof(int));
    CALL(MPI_Allreduce, MPI_Iallreduce, source, result, count, MPI_INT, op, WORLD);
    show_digest("allreduce", result, count);
    memcpy(result, mine, count * sizeof(int));
    CALL(MPI_Scan, MPI_Iscan, source, result, count, MPI_INT, op, WORLD);
    show_digest("scan", result, count);
    memcpy(result, mine, count * sizeof(int));
    CALL(MPI_Exscan, MPI_Iexscan, source, result, count, MPI_INT, op, WORLD);
    if (rank > 0) show_digest("exscan", result, count);
    memcpy(result, mine, count * sizeof(int));
    CALL(MPI_Reduce_scatter, MPI_Ireduce_scatter, source, result, shares, MPI_INT, op, WORLD);
    show_digest("reduce_scatter", result, shares[rank]);
    memcpy(result, mine, count * sizeof(int));
    CALL(MPI_Reduce_scatter_block, MPI_Ireduce_scatter_block, source, result, count / size, MPI_INT, op, WORLD);
    show_digest("reduce_scatter_block", result, count / size);
    free(mine);
    free(result);
}
