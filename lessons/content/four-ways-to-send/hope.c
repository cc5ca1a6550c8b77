// Wrong: a sleep does not tell rank 0 that the receive is posted.
#include <mpi.h>
#include <unistd.h>

#define SLEEP_US 8  // how long the sender sleeps, in microseconds

int main(int argc, char **argv) {
  int rank, answer = 42;
  MPI_Init(&argc, &argv);
  MPI_Comm_rank(MPI_COMM_WORLD, &rank);

  if (rank == 0) {
    usleep(SLEEP_US);  // "that should be long enough"
    MPI_Rsend(&answer, 1, MPI_INT, 1, 0, MPI_COMM_WORLD);
  } else if (rank == 1) {
    MPI_Recv(&answer, 1, MPI_INT, 0, 0, MPI_COMM_WORLD,
             MPI_STATUS_IGNORE);
  }

  MPI_Finalize();
  return 0;
}
