// mpiexec -n 3
// Tags, wildcards, order, probes, MPI_PROC_NULL and messages to oneself.
#include "common.h"

static void order(void) {
    int tags[] = {5, 7, 5, 32767, 0}, values[5];
    if (rank == 1) {
        MPI_Request requests[5];
        fill(values, 5, 100, 1);
        for (int i = 0; i < 5; i++) MPI_Isend(&values[i], 1, MPI_INT, 0, tags[i], WORLD, &requests[i]);
        MPI_Waitall(5, requests, MPI_STATUSES_IGNORE);
    } else if (rank == 0) {
        int wanted[] = {32767, MPI_ANY_TAG, 5, MPI_ANY_TAG, MPI_ANY_TAG};
        for (int i = 0; i < 5; i++) {
            MPI_Status status;
            MPI_Recv(&values[i], 1, MPI_INT, i % 2 ? MPI_ANY_SOURCE : 1, wanted[i], WORLD, &status);
            show_status("in order", &status, MPI_INT);
        }
        SHOW(values);
    }
}

static void probes(void) {
    char text[] = "seven..";
    MPI_Status status;
    int found;
    if (rank == 2) {
        MPI_Send(text, 7, MPI_CHAR, 0, 11, WORLD);
        MPI_Send(text, 4, MPI_CHAR, 0, 12, WORLD);
    } else if (rank == 0) {
        char got[16] = "";
        MPI_Iprobe(MPI_ANY_SOURCE, 13, WORLD, &found, &status);
        printf("found what nobody sent: %d\n", found);
        MPI_Probe(MPI_ANY_SOURCE, MPI_ANY_TAG, WORLD, &status);
        show_status("probed", &status, MPI_CHAR);
        show_status("not whole ints", &status, MPI_INT);
        MPI_Recv(got, sizeof got, MPI_CHAR, status.MPI_SOURCE, status.MPI_TAG, WORLD, MPI_STATUS_IGNORE);
        do MPI_Iprobe(2, MPI_ANY_TAG, WORLD, &found, &status);
        while (!found);
        show_status("polled", &status, MPI_CHAR);
        MPI_Recv(got + 7, 4, MPI_CHAR, 2, 12, WORLD, MPI_STATUS_IGNORE);
        puts(got);
    }
}

static void nobody(void) {
    int value = 42, found;
    MPI_Status status;
    MPI_Request request;
    MPI_Ssend(&value, 1, MPI_INT, MPI_PROC_NULL, 1, WORLD);
    MPI_Recv(&value, 1, MPI_INT, MPI_PROC_NULL, 1, WORLD, &status);
    show_status("from nobody", &status, MPI_INT);
    MPI_Probe(MPI_PROC_NULL, 1, WORLD, &status);
    show_status("probe of nobody", &status, MPI_INT);
    MPI_Iprobe(MPI_PROC_NULL, 1, WORLD, &found, &status);
    MPI_Isend(&value, 1, MPI_INT, MPI_PROC_NULL, 1, WORLD, &request);
    MPI_Wait(&request, MPI_STATUS_IGNORE);
    printf("found %d, value %d\n", found, value);
}

static void exchanges(void) {
    int out[3], in[4] = {-1, -1, -1, -1};
    MPI_Status status;
    fill(out, 3, 10 * rank, 1);
    MPI_Sendrecv(out, 3, MPI_INT, right, rank, in, 4, MPI_INT, left, MPI_ANY_TAG, WORLD, &status);
    show_status("ring", &status, MPI_INT);
    SHOW(in);
    MPI_Sendrecv(out, 2, MPI_INT, 0, 3, in, 4, MPI_INT, 0, 3, MPI_COMM_SELF, &status);
    show_status("self", &status, MPI_INT);
    SHOW(in);
    int up = rank + 1 < size ? rank + 1 : MPI_PROC_NULL, down = rank > 0 ? rank - 1 : MPI_PROC_NULL;
    MPI_Sendrecv_replace(out, 3, MPI_INT, up, 4, down, 4, WORLD, &status);
    show_status("line", &status, MPI_INT);
    SHOW(out);

    static int big[30000];
    fill(big, LENGTH(big), rank, 7);
    MPI_Sendrecv_replace(big, LENGTH(big), MPI_INT, left, 5, right, 5, WORLD, MPI_STATUS_IGNORE);
    show_digest("long", big, LENGTH(big));
}

int main(void) {
    start();
    order();
    MPI_Barrier(WORLD);
    probes();
    MPI_Barrier(WORLD);
    nobody();
    exchanges();
    MPI_Finalize();
}
