// mpiexec -n 2
// Starting and ending, clocks, names and predefined attributes.
#include "common.h"

static void show_phase(void) {
    int initialized, finalized;
    MPI_Initialized(&initialized);
    MPI_Finalized(&finalized);
    printf("initialized %d, finalized %d\n", initialized, finalized);
}

static void identity(void) {
    char name[MPI_MAX_PROCESSOR_NAME], library[MPI_MAX_LIBRARY_VERSION_STRING];
    int length, version, subversion;
    MPI_Get_processor_name(name, &length);
    printf("name fits its length: %d\n", length > 0 && length == (int)strlen(name));
    MPI_Get_library_version(library, &length);
    printf("the library has a name: %d\n", length > 0 && library[0] != 0);
    MPI_Get_version(&version, &subversion);
    printf("version as in the header: %d\n", version == MPI_VERSION && subversion == MPI_SUBVERSION);
    double before = MPI_Wtime();
    MPI_Barrier(WORLD);
    printf("time goes on: %d, ticks: %d\n", MPI_Wtime() >= before, MPI_Wtick() > 0);
    MPI_Pcontrol(1);
}

static void attributes(void) {
    int *value, found;
    MPI_Comm_get_attr(WORLD, MPI_TAG_UB, &value, &found);
    printf("enough tags: %d\n", found && *value >= 32767);
    MPI_Comm_get_attr(WORLD, MPI_IO, &value, &found);
    printf("everyone can do I/O: %d\n", found && *value == MPI_ANY_SOURCE);
    MPI_Comm_get_attr(WORLD, MPI_WTIME_IS_GLOBAL, &value, &found);
    printf("clocks are described: %d\n", found && (*value == 0 || *value == 1));
    MPI_Attr_get(WORLD, MPI_HOST, &value, &found);
    printf("no host: %d\n", found && *value == MPI_PROC_NULL);
}

int main(int argc, char **argv) {
    int provided, level, is_main;
    show_phase();
    MPI_Init_thread(&argc, &argv, MPI_THREAD_FUNNELED, &provided);
    MPI_Comm_rank(WORLD, &rank);
    show_phase();
    MPI_Query_thread(&level);
    MPI_Is_thread_main(&is_main);
    printf("funneled %d, same %d, main %d\n", provided >= MPI_THREAD_FUNNELED, level == provided, is_main);
    if (argc != 1) MPI_Abort(WORLD, 1);
    identity();
    attributes();
    int constants[] = {MPI_SUCCESS, MPI_PROC_NULL, MPI_ANY_SOURCE, MPI_ANY_TAG, MPI_ROOT, MPI_UNDEFINED,
                       MPI_BSEND_OVERHEAD, MPI_MAX_PROCESSOR_NAME, MPI_MAX_ERROR_STRING, MPI_MAX_OBJECT_NAME,
                       sizeof(MPI_Status), sizeof(MPI_Comm), sizeof(MPI_Aint), sizeof(MPI_Offset)};
    SHOW(constants);
    MPI_Finalize();
    show_phase();
}
