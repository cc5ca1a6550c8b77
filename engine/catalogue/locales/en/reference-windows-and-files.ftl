# Reference: attributes of the program's own on windows, and nonblocking use of a file's shared position.

MPI_Win_create_keyval = Makes a key under which attributes can be stored with windows.
    .win_copy_attr_fn = Never called, since windows are not duplicated. Pass `MPI_WIN_NULL_COPY_FN`.
    .win_delete_attr_fn = Called when the attribute is removed or its window freed, or `MPI_WIN_NULL_DELETE_FN`.
    .win_keyval = Gets the new key.
MPI_Win_free_keyval = Releases a key for attributes of windows.
    .win_keyval = { MPI_Comm_free_keyval.comm_keyval }
MPI_Win_set_attr = Stores a pointer of yours with a window, on this rank.
    .win_keyval = { parameter-keyval }
    .attribute_val = { MPI_Comm_set_attr.attribute_val }
MPI_Win_delete_attr = Removes an attribute from a window, and calls its delete function.
    .win_keyval = { parameter-keyval }
MPI_WIN_NULL_COPY_FN = A copy function for attributes of windows that copies nothing.
MPI_WIN_DUP_FN = A copy function for attributes of windows that copies the pointer.
MPI_WIN_NULL_DELETE_FN = Does nothing when an attribute is removed from a window.

MPI_File_iread_shared = Starts an `MPI_File_read_shared`, and returns at once.
MPI_File_iwrite_shared = Starts an `MPI_File_write_shared`, and returns at once.
