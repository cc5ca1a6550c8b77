// mpiexec -n 2
// Calls that later versions of MPI removed, but old slides still use.
#include "common.h"

static void show_and_use(const char *label, MPI_Datatype type) {
    MPI_Aint lower, upper, extent;
    int values[40];
    MPI_Type_lb(type, &lower);
    MPI_Type_ub(type, &upper);
    MPI_Type_extent(type, &extent);
    printf("%s: %ld to %ld, extent %ld\n", label, (long)lower, (long)upper, (long)extent);
    MPI_Type_commit(&type);
    fill(values, 40, 100 * rank, 1);
    MPI_Bcast(values + 4, 2, type, 0, WORLD);
    show_ints("  values", values, 24);
    MPI_Type_free(&type);
}

static void handler(MPI_Comm *comm, int *code, ...) {
    printf("handled on the world: %d, failed: %d\n", *comm == WORLD, *code != MPI_SUCCESS);
}

int main(void) {
    start();
    MPI_Datatype type, marked;
    MPI_Aint first, second;
    int pair[2];
    MPI_Address(&pair[0], &first);
    MPI_Address(&pair[1], &second);
    MPI_Type_hvector(2, 1, 3 * (second - first), MPI_INT, &type);
    show_and_use("hvector", type);
    MPI_Type_hindexed(2, (int[]){1, 2}, (MPI_Aint[]){16, 4}, MPI_INT, &type);
    show_and_use("hindexed", type);
    MPI_Type_struct(3, (int[]){1, 1, 1}, (MPI_Aint[]){-4, 0, 12}, (MPI_Datatype[]){MPI_LB, MPI_INT, MPI_UB}, &marked);
    MPI_Type_contiguous(2, marked, &type);
    show_and_use("marked", marked);
    show_and_use("two marked", type);

    MPI_Errhandler own, current;
    MPI_Errhandler_create(handler, &own);
    MPI_Errhandler_set(WORLD, own);
    MPI_Errhandler_get(WORLD, &current);
    printf("is set: %d\n", current == own);
    MPI_Send(pair, 0, MPI_INT, size, 0, WORLD);
    MPI_Errhandler_free(&current);
    MPI_Errhandler_free(&own);
    MPI_Finalize();
}
