// mpiexec -n 2
// Persistent requests, cancelling, freeing, and matched probes.
#include "common.h"

static void persistent(void) {
    int out[4], in[4], room = 3 * (sizeof(int) + MPI_BSEND_OVERHEAD);
    MPI_Request sends[4], receives[4];
    MPI_Status statuses[4];
    void *buffer = malloc(room);
    MPI_Buffer_attach(buffer, room);
    MPI_Send_init(&out[0], 1, MPI_INT, right, 0, WORLD, &sends[0]);
    MPI_Ssend_init(&out[1], 1, MPI_INT, right, 1, WORLD, &sends[1]);
    MPI_Bsend_init(&out[2], 1, MPI_INT, right, 2, WORLD, &sends[2]);
    MPI_Rsend_init(&out[3], 1, MPI_INT, right, 3, WORLD, &sends[3]);
    for (int i = 0; i < 4; i++) MPI_Recv_init(&in[i], 1, MPI_INT, left, i, WORLD, &receives[i]);

    for (int round = 0; round < 3; round++) {
        fill(out, 4, 100 * rank + 10 * round, 1);
        MPI_Startall(4, receives);
        MPI_Barrier(WORLD);
        for (int i = 0; i < 4; i++) MPI_Start(&sends[i]);
        MPI_Waitall(4, receives, statuses);
        MPI_Waitall(4, sends, MPI_STATUSES_IGNORE);
        SHOW(in);
        show_status("last", &statuses[3], MPI_INT);
    }

    int index;
    MPI_Wait(&receives[0], &statuses[0]);
    show_status("inactive", &statuses[0], MPI_INT);
    MPI_Waitany(4, receives, &index, MPI_STATUS_IGNORE);
    printf("index %d, still there: %d\n", index, receives[0] != MPI_REQUEST_NULL);
    for (int i = 0; i < 4; i++) {
        MPI_Request_free(&sends[i]);
        MPI_Request_free(&receives[i]);
    }
    printf("null once freed: %d\n", sends[0] == MPI_REQUEST_NULL);
    MPI_Buffer_detach(&buffer, &room);
    free(buffer);
}

static void cancel(void) {
    int value = -1, cancelled, done;
    MPI_Request request;
    MPI_Status status;
    MPI_Irecv(&value, 1, MPI_INT, left, 20, WORLD, &request);
    MPI_Cancel(&request);
    MPI_Wait(&request, &status);
    MPI_Test_cancelled(&status, &cancelled);
    printf("cancelled %d, value %d\n", cancelled, value);
    MPI_Barrier(WORLD);

    MPI_Irecv(&value, 1, MPI_INT, left, 20, WORLD, &request);
    MPI_Send(&rank, 1, MPI_INT, right, 20, WORLD);
    do MPI_Request_get_status(request, &done, &status);
    while (!done);
    show_status("peeked", &status, MPI_INT);
    MPI_Cancel(&request);
    MPI_Wait(&request, &status);
    MPI_Test_cancelled(&status, &cancelled);
    printf("too late: cancelled %d, value %d\n", cancelled, value);
}

static void fire_and_forget(void) {
    static const int message = 77;
    int value;
    MPI_Request request;
    MPI_Isend(&message, 1, MPI_INT, right, 30, WORLD, &request);
    MPI_Request_free(&request);
    MPI_Recv(&value, 1, MPI_INT, left, 30, WORLD, MPI_STATUS_IGNORE);
    printf("from a freed request: %d\n", value);
}

static void matched_probes(void) {
    int out[] = {rank + 1, rank + 2, rank + 3}, in[3], found;
    MPI_Request sends[3], request;
    MPI_Message first, second;
    MPI_Status status;
    for (int i = 0; i < 3; i++) MPI_Isend(&out[i], 1, MPI_INT, right, 40, WORLD, &sends[i]);
    MPI_Mprobe(MPI_ANY_SOURCE, 40, WORLD, &first, &status);
    show_status("mprobe", &status, MPI_INT);
    do MPI_Improbe(left, 40, WORLD, &found, &second, &status);
    while (!found);
    MPI_Recv(&in[0], 1, MPI_INT, left, 40, WORLD, MPI_STATUS_IGNORE);
    MPI_Imrecv(&in[1], 1, MPI_INT, &second, &request);
    MPI_Mrecv(&in[2], 1, MPI_INT, &first, &status);
    MPI_Wait(&request, MPI_STATUS_IGNORE);
    MPI_Waitall(3, sends, MPI_STATUSES_IGNORE);
    show_status("mrecv", &status, MPI_INT);
    SHOW(in);
    printf("used up: %d %d\n", first == MPI_MESSAGE_NULL, second == MPI_MESSAGE_NULL);

    MPI_Mprobe(MPI_PROC_NULL, 0, WORLD, &first, &status);
    printf("of nobody: %d\n", first == MPI_MESSAGE_NO_PROC);
    MPI_Mrecv(in, 3, MPI_INT, &first, &status);
    show_status("from nobody", &status, MPI_INT);
}

int main(void) {
    start();
    persistent();
    cancel();
    fire_and_forget();
    matched_probes();
    MPI_Finalize();
}
