// mpiexec -n 3
// MPI-IO: the shared position, nonblocking reads and writes, and what a file can be asked.
#include "common.h"

static MPI_File file;

static void settle(void) {
    MPI_File_sync(file);
    MPI_Barrier(WORLD);
    MPI_File_sync(file);
}

static void finish(MPI_Request *request) { MPI_Wait(request, MPI_STATUS_IGNORE); }

static void shared_position(void) {
    int out[3], in[3] = {0}, last[2] = {-1, -2};
    MPI_Offset position;
    MPI_Request request;
    fill(out, 3, 10 * rank, 1);
    MPI_File_write_ordered(file, out, rank + 1, MPI_INT, MPI_STATUS_IGNORE);
    MPI_Barrier(WORLD);
    if (rank == 1) {
        MPI_File_write_shared(file, &last[0], 1, MPI_INT, MPI_STATUS_IGNORE);
        MPI_File_iwrite_shared(file, &last[1], 1, MPI_INT, &request);
        finish(&request);
    }
    settle();
    MPI_File_get_position_shared(file, &position);
    printf("shared position %lld\n", (long long)position);
    MPI_Barrier(WORLD);
    MPI_File_seek_shared(file, -8, MPI_SEEK_CUR);
    MPI_File_read_ordered(file, in, 3 - rank, MPI_INT, MPI_STATUS_IGNORE);
    SHOW(in);
    MPI_Barrier(WORLD);
    if (rank == 2) {
        MPI_File_read_shared(file, &in[0], 1, MPI_INT, MPI_STATUS_IGNORE);
        MPI_File_iread_shared(file, &in[1], 1, MPI_INT, &request);
        finish(&request);
        SHOW(in);
    }
    MPI_Barrier(WORLD);
}

static void nonblocking(void) {
    int out[4], in[4];
    MPI_Request requests[4];
    fill(out, 4, 100 * rank, 1);
    MPI_File_seek(file, 4 * rank, MPI_SEEK_SET);
    MPI_File_iwrite(file, &out[0], 1, MPI_INT, &requests[0]);
    MPI_File_iwrite_all(file, &out[1], 1, MPI_INT, &requests[1]);
    finish(&requests[1]);
    MPI_File_iwrite_at(file, 4 * rank + 2, &out[2], 1, MPI_INT, &requests[2]);
    MPI_File_iwrite_at_all(file, 4 * rank + 3, &out[3], 1, MPI_INT, &requests[3]);
    MPI_Waitall(4, requests, MPI_STATUSES_IGNORE);
    settle();
    MPI_File_seek(file, 4 * right, MPI_SEEK_SET);
    MPI_File_iread(file, &in[0], 1, MPI_INT, &requests[0]);
    MPI_File_iread_all(file, &in[1], 1, MPI_INT, &requests[1]);
    finish(&requests[1]);
    MPI_File_iread_at(file, 4 * left + 2, &in[2], 1, MPI_INT, &requests[2]);
    MPI_File_iread_at_all(file, 4 * left + 3, &in[3], 1, MPI_INT, &requests[3]);
    MPI_Waitall(4, requests, MPI_STATUSES_IGNORE);
    SHOW(in);
}

static void describe(void) {
    char representation[MPI_MAX_DATAREP_STRING];
    int is_atomic;
    MPI_Aint extent;
    MPI_Datatype etype, filetype;
    MPI_Group group;
    MPI_Info info;
    MPI_Offset displacement, bytes;
    MPI_File_get_view(file, &displacement, &etype, &filetype, representation);
    MPI_File_get_type_extent(file, MPI_DOUBLE, &extent);
    MPI_File_set_atomicity(file, 1);
    MPI_File_get_atomicity(file, &is_atomic);
    MPI_File_preallocate(file, 200);
    MPI_File_get_size(file, &bytes);
    printf("%s from %lld, ints %d, extent %ld, atomic %d, %lld bytes\n", representation, (long long)displacement,
           etype == MPI_INT && filetype == MPI_INT, (long)extent, is_atomic, (long long)bytes);
    MPI_File_get_group(file, &group);
    show_group("file", group);
    MPI_Group_free(&group);
    MPI_File_get_info(file, &info);
    MPI_File_set_info(file, info);
    MPI_Info_free(&info);
}

static void complain(MPI_File *which, int *code, ...) { printf("code %d on this file: %d\n", *code, *which == file); }

static void handlers(void) {
    MPI_Errhandler handler;
    MPI_File_get_errhandler(file, &handler);
    printf("returns at first: %d\n", handler == MPI_ERRORS_RETURN);
    MPI_File_create_errhandler(complain, &handler);
    MPI_File_set_errhandler(file, handler);
    MPI_Errhandler_free(&handler);
    MPI_File_call_errhandler(file, MPI_ERR_OTHER);
}

int main(void) {
    start();
    MPI_File_open(WORLD, "ints.bin", MPI_MODE_CREATE | MPI_MODE_RDWR | MPI_MODE_DELETE_ON_CLOSE, MPI_INFO_NULL, &file);
    MPI_File_set_view(file, 8, MPI_INT, MPI_INT, "native", MPI_INFO_NULL);
    shared_position();
    nonblocking();
    describe();
    handlers();
    MPI_File_close(&file);
    MPI_Finalize();
}
