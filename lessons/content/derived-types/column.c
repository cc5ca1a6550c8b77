// Rank 0 sends columns of a matrix in one message, and copies nothing.
#include <mpi.h>
#include <stdio.h>

#define FIRST 2  // the first column to send
#define WIDTH 1  // how many columns

int main(int argc, char **argv) {
  int rank;
  MPI_Init(&argc, &argv);
  MPI_Comm_rank(MPI_COMM_WORLD, &rank);

  MPI_Datatype column;
  MPI_Type_vector(4, WIDTH, 6, MPI_INT, &column);
  MPI_Type_commit(&column);

  if (rank == 0) {
    int a[4][6];
    for (int i = 0; i < 4; i++)
      for (int j = 0; j < 6; j++) a[i][j] = 6 * i + j;
    MPI_Send(&a[0][FIRST], 1, column, 1, 0, MPI_COMM_WORLD);
  } else if (rank == 1) {
    int b[4 * WIDTH];
    MPI_Recv(b, 4 * WIDTH, MPI_INT, 0, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
    printf("got");
    for (int i = 0; i < 4 * WIDTH; i++) printf(" %d", b[i]);
    printf("\n");
  }

  MPI_Type_free(&column);
  MPI_Finalize();
  return 0;
}
