// mpiexec -n 2
// The Wait and Test families. Rank 1 sends each message only when asked, so the outcomes are certain.
#include "common.h"

enum { ASK = 50, STOP = -1 };

static void ask(int tag) { MPI_Send(&tag, 1, MPI_INT, 1, ASK, WORLD); }

static void serve(void) {
    for (;;) {
        int tag;
        MPI_Recv(&tag, 1, MPI_INT, 0, ASK, WORLD, MPI_STATUS_IGNORE);
        if (tag == STOP) return;
        int value = tag * tag;
        MPI_Send(&value, 1, MPI_INT, 0, tag, WORLD);
    }
}

static void one_by_one(void) {
    int values[6], flag, index, count, indices[7];
    MPI_Request requests[7];
    MPI_Status status, statuses[7];
    for (int i = 0; i < 6; i++) MPI_Irecv(&values[i], 1, MPI_INT, 1, i, WORLD, &requests[i]);
    requests[6] = MPI_REQUEST_NULL;

    MPI_Test(&requests[0], &flag, &status);
    printf("too early: test %d", flag);
    MPI_Testany(7, requests, &index, &flag, &status);
    printf(", any %d at %d", flag, index);
    MPI_Testsome(7, requests, &count, indices, statuses);
    printf(", some %d\n", count);

    ask(4);
    MPI_Waitany(7, requests, &index, &status);
    printf("index %d, ", index);
    show_status("waitany", &status, MPI_INT);
    ask(2);
    do MPI_Testany(7, requests, &index, &flag, &status);
    while (!flag);
    printf("index %d, ", index);
    show_status("testany", &status, MPI_INT);
    ask(5);
    MPI_Waitsome(7, requests, &count, indices, statuses);
    show_ints("indices", indices, count);
    show_status("waitsome", &statuses[0], MPI_INT);
    ask(1);
    do MPI_Testsome(7, requests, &count, indices, statuses);
    while (count == 0);
    show_ints("indices", indices, count);
    show_status("testsome", &statuses[0], MPI_INT);
    ask(0);
    do MPI_Test(&requests[0], &flag, &status);
    while (!flag);
    show_status("test", &status, MPI_INT);
    MPI_Testall(7, requests, &flag, statuses);
    printf("all with one missing: %d\n", flag);
    ask(3);
    do MPI_Testall(7, requests, &flag, statuses);
    while (!flag);
    show_status("testall", &statuses[3], MPI_INT);
    show_status("testall, null", &statuses[6], MPI_INT);
    SHOW(values);
}

static void nothing_to_wait_for(void) {
    int flag, index, count, indices[2];
    MPI_Request requests[] = {MPI_REQUEST_NULL, MPI_REQUEST_NULL};
    MPI_Status status, statuses[2];
    MPI_Wait(requests, &status);
    show_status("wait", &status, MPI_INT);
    MPI_Test(requests, &flag, &status);
    printf("test %d\n", flag);
    MPI_Waitany(2, requests, &index, &status);
    printf("waitany %d\n", index);
    MPI_Testany(2, requests, &index, &flag, &status);
    printf("testany %d at %d\n", flag, index);
    MPI_Waitsome(2, requests, &count, indices, statuses);
    printf("waitsome %d\n", count);
    MPI_Testsome(2, requests, &count, indices, statuses);
    printf("testsome %d\n", count);
    MPI_Waitall(2, requests, statuses);
    show_status("waitall", &statuses[1], MPI_INT);
    MPI_Waitall(0, NULL, MPI_STATUSES_IGNORE);
    MPI_Testall(0, NULL, &flag, MPI_STATUSES_IGNORE);
    printf("testall of none %d\n", flag);
}

int main(void) {
    start();
    if (rank == 0) {
        one_by_one();
        ask(STOP);
    } else {
        serve();
        nothing_to_wait_for();
    }
    MPI_Finalize();
}
