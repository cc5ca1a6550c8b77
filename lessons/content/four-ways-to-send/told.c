// Right: rank 1 posts its receive, and only then tells rank 0 so.
#include <mpi.h>
#include <stddef.h>

enum { ANSWER, POSTED };  // tags

int main(int argc, char **argv) {
  int rank, answer = 42;
  MPI_Init(&argc, &argv);
  MPI_Comm_rank(MPI_COMM_WORLD, &rank);

  if (rank == 0) {
    MPI_Recv(NULL, 0, MPI_INT, 1, POSTED, MPI_COMM_WORLD,
             MPI_STATUS_IGNORE);
    MPI_Rsend(&answer, 1, MPI_INT, 1, ANSWER, MPI_COMM_WORLD);
  } else if (rank == 1) {
    MPI_Request request;
    MPI_Irecv(&answer, 1, MPI_INT, 0, ANSWER, MPI_COMM_WORLD, &request);
    MPI_Send(NULL, 0, MPI_INT, 0, POSTED, MPI_COMM_WORLD);
    MPI_Wait(&request, MPI_STATUS_IGNORE);
  }

  MPI_Finalize();
  return 0;
}
