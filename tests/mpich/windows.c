// mpiexec -n 3
// Dynamic windows, pair types in an accumulate, and a window's hints, attributes and error handlers.
#include "common.h"

static MPI_Win window;

static void dynamic(void) {
    int *cells = calloc(4, sizeof(int)), gift = 70 + rank;
    MPI_Aint own, theirs;
    MPI_Win_create_dynamic(MPI_INFO_NULL, WORLD, &window);
    MPI_Win_attach(window, cells, 4 * sizeof(int));
    MPI_Get_address(&cells[rank], &own);
    MPI_Sendrecv(&own, 1, MPI_AINT, left, 0, &theirs, 1, MPI_AINT, right, 0, WORLD, MPI_STATUS_IGNORE);
    MPI_Win_fence(0, window);
    MPI_Put(&gift, 1, MPI_INT, right, theirs, 1, MPI_INT, window);
    MPI_Win_fence(0, window);
    MPI_Win_detach(window, cells);
    show_ints("attached", cells, 4);
    MPI_Win_free(&window);
    free(cells);
}

static void largest(void) {
    static _Alignas(16) struct { double value; int rank; } best = {-1, -1}, own;
    own.value = rank == 1 ? 9.5 : rank, own.rank = rank;
    MPI_Win_create(&best, sizeof best, sizeof best, MPI_INFO_NULL, WORLD, &window);
    MPI_Win_fence(0, window);
    MPI_Accumulate(&own, 1, MPI_DOUBLE_INT, 2, 0, 1, MPI_DOUBLE_INT, MPI_MAXLOC, window);
    MPI_Win_fence(0, window);
    printf("largest: %g from %d\n", best.value, best.rank);
}

static void hints(void) {
    MPI_Info info;
    char value[16];
    int found;
    MPI_Info_create(&info);
    MPI_Info_set(info, "accumulate_ordering", "none");
    MPI_Win_set_info(window, info);
    MPI_Info_free(&info);
    MPI_Win_get_info(window, &info);
    MPI_Info_get(info, "accumulate_ordering", sizeof value - 1, value, &found);
    printf("ordering: %s\n", value);
    MPI_Info_free(&info);
}

static int forget(MPI_Win which, int key, void *value, void *label) {
    printf("%s %s from this window: %d\n", (char *)label, (char *)value, which == window);
    return MPI_SUCCESS;
}

// The last value goes when the window does.
static void attributes(void) {
    int key, found;
    char *value;
    MPI_Win_create_keyval(MPI_WIN_NULL_COPY_FN, forget, &key, "deleting");
    MPI_Win_set_attr(window, key, "red");
    MPI_Win_get_attr(window, key, &value, &found);
    printf("found %s\n", value);
    MPI_Win_delete_attr(window, key);
    MPI_Win_get_attr(window, key, &value, &found);
    printf("found after deleting: %d\n", found);
    MPI_Win_set_attr(window, key, "green");
    MPI_Win_free_keyval(&key);
}

static void complain(MPI_Win *which, int *code, ...) {
    int class;
    MPI_Error_class(*code, &class);
    printf("class %d on this window: %d\n", class, *which == window);
}

static void handlers(void) {
    MPI_Errhandler handler;
    MPI_Win_get_errhandler(window, &handler);
    printf("fatal at first: %d\n", handler == MPI_ERRORS_ARE_FATAL);
    MPI_Win_create_errhandler(complain, &handler);
    MPI_Win_set_errhandler(window, handler);
    MPI_Errhandler_free(&handler);
    MPI_Win_call_errhandler(window, MPI_ERR_OTHER);
    MPI_Put(&rank, 1, MPI_INT, size, 0, 1, MPI_INT, window);
    MPI_Win_unlock(0, window);
}

int main(void) {
    start();
    dynamic();
    largest();
    hints();
    attributes();
    handlers();
    MPI_Win_free(&window);
    MPI_Finalize();
}
