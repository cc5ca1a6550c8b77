// mpiexec -n 3
// MPI-IO: offsets, file pointers, views, and the same file through stdio.
#include "common.h"

static MPI_File file;

static void show_count(const char *label, const MPI_Status *status, const int *values) {
    int count;
    MPI_Get_count(status, MPI_INT, &count);
    show_ints(label, values, count);
}

static void show_position(void) {
    MPI_Offset position, byte;
    MPI_File_get_position(file, &position);
    MPI_File_get_byte_offset(file, position, &byte);
    printf("at %lld, which is byte %lld\n", (long long)position, (long long)byte);
}

// Makes everyone's writes visible to everyone.
static void settle(void) {
    MPI_Offset bytes;
    MPI_File_sync(file);
    MPI_Barrier(WORLD);
    MPI_File_sync(file);
    MPI_File_get_size(file, &bytes);
    printf("%lld bytes\n", (long long)bytes);
    MPI_Barrier(WORLD);
}

static void offsets(void) {
    int out[2], in[12];
    MPI_Status status;
    fill(out, 2, 10 * rank, 1);
    MPI_File_write_at(file, rank * sizeof out, out, 2, MPI_INT, &status);
    show_count("written", &status, out);
    MPI_File_write_at_all(file, (size + right) * sizeof out, out, 2, MPI_INT, MPI_STATUS_IGNORE);
    settle();
    MPI_File_read_at_all(file, left * sizeof out, in, 3, MPI_INT, &status);
    show_count("read_at_all", &status, in);
    MPI_File_read_at(file, 9 * sizeof(int), in, 12, MPI_INT, &status);
    show_count("up to the end", &status, in);
    MPI_File_seek(file, -2 * (MPI_Offset)sizeof out, MPI_SEEK_END);
    MPI_File_seek(file, -rank * (MPI_Offset)sizeof(int), MPI_SEEK_CUR);
    MPI_File_read(file, in, 2, MPI_INT, &status);
    show_count("read", &status, in);
    show_position();
    MPI_Barrier(WORLD);
    MPI_File_set_size(file, 2 * sizeof(int));
    settle();
}

static void views(void) {
    int out[4], in[4];
    MPI_Datatype columns;
    MPI_Status status;
    MPI_Type_create_subarray(2, (int[]){2, 6}, (int[]){2, 2}, (int[]){0, 2 * rank}, MPI_ORDER_C, MPI_INT, &columns);
    MPI_Type_commit(&columns);
    MPI_File_set_view(file, 2 * sizeof(int), MPI_INT, columns, "native", MPI_INFO_NULL);
    MPI_Type_free(&columns);
    fill(out, 4, 100 * (rank + 1), 1);
    MPI_File_write_all(file, out, 3, MPI_INT, &status);
    show_position();
    MPI_File_write(file, out + 1, 3, MPI_INT, &status);
    settle();
    MPI_File_seek(file, 1, MPI_SEEK_SET);
    MPI_File_read_all(file, in, 4, MPI_INT, &status);
    show_count("through the view", &status, in);
    show_position();
}

static void through_stdio(void) {
    int all[32];
    FILE *stream = fopen("numbers.bin", "rb");
    show_ints("the file", all, fread(all, sizeof(int), 32, stream));
    fclose(stream);
}

static void show_open(const char *label, const char *name, int mode) {
    int class;
    MPI_Error_class(MPI_File_open(MPI_COMM_SELF, name, mode, MPI_INFO_NULL, &file), &class);
    printf("%s: opened %d, missing %d, exists %d\n", label, class == MPI_SUCCESS, class == MPI_ERR_NO_SUCH_FILE,
           class == MPI_ERR_FILE_EXISTS);
    if (class == MPI_SUCCESS) MPI_File_close(&file);
}

int main(void) {
    start();
    int mode;
    MPI_File_open(WORLD, "numbers.bin", MPI_MODE_CREATE | MPI_MODE_RDWR, MPI_INFO_NULL, &file);
    MPI_File_get_amode(file, &mode);
    printf("mode %d\n", mode);
    offsets();
    views();
    MPI_File_close(&file);
    printf("null once closed: %d\n", file == MPI_FILE_NULL);
    MPI_Barrier(WORLD);
    if (rank == 0) {
        through_stdio();
        show_open("again", "numbers.bin", MPI_MODE_CREATE | MPI_MODE_EXCL | MPI_MODE_WRONLY);
        MPI_File_delete("numbers.bin", MPI_INFO_NULL);
        show_open("deleted", "numbers.bin", MPI_MODE_RDONLY);
        show_open("scratch", "scratch.bin", MPI_MODE_CREATE | MPI_MODE_WRONLY | MPI_MODE_DELETE_ON_CLOSE);
        show_open("closed", "scratch.bin", MPI_MODE_RDONLY);
    }
    MPI_Finalize();
}
