// mpiexec -n 2
// The four send modes, blocking and not, with empty, short and long messages.
#include "common.h"

typedef int Send(const void *, int, MPI_Datatype, int, int, MPI_Comm);
typedef int Isend(const void *, int, MPI_Datatype, int, int, MPI_Comm, MPI_Request *);

enum { LONG = 40000 };
static int data[LONG];

static void transfer(int mode, int count) {
    Send *sends[] = {MPI_Send, MPI_Ssend, MPI_Bsend, MPI_Rsend};
    Isend *isends[] = {MPI_Isend, MPI_Issend, MPI_Ibsend, MPI_Irsend};
    MPI_Request request;
    MPI_Status status;
    if (rank == 0) {
        fill(data, count, mode, 3);
        // A ready send needs its receive to be posted.
        MPI_Recv(NULL, 0, MPI_INT, 1, 99, WORLD, MPI_STATUS_IGNORE);
        if (mode < 4) {
            sends[mode](data, count, MPI_INT, 1, mode, WORLD);
        } else {
            isends[mode - 4](data, count, MPI_INT, 1, mode, WORLD, &request);
            MPI_Wait(&request, MPI_STATUS_IGNORE);
            printf("mode %d: request is null: %d\n", mode, request == MPI_REQUEST_NULL);
        }
    } else {
        MPI_Irecv(data, LONG, MPI_INT, MPI_ANY_SOURCE, MPI_ANY_TAG, WORLD, &request);
        MPI_Send(NULL, 0, MPI_INT, 0, 99, WORLD);
        MPI_Wait(&request, &status);
        show_status("received", &status, MPI_INT);
        show_digest("data", data, count + 1 < LONG ? count + 1 : LONG);
    }
}

int main(void) {
    start();
    int room = 2 * (LONG * sizeof(int) + MPI_BSEND_OVERHEAD), counts[] = {0, 5, LONG};
    char *buffer = malloc(room), *detached;
    for (int i = 0; i < LENGTH(counts); i++) {
        MPI_Buffer_attach(buffer, room);
        for (int mode = 0; mode < 8; mode++) transfer(mode, counts[i]);
        int detached_room;
        MPI_Buffer_detach(&detached, &detached_room);
        printf("same buffer: %d, %d bytes\n", detached == buffer, detached_room);
    }
    free(buffer);
    MPI_Finalize();
}
