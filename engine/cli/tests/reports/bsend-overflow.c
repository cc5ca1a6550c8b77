// mpiexec -n 2
#include <mpi.h>
#include <stdio.h>
#include <stdlib.h>

int main(int argc, char **argv) {
    int rank, size;
    MPI_Init(&argc, &argv);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Comm_size(MPI_COMM_WORLD, &size);
    static char pool[sizeof(int) + MPI_BSEND_OVERHEAD];
    MPI_Buffer_attach(pool, sizeof pool);
    for (int i = 0; i < 2; i++)
        MPI_Bsend(&i, 1, MPI_INT, 1 - rank, 0, MPI_COMM_WORLD);
    MPI_Finalize();
}
