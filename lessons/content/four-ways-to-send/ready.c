// Wrong: a ready send promises that its receive is already posted.
#include <mpi.h>
#include <unistd.h>

#define LATE_US 10  // how late the receiver is, in microseconds
#define SIZE 1  // bytes in the message

char message[SIZE];

int main(int argc, char **argv) {
  int rank;
  MPI_Init(&argc, &argv);
  MPI_Comm_rank(MPI_COMM_WORLD, &rank);

  if (rank == 0) {
    MPI_Rsend(message, SIZE, MPI_CHAR, 1, 0, MPI_COMM_WORLD);
    usleep(40);  // other work
  } else if (rank == 1) {
    usleep(LATE_US);  // busy with something else
    MPI_Recv(message, SIZE, MPI_CHAR, 0, 0, MPI_COMM_WORLD,
             MPI_STATUS_IGNORE);
  }

  MPI_Finalize();
  return 0;
}
