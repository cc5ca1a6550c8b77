// Messages that match one receive arrive in order.
#include <mpi.h>
#include <stdio.h>

#define LONG 1024

char text[LONG], pool[LONG + MPI_BSEND_OVERHEAD];

int main(int argc, char **argv) {
  int rank, bytes;
  MPI_Status status;
  MPI_Init(&argc, &argv);
  MPI_Comm_rank(MPI_COMM_WORLD, &rank);

  if (rank == 0) {
    MPI_Buffer_attach(pool, sizeof pool);
    MPI_Bsend(text, LONG, MPI_CHAR, 1, 0, MPI_COMM_WORLD);
    MPI_Send(text, 1, MPI_CHAR, 1, 0, MPI_COMM_WORLD);
  } else if (rank == 1) {
    for (int i = 1; i <= 2; i++) {
      MPI_Recv(text, LONG, MPI_CHAR, 0, 0,
               MPI_COMM_WORLD, &status);
      MPI_Get_count(&status, MPI_CHAR, &bytes);
      printf("receive %d: count %d\n", i, bytes);
    }
  }

  MPI_Finalize();
  return 0;
}
