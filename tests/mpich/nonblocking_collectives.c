// mpiexec -n 5
// The nonblocking form of every collective, and several under way at once.
#include <mpi.h>

static MPI_Request request;
#define CALL(blocking, nonblocking, ...) (nonblocking(__VA_ARGS__, &request), MPI_Wait(&request, MPI_STATUS_IGNORE))
#include "moving_data.h"
#include "reducing.h"

static void overlapped(void) {
    int word = 10 * rank, sum, everyone[RANKS], neighbour, done;
    MPI_Request requests[4];
    MPI_Ibcast(&word, 1, MPI_INT, 4, WORLD, &requests[0]);
    MPI_Iallreduce(&rank, &sum, 1, MPI_INT, MPI_SUM, WORLD, &requests[1]);
    MPI_Irecv(&neighbour, 1, MPI_INT, MPI_ANY_SOURCE, MPI_ANY_TAG, WORLD, &requests[2]);
    MPI_Allgather(&left, 1, MPI_INT, everyone, 1, MPI_INT, WORLD);
    MPI_Ibarrier(WORLD, &requests[3]);
    MPI_Send(&rank, 1, MPI_INT, right, 0, WORLD);
    for (int i = 0; i < 3; i++) MPI_Wait(&requests[1 + (rank + i) % 3], MPI_STATUS_IGNORE);
    do MPI_Test(&requests[0], &done, MPI_STATUS_IGNORE);
    while (!done);
    printf("word %d, sum %d, neighbour %d\n", word, sum, neighbour);
    SHOW(everyone);
}

int main(void) {
    start();
    move_data();
    reduce_vectors(7, 0, MPI_SUM);
    reduce_vectors(3001, 1, MPI_MIN);
    overlapped();
    MPI_Finalize();
}
