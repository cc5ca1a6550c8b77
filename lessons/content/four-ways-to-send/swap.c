// Unsafe: both ranks send before either receives.
#include <mpi.h>
#include <stdio.h>

#define SIZE 1024
#define SEND MPI_Send

char mine[SIZE], theirs[SIZE];

int main(int argc, char **argv) {
  int rank;
  MPI_Init(&argc, &argv);
  MPI_Comm_rank(MPI_COMM_WORLD, &rank);
  int other = 1 - rank;
  mine[0] = 'A' + rank;

  SEND(mine, SIZE, MPI_CHAR, other, 0, MPI_COMM_WORLD);
  MPI_Recv(theirs, SIZE, MPI_CHAR, other, 0,
           MPI_COMM_WORLD, MPI_STATUS_IGNORE);

  printf("rank %d got %c\n", rank, theirs[0]);
  MPI_Finalize();
  return 0;
}
