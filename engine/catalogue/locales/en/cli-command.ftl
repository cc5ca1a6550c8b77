# The `ranklab` command.

## Help. An option that takes a value has its placeholder as `.value`.

cli-about = Run C MPI programs on simulated ranks, with every mistake explained on its line.
cli-usage = Usage:
cli-commands = Commands:
cli-options = Options:
cli-main-usage = ranklab COMMAND [OPTIONS] FILE... [-- ARGS...]
cli-job-usage = ranklab { $command } [OPTIONS] FILE... [-- ARGS...]
cli-more-help = For example, `ranklab run -n 4 hello.c`. For a command's options, see `ranklab run --help`.
cli-job-files =
    FILEs that end in .c, .h, .cpp and the like are compiled; the program can open the others. Headers
    beside a source are found without being named. ARGS go to the program, and standard input to rank 0.
cli-run = Compile a program and run it
cli-check = Run a program, then rerun it without buffering and with other wildcard matches
cli-help = Show this help
cli-version = Show the version
cli-ranks = How many ranks to run; also -np (default { $default })
    .value = N
cli-machine = A machine file, or one of { $presets } (default: the first)
    .value = NAME|FILE.toml
cli-set = Change the machine: L, o, g, G, Os, Or or op in nanoseconds, S in bytes, cores, placement, noise in percent, or an algorithm, as in bcast=binomial
    .value = KEY=VALUE
cli-define = Define a macro; without a value it is 1
    .value = NAME[=VALUE]
cli-include = Also look for headers in this folder
    .value = DIR
cli-input = Let the program open this file, whatever its name ends in
    .value = FILE
cli-output-dir = Save the files that the program writes in this folder
    .value = DIR
cli-seed = Sets the simulated calendar and process ids, and so srand(time(NULL)) (default 0)
    .value = N
cli-format = Text for people (default), or one JSON object on standard output
    .value = text|json
cli-time = Say how long the run took in simulated time, as is always done on a terminal
cli-keep-going = Carry on past an out-of-bounds access
cli-limit = Change one of the limits { $names }, as in steps=10G or memory=4GiB
    .value = NAME=VALUE
cli-no-buffering = Make every standard send wait for its receive, and every collective synchronise
cli-choose = At a rank's free choice of this number, such as a receive from MPI_ANY_SOURCE, take this sender or request
    .value = RANK:NUMBER=PICK

## Wrong calls

cli-see-help = { $problem } See `ranklab COMMAND --help`.
cli-did-you-mean = { $problem } Did you mean { $near }?
cli-no-command = There is no command { $word }. To run a program, write `ranklab run FILE.c`.
cli-no-option = There is no option { $word } here. Options follow the command, and the program's own arguments follow `--`.
cli-needs-value = { $word } needs a value.
cli-takes-no-value = { $word } takes no value.
cli-not-unicode = An argument is not valid UTF-8.
cli-not-understood = The command line could not be understood.
cli-no-source = Name a C file to run, as in `ranklab run -n 4 hello.c`.
cli-not-a-source = { $file } is not a C program. Ranklab compiles the source itself, so name a file that ends in `.c`.
cli-bad-ranks = The number of ranks must be a whole number from 1 to { $most }, but it is { $value }.
cli-bad-seed = The seed must be a whole number from 0 to 2^64 - 1, but it is { $value }.
cli-bad-format = There is no format { $value } here. The formats are { $known }.
cli-bad-form = { $option } takes something like { $example }, but it was given { $value }.
cli-no-limit = There is no limit called { $name }. The limits are { $names }.
cli-bad-limit =
    The limit { $name } must be a whole number from 1 to { $most }, but it is { $value }. It may end in
    `k`, `M`, `G`, `KiB`, `MiB` or `GiB`.
cli-choice-of-nobody = `--choose` names rank { $rank }, but the ranks are numbered from 0 and there { $count ->
        [one] is only 1
       *[other] are only { $count }
    }.
cli-no-machine = There is no machine called { $name }. The machines are { $presets }; you can also name a `.toml` file.
cli-in-file = In { $file }: { $problem }

## Files

cli-cannot-read = Cannot read { $file }: { $cause }.
cli-cannot-write = Cannot write { $file }: { $cause }.
cli-cannot-read-stdin = Cannot read standard input: { $cause }.
cli-cannot-print = Cannot write to standard output: { $cause }.
cli-cause-missing = there is no such file
cli-cause-folder = it is a folder
cli-cause-forbidden = permission is denied
cli-input-too-big = With { $file }, the input files are larger than the memory limit of { $most }. Raise it with `--limit memory=…`.
cli-machine-too-big = { $file } is too large to be a machine file, which has at most { $most }.

## During and after a run

cli-running = Running: { $time } simulated, { $messages ->
        [one] 1 message
       *[other] { $messages } messages
    }
cli-checking = Rerunning in other ways that MPI allows
cli-advice = help
cli-replay = To see that very run, give `ranklab run` the same options and { $options }.
cli-exited = { $ranks } exited with status { $status }.
cli-many-files = { $count } files
cli-unsaved = The program wrote { $files } in its simulated folder. To save what it writes, add `--output-dir DIR`.
cli-finished = { $count ->
        [one] 1 rank
       *[other] { $count } ranks
    } finished in { $time } of simulated time.
cli-searched = { $reruns ->
        [0] No rerun was made.
       *[other] { $reruns ->
            [one] 1 rerun
           *[other] { $reruns } reruns
        } brought { $found ->
            [0] nothing new
            [one] 1 new finding
           *[other] { $found } new findings
        }.
    } { $complete ->
        [yes] The search was complete.
       *[no] The search stopped at its budget, so other behaviours are still possible.
    }
