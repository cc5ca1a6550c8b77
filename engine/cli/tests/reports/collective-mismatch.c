// mpiexec -n 2
#include <mpi.h>
#include <stdio.h>
#include <stdlib.h>

int main(int argc, char **argv) {
    int rank, size;
    MPI_Init(&argc, &argv);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Comm_size(MPI_COMM_WORLD, &size);
    int pair[2] = {rank, rank}, all[4];
    MPI_Gather(pair, 2, MPI_INT, all, 2 * size, MPI_INT, 0, MPI_COMM_WORLD);
    MPI_Finalize();
}
