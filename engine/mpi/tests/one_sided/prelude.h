/* The start of every program in these tests. It ends inside main. */
#include <mpi.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#define W MPI_COMM_WORLD
#define CREATE MPI_Win_create(cells, sizeof cells, sizeof(int), MPI_INFO_NULL, W, &win)
#define FENCE MPI_Win_fence(0, win)
#define BARRIER MPI_Barrier(W)
#define SHARE(target) MPI_Win_lock(MPI_LOCK_SHARED, target, 0, win)
#define LOCK(target) MPI_Win_lock(MPI_LOCK_EXCLUSIVE, target, 0, win)
#define UNLOCK(target) MPI_Win_unlock(target, win)
#define PUT(target, at) MPI_Put(&one, 1, MPI_INT, target, at, 1, MPI_INT, win)
#define GET(target, at) MPI_Get(&got, 1, MPI_INT, target, at, 1, MPI_INT, win)
#define ADD(target, at, op) MPI_Accumulate(&one, 1, MPI_INT, target, at, 1, MPI_INT, op, win)
#define POST(origin, promises) MPI_Win_post(only(origin), promises, win), MPI_Group_free(&group)
#define START(target, promises) MPI_Win_start(only(target), promises, win), MPI_Group_free(&group)
#define OPEN(name, mode) MPI_File_open(W, name, mode, MPI_INFO_NULL, &file)

static int cells[1000], rank, one = 1, got;
static MPI_Win win;
static MPI_File file;
static MPI_Group group;
static MPI_Request request;

static MPI_Group only(int member) {
    MPI_Group world;
    MPI_Comm_group(W, &world);
    MPI_Group_incl(world, 1, &member, &group);
    MPI_Group_free(&world);
    return group;
}

int main(void) {
    MPI_Init(NULL, NULL);
    MPI_Comm_rank(W, &rank);
