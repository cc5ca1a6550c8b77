// mpiexec -n 5
// Groups, and every way to make a communicator from another.
#include "common.h"

static void show_and_drop(const char *label, MPI_Group *group) {
    show_group(label, *group);
    MPI_Group_free(group);
}

static void set_operations(MPI_Group world, MPI_Group some) {
    MPI_Group others, made;
    int results[4], translated[3];
    MPI_Group_excl(world, 2, (int[]){3, 0}, &others);
    MPI_Group_union(some, others, &made);
    show_and_drop("union", &made);
    MPI_Group_intersection(some, others, &made);
    show_and_drop("intersection", &made);
    MPI_Group_difference(some, others, &made);
    show_and_drop("difference", &made);
    MPI_Group_range_excl(world, 1, (int[][3]){{0, 4, 3}}, &made);
    MPI_Group_compare(made, others, &results[0]);
    show_and_drop("range_excl", &made);
    MPI_Group_range_incl(world, 2, (int[][3]){{4, 0, -2}, {1, 3, 2}}, &made);
    MPI_Group_compare(made, world, &results[1]);
    show_and_drop("range_incl", &made);
    MPI_Group_difference(some, world, &made);
    MPI_Group_compare(made, MPI_GROUP_EMPTY, &results[2]);
    show_and_drop("nobody", &made);
    MPI_Group_compare(some, others, &results[3]);
    SHOW(results);
    MPI_Group_translate_ranks(world, 3, (int[]){1, 2, MPI_PROC_NULL}, some, translated);
    SHOW(translated);
    show_and_drop("excl", &others);
    printf("null once freed: %d\n", others == MPI_GROUP_NULL);
}

static void show_name(MPI_Comm comm) {
    char name[MPI_MAX_OBJECT_NAME];
    int length;
    MPI_Comm_get_name(comm, name, &length);
    printf("name \"%s\" of %d\n", name, length);
}

static void copies(void) {
    MPI_Comm copy, reversed;
    int results[4], values[2];
    MPI_Comm_dup(WORLD, &copy);
    MPI_Comm_split(WORLD, 0, -rank, &reversed);
    MPI_Comm_compare(WORLD, WORLD, &results[0]);
    MPI_Comm_compare(WORLD, copy, &results[1]);
    MPI_Comm_compare(WORLD, reversed, &results[2]);
    MPI_Comm_compare(WORLD, MPI_COMM_SELF, &results[3]);
    SHOW(results);
    show_name(WORLD);
    show_name(MPI_COMM_SELF);
    show_name(copy);
    MPI_Comm_set_name(copy, "a copy");
    show_name(copy);

    // A message stays in its communicator, and its source is a rank of that communicator.
    MPI_Request sends[2];
    MPI_Status status;
    MPI_Isend(&left, 1, MPI_INT, size - 1 - right, 0, reversed, &sends[0]);
    MPI_Isend(&rank, 1, MPI_INT, right, 0, copy, &sends[1]);
    MPI_Recv(&values[0], 1, MPI_INT, MPI_ANY_SOURCE, 0, copy, MPI_STATUS_IGNORE);
    MPI_Recv(&values[1], 1, MPI_INT, MPI_ANY_SOURCE, 0, reversed, &status);
    MPI_Waitall(2, sends, MPI_STATUSES_IGNORE);
    show_status("reversed", &status, MPI_INT);
    SHOW(values);
    show_and_free("dup", &copy);
    show_and_free("reversed", &reversed);
}

int main(void) {
    start();
    MPI_Group world, some;
    MPI_Comm comm, quarter;
    MPI_Comm_group(WORLD, &world);
    MPI_Group_incl(world, 3, (int[]){4, 1, 3}, &some);
    set_operations(world, some);
    copies();

    MPI_Comm_create(WORLD, some, &comm);
    show_and_free("create", &comm);
    if (rank == 1 || rank >= 3) {
        MPI_Comm_create_group(WORLD, some, 7, &comm);
        show_and_free("create_group", &comm);
    }
    MPI_Comm_split(WORLD, rank == 2 ? MPI_UNDEFINED : 1000 * (rank % 2), 5, &comm);
    show_and_free("split with ties", &comm);
    MPI_Comm_split(WORLD, rank / 3, rank % 2, &comm);
    MPI_Comm_split(comm, rank % 2, 0, &quarter);
    show_and_free("half", &comm);
    show_and_free("quarter", &quarter);

    // Who shares a node depends on the machine; a rank always shares it with itself.
    MPI_Comm_split_type(WORLD, rank == 3 ? MPI_COMM_TYPE_SHARED : MPI_UNDEFINED, 0, MPI_INFO_NULL, &comm);
    show_and_free("node", &comm);
    MPI_Group_free(&some);
    MPI_Group_free(&world);
    MPI_Finalize();
}
