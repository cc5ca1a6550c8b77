// The key orders the ranks within each colour.
#include <mpi.h>
#include <stdio.h>

#define KEY mixed[rank]

int mixed[6] = {50, 3, 7, 3, 20, -1};

int main(int argc, char **argv) {
  int rank, order[3];
  MPI_Comm half;
  MPI_Init(&argc, &argv);
  MPI_Comm_rank(MPI_COMM_WORLD, &rank);

  MPI_Comm_split(MPI_COMM_WORLD, rank % 2, KEY, &half);

  // Gathering puts the members in their new order.
  MPI_Allgather(&rank, 1, MPI_INT, order, 1, MPI_INT, half);
  if (rank == 0)
    printf("the even ranks: %d %d %d\n", order[0], order[1], order[2]);

  MPI_Comm_free(&half);
  MPI_Finalize();
  return 0;
}
