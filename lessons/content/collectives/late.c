// Rank 3 comes late to a collective. Who has to wait for it?
#include <mpi.h>
#include <stdio.h>
#include <unistd.h>

#define LATE_US 20  // how late it is, in microseconds
#define BARRIER 0

int main(int argc, char **argv) {
  int rank;
  MPI_Init(&argc, &argv);
  MPI_Comm_rank(MPI_COMM_WORLD, &rank);

  int answer = 42;
  if (rank == 3) usleep(LATE_US);
  if (BARRIER)
    MPI_Barrier(MPI_COMM_WORLD);
  else
    MPI_Bcast(&answer, 1, MPI_INT, 0, MPI_COMM_WORLD);

  MPI_Finalize();
  return 0;
}
