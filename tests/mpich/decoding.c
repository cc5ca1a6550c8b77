// mpiexec -n 1
// Taking datatypes apart, distributed arrays, large counts, and statuses made by hand.
#include "common.h"

static void decode(MPI_Datatype type, int depth) {
    int integer_count, address_count, type_count, combiner, integers[32];
    MPI_Aint addresses[8];
    MPI_Datatype types[8];
    MPI_Type_get_envelope(type, &integer_count, &address_count, &type_count, &combiner);
    printf("%*scombiner %d", 2 * depth, "", combiner);
    if (combiner == MPI_COMBINER_NAMED) {
        show_type("", type);
        return;
    }
    MPI_Type_get_contents(type, integer_count, address_count, type_count, integers, addresses, types);
    for (int i = 0; i < address_count; i++) printf(" @%ld", (long)addresses[i]);
    show_ints("", integers, integer_count);
    for (int i = 0; i < type_count; i++) decode(types[i], depth + 1);
    MPI_Type_free(&type);
}

static void constructors(void) {
    MPI_Datatype parts[10], whole;
    int lengths[] = {2, 1, 1, 1, 1, 1, 1, 1, 1, 1}, places[] = {4, -1};
    MPI_Aint bytes[] = {16, 0, 8, 24, 32, 40, 48, 56};
    MPI_Type_contiguous(3, MPI_SHORT, &parts[0]);
    MPI_Type_vector(2, 3, -4, MPI_INT, &parts[1]);
    MPI_Type_create_hvector(2, 1, 12, MPI_FLOAT, &parts[2]);
    MPI_Type_indexed(2, lengths, places, MPI_CHAR, &parts[3]);
    MPI_Type_create_hindexed(2, lengths, bytes, MPI_LONG, &parts[4]);
    MPI_Type_create_indexed_block(2, 3, places, MPI_INT, &parts[5]);
    MPI_Type_create_hindexed_block(2, 2, bytes, MPI_INT, &parts[6]);
    MPI_Type_create_subarray(2, (int[]){4, 5}, (int[]){2, 3}, (int[]){1, 2}, MPI_ORDER_C, MPI_INT, &parts[7]);
    MPI_Type_create_struct(8, lengths, bytes, parts, &parts[8]);
    MPI_Type_create_resized(parts[8], -8, 400, &parts[9]);
    MPI_Type_dup(parts[9], &whole);
    for (int i = 0; i < 10; i++) MPI_Type_free(&parts[i]);
    decode(whole, 0);
}

static void distribute(int first, int first_length, int second, int second_length, int columns, int order) {
    int array[35], mine[35], grid[] = {6 / columns, columns};
    fill(array, 35, 0, 1);
    for (int owner = 0; owner < 6; owner++) {
        MPI_Datatype type;
        int position = 0;
        MPI_Type_create_darray(6, owner, 2, (int[]){5, 7}, (int[]){first, second}, (int[]){first_length, second_length},
                               grid, order, MPI_INT, &type);
        MPI_Type_commit(&type);
        MPI_Pack(array, 1, type, mine, sizeof mine, &position, WORLD);
        show_ints("owns", mine, position / sizeof(int));
        if (owner == 1) show_type("darray", type);
        if (owner == 5) decode(type, 0);
        else MPI_Type_free(&type);
    }
}

static void large_counts(void) {
    MPI_Datatype row, huge, real;
    MPI_Count bytes, lower, extent, true_lower, true_extent;
    int small;
    MPI_Type_contiguous(1 << 20, MPI_DOUBLE, &row);
    MPI_Type_vector(1 << 20, 1, 2, row, &huge);
    MPI_Type_size(huge, &small);
    MPI_Type_size_x(huge, &bytes);
    MPI_Type_get_extent_x(huge, &lower, &extent);
    MPI_Type_get_true_extent_x(huge, &true_lower, &true_extent);
    printf("%d %ld %ld %ld %ld %ld\n", small, (long)bytes, (long)lower, (long)extent, (long)true_lower, (long)true_extent);
    MPI_Type_free(&row);
    MPI_Type_free(&huge);
    MPI_Type_match_size(MPI_TYPECLASS_REAL, 8, &real);
    show_type("a real", real);
}

static void statuses(void) {
    MPI_Status status = {0};
    MPI_Count elements;
    int cancelled;
    MPI_Status_set_elements(&status, MPI_SHORT, 6);
    MPI_Status_set_cancelled(&status, 1);
    show_status("six shorts", &status, MPI_INT);
    MPI_Status_set_elements_x(&status, MPI_DOUBLE, 5000000000);
    MPI_Get_elements_x(&status, MPI_DOUBLE, &elements);
    MPI_Test_cancelled(&status, &cancelled);
    printf("%ld elements, cancelled %d\n", (long)elements, cancelled);
}

int main(void) {
    enum { BLOCK = MPI_DISTRIBUTE_BLOCK, CYCLIC = MPI_DISTRIBUTE_CYCLIC, USUAL = MPI_DISTRIBUTE_DFLT_DARG };
    start();
    constructors();
    distribute(BLOCK, USUAL, BLOCK, USUAL, 3, MPI_ORDER_C);
    distribute(CYCLIC, USUAL, CYCLIC, 2, 3, MPI_ORDER_C);
    distribute(CYCLIC, 2, BLOCK, 5, 2, MPI_ORDER_FORTRAN);
    distribute(BLOCK, USUAL, MPI_DISTRIBUTE_NONE, USUAL, 1, MPI_ORDER_C);
    large_counts();
    statuses();
    MPI_Finalize();
}
