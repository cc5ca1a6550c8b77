// mpiexec -n 5
// The blocking collectives: other roots, uneven and empty blocks, in place, short and long.
#define CALL(blocking, nonblocking, ...) blocking(__VA_ARGS__)
#include "moving_data.h"
#include "reducing.h"

int main(void) {
    start();
    move_data();
    reduce_vectors(7, 0, MPI_SUM);
    reduce_vectors(8, 1, MPI_MAX);
    reduce_vectors(3001, 1, MPI_SUM);
    MPI_Finalize();
}
