// mpiexec -n 2
// Packing by hand, structs with padding, and absolute addresses.
#include <stddef.h>

#include "common.h"

typedef struct {
    char kind;
    double position[2];
    short charge;
} Particle;

static MPI_Datatype particle_type(void) {
    Particle sample = {0};
    MPI_Aint base, places[3];
    MPI_Datatype type;
    MPI_Get_address(&sample, &base);
    MPI_Get_address(&sample.kind, &places[0]);
    MPI_Get_address(sample.position, &places[1]);
    MPI_Get_address(&sample.charge, &places[2]);
    printf("adds up: %d\n", MPI_Aint_add(base, offsetof(Particle, charge)) == places[2]);
    for (int i = 0; i < 3; i++) places[i] = MPI_Aint_diff(places[i], base);
    MPI_Type_create_struct(3, (int[]){1, 2, 1}, places, (MPI_Datatype[]){MPI_CHAR, MPI_DOUBLE, MPI_SHORT}, &type);
    MPI_Type_commit(&type);
    show_type("particle", type);
    return type;
}

static void packed(MPI_Datatype type) {
    char buffer[200];
    int position = 0, count = 2, room;
    Particle particles[2] = {{'e', {0.5, 1.5}, -1}, {'p', {2.5, 3.5}, 1}};
    MPI_Pack_size(2, type, WORLD, &room);
    printf("two need %d bytes\n", room);
    if (rank == 0) {
        MPI_Pack(&count, 1, MPI_INT, buffer, sizeof buffer, &position, WORLD);
        MPI_Pack(particles, count, type, buffer, sizeof buffer, &position, WORLD);
        MPI_Send(buffer, position, MPI_PACKED, 1, 0, WORLD);
        // A typed message may be received as packed, and a packed one as typed.
        MPI_Send(&count, 1, MPI_INT, 1, 1, WORLD);
        MPI_Send(buffer, sizeof(int), MPI_PACKED, 1, 2, WORLD);
    } else {
        MPI_Status status;
        Particle got[2];
        MPI_Recv(buffer, sizeof buffer, MPI_PACKED, 0, 0, WORLD, &status);
        show_status("packed", &status, MPI_PACKED);
        MPI_Unpack(buffer, sizeof buffer, &position, &count, 1, MPI_INT, WORLD);
        MPI_Unpack(buffer, sizeof buffer, &position, got, count, type, WORLD);
        for (int i = 0; i < count; i++)
            printf("%c at %g, %g with %d\n", got[i].kind, got[i].position[0], got[i].position[1], got[i].charge);
        int counts[2], start = 0;
        MPI_Recv(buffer, sizeof buffer, MPI_PACKED, 0, 1, WORLD, MPI_STATUS_IGNORE);
        MPI_Unpack(buffer, sizeof buffer, &start, &counts[0], 1, MPI_INT, WORLD);
        MPI_Recv(&counts[1], 1, MPI_INT, 0, 2, WORLD, MPI_STATUS_IGNORE);
        SHOW(counts);
    }
    printf("position %d\n", position);
}

static void separate_variables(void) {
    static double step;
    int count = 0, *limits = calloc(2, sizeof(int));
    MPI_Aint places[3];
    MPI_Datatype absolute, relative, types[] = {MPI_INT, MPI_DOUBLE, MPI_INT};
    int lengths[] = {1, 1, 2};
    MPI_Get_address(&count, &places[0]);
    MPI_Get_address(&step, &places[1]);
    MPI_Get_address(limits, &places[2]);
    MPI_Type_create_struct(3, lengths, places, types, &absolute);
    for (int i = 2; i >= 0; i--) places[i] -= places[0];
    MPI_Type_create_struct(3, lengths, places, types, &relative);
    MPI_Type_commit(&absolute);
    MPI_Type_commit(&relative);

    if (rank == 0) count = 9, step = 0.25, limits[1] = 4;
    MPI_Bcast(MPI_BOTTOM, 1, absolute, 0, WORLD);
    printf("%d %g %d %d\n", count, step, limits[0], limits[1]);
    if (rank == 1) count = 8, step = 0.75, limits[0] = 3;
    MPI_Bcast(&count, 1, relative, 1, WORLD);
    printf("%d %g %d %d\n", count, step, limits[0], limits[1]);
    MPI_Type_free(&absolute);
    MPI_Type_free(&relative);
    free(limits);
}

int main(void) {
    start();
    MPI_Datatype type = particle_type();
    packed(type);
    MPI_Type_free(&type);
    separate_variables();
    MPI_Finalize();
}
