// mpiexec -n 5
// Operations of the program's own, in every reduction and on a derived type.
#define CALL(blocking, nonblocking, ...) blocking(__VA_ARGS__)
#include "reducing.h"

// An int stands for the map x -> ax + b modulo 101, as 101a + b. Composing maps does not commute.
static void compose(void *in, void *inout, int *count, MPI_Datatype *type) {
    int *first = in, *second = inout;
    if (*type != MPI_INT) puts("not the type that was passed");
    for (int i = 0; i < *count; i++) {
        int a = first[i] / 101 % 101, b = first[i] % 101, c = second[i] / 101 % 101, d = second[i] % 101;
        second[i] = a * c % 101 * 101 + (c * b + d) % 101;
    }
}

typedef struct {
    char letter;
    double weight;
} Entry;

static void heaviest(void *in, void *inout, int *count, MPI_Datatype *type) {
    (void)type;
    Entry *offered = in, *kept = inout;
    for (int i = 0; i < *count; i++) {
        if (offered[i].weight > kept[i].weight) {
            kept[i].letter = offered[i].letter;
            kept[i].weight = offered[i].weight;
        }
    }
}

static void on_structs(void) {
    MPI_Datatype type;
    MPI_Op op;
    MPI_Type_create_struct(2, (int[]){1, 1}, (MPI_Aint[]){0, 8}, (MPI_Datatype[]){MPI_CHAR, MPI_DOUBLE}, &type);
    MPI_Type_commit(&type);
    MPI_Op_create(heaviest, 1, &op);
    Entry mine[3], best[3];
    for (int i = 0; i < 3; i++) mine[i] = (Entry){'a' + rank, (rank * 2 + i) % 5};
    MPI_Allreduce(mine, best, 3, type, op, WORLD);
    for (int i = 0; i < 3; i++) printf("%c weighs %g\n", best[i].letter, best[i].weight);
    MPI_Op_free(&op);
    MPI_Type_free(&type);
}

int main(void) {
    start();
    MPI_Op op;
    int commutes, sum_commutes, first[] = {205, 307}, second[] = {411, 513};
    MPI_Op_create(compose, 0, &op);
    MPI_Op_commutative(op, &commutes);
    MPI_Op_commutative(MPI_SUM, &sum_commutes);
    printf("commutes %d, and a sum %d\n", commutes, sum_commutes);
    MPI_Reduce_local(first, second, 2, MPI_INT, op);
    SHOW(second);
    reduce_vectors(203, 0, op);
    reduce_vectors(1002, 1, op);
    MPI_Op_free(&op);
    printf("null once freed: %d\n", op == MPI_OP_NULL);
    on_structs();
    MPI_Finalize();
}
