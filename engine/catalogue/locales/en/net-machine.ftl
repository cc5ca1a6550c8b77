# Machines, their settings and the algorithms of collectives.

net-machine-cluster = Cluster
    .about = The default parameters of the LogGOPSim simulator.
net-machine-ethernet = Slow Ethernet
    .about = Illustrative figures for computers on an office network, not a measurement.
net-machine-multicore = Four-core nodes
    .about = The cluster with four ranks on each node. The figures for messages inside a node are illustrative.
net-machine-ideal = Ideal network
    .about = Illustrative: messages take no time, so only computing and waiting are left.

net-unknown-key = A machine has no setting called { $key }. Its parameters are { $parameters }. An algorithm can be set for { $collectives }.
net-not-a-time = { $key } must be a number of nanoseconds with no unit, such as `2500` or `0.25`, but it is { $value }.
net-negative-time = { $key } is a time and cannot be negative, but it is { $value }.
net-time-too-long = { $key } can be at most { $most } nanoseconds, but it is { $value }.
net-time-too-short = { $key } is { $value } nanoseconds, which is finer than the simulated clock. Use 0, or at least 0.001.
net-not-a-size = `S` must be a whole number of bytes, such as `65535`, or `unlimited`, but it is { $value }.
net-bad-cores = `cores` is the number of ranks on a node, from 1 to { $most }, but it is { $value }.
net-bad-placement = There is no placement called { $value }. The choices are { $known }.
net-bad-noise = `noise` is a percentage from 0 to 100, such as `5`, but it is { $value }.
net-unknown-algorithm = { $collective } has no algorithm called { $value }. The choices are { $known }.
net-not-toml = Line { $line } of the machine file is not valid TOML: { $cause }.
net-other-version = The machine file has version { $found }, but this Ranklab reads version { $known }.

net-algorithm-batched = Nonblocking sends in batches
net-algorithm-binomial = Binomial tree
net-algorithm-bruck = Bruck's algorithm
net-algorithm-dissemination = Dissemination
net-algorithm-halving-allgather = Recursive halving, then allgather
net-algorithm-halving-gather = Recursive halving, then gather
net-algorithm-leaders = Through each group's first rank
net-algorithm-linear = Direct sends
net-algorithm-node-aware = Through one rank of each node
net-algorithm-network = The network's own schedule
net-algorithm-pairwise = Pairwise exchange
net-algorithm-recursive-doubling = Recursive doubling
net-algorithm-recursive-halving = Recursive halving
net-algorithm-ring = Ring
net-algorithm-scatter-doubling = Scatter, then recursive doubling
net-algorithm-scatter-ring = Scatter, then ring
