/* One-sided calls in a random order, most of them wrong. SEED picks the order. Errors are returned. */
#include "prelude.h"

CREATE;
MPI_Win_set_errhandler(win, MPI_ERRORS_RETURN);
srand(SEED * 3 + rank);
for (int step = 0; step < 300; step++) {
    /* A rank mostly pairs with itself, or the run would soon end in a deadlock. */
    int target = rand() % 3, partner = rand() % 12 ? rank : target, at = rand() % 4, is_over;
    int promise = rand() % 4 ? 0 : MPI_MODE_NOCHECK;
    switch (rand() % 16) {
    case 0: MPI_Win_lock(MPI_LOCK_EXCLUSIVE, partner, promise, win); break;
    case 1: MPI_Win_lock(MPI_LOCK_SHARED, target, promise, win); break;
    case 2: for (int i = 0; i < 3; i++) UNLOCK(i); break;
    case 3: MPI_Win_lock_all(promise, win); break;
    case 4: MPI_Win_unlock_all(win); break;
    case 5: MPI_Win_flush_local(target, win); break;
    case 6: MPI_Win_flush_all(win); break;
    case 7: if (MPI_Win_post(only(partner), promise, win) == MPI_SUCCESS)
                START(partner, rand() % 8 ? promise : 0);
            break;
    case 8: MPI_Win_complete(win); break;
    case 9: MPI_Win_test(win, &is_over); break;
    case 10: PUT(target, at); break;
    case 11: MPI_Get(cells + 9, 1, MPI_INT, target, at, 1, MPI_INT, win); break;
    case 12: MPI_Compare_and_swap(&one, &rank, &got, MPI_INT, target, at, win); break;
    case 13: MPI_Raccumulate(&one, 1, MPI_INT, target, at, 1, MPI_INT, MPI_SUM, win, &request); break;
    case 14: if (request) MPI_Wait(&request, MPI_STATUS_IGNORE); break;
    case 15: cells[at]++;
    }
}
for (int i = 0; i < 3; i++) UNLOCK(i);
MPI_Win_unlock_all(win);
MPI_Win_complete(win);
MPI_Win_wait(win);
MPI_Win_free(&win);
MPI_Finalize();
}
