// mpiexec -n 2
// Attributes of the program's own, through every way to copy a communicator, and its own error codes.
#include "common.h"

static int cells[] = {10, 11, 12, 13};

static int take_next(MPI_Comm comm, int key, void *state, void *value, void *copy, int *is_copied) {
    (void)comm, (void)key;
    printf("%s copies %d\n", (char *)state, *(int *)value);
    *(int **)copy = (int *)value + 1;
    *is_copied = *(int *)value < 12;
    return MPI_SUCCESS;
}

static int announce(MPI_Comm comm, int key, void *value, void *state) {
    (void)key;
    printf("%s deletes %d, on self: %d\n", (char *)state, *(int *)value, comm == MPI_COMM_SELF);
    return MPI_SUCCESS;
}

static void show_attributes(MPI_Comm comm, const int keys[3]) {
    int values[3];
    for (int i = 0; i < 3; i++) {
        int *value, found;
        MPI_Comm_get_attr(comm, keys[i], &value, &found);
        values[i] = found ? *value : -1;
    }
    SHOW(values);
}

static void copies(void) {
    int keys[3];
    MPI_Comm comms[4] = {WORLD}, parent;
    MPI_Request request;
    MPI_Comm_create_keyval(take_next, announce, &keys[0], "first");
    MPI_Comm_create_keyval(MPI_COMM_DUP_FN, MPI_COMM_NULL_DELETE_FN, &keys[1], NULL);
    MPI_Keyval_create(MPI_NULL_COPY_FN, MPI_NULL_DELETE_FN, &keys[2], NULL);
    MPI_Comm_set_attr(WORLD, keys[0], &cells[3]);
    MPI_Comm_set_attr(WORLD, keys[0], &cells[0]);
    MPI_Comm_set_attr(WORLD, keys[1], &cells[1]);
    MPI_Attr_put(WORLD, keys[2], &cells[2]);
    MPI_Comm_dup(comms[0], &comms[1]);
    MPI_Comm_dup_with_info(comms[1], MPI_INFO_NULL, &comms[2]);
    MPI_Comm_idup(comms[2], &comms[3], &request);
    MPI_Wait(&request, MPI_STATUS_IGNORE);
    for (int i = 0; i < 4; i++) show_attributes(comms[i], keys);

    MPI_Comm_delete_attr(WORLD, keys[0]);
    MPI_Attr_delete(WORLD, keys[2]);
    show_attributes(WORLD, keys);
    MPI_Comm_set_attr(MPI_COMM_SELF, keys[0], &cells[3]);
    MPI_Comm_free_keyval(&keys[0]);
    MPI_Comm_free_keyval(&keys[1]);
    MPI_Keyval_free(&keys[2]);
    printf("invalid once freed: %d\n", keys[0] == MPI_KEYVAL_INVALID);
    for (int i = 1; i < 4; i++) show_and_free("copy", &comms[i]);
    MPI_Comm_get_parent(&parent);
    show_and_free("parent", &parent);
}

static void error_codes(void) {
    int class, code, class_of_code, length, *last, found;
    char words[MPI_MAX_ERROR_STRING];
    MPI_Add_error_class(&class);
    MPI_Add_error_code(class, &code);
    MPI_Add_error_string(code, "out of coffee");
    MPI_Error_class(code, &class_of_code);
    MPI_Error_string(code, words, &length);
    MPI_Comm_get_attr(WORLD, MPI_LASTUSEDCODE, &last, &found);
    printf("%s (%d), in its class: %d, counted: %d\n", words, length, class_of_code == class, *last >= class);
}

int main(void) {
    start();
    copies();
    error_codes();
    MPI_Finalize();
}
