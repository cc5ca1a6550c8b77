// mpiexec -n 2
// Errors that are returned or handled instead of ending the run.
#include "common.h"

static void show_error(const char *label, int code) {
    char words[MPI_MAX_ERROR_STRING];
    int class, length;
    MPI_Error_class(code, &class);
    MPI_Error_string(code, words, &length);
    printf("%s: class %d, has words: %d\n", label, class, length > 0 && length == (int)strlen(words));
}

static void handler(MPI_Comm *comm, int *code, ...) {
    int comparison;
    MPI_Comm_compare(*comm, WORLD, &comparison);
    printf("handler on the world: %d, ", comparison == MPI_IDENT);
    show_error("handled", *code);
}

static void returned(void) {
    int values[4] = {1, 2, 3, 4}, sum;
    show_error("fine", MPI_Barrier(WORLD));
    show_error("rank", MPI_Send(values, 1, MPI_INT, size, 0, WORLD));
    show_error("tag", MPI_Send(values, 1, MPI_INT, right, -5, WORLD));
    show_error("count", MPI_Send(values, -1, MPI_INT, right, 0, WORLD));
    show_error("type", MPI_Send(values, 1, MPI_DATATYPE_NULL, right, 0, WORLD));
    show_error("root", MPI_Bcast(values, 1, MPI_INT, size, WORLD));
    show_error("operation", MPI_Allreduce(values, &sum, 1, MPI_INT, MPI_OP_NULL, WORLD));
    if (rank == 0) MPI_Send(values, 4, MPI_INT, 1, 0, WORLD);
    else show_error("truncation", MPI_Recv(values, 2, MPI_INT, 0, 0, WORLD, MPI_STATUS_IGNORE));
}

int main(void) {
    start();
    MPI_Errhandler current, own;
    MPI_Comm_get_errhandler(WORLD, &current);
    printf("fatal at first: %d\n", current == MPI_ERRORS_ARE_FATAL);
    MPI_Errhandler_free(&current);
    MPI_Comm_set_errhandler(WORLD, MPI_ERRORS_RETURN);
    returned();

    MPI_Comm copy;
    MPI_Comm_dup(WORLD, &copy);
    show_error("inherited", MPI_Send(&rank, 1, MPI_INT, -7, 0, copy));
    MPI_Comm_free(&copy);

    MPI_Comm_create_errhandler(handler, &own);
    MPI_Comm_set_errhandler(WORLD, own);
    MPI_Errhandler_free(&own);
    printf("null once freed: %d\n", own == MPI_ERRHANDLER_NULL);
    show_error("after the handler", MPI_Send(&rank, 1, MPI_INT, size, 0, WORLD));
    show_error("called by hand", MPI_Comm_call_errhandler(WORLD, MPI_ERR_OTHER));
    MPI_Finalize();
}
