# Mistakes with datatypes, groups, communicators, topologies, attributes and error handlers.
# Most may use $function, $parameter and $argument.

## Numbers that a parameter does not allow

mpi-out-of-range = { $what } cannot be { $value } in this { $function }
    .detail = On { $rank }, with the other arguments as they are, it must be { $case ->
        [open] { $least } or more
        [only] { $least }
       *[closed] between { $least } and { $most }
    }.
    .remedy = Check how { $argument } is worked out, also for the first and the last rank.
mpi-not-a-choice = { $value } is not a valid { $parameter } for { $function }
    .remedy = Use one of the constants { $choices }.
mpi-too-few-entries = The { $parameter } of { $function } is too small
    .detail = { $argument } gave { $room }, but the answer has { $needed ->
        [one] 1 entry
       *[other] { $needed } entries
    }.
    .remedy = Make the array long enough, and pass its length.

## Datatypes

mpi-type-too-large = The datatype that { $function } describes is larger than any memory
    .remedy = Check its counts, strides and displacements. Displacements in bytes must have the type `MPI_Aint`, not `int`.
mpi-limit-type-depth = Datatypes are nested more than { $limit } deep
    .remedy = Build the type from a list of blocks, not by wrapping it again and again.
mpi-type-has-no-contents = { $argument } is a predefined datatype, so it is not made of others
    .remedy = Call `MPI_Type_get_envelope` first, and stop when the combiner is `MPI_COMBINER_NAMED`.
mpi-no-type-of-size = There is no datatype of that class with { $size } bytes
    .remedy = Pass `MPI_TYPECLASS_REAL`, `MPI_TYPECLASS_INTEGER` or `MPI_TYPECLASS_COMPLEX`, and the `sizeof` of such a number.
mpi-darray-grid = The process grid of { $function } does not fit its size
    .detail = The entries of { $argument } multiply to { $cells }, but the size is { $size }.
    .remedy = Let `MPI_Dims_create` work out the grid.
mpi-packed-overflow = { $function } would go past the end of { $argument }
    .detail = { $amount } takes { $length }. The position is { $position } already, and the buffer's size is given as { $size }.
    .remedy = { $packing ->
        [yes] Size the buffer by adding up `MPI_Pack_size` for each part, and set the position to 0 before the first.
       *[no] Set the position to 0 before unpacking, and unpack the same counts and types as were packed.
    }

## Groups and communicators

mpi-not-in-group = The group has no rank { $value }
    .detail = { $argument } names it in { $function }, but the group has { $size ->
        [0] no members
        [one] only rank 0
       *[other] { $size } members, numbered from 0
    }.
    .remedy = Count ranks within the group, not within `MPI_COMM_WORLD`, and check whether the program needs more ranks.
mpi-rank-twice = { $argument } names rank { $value } twice
    .detail = A rank can be in a group only once.
    .remedy = Check that the count passed to { $function } is no larger than the part of the array that has been filled.
mpi-bad-range = The range { $range } never reaches its last rank
    .remedy = Write each range as first rank, last rank and stride. The stride cannot be 0, and is negative if the range goes down.
mpi-bad-colour = The colour of { $function } is negative
    .detail = { $argument } gave { $value } on { $rank }.
    .remedy = Use 0 or more, or `MPI_UNDEFINED` to leave a rank out.
mpi-group-not-subset = The group given to { $function } has members outside the communicator
    .detail = { $argument } holds { $outsiders } of `MPI_COMM_WORLD`, which the communicator does not.
    .remedy = Build the group from `MPI_Comm_group` of this very communicator.
mpi-groups-differ = The ranks gave { $function } groups that do not agree
    .detail = { $giver } gave a group that holds { $member }, but { $member } gave another group.
    .remedy = Every member of a group must pass that same group, with its ranks in the same order.
mpi-groups-overlap = The two groups of { $function } overlap
    .detail = { $shared } of `MPI_COMM_WORLD` would be in both.
    .remedy = Split the ranks in two first. The remote leader is a member of the other half, numbered as in the peer communicator.
mpi-high-differs = Members of one group gave { $function } different values of `high`
    .detail = { $pair } are in the same group, and disagree on whether it comes first.
    .remedy = Pass 0 in all of one group and 1 in all of the other.
mpi-needs-intercommunicator = { $function } works only on an intercommunicator
    .detail = { $argument } is an ordinary communicator, with one group.
    .remedy = Pass one that `MPI_Intercomm_create` has made.

## Topologies

mpi-no-topology = { $argument } is not { $needed ->
        [grid] a Cartesian grid
        [graph] a graph
        [distributed] a distributed graph
       *[any] a grid or a graph
    }
    .detail = { $function } needs a communicator with such a topology. Making one leaves the old communicator as it was.
    .remedy = Pass the new communicator that { $needed ->
        [grid] `MPI_Cart_create`
        [graph] `MPI_Graph_create`
        [distributed] `MPI_Dist_graph_create_adjacent`
       *[any] `MPI_Cart_create` or `MPI_Dist_graph_create_adjacent`
    } gave.
mpi-topology-too-large = { $function } needs { $needed } ranks, but the communicator has { $size }
    .remedy = Run on more ranks, or fit the topology to their number. For a grid, `MPI_Dims_create` does that.
mpi-off-the-grid = Coordinate { $value } lies outside the grid
    .detail = On { $rank }, { $argument } has it in dimension { $dimension }, which runs from 0 to { $last } and is not periodic.
    .remedy = Find neighbours with `MPI_Cart_shift`, which gives `MPI_PROC_NULL` at an edge, or make the dimension periodic.
mpi-no-dimension = The grid has no dimension { $value }
    .detail = The { $parameter } of { $function } counts from 0, and the grid has { $count ->
        [one] 1 dimension
       *[other] { $count } dimensions
    }.
    .remedy = In two dimensions, use 0 to move between rows and 1 to move between columns.
mpi-dims-do-not-fit = { $function } cannot make a grid of { $nodes } from { $given }
    .detail = It keeps every entry of { $argument } that is not 0, and those must divide the number of ranks; with no 0 left, they must multiply to it.
    .remedy = Set the entries that it should choose to 0 before every call.
mpi-weights = { $weighted ->
        [yes] an array
       *[no] `MPI_UNWEIGHTED`
    }
mpi-edge-one-sided = The two ends of an edge disagree
    .detail = { $by_source ->
        [yes] { $from } lists { $to } as a destination more often than { $to } lists it as a source.
       *[no] { $to } lists { $from } as a source more often than { $from } lists it as a destination.
    }
    .remedy = List every edge at both its ends, or use `MPI_Dist_graph_create`, which needs it only once.

## Attributes and errors

mpi-predefined-attribute = { $function } cannot change a predefined attribute
    .remedy = Make a key of your own with `MPI_Comm_create_keyval`.
mpi-bad-keyval = { $argument } is not an attribute key
    .remedy = Use a predefined key such as `MPI_TAG_UB`, or one from `MPI_Comm_create_keyval` that has not been freed.
mpi-null-handler = The function given to { $function } is a null pointer
    .remedy = Pass the name of a function. To ignore errors, set the handler `MPI_ERRORS_RETURN`.
mpi-error-raised = { $function } ended the run with error code { $code }
    .detail = Unless the program sets another error handler, an error is fatal.
mpi-not-an-error-code = { $value } is not an error code
    .remedy = Pass { $function } a value that an MPI call has returned.
mpi-not-an-added-error = { $value } is not an error code that the program has added
    .remedy = Pass { $function } a code from `MPI_Add_error_class` or `MPI_Add_error_code`.
