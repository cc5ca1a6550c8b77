// Three messages must fit in the buffer at once.
#include <mpi.h>
#include <stdio.h>
#include <unistd.h>

#define ROOM (3 * sizeof row)

double row[50];
char pool[ROOM];

int main(int argc, char **argv) {
  int rank, room;
  void *detached;
  MPI_Init(&argc, &argv);
  MPI_Comm_rank(MPI_COMM_WORLD, &rank);

  if (rank == 0) {
    MPI_Buffer_attach(pool, sizeof pool);
    for (int i = 1; i <= 3; i++) {
      MPI_Bsend(row, 50, MPI_DOUBLE, 1, 0, MPI_COMM_WORLD);
      printf("row %d is on its way\n", i);
    }
    MPI_Buffer_detach(&detached, &room);
  } else if (rank == 1) {
    usleep(10);  // busy with something else
    for (int i = 1; i <= 3; i++)
      MPI_Recv(row, 50, MPI_DOUBLE, 0, 0, MPI_COMM_WORLD,
               MPI_STATUS_IGNORE);
  }

  MPI_Finalize();
  return 0;
}
