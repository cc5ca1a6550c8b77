// mpiexec -n 3
// The twelve predefined operations on every type they take.
#include <complex.h>
#include <stdbool.h>
#include <stdint.h>

#include "common.h"

static const MPI_Op ops[] = {MPI_MAX, MPI_MIN, MPI_SUM, MPI_PROD, MPI_LAND, MPI_LOR, MPI_LXOR,
                             MPI_BAND, MPI_BOR, MPI_BXOR};

// Rank 0 gathers the operands once and folds them itself, which spares MPICH hundreds of collectives.
#define FOLD(type, datatype, first_op, last_op, format, ...)                       \
    do {                                                                           \
        type mine[] = {__VA_ARGS__}, all[3][LENGTH(mine)], result[LENGTH(mine)];   \
        MPI_Gather(mine, LENGTH(mine), datatype, all, LENGTH(mine), datatype, 0, WORLD); \
        for (int op = first_op; rank == 0 && op <= last_op; op++) {                \
            memcpy(result, mine, sizeof mine);                                     \
            MPI_Reduce_local(all[1], result, LENGTH(mine), datatype, ops[op]);     \
            MPI_Reduce_local(all[2], result, LENGTH(mine), datatype, ops[op]);     \
            printf("%s, operation %d:", #datatype, op);                            \
            for (int i = 0; i < LENGTH(mine); i++) format(result[i]);              \
            printf("\n");                                                          \
        }                                                                          \
    } while (0)

#define AS_INTEGER(value) printf(" %lld", (long long)(value))
#define AS_REAL(value) printf(" %g", (double)(value))
#define AS_COMPLEX(value) printf(" %g%+gi", creal(value), cimag(value))
#define INTEGERS(type, datatype) FOLD(type, datatype, 0, 9, AS_INTEGER, rank + 3, rank, 0, 5 - 2 * rank)
#define REALS(type, datatype) FOLD(type, datatype, 0, 3, AS_REAL, rank + 0.5, -1.25 * (rank + 1))

#define LOCATE(type, datatype)                                                              \
    do {                                                                                    \
        struct { type value; int index; } mine[2] = {{rank % 2, 10 - rank}, {-rank, rank}}, low[2], high[2]; \
        MPI_Allreduce(mine, low, 2, datatype, MPI_MINLOC, WORLD);                           \
        MPI_Allreduce(mine, high, 2, datatype, MPI_MAXLOC, WORLD);                          \
        for (int i = 0; i < 2; i++)                                                         \
            printf("%s: min %d at %d, max %d at %d\n", #datatype, (int)low[i].value, low[i].index, \
                   (int)high[i].value, high[i].index);                                      \
    } while (0)

int main(void) {
    start();
    INTEGERS(signed char, MPI_SIGNED_CHAR);
    INTEGERS(unsigned char, MPI_UNSIGNED_CHAR);
    INTEGERS(short, MPI_SHORT);
    INTEGERS(unsigned short, MPI_UNSIGNED_SHORT);
    INTEGERS(int, MPI_INT);
    INTEGERS(unsigned, MPI_UNSIGNED);
    INTEGERS(long, MPI_LONG);
    INTEGERS(unsigned long, MPI_UNSIGNED_LONG);
    INTEGERS(long long, MPI_LONG_LONG);
    INTEGERS(unsigned long long, MPI_UNSIGNED_LONG_LONG);
    INTEGERS(int8_t, MPI_INT8_T);
    INTEGERS(uint16_t, MPI_UINT16_T);
    INTEGERS(int32_t, MPI_INT32_T);
    INTEGERS(uint64_t, MPI_UINT64_T);
    FOLD(int, MPI_INT, 0, 3, AS_INTEGER, rank - 2, -7 * rank - 1);
    FOLD(unsigned, MPI_UNSIGNED, 2, 3, AS_INTEGER, 4000000000u - rank);
    FOLD(MPI_Aint, MPI_AINT, 0, 3, AS_INTEGER, rank + 2);
    FOLD(bool, MPI_C_BOOL, 4, 6, AS_INTEGER, true, rank == 1, rank > 0, false);
    FOLD(unsigned char, MPI_BYTE, 7, 9, AS_INTEGER, 0xf0 >> rank);
    REALS(float, MPI_FLOAT);
    REALS(double, MPI_DOUBLE);
    REALS(long double, MPI_LONG_DOUBLE);
    FOLD(float complex, MPI_C_FLOAT_COMPLEX, 2, 3, AS_COMPLEX, rank + 2 * I);
    FOLD(double complex, MPI_C_DOUBLE_COMPLEX, 2, 3, AS_COMPLEX, 1.5 - rank * I);
    LOCATE(short, MPI_SHORT_INT);
    LOCATE(int, MPI_2INT);
    LOCATE(long, MPI_LONG_INT);
    LOCATE(float, MPI_FLOAT_INT);
    LOCATE(double, MPI_DOUBLE_INT);
    LOCATE(long double, MPI_LONG_DOUBLE_INT);
    MPI_Finalize();
}
