// What the programs in this folder share. Each prints only what the MPI standard determines, or
// MPICH's own constants, so that its output on Ranklab and on MPICH can be compared rank by rank.
#ifndef COMMON_H
#define COMMON_H

#include <mpi.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define WORLD MPI_COMM_WORLD
#define LENGTH(array) ((int)(sizeof(array) / sizeof((array)[0])))
#define SHOW(array) show_ints(#array, array, LENGTH(array))

static int rank, size, left, right;

static inline void start(void) {
    MPI_Init(NULL, NULL);
    MPI_Comm_rank(WORLD, &rank);
    MPI_Comm_size(WORLD, &size);
    left = (rank + size - 1) % size;
    right = (rank + 1) % size;
}

static inline void fill(int *values, int count, int first, int step) {
    for (int i = 0; i < count; i++) values[i] = first + i * step;
}

static inline void show_ints(const char *label, const int *values, int count) {
    printf("%s:", label);
    for (int i = 0; i < count; i++) printf(" %d", values[i]);
    printf("\n");
}

// For a vector too long to print. It depends on the order of the values.
static inline void show_digest(const char *label, const int *values, int count) {
    unsigned digest = 0;
    for (int i = 0; i < count; i++) digest = digest * 31 + (unsigned)values[i];
    printf("%s: %d values, digest %u\n", label, count, digest);
}

static inline void show_status(const char *label, const MPI_Status *status, MPI_Datatype type) {
    int count;
    MPI_Get_count(status, type, &count);
    printf("%s: source %d, tag %d, count %d\n", label, status->MPI_SOURCE, status->MPI_TAG, count);
}

static inline void show_type(const char *label, MPI_Datatype type) {
    int bytes;
    MPI_Aint lower, extent, true_lower, true_extent;
    MPI_Type_size(type, &bytes);
    MPI_Type_get_extent(type, &lower, &extent);
    MPI_Type_get_true_extent(type, &true_lower, &true_extent);
    printf("%s: size %d, bounds %ld+%ld, true bounds %ld+%ld\n", label, bytes, (long)lower, (long)extent,
           (long)true_lower, (long)true_extent);
}

// A group's members as world ranks, in the group's order.
static inline void show_group(const char *label, MPI_Group group) {
    int count, own, ranks[16], members[16];
    MPI_Group world;
    MPI_Comm_group(WORLD, &world);
    MPI_Group_size(group, &count);
    MPI_Group_rank(group, &own);
    fill(ranks, count, 0, 1);
    MPI_Group_translate_ranks(group, count, ranks, world, members);
    MPI_Group_free(&world);
    printf("I am %d in ", own);
    show_ints(label, members, count);
}

// Shows the members, proves that they can talk, and frees the communicator.
static inline void show_and_free(const char *label, MPI_Comm *comm) {
    if (*comm == MPI_COMM_NULL) {
        printf("%s: not a member\n", label);
        return;
    }
    int sum;
    MPI_Group group;
    MPI_Comm_group(*comm, &group);
    show_group(label, group);
    MPI_Group_free(&group);
    MPI_Allreduce(&rank, &sum, 1, MPI_INT, MPI_SUM, *comm);
    MPI_Comm_free(comm);
    printf("  sum %d, null once freed: %d\n", sum, *comm == MPI_COMM_NULL);
}

#endif
