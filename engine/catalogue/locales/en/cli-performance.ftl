# `ranklab profile` and `ranklab sweep`. The heads of a table have `|` between them.

cli-profile = Run a program and say where its time goes
cli-perfetto = Also save the run as a trace that Perfetto opens
    .value = FILE.json
cli-cannot-export = The trace could not be saved as { $file }: { $cause }.
cli-profile-time = The run takes { $time } on { $count ->
    [one] 1 rank
   *[other] { $count } ranks
}.
cli-profile-cut = The trace was cut at { $time }. The times of the ranks cover the whole run; those of MPI calls stop there.
cli-profile-ranks = rank | computing | overhead | waiting | messages | sent
cli-profile-more-ranks = `--format json` lists the other { $count }.
cli-profile-lines = all ranks on line | call | computing | overhead | waiting
cli-profile-waiting = Waiting, over all ranks: { $senders } for late senders, { $receivers } for late receivers, { $collectives } for latecomers to collectives, { $transfer } for the network.
cli-profile-imbalance = Load: the busiest rank computes { $percent }% longer than the average.
cli-profile-path = Critical path: { $computing } computing, { $overhead } MPI overhead, { $network } network.

cli-sweep = Run a program over a list of ranks, macro values or machine settings, and compare the times
cli-over = What to vary: ranks=1..16, define:N=100,200 or set:L=0..5000+1000. A range doubles unless it has a step
    .value = WHAT=LIST
cli-weak = The problem grows with the ranks, so that equal times are full efficiency
cli-scale = Weak scaling: multiply this -D value by the number of ranks
    .value = NAME
cli-sweep-what = Say what to vary: `--over ranks=1..16`, `--over define:N=100,200,400` or `--over set:L=0..5000+1000`.
cli-sweep-weak-needs-ranks = Weak scaling varies the ranks, as in `--over ranks=1..16`.
cli-sweep-failed = The sweep stopped at { $value }, where the run failed.
cli-sweep-heads = { $name } | time | speedup | { $ranks ->
    [yes] efficiency
   *[no] { "" }
}
cli-sweep-amdahl = Amdahl's law fits best with a serial fraction of { $percent }%.
