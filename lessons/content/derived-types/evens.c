// The second element of a type starts one extent after the first.
#include <mpi.h>
#include <stdio.h>

#define TYPE evens  // evens or spaced

int main(int argc, char **argv) {
  int rank;
  MPI_Init(&argc, &argv);
  MPI_Comm_rank(MPI_COMM_WORLD, &rank);

  MPI_Datatype evens, spaced;
  MPI_Type_vector(3, 1, 2, MPI_INT, &evens);
  MPI_Type_create_resized(evens, 0, 6 * sizeof(int), &spaced);
  MPI_Type_commit(&TYPE);

  if (rank == 0) {
    int a[12];
    for (int i = 0; i < 12; i++) a[i] = i;
    MPI_Send(a, 2, TYPE, 1, 0, MPI_COMM_WORLD);
  } else if (rank == 1) {
    int b[6], size;
    MPI_Aint lb, extent;
    MPI_Recv(b, 6, MPI_INT, 0, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
    MPI_Type_size(TYPE, &size);
    MPI_Type_get_extent(TYPE, &lb, &extent);
    printf("size %d bytes, extent %ld bytes: got", size, (long)extent);
    for (int i = 0; i < 6; i++) printf(" %d", b[i]);
    printf("\n");
  }

  MPI_Type_free(&evens);
  MPI_Type_free(&spaced);
  MPI_Finalize();
  return 0;
}
