// mpiexec -n 2
#include <mpi.h>
#include <stdio.h>
#include <stdlib.h>

int main(int argc, char **argv) {
    int rank, size;
    MPI_Init(&argc, &argv);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Comm_size(MPI_COMM_WORLD, &size);
    int count;
    if (rank == 0)
        count = 1;
    MPI_Bcast(&size, count, MPI_INT, 0, MPI_COMM_SELF);
    MPI_Finalize();
}
