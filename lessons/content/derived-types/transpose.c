// Columns that are sent one after another arrive as rows.
#include <mpi.h>
#include <stdio.h>

#define TYPE narrow  // column or narrow

int main(int argc, char **argv) {
  int rank;
  MPI_Init(&argc, &argv);
  MPI_Comm_rank(MPI_COMM_WORLD, &rank);

  MPI_Datatype column, narrow;
  MPI_Type_vector(3, 1, 4, MPI_INT, &column);
  MPI_Type_create_resized(column, 0, sizeof(int), &narrow);
  MPI_Type_commit(&TYPE);

  if (rank == 0) {
    int a[3][4];
    for (int i = 0; i < 3; i++)
      for (int j = 0; j < 4; j++) a[i][j] = 4 * i + j;
    MPI_Send(a, 4, TYPE, 1, 0, MPI_COMM_WORLD);
  } else if (rank == 1) {
    int b[4][3];
    MPI_Recv(b, 12, MPI_INT, 0, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
    for (int i = 0; i < 4; i++) printf("%d %d %d\n", b[i][0], b[i][1], b[i][2]);
  }

  MPI_Type_free(&column);
  MPI_Type_free(&narrow);
  MPI_Finalize();
  return 0;
}
