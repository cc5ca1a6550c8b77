# What goes wrong in calls of the C library.

vm-abort = the program called `abort`
    .detail = This stopped { $ranks }, and with it the whole run.
    .remedy = Look at the condition that led to this line.

vm-assertion-failed = the assertion { $condition } failed
    .detail = It was false on { $ranks }, which stopped the whole run.
    .remedy = Find out why it does not hold: either the code before it or the assertion itself is wrong.
vm-variable-was = { $name } was { $value }.

vm-library-division = { $name } could not divide { $left } by { $right }
    .detail = On { $ranks }, the division had no result that fits an integer.
    .remedy = Check the divisor first.

vm-unsupported-function = Ranklab does not support { $name }
    .detail = { $ranks } called it. The call may well be correct, but Ranklab simulates only the usual C library and the MPI on its Reference page, with one thread on each rank.
    .remedy = Leave the call out to run the program here.

vm-unsupported-command = Ranklab does not run commands such as { $command }
    .detail = { $ranks } passed it to `system`. The call may well be correct, but there is no shell here.
    .remedy = Leave the call out to run the program here.

vm-null-file = { $name } was given a file that is not open
    .detail = On { $ranks }, the `FILE *` was `NULL`, which is what `fopen` returns when it fails.
    .remedy = Check the result of `fopen` before using it. A file that the program reads must be added to the run as an input file.
vm-missing-file = The last file that could not be opened was { $file }.

vm-closed-file = { $name } was given a file that was already closed
    .detail = On { $ranks }, `fclose` had been called on it before.
    .remedy = Close a file once, after its last use.

vm-not-a-file = { $name } was given something that is not a file
    .detail = On { $ranks }, this argument was not `stdin`, `stdout`, `stderr` or a result of `fopen`.
    .remedy = Check the order of the arguments. A `FILE *` is only valid on the rank that opened it.

vm-folder-full = the program's files grew past { $most }
    .detail = Files are kept in memory, and that is the limit for all of them together. It was reached by { $ranks }.
    .remedy = Write less, and look for a loop that writes without end or a seek that goes too far.

vm-text-too-long = one call of { $name } would produce more than { $most }
    .detail = On { $ranks }, a width, a precision or the text itself was past that limit.
    .remedy = Check the numbers in the format, and any given for `*`.

vm-format-mismatch = { $conversion } does not fit { $argument }, which has type { $type }
    .detail = On { $ranks }, { $name } was given a format with { $conversion } for this argument. On a real machine the result is garbage or a crash.
    .remedy = Use the conversion for the argument's type: `%d` for `int`, `%ld` for `long`, `%s` for a string, and for a `double` `%f` to print and `%lf` to read.

vm-format-lacks-argument = there was no argument for { $conversion }
    .detail = On { $ranks }, the format given to { $name } had more conversions than the call had arguments.
    .remedy = Pass one argument for each conversion. To print a string as it is, write `printf("%s", text)`.
