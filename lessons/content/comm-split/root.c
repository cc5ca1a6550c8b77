// The first rank of each row broadcasts to its row.
#include <mpi.h>
#include <stdio.h>

#define ROOT first

int main(int argc, char **argv) {
  int rank, news = 0;
  MPI_Comm row;
  MPI_Init(&argc, &argv);
  MPI_Comm_rank(MPI_COMM_WORLD, &rank);
  MPI_Comm_split(MPI_COMM_WORLD, rank / 3, rank, &row);

  int first = rank - rank % 3;  // a rank of the world
  if (rank == first) news = 100 + rank;
  MPI_Bcast(&news, 1, MPI_INT, ROOT, row);
  printf("heard %d\n", news);

  MPI_Comm_free(&row);
  MPI_Finalize();
  return 0;
}
