// mpiexec -n @NODES@
// Carries out an all-to-all schedule from a table, then checks every block.
// Block number s * NODES + d starts at rank s and must end at rank d.
#include <mpi.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define NODES @NODES@
#define STEPS @STEPS@
#ifndef WORDS
#define WORDS 4 // ints in a block
#endif
#ifndef BARRIER
#define BARRIER 0 // 1 keeps the ranks from drifting into each other's steps
#endif

typedef struct { int first, count, stride; } Run;                      // block numbers
typedef struct { int step, from, to, blocks, first_run, runs; } Message; // in order of steps
typedef int Block[WORDS];

extern const Message messages[];
extern const Run runs[];

static Block *store; // a place for every block; zero unless it has been here

static int content(int number, int word) { return number + word + 1; }

static void copy_blocks(const Message *message, Block *packed, int sending) {
    for (const Run *run = runs + message->first_run; run < runs + message->first_run + message->runs; run++) {
        for (int i = 0; i < run->count; i++, packed++) {
            Block *place = store + run->first + i * run->stride;
            memcpy(sending ? packed : place, sending ? place : packed, sizeof(Block));
        }
    }
}

// Starts all of this rank's messages of one step together, and returns the first message of the next.
static const Message *run_step(const Message *message, int step, int rank) {
    const Message *mine[@MOST_AT_ONCE@];
    Block *packed[@MOST_AT_ONCE@];
    MPI_Request requests[@MOST_AT_ONCE@];
    int count = 0;
    for (; message->step == step; message++) {
        if (message->from != rank && message->to != rank) continue;
        int words = message->blocks * WORDS;
        mine[count] = message;
        packed[count] = malloc(message->blocks * sizeof(Block));
        if (message->from == rank) {
            copy_blocks(message, packed[count], 1);
            MPI_Isend(packed[count], words, MPI_INT, message->to, 0, MPI_COMM_WORLD, &requests[count]);
        } else {
            MPI_Irecv(packed[count], words, MPI_INT, message->from, 0, MPI_COMM_WORLD, &requests[count]);
        }
        count++;
    }
    for (int i = 0; i < count; i++) {
        MPI_Wait(&requests[i], MPI_STATUS_IGNORE);
        if (mine[i]->to == rank) copy_blocks(mine[i], packed[i], 0);
        free(packed[i]);
    }
    return message;
}

int main(int argc, char **argv) {
    int rank, size, wrong = 0;
    MPI_Init(&argc, &argv);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Comm_size(MPI_COMM_WORLD, &size);
    if (size != NODES) {
        if (rank == 0) fprintf(stderr, "This schedule needs %d ranks, not %d.\n", NODES, size);
        MPI_Finalize();
        return 1;
    }

    store = calloc(NODES * NODES, sizeof(Block));
    for (int number = rank * NODES; number < (rank + 1) * NODES; number++)
        for (int word = 0; word < WORDS; word++) store[number][word] = content(number, word);

    const Message *next = messages;
    for (int step = 0; step < STEPS; step++) {
        if (BARRIER) MPI_Barrier(MPI_COMM_WORLD);
        next = run_step(next, step, rank);
    }

    for (int number = rank; number < NODES * NODES; number += NODES) {
        int word = 0;
        while (word < WORDS && store[number][word] == content(number, word)) word++;
        wrong += word < WORDS;
    }
    MPI_Allreduce(MPI_IN_PLACE, &wrong, 1, MPI_INT, MPI_SUM, MPI_COMM_WORLD);
    if (rank == 0 && wrong) printf("FAILED: %d of %d blocks did not arrive\n", wrong, NODES * NODES);
    if (rank == 0 && !wrong) printf("OK: all %d blocks arrived in %d steps\n", NODES * NODES, STEPS);
    free(store);
    MPI_Finalize();
    return wrong != 0;
}

// Each table ends with an entry that is never used.
const Message messages[] = {
@MESSAGES@    {STEPS}
};

const Run runs[] = {
@RUNS@    {0}
};
