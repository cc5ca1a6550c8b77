// mpiexec -n 3
// One-sided communication between fences, and with post, start, complete and wait.
#include "common.h"

// MPICH 4.0.2 misplaces a put into a window that is not aligned like this.
static _Alignas(16) int cells[12];
static MPI_Win window;

static void describe(void) {
    void *base;
    MPI_Aint *bytes;
    MPI_Group group;
    char name[MPI_MAX_OBJECT_NAME];
    int *unit, *flavour, found, length;
    MPI_Win_get_attr(window, MPI_WIN_BASE, &base, &found);
    MPI_Win_get_attr(window, MPI_WIN_SIZE, &bytes, &found);
    MPI_Win_get_attr(window, MPI_WIN_DISP_UNIT, &unit, &found);
    MPI_Win_get_attr(window, MPI_WIN_CREATE_FLAVOR, &flavour, &found);
    MPI_Win_set_name(window, "cells");
    MPI_Win_get_name(window, name, &length);
    printf("%s: base %d, %ld bytes in units of %d, created %d\n", name, base == cells, (long)*bytes, *unit,
           *flavour == MPI_WIN_FLAVOR_CREATE);
    MPI_Win_get_group(window, &group);
    show_group("window", group);
    MPI_Group_free(&group);
}

static void fences(void) {
    int out[] = {10 + rank, 20 + rank, 30 + rank}, got[3];
    MPI_Datatype spread;
    MPI_Type_vector(3, 1, 2, MPI_INT, &spread);
    MPI_Type_commit(&spread);
    MPI_Win_fence(MPI_MODE_NOPRECEDE, window);
    MPI_Put(out, 3, MPI_INT, right, 0, 1, spread, window);
    MPI_Put(out, 1, MPI_INT, rank, 1, 1, MPI_INT, window);
    MPI_Put(out, 1, MPI_INT, MPI_PROC_NULL, 0, 1, MPI_INT, window);
    MPI_Accumulate(out, 2, MPI_INT, 0, 6, 2, MPI_INT, MPI_SUM, window);
    MPI_Accumulate(out, 1, MPI_INT, 1, 8, 1, MPI_INT, MPI_MAX, window);
    // Accumulates from one origin to one place keep their order.
    MPI_Accumulate(&out[1], 1, MPI_INT, left, 9, 1, MPI_INT, MPI_REPLACE, window);
    MPI_Accumulate(&out[2], 1, MPI_INT, left, 9, 1, MPI_INT, MPI_REPLACE, window);
    MPI_Win_fence(0, window);
    SHOW(cells);
    MPI_Get(got, 3, MPI_INT, left, 0, 1, spread, window);
    MPI_Win_fence(MPI_MODE_NOSTORE | MPI_MODE_NOPUT | MPI_MODE_NOSUCCEED, window);
    SHOW(got);
    MPI_Type_free(&spread);
}

static void pairs(void) {
    MPI_Group world, origin, target;
    MPI_Comm_group(WORLD, &world);
    MPI_Group_incl(world, 1, &left, &origin);
    MPI_Group_incl(world, 1, &right, &target);
    for (int round = 0; round < 2; round++) {
        int value = 500 + 10 * round + rank, got, done = 0;
        MPI_Win_post(origin, 0, window);
        MPI_Win_start(target, 0, window);
        MPI_Put(&value, 1, MPI_INT, right, 10 + round, 1, MPI_INT, window);
        MPI_Get(&got, 1, MPI_INT, right, 1, 1, MPI_INT, window);
        MPI_Win_complete(window);
        if (round == 0) MPI_Win_wait(window);
        else while (!done) MPI_Win_test(window, &done);
        printf("got %d, was given %d\n", got, cells[10 + round]);
    }
    MPI_Group_free(&origin);
    MPI_Group_free(&target);
    MPI_Group_free(&world);
}

int main(void) {
    start();
    MPI_Win_create(cells, sizeof cells, sizeof(int), MPI_INFO_NULL, WORLD, &window);
    describe();
    fences();
    pairs();
    MPI_Win_free(&window);
    printf("null once freed: %d\n", window == MPI_WIN_NULL);
    MPI_Finalize();
}
