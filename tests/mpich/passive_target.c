// mpiexec -n 3
// Locks, flushes, atomic operations and one-sided calls with requests.
#include "common.h"

enum { COUNTER, TICKETS, OWNER, TOTAL, SLOTS, CELLS = SLOTS + 4 };
static MPI_Win window;

static void show_sum(const char *label, int value) {
    MPI_Allreduce(MPI_IN_PLACE, &value, 1, MPI_INT, MPI_SUM, WORLD);
    printf("%s, summed over the ranks: %d\n", label, value);
}

static void exclusive_increment(void) {
    int value;
    MPI_Win_lock(MPI_LOCK_EXCLUSIVE, 0, 0, window);
    MPI_Get(&value, 1, MPI_INT, 0, COUNTER, 1, MPI_INT, window);
    MPI_Win_flush(0, window);
    value += rank + 1;
    MPI_Put(&value, 1, MPI_INT, 0, COUNTER, 1, MPI_INT, window);
    MPI_Win_unlock(0, window);
}

static void atomics(void) {
    int one = 1, nobody = 0, ticket, owner, before, after;
    MPI_Win_lock(MPI_LOCK_SHARED, 0, 0, window);
    MPI_Fetch_and_op(&one, &ticket, MPI_INT, 0, TICKETS, MPI_SUM, window);
    MPI_Compare_and_swap(&one, &nobody, &owner, MPI_INT, 0, OWNER, window);
    MPI_Get_accumulate(&one, 1, MPI_INT, &before, 1, MPI_INT, 0, TOTAL, 1, MPI_INT, MPI_SUM, window);
    MPI_Win_flush_local(0, window);
    show_sum("tickets", ticket);
    show_sum("winners", owner == nobody);
    show_sum("totals before", before);
    MPI_Fetch_and_op(NULL, &after, MPI_INT, 0, TICKETS, MPI_NO_OP, window);
    MPI_Win_unlock(0, window);
    printf("tickets given: %d\n", after);
}

static void with_requests(void) {
    int value = 40 + rank, extra = 100, got[2];
    MPI_Request requests[2];
    MPI_Win_lock_all(0, window);
    MPI_Rput(&value, 1, MPI_INT, 0, SLOTS + rank, 1, MPI_INT, window, &requests[0]);
    MPI_Wait(&requests[0], MPI_STATUS_IGNORE);
    value = -1;
    MPI_Win_flush_all(window);
    MPI_Raccumulate(&extra, 1, MPI_INT, 0, SLOTS + rank, 1, MPI_INT, MPI_SUM, window, &requests[0]);
    MPI_Rget_accumulate(&extra, 1, MPI_INT, &got[0], 1, MPI_INT, 0, SLOTS + rank, 1, MPI_INT, MPI_SUM, window,
                        &requests[1]);
    MPI_Waitall(2, requests, MPI_STATUSES_IGNORE);
    MPI_Win_flush(0, window);
    MPI_Barrier(WORLD);
    MPI_Rget(&got[1], 1, MPI_INT, 0, SLOTS + right, 1, MPI_INT, window, &requests[0]);
    MPI_Wait(&requests[0], MPI_STATUS_IGNORE);
    MPI_Win_flush_local_all(window);
    MPI_Win_sync(window);
    MPI_Win_unlock_all(window);
    SHOW(got);
}

int main(void) {
    start();
    int *cells;
    MPI_Win_allocate(rank == 0 ? CELLS * sizeof(int) : 0, sizeof(int), MPI_INFO_NULL, WORLD, &cells, &window);
    if (rank == 0) {
        MPI_Win_lock(MPI_LOCK_EXCLUSIVE, 0, 0, window);
        fill(cells, CELLS, 0, 0);
        MPI_Win_unlock(0, window);
    }
    MPI_Barrier(WORLD);
    exclusive_increment();
    MPI_Barrier(WORLD);
    atomics();
    with_requests();
    MPI_Barrier(WORLD);
    if (rank == 0) {
        MPI_Win_lock(MPI_LOCK_SHARED, 0, 0, window);
        show_ints("cells", cells, CELLS);
        MPI_Win_unlock(0, window);
    }
    MPI_Win_free(&window);
    MPI_Finalize();
}
