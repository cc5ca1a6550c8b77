// Each row of ranks adds up its own numbers.
#include <mpi.h>
#include <stdio.h>

#define LENGTH 4  // ranks in a row

int main(int argc, char **argv) {
  int rank, row_rank, sum;
  MPI_Comm row;
  MPI_Init(&argc, &argv);
  MPI_Comm_rank(MPI_COMM_WORLD, &rank);

  int color = rank / LENGTH;
  int key = rank;
  MPI_Comm_split(MPI_COMM_WORLD, color, key, &row);
  MPI_Comm_rank(row, &row_rank);

  MPI_Allreduce(&rank, &sum, 1, MPI_INT, MPI_SUM, row);
  if (row_rank == 0) printf("row %d: %d\n", color, sum);

  MPI_Comm_free(&row);
  MPI_Finalize();
  return 0;
}
