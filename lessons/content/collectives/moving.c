// Five ways to move blocks of one int among all the ranks.
#include <mpi.h>
#include <stdio.h>

enum { BCAST, SCATTER, GATHER, ALLGATHER, ALLTOALL };
#define CALL SCATTER
#define ROOT 0

int main(int argc, char **argv) {
  int rank, size;
  MPI_Init(&argc, &argv);
  MPI_Comm_rank(MPI_COMM_WORLD, &rank);
  MPI_Comm_size(MPI_COMM_WORLD, &size);

  int mine[size], got[size];
  for (int i = 0; i < size; i++) mine[i] = 10 * (rank + 1) + i;

  if (CALL == BCAST)
    MPI_Bcast(mine, 1, MPI_INT, ROOT, MPI_COMM_WORLD);
  if (CALL == SCATTER)
    MPI_Scatter(mine, 1, MPI_INT, got, 1, MPI_INT, ROOT, MPI_COMM_WORLD);
  if (CALL == GATHER)
    MPI_Gather(mine, 1, MPI_INT, got, 1, MPI_INT, ROOT, MPI_COMM_WORLD);
  if (CALL == ALLGATHER)
    MPI_Allgather(mine, 1, MPI_INT, got, 1, MPI_INT, MPI_COMM_WORLD);
  if (CALL == ALLTOALL)
    MPI_Alltoall(mine, 1, MPI_INT, got, 1, MPI_INT, MPI_COMM_WORLD);

  if (rank == (CALL == GATHER ? ROOT : 1)) {
    int count = CALL == BCAST || CALL == SCATTER ? 1 : size;
    printf("rank %d has", rank);
    for (int i = 0; i < count; i++) printf(" %d", CALL == BCAST ? mine[i] : got[i]);
    printf("\n");
  }
  MPI_Finalize();
  return 0;
}
