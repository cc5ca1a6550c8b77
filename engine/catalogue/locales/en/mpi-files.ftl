# What goes wrong in MPI-IO.

file-label-opened = opened here
file-label-failed = this call failed, and set the file to `MPI_FILE_NULL`
file-error-returned = The call did nothing. Calls on files only return an error code, so the program goes on.
file-missing = there is no file { $name }
file-exists = { $name } exists already, which `MPI_MODE_EXCL` forbids
file-refused = { $function } failed: { $reason }
    .remedy = Check the name, and add the file to the program's input files. To make a new file, open it with `MPI_MODE_CREATE`.
file-not-open = { $function } was given a file that could not be opened
    .detail = `MPI_File_open` failed because { $reason }.
    .remedy = Compare what `MPI_File_open` returns with `MPI_SUCCESS`. To make a new file, add `MPI_MODE_CREATE` to the mode.
file-bad-mode = { $argument } is not a valid mode for a file
    .detail = { $case ->
        [create] A file that is opened with `MPI_MODE_RDONLY` cannot be created.
        [sequential] `MPI_MODE_SEQUENTIAL` does not go with `MPI_MODE_RDWR`.
       *[access] A mode has exactly one of `MPI_MODE_RDONLY`, `MPI_MODE_WRONLY` and `MPI_MODE_RDWR`.
    }
    .remedy = To write a new file, pass `MPI_MODE_CREATE | MPI_MODE_WRONLY`. To read one, pass `MPI_MODE_RDONLY`.
file-read-only = { $function } cannot change a file that was opened with `MPI_MODE_RDONLY`
    .remedy = Open it with `MPI_MODE_WRONLY` or `MPI_MODE_RDWR`.
file-write-only = { $function } cannot read a file that was opened with `MPI_MODE_WRONLY`
    .remedy = Open it with `MPI_MODE_RDONLY` or `MPI_MODE_RDWR`.
file-too-large = There is no room for { $name }
    .detail = All files together may have { $limit }.
    .remedy = Check the offset or size for a mistake, or make the problem smaller.
file-external32 = Ranklab does not support the representation `"external32"`
    .remedy = Use `"native"`, which stores values as they are in memory.
file-bad-representation = { $argument } is not a data representation
    .remedy = Use `"native"`, which stores values as they are in memory.
file-not-whole-etypes = The filetype { $argument } is not made of whole { $etype }
    .remedy = Build the filetype from the etype, or pass the etype for both.
file-goes-backwards = The filetype { $argument } goes backwards in the file
    .detail = Its displacements must start at 0 or later and never decrease, and its extent must be positive.
    .remedy = Sort the blocks of the filetype, and put any other order in the datatype of the buffer.
file-type-signature = { $function } was given { $found } for a view of { $expected }
    .detail = { $argument } must be made of the view's etype. MPI converts nothing, and counts offsets in etypes.
    .remedy = Use the same type for the etype, the filetype and the data.
file-part-of-etype = { $function } can only move whole etypes
    .detail = It was asked for { $length }, and one etype of the view has { $etype }.
    .remedy = Use the etype as the datatype, or set a view of `MPI_BYTE`.
file-bad-whence = { $value } does not say where to count from
    .remedy = Pass `MPI_SEEK_SET`, `MPI_SEEK_CUR` or `MPI_SEEK_END`. C's own `SEEK_SET` and its kin have other values.
file-before-start = { $function } would move before the start of the file
    .detail = On { $rank }, { $argument } gave { $value }.
    .remedy = Check the offset. It counts etypes of the view, which are bytes at first.
