# Switching techniques, the gallery of networks, and Clos networks.

## Switching. D is the hops, ts the start-up, th the header's time per hop, and kG the payload's time on a link.

net-switching-circuit = Circuit switching
    .formula = ts + 2D·th + kG
    .blocked = A blocked probe waits, and keeps the part of the path that it has reserved.
net-switching-store = Store-and-forward
    .formula = ts + D(th + kG)
    .blocked = A blocked message waits whole in one node, and holds no link.
net-switching-cut-through = Virtual cut-through
    .formula = ts + D·th + kG
    .blocked = A blocked message drains into one node, and frees the links behind it.
net-switching-wormhole = Wormhole
    .formula = ts + D·th + kG
    .blocked = A blocked message stays spread over its route, and holds every link of it.
net-switching-too-large =
    Flits are followed on at most { $nodes } nodes. Messages, flits, buffer places and delays can each be at
    most { $most }, and a buffer needs at least one place.
net-switching-ends = A message must go from one node of the network to another.

## The gallery

net-family-shared = Shared medium
net-family-direct = Direct
net-family-indirect = Indirect
net-family-hybrid = Hybrid
net-gallery-bus = Bus
    .about = All computers share one medium, so only one sends at a time.
net-gallery-ring = Ring
    .about = Each computer has two neighbours. It is cheap, and routes are long.
net-gallery-mesh = 2-D mesh
    .about = A square grid with short wires only. Its middle is busier than its edges.
net-gallery-torus = 2-D torus
    .about = A mesh whose rows and columns close into rings, which doubles its bisection.
net-gallery-hypercube = Hypercube
    .about = Computers are neighbours if their numbers differ in one bit. Each doubling adds a link to all of them.
net-gallery-crossbar = Crossbar
    .about = One switch joins any input to any free output. Its cost grows with the square of the computers.
net-gallery-omega = Omega network
    .about = Stages of two-by-two switches give one path between any two computers, so messages can block each other.
net-gallery-tree = Binary tree of switches
    .about = Everything between the two halves passes through the root.
net-gallery-fat-tree = Fat tree
    .about = A tree whose links double at every level towards the root.
net-gallery-bus-grid = Grid of buses
    .about = Each row and each column is a bus, so a message takes at most two.

## Clos networks

net-clos-size = Every size of a Clos network must be between 1 and { $most }.
net-clos-no-port = A connection needs one input and at least one output of this network.
net-clos-input-busy = Input { $input } is connected already.
net-clos-output-busy = Output { $output } cannot take another connection.
net-clos-blocked = Blocked: the ports are free, but the routing rule finds no free path to output switch { $switch }.
