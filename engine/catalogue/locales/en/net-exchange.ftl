# Networks, and all-to-all schedules on them.

## Shapes

net-not-a-shape = { $shape } is not a shape. Write whole numbers with `x` between them, such as `8x8`.
net-side-too-short = Every side needs at least 2 nodes.
net-side-too-long = A side can have at most { $most } nodes.
net-too-many-nodes = A network can have at most { $most } nodes.
net-too-many-machines = Schedules are made for trees of at most { $most } machines.
net-not-a-tree = A tree needs at least one machine, and every machine and switch must hang from a switch that comes before it.
net-needs-torus = This schedule needs the wrap-around links of a torus.
net-too-large-to-list = On { $shape } this schedule is too long to list block by block, although its cost can be worked out.
net-gather-shape =
    The gather schedule cannot take { $shape }. It needs equal sides that are a power of two, and beyond 4 it needs
    two or three dimensions. The nearest that it takes: { $nearest }.
net-combining-shape =
    The combining schedule needs equal switches directly under one root: at least three with two machines
    each, or two with three. The nearest that it takes: { $nearest }.

## A machine's network

net-bad-network = { $value } is not a network. Write `ring:16`, `mesh:4x4`, `torus:8x8`, `hypercube:5`, `tree:4x8` or `none`.
net-bad-ports = `ports` must be `one` or `all`, but it is { $value }.
net-job-refused = The job does not fit the machine's network
    .detail = { $problem }
net-network-too-small = It asks for { $count } ranks, and the network has room for { $room }.
net-schedule-needs-network = The all-to-all schedule { $name } needs a network, such as `network=torus:4x4`.
net-schedule-needs-all-nodes = The all-to-all schedule { $name } needs exactly one rank on each of the { $nodes } nodes.
net-schedule-of-other-network = { $name } is not a schedule for this kind of network.

## Algorithms

net-reconstruction = These schedules are rebuilt from their published properties; they are not the original authors' algorithms.
net-torus-dimension = One dimension at a time
    .about = Neighbours pass blocks along every ring of one dimension, and then of the next. Most links are idle.
net-torus-partition = Partition
    .about = Nodes fall into classes that send in different directions at once, over longer and longer strides, to keep the links busy.
net-torus-gather = Gather and send back
    .about = A few leaders collect all blocks, exchange them over long strides and hand them out again. It takes few steps, with long messages.
net-torus-all-port = All-port
    .about = Every node uses all its links at once, and blocks take shortest paths that load the links evenly.
net-torus-direct = Direct exchange
    .about = Every block goes straight to its destination, with no regard for the links, so messages queue behind each other.
net-tree-ring = Ring
    .about = In step j each machine sends to the one j further on. Messages share the links between switches.
net-tree-pairwise = Pairwise
    .about = In step j machine i swaps with machine i XOR j. Messages share the links between switches.
net-tree-direct = Direct (DCE-style)
    .about = One block per message, ordered so that no link is shared and the bottleneck link is never idle.
net-tree-combining = Combining (MCCE-style)
    .about = Machines pool their blocks inside each switch, so that fewer, longer messages keep the bottleneck link busy.

## What happens in a step

net-step-shift = Each node sends its block for the node { $distance } further on straight there.
net-step-pairs = Each machine swaps blocks with the one whose number is its own XOR { $mask }.
net-step-neighbours = { $halving ->
        [yes] Each node passes to its next neighbour in dimension { $dimension } the blocks that are an odd distance from home in it.
       *[no] Each node passes to its { $upwards ->
            [yes] next
           *[no] previous
        } neighbour in dimension { $dimension } the blocks that still have to go that way.
    }
net-step-classes = Nodes send { $hops } hops, each of the { $hops } classes in a direction of its own, so that their messages never meet.
net-step-leaders = The leaders pass on half of their blocks to leaders { $hops } hops away.
net-step-sort = Nodes pass half of their blocks diagonally, to sort them by their destination in dimension { $dimension }.
net-step-gather = Half of the active nodes hand everything to a node { $hops ->
        [one] 1 hop
       *[other] { $hops } hops
    } away, and drop out.
net-step-send-back = Each active node hands half of its blocks back to a node { $hops ->
        [one] 1 hop
       *[other] { $hops } hops
    } away.
net-step-odd-distances = Blocks that are an odd distance from home move one hop, in all directions at once.
net-step-two-hops = { $upwards ->
        [yes] Even nodes send two hops forwards, and odd nodes two hops back.
       *[no] Even nodes send two hops back, and odd nodes two hops forwards.
    }
net-step-one-hop = On rings of odd length, every block that is not home yet moves one hop the shorter way.
net-step-direct = One block crosses the bottleneck each way, while others travel on links that these leave free.
net-step-combining = Round { $round }: { $first ->
        [yes] one machine of each switch sends its blocks for the next switch to a proxy there
       *[no] one machine of each switch sends the blocks it has collected for one remote machine
    }, while the others pass blocks on inside their switch.

## Broken rules

net-violation-route = Message { $number } does not take a shortest route, one dimension after another.
net-violation-not-held = Node { $node } sends the block from { $source } to { $destination }, which it does not hold.
net-violation-port = Node { $node } has one port, but { $way ->
        [sends] sends
       *[receives] receives
    } two messages in this step.
net-violation-link = Two messages share the link from { $from } to { $to }.
