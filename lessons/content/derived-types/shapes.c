// The same four ints can land in any layout of four ints.
#include <mpi.h>
#include <stdio.h>

#define LAYOUT diagonal  // row, diagonal, square or floats

int main(int argc, char **argv) {
  int rank;
  MPI_Init(&argc, &argv);
  MPI_Comm_rank(MPI_COMM_WORLD, &rank);

  MPI_Datatype column, row, diagonal, square, floats;
  MPI_Type_vector(4, 1, 6, MPI_INT, &column);
  MPI_Type_contiguous(4, MPI_INT, &row);
  MPI_Type_vector(4, 1, 5, MPI_INT, &diagonal);
  MPI_Type_vector(2, 2, 4, MPI_INT, &square);
  MPI_Type_contiguous(4, MPI_FLOAT, &floats);
  MPI_Type_commit(&column);
  MPI_Type_commit(&LAYOUT);

  if (rank == 0) {
    int a[4][6];
    for (int i = 0; i < 4; i++)
      for (int j = 0; j < 6; j++) a[i][j] = 6 * i + j;
    MPI_Send(&a[0][2], 1, column, 1, 0, MPI_COMM_WORLD);
  } else if (rank == 1) {
    int b[4][4] = {{0}};
    MPI_Recv(b, 1, LAYOUT, 0, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
    printf("the diagonal is %d %d %d %d\n", b[0][0], b[1][1], b[2][2], b[3][3]);
  }

  MPI_Type_free(&column);
  MPI_Type_free(&row);
  MPI_Type_free(&diagonal);
  MPI_Type_free(&square);
  MPI_Type_free(&floats);
  MPI_Finalize();
  return 0;
}
