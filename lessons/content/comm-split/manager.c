// Rank 0 manages; the others form a team.
#include <mpi.h>
#include <stdio.h>

enum { SKIPS_SPLIT, USES_NULL, CORRECT };
#define MANAGER SKIPS_SPLIT

int main(int argc, char **argv) {
  int rank, size;
  MPI_Comm team = MPI_COMM_NULL;
  MPI_Init(&argc, &argv);
  MPI_Comm_rank(MPI_COMM_WORLD, &rank);

  int color = rank == 0 ? MPI_UNDEFINED : 1;
  if (rank != 0 || MANAGER != SKIPS_SPLIT)
    MPI_Comm_split(MPI_COMM_WORLD, color, 0, &team);

  if (team != MPI_COMM_NULL || MANAGER == USES_NULL) {
    MPI_Comm_size(team, &size);
    printf("in a team of %d\n", size);
    MPI_Comm_free(&team);
  }
  MPI_Finalize();
  return 0;
}
