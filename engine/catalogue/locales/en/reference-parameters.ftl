# The reference's words for parameters that mean the same in many functions.
#
# In the other reference files, a message named after a function or constant is its one-sentence summary.
# It may have `.detail`, `.pitfall`, and an attribute for each parameter that the words here do not fit.

parameter-comm = The communicator.
parameter-buf = The address of the first element.
parameter-count = The number of elements, not of bytes.
parameter-datatype = The type of each element.
parameter-dest = The receiver's rank in `comm`, or `MPI_PROC_NULL`.
parameter-source = The sender's rank in `comm`, `MPI_ANY_SOURCE` or `MPI_PROC_NULL`.
parameter-tag = A label of your choice, 0 or more, that the receive can select by.
parameter-status = Gets the message's source, tag and length. Pass `MPI_STATUS_IGNORE` if you need none of them.
parameter-request = Gets a handle for the operation, to pass to `MPI_Wait` or `MPI_Test`.
parameter-message = Gets a handle for the matched message, to pass to `MPI_Mrecv` or `MPI_Imrecv`.
parameter-sendtag = The tag of the outgoing message.
parameter-recvtag = The tag of the incoming message, or `MPI_ANY_TAG`.
parameter-array_of_requests = The requests. Each one that completes is set to `MPI_REQUEST_NULL`, unless it is persistent.
parameter-array_of_statuses = Gets a status for each completed request. May be `MPI_STATUSES_IGNORE`.
parameter-array_of_indices = Gets the positions of the completed requests.
parameter-index = Gets the position of the completed request, or `MPI_UNDEFINED` if there is none.

parameter-sendbuf = The data that this rank contributes.
parameter-sendcount = The number of elements in one outgoing block, not the total.
parameter-sendcounts = The number of elements that go to each rank.
parameter-sendtype = The type of the elements sent.
parameter-sendtypes = The type of the elements that go to each rank.
parameter-sdispls = Where each outgoing block starts in `sendbuf`, counted in elements.
parameter-recvbuf = Where the result is put.
parameter-recvcount = The number of elements in one incoming block, not the total.
parameter-recvcounts = The number of elements that come from each rank.
parameter-recvtype = The type of the elements received.
parameter-recvtypes = The type of the elements that come from each rank.
parameter-rdispls = Where each incoming block starts in `recvbuf`, counted in elements.
parameter-displs = Where each rank's block starts in the array of all blocks, counted in elements.
parameter-root = The rank at the centre of the operation. All ranks must name the same one.
parameter-op = How two values are combined, such as `MPI_SUM` or `MPI_MAX`.

parameter-oldtype = The type to build from.
parameter-newtype = Gets the new type. Commit it before you communicate with it.
parameter-blocklength = The number of elements in each block.
parameter-array_of_blocklengths = The number of elements in each block, block by block.
parameter-array_of_displacements = Where each block starts, in bytes.
parameter-array_of_types = The type of the elements in each block.
parameter-position = The current place in the packed buffer, in bytes. Start it at 0; the call advances it.
parameter-location = A pointer to the variable.
parameter-address = Gets its address, as a number.
parameter-lb = Gets the lower bound, in bytes.
parameter-extent = Gets the extent, in bytes.

parameter-group = The group.
parameter-group1 = The first group.
parameter-group2 = The second group.
parameter-newgroup = Gets the new group. Free it with `MPI_Group_free`.
parameter-newcomm = Gets the new communicator. Free it with `MPI_Comm_free`.
parameter-ranges = Triples of first rank, last rank and stride. The last rank is included if the stride reaches it.
parameter-comm_keyval = The attribute's key.
parameter-keyval = The attribute's key.
parameter-extra_state = A pointer of your own, which is passed on to both functions.
parameter-resultlen = Gets the length of the text, without its closing zero.

parameter-comm_old = The communicator whose ranks are to be arranged.
parameter-ndims = The number of dimensions.
parameter-maxdims = How many entries each of your arrays has room for.
parameter-reorder = Nonzero lets MPI renumber the ranks to suit the machine.
parameter-comm_dist_graph = Gets the new communicator.

parameter-win = The window.
parameter-disp_unit = The size in bytes of one step of a displacement into this window, such as `sizeof(double)`.
parameter-baseptr = The address of a pointer, which is set to the new memory.
parameter-origin_addr = This rank's own buffer.
parameter-origin_count = The number of elements in this rank's buffer.
parameter-origin_datatype = The type of the elements in this rank's buffer.
parameter-result_addr = Gets what the target held before.
parameter-result_count = The number of elements in the result.
parameter-result_datatype = The type of the elements in the result.
parameter-target_rank = The rank whose window is accessed.
parameter-target_disp = Where the access starts in the target's window, in the target's displacement units.
parameter-target_count = The number of elements accessed in the window.
parameter-target_datatype = The type of the elements in the window.
parameter-assert = Promises that let MPI save work, such as `MPI_MODE_NOCHECK`. 0 is always correct.

parameter-fh = The open file.
parameter-file = The open file.
parameter-filename = The file's name.
parameter-offset = A position in this rank's view of the file, counted in etypes. These are bytes until you set a view.
parameter-whence = What the offset counts from: `MPI_SEEK_SET`, `MPI_SEEK_CUR` or `MPI_SEEK_END`.

parameter-info = Hints for the library, or `MPI_INFO_NULL`.
parameter-info_used = Gets a new info object. Free it with `MPI_Info_free`.
parameter-errorcode = An error code, as an MPI function returns it.
parameter-errhandler = The error handler.
