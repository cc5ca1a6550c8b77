# The Reference page.

reference-title = MPI reference
reference-lead = Every function and constant that Ranklab runs, with its usual pitfall.
reference-search = Search the reference
reference-matches = { $count ->
    [0] Nothing matches. Try fewer words, or part of a name.
    [one] 1 match
   *[other] { $count } matches
}
reference-topics = Topics
reference-more = More in “{ $topic }”
reference-constants = Constants
reference-parameters = Parameters
reference-pitfall = Watch out.
reference-value = In `mpi.h` it is { $value }. Other libraries may differ, so always use the name.
reference-successor = MPI has retired this function. Ranklab still runs it; in new code, use { $successor }.
reference-in = in
reference-out = out
reference-in-out = in, out
reference-datatype = The datatype of { $name } in C.
reference-unknown = { $name } is not in the reference
reference-unknown-detail = It may be misspelt, or a part of MPI that Ranklab does not support.
reference-failed = The reference could not be loaded. Reload the page to try again.

topic-environment = Starting, ending and time
topic-point-to-point = Sending and receiving
topic-nonblocking = Nonblocking messages
topic-collectives = Collectives
topic-reductions = Reductions
topic-datatypes = Datatypes
topic-communicators = Communicators
topic-groups = Groups
topic-topologies = Grids and graphs
topic-one-sided = One-sided
topic-files = Files
topic-errors = Errors
topic-info = Info objects
