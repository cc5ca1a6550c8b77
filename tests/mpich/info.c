// mpiexec -n 2
// Info objects, and memory from MPI.
#include "common.h"

static void info_objects(void) {
    MPI_Info info, copy;
    char key[MPI_MAX_INFO_KEY + 1], value[8];
    int count, length, found;
    MPI_Info_create(&info);
    MPI_Info_set(info, "colour", "red");
    MPI_Info_set(info, "animal", "hippopotamus");
    MPI_Info_set(info, "colour", "green");
    MPI_Info_dup(info, &copy);
    MPI_Info_delete(info, "colour");
    MPI_Info_get(info, "colour", 7, value, &found);
    MPI_Info_get_nkeys(info, &count);
    printf("deleted: found %d, %d left\n", found, count);
    MPI_Info_get_nkeys(copy, &count);
    for (int i = 0; i < count; i++) {
        MPI_Info_get_nthkey(copy, i, key);
        MPI_Info_get_valuelen(copy, key, &length, &found);
        printf("%s has %d letters\n", key, length);
    }
    MPI_Info_get(copy, "colour", 7, value, &found);
    printf("colour is %s\n", value);
    length = 4;
    MPI_Info_get_string(copy, "animal", &length, value, &found);
    printf("%s... needs room for %d\n", value, length);
    MPI_Comm_set_info(WORLD, info);
    MPI_Info_free(&info);
    MPI_Comm_get_info(WORLD, &info);
    MPI_Info_get_valuelen(info, "animal", &length, &found);
    printf("a hint that means nothing is kept: %d\n", found);
    MPI_Info_free(&info);
    MPI_Info_free(&copy);
    printf("null once freed: %d\n", info == MPI_INFO_NULL);
}

static void memory(void) {
    int *block;
    MPI_Alloc_mem(4 * sizeof(int), MPI_INFO_NULL, &block);
    fill(block, 4, rank, 2);
    MPI_Bcast(block, 4, MPI_INT, 1, WORLD);
    show_ints("block", block, 4);
    MPI_Free_mem(block);
}

int main(void) {
    start();
    info_objects();
    memory();
    MPI_Finalize();
}
