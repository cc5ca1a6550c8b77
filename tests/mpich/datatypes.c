// mpiexec -n 2
// Every datatype constructor: its bounds, and what it picks from and puts into a buffer.
#include "common.h"

// Sends two of the type as plain ints and back again, and frees it.
static void try(const char *label, MPI_Datatype type) {
    int source[128], wire[64], target[128] = {0}, count;
    MPI_Status status;
    show_type(label, type);
    MPI_Type_commit(&type);
    fill(source, 128, 1000 * rank, 1);
    MPI_Sendrecv(source + 16, 2, type, right, 0, wire, 64, MPI_INT, left, 0, WORLD, &status);
    MPI_Get_count(&status, MPI_INT, &count);
    show_ints("  picks", wire, count);
    MPI_Sendrecv(wire, count, MPI_INT, left, 1, target + 16, 2, type, right, 1, WORLD, &status);
    show_digest("  puts", target, 128);
    MPI_Type_free(&type);
}

static void constructors(void) {
    MPI_Datatype type, inner;
    int lengths[] = {2, 0, 1}, places[] = {5, 9, -2};
    MPI_Aint bytes[] = {20, 36, -8};
    MPI_Type_contiguous(3, MPI_INT, &type);
    try("contiguous", type);
    MPI_Type_vector(3, 2, 4, MPI_INT, &type);
    try("vector", type);
    MPI_Type_vector(3, 1, -2, MPI_INT, &type);
    try("backwards", type);
    MPI_Type_create_hvector(2, 3, 20, MPI_INT, &type);
    try("hvector", type);
    MPI_Type_indexed(3, lengths, places, MPI_INT, &type);
    try("indexed", type);
    MPI_Type_create_hindexed(3, lengths, bytes, MPI_INT, &type);
    try("hindexed", type);
    MPI_Type_create_indexed_block(3, 2, places, MPI_INT, &type);
    try("indexed_block", type);
    MPI_Type_create_hindexed_block(3, 2, bytes, MPI_INT, &type);
    try("hindexed_block", type);
    MPI_Type_create_subarray(3, (int[]){3, 4, 4}, (int[]){2, 2, 3}, (int[]){1, 0, 1}, MPI_ORDER_C, MPI_INT, &type);
    try("subarray", type);
    MPI_Type_create_subarray(2, (int[]){5, 4}, (int[]){2, 3}, (int[]){3, 1}, MPI_ORDER_FORTRAN, MPI_INT, &type);
    try("subarray by columns", type);

    MPI_Type_vector(2, 1, 3, MPI_INT, &inner);
    MPI_Type_create_resized(inner, -4, 4, &type);
    try("resized", type);
    MPI_Type_dup(inner, &type);
    try("dup", type);
    MPI_Type_create_struct(2, (int[]){2, 1}, (MPI_Aint[]){8, 0}, (MPI_Datatype[]){inner, MPI_INT}, &type);
    MPI_Type_free(&inner);
    printf("null once freed: %d\n", inner == MPI_DATATYPE_NULL);
    try("struct of a freed type", type);
    MPI_Type_contiguous(0, MPI_INT, &type);
    try("empty", type);
}

static void predefined(void) {
    MPI_Datatype types[] = {
        MPI_CHAR, MPI_SIGNED_CHAR, MPI_UNSIGNED_CHAR, MPI_BYTE, MPI_WCHAR, MPI_SHORT, MPI_UNSIGNED_SHORT,
        MPI_INT, MPI_UNSIGNED, MPI_LONG, MPI_UNSIGNED_LONG, MPI_LONG_LONG_INT, MPI_UNSIGNED_LONG_LONG,
        MPI_FLOAT, MPI_DOUBLE, MPI_LONG_DOUBLE, MPI_PACKED, MPI_INT8_T, MPI_INT16_T, MPI_INT32_T, MPI_INT64_T,
        MPI_UINT8_T, MPI_UINT16_T, MPI_UINT32_T, MPI_UINT64_T, MPI_C_BOOL, MPI_C_DOUBLE_COMPLEX,
        MPI_C_LONG_DOUBLE_COMPLEX, MPI_AINT, MPI_OFFSET, MPI_COUNT, MPI_FLOAT_INT, MPI_DOUBLE_INT, MPI_LONG_INT,
        MPI_2INT, MPI_SHORT_INT, MPI_LONG_DOUBLE_INT};
    for (int i = 0; i < LENGTH(types); i++) {
        char name[MPI_MAX_OBJECT_NAME];
        int length;
        MPI_Type_get_name(types[i], name, &length);
        show_type(name, types[i]);
    }
    // It has two names, and a library may give either.
    show_type("complex", MPI_C_COMPLEX);
}

static void partial_receive(void) {
    int out[5] = {1, 2, 3, 4, 5}, in[12] = {0}, elements, length;
    char name[MPI_MAX_OBJECT_NAME];
    MPI_Datatype triple;
    MPI_Status status;
    MPI_Type_vector(3, 1, 2, MPI_INT, &triple);
    MPI_Type_commit(&triple);
    MPI_Type_set_name(triple, "triple");
    MPI_Type_get_name(triple, name, &length);
    MPI_Sendrecv(out, 5, MPI_INT, right, 2, in, 2, triple, left, 2, WORLD, &status);
    MPI_Get_elements(&status, triple, &elements);
    show_status(name, &status, triple);
    printf("%d elements, ", elements);
    SHOW(in);
    MPI_Type_free(&triple);
}

static void columns(void) {
    int matrix[3][4], mine[6], transposed[3][4] = {{0}};
    MPI_Datatype strided, column;
    fill(&matrix[0][0], 12, 0, 1);
    MPI_Type_vector(3, 1, 4, MPI_INT, &strided);
    MPI_Type_create_resized(strided, 0, sizeof(int), &column);
    MPI_Type_commit(&column);
    MPI_Scatter(matrix, 2, column, mine, 6, MPI_INT, 0, WORLD);
    SHOW(mine);
    MPI_Allgatherv(mine, 6, MPI_INT, transposed, (int[]){2, 2}, (int[]){2, 0}, column, WORLD);
    show_ints("swapped", &transposed[0][0], 12);
    MPI_Type_free(&strided);
    MPI_Type_free(&column);
}

int main(void) {
    start();
    constructors();
    if (rank == 0) predefined();
    partial_receive();
    columns();
    MPI_Finalize();
}
