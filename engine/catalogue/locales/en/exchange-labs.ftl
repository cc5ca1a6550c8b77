# The torus lab with its planner, and the switch-tree lab.

## Controls that both labs have

exchange-shape = Shape
exchange-other-shape = Another shape
exchange-try-shape = Try { $shape }
exchange-algorithm = Algorithm
exchange-machine = Machine
exchange-block = Block size
exchange-penalty = Congestion penalty
exchange-percent = { $percent }%
exchange-penalty-hint = The penalty is illustrative, and stands for lost packets: each extra message on a step's busiest link makes the step this much slower.
exchange-panel-chart = Chart
exchange-panel-proof = Proof
exchange-bad-setting = The setting { $key } cannot be { $value }. The choices are { $known }.

## The picture

exchange-sheet = All-to-all exchange
exchange-picture = All-to-all exchange. The network, with each node's blocks and this step's messages. The Table button gives the same in words.
exchange-as-table = Table
exchange-checking = Checking the schedule…
exchange-reading = { $ended ->
        [yes] end
       *[no] step { $step } / { $last }
    }
exchange-end = { $astray ->
        [0] All { $blocks } blocks are home.
        [one] 1 of the { $blocks } blocks is not home yet.
       *[other] { $astray } of the { $blocks } blocks are not home yet.
    }
exchange-busiest = The busiest link carries { $blocks ->
        [one] 1 block
       *[other] { $blocks } blocks
    }, in { $messages ->
        [one] 1 message
       *[other] { $messages } messages
    }.
exchange-key-home = home
exchange-key-stays = stays
exchange-key-leaves = leaves, coloured by direction
exchange-key-shared = shared link
exchange-table-nodes = Blocks as the step begins
exchange-node = Node
exchange-holds = Holds
exchange-home = Home
exchange-sent = Sends (blocks → node)
exchange-table-links = The busiest links ({ $listed } of { $used } in use)
exchange-link = Link
exchange-blocks = Blocks
exchange-messages = Messages

## Following a block

exchange-follow = Follow a block
exchange-follow-from = Block from
exchange-follow-to = Block for
exchange-follow-hint = Click a cell, or type a block's two ends, to see its whole way.
exchange-follow-stop = Stop following
exchange-no-such-node = The nodes are numbered from 0 to { $last }.
exchange-closeup = One node's blocks. There is a cell for each destination, with a count where it holds several.
exchange-holding = holds { $blocks ->
        [one] 1 block
       *[other] { $blocks } blocks
    }, of which { $home ->
        [0] none is
        [one] 1 is
       *[other] { $home } are
    } home.
exchange-node-holds = { $flat ->
        [yes] Node { $node } { exchange-holding }
       *[no] Node { $node }, at ({ $at }), { exchange-holding }
    }
exchange-sends = It sends { $blocks } to node { $to }.
exchange-receives = It gets { $blocks } from node { $from }.
exchange-journey = { $legs ->
        [0] The block from { $source } for { $destination } never moves.
        [one] The block from { $source } for { $destination } travels in 1 message, over { $hops ->
            [one] 1 link.
           *[other] { $hops } links.
        }
       *[other] The block from { $source } for { $destination } travels in { $legs } messages, over { $hops } links.
    }
exchange-leg = Step { $step }: { $from } → { $to }

## Costs

exchange-costs = Costs
exchange-startups = Start-ups
exchange-transmission = Transmission
exchange-time = Time
exchange-bound = { $ports ->
        [single] Lower bound, one port
        [all] Lower bound, all ports
       *[any] Lower bound
    }
exchange-meets = meets the lower bound
exchange-excess = { $times }×
exchange-not-this-shape = cannot take this shape
exchange-chart = Time by block size
exchange-relative-time = { $ports ->
        [single] Time ÷ lower bound for one port
       *[any] Time ÷ lower bound
    }
exchange-quoted = “{ $name }”
exchange-fastest = { $reach ->
        [always] at every size
        [small] up to { $to }
        [large] from { $from } on
       *[between] from { $from } to { $to }
    }: { $count ->
        [one] { $names }.
       *[other] { $names }, in a tie.
    }
exchange-winner = { $ports ->
        [single] With one port, fastest { exchange-fastest }
        [all] With all ports, fastest { exchange-fastest }
       *[any] Fastest { exchange-fastest }
    }

## What the checker proved

exchange-checked = What the checker found
exchange-proof-delivery = { $astray ->
        [0] All { $blocks } blocks arrive.
        [one] 1 of the { $blocks } blocks does not arrive.
       *[other] { $astray } of the { $blocks } blocks do not arrive.
    }
exchange-proof-messages = { $holds ->
        [yes] Messages take shortest routes, and carry only blocks that their senders hold.
       *[no] A message takes a detour, or carries a block that its sender does not hold.
    }
exchange-proof-links = { $holds ->
        [yes] No link is used twice in a step.
       *[no] Links are shared, by up to { $most } messages in a step.
    }
exchange-proof-ports = { $holds ->
        [yes] In a step, each node sends at most one message and receives at most one.
       *[no] A node sends or receives more than one message in a step.
    }
exchange-run = Run as an MPI program
exchange-run-note = { $wired ->
        [yes] It opens in the playground, on this network.
       *[no] The playground's trees have equal switches under one root. So the program for this tree runs there on a plain network, where links are never shared.
    }
exchange-program-title = { $algorithm } on { $shape }
exchange-program-too-long =
    This schedule's program is { $size } long, and the playground takes at most { $most }. Choose a smaller shape, or
    another algorithm.

## The torus lab

lab-torus = All-to-all on a torus
    .summary = Watch every node deliver a block to every other, and try to do it faster.
torus-watch = Watch the algorithms
torus-plan = Plan a schedule yourself
torus-network = Network
torus-shape-title = { $ring ->
        [yes] Ring of { $shape }
       *[no] Torus { $shape }
    }
torus-too-large =
    { $shape } has { $nodes } nodes, and gets numbers alone. They come from the algorithms' formulas, not from the checker.
    The lab draws and checks up to { $most } nodes, in up to { $dimensions } dimensions, with sides of up to { $side }.
torus-no-formula = not counted at this size
torus-key = { $cells ->
        [yes] A node has one cell for each destination.
       *[no] A node is filled as high as its pile of blocks.
    } { $dimensions ->
        [1] Forwards is clockwise.
        [2] Dimension 0 runs down, and 1 across.
        [3] Dimension 1 runs down, 2 across, and 0 (slanting arrows) from slice to slice.
       *[other] Dimension 2 runs down, 3 across, and 0 and 1 (slanting arrows) from slice to slice.
    }

## The planner

plan-ports = Ports
plan-one-port = One port
plan-all-ports = All ports
plan-step = Step { $step }
plan-undo = Undo
plan-clear = Start again
plan-sender = Sender
plan-receiver = Receiver
plan-way = Way round
plan-forwards = Forwards
plan-backwards = Backwards
plan-followers = Who does the same
plan-followers-choice = { $followers ->
        [all] Every node
        [alternate] Every second node
       *[none] No other node
    }
plan-piles = Send its blocks for these nodes (or click their cells)
plan-pile = { $blocks ->
        [one] 1 block
       *[other] { $blocks } blocks
    } for node { $destination }
plan-add = Add to this step
plan-next = Go to the next step
plan-remove = Remove order { $number }
plan-order = Node { $sender } sends its blocks for { $destinations } { $way ->
        [forwards] forwards to
        [backwards] backwards to
       *[only] to
    } node { $receiver }{ $followers ->
        [all] , and every node does likewise.
        [alternate] , and every second node does likewise.
       *[none] .
    }
plan-no-receiver = A node does not send to itself. Choose another receiver.
plan-no-blocks = Choose the blocks to send first.
plan-too-long = A plan can have at most { $most } orders.
plan-unreadable = The plan that was saved for this network cannot be read by this version. It has been set aside, and you start afresh.
plan-step-caption = { $messages ->
        [0] Nothing is sent: the senders no longer hold the blocks that this step asks for.
        [one] Messages in this step: 1. Blocks in it: { $largest }.
       *[other] Messages in this step: { $messages }. Blocks in the largest: { $largest }.
    }
plan-yours = Your plan
plan-not-scored = no score yet
plan-begin =
    Bring every block home, with no link used twice in a step. No plan can have fewer start-ups than { $fewest }, or
    less transmission than { $least }; there may be none that reaches both.
plan-broken = Step { $step } breaks a rule. Mend it to get a score.
plan-unfinished = { $astray ->
        [one] 1 block is
       *[other] { $astray } blocks are
    } not home yet. Start-ups so far: { $startups }. Transmission so far: { $transmission }.
plan-meets-both = Your plan meets both lower bounds. No schedule can be better.
plan-meets-startups = Done, and no schedule has fewer start-ups. Your transmission is { $transmission }, against a lower bound of { $least }.
plan-meets-transmission = Done, and no schedule has less transmission. You have { $startups } start-ups, against a lower bound of { $fewest }.
plan-meets-neither =
    Done: every block is home. You have { $startups } start-ups against a lower bound of { $fewest }, and a transmission of
    { $transmission } against { $least }.

## The switch-tree lab

lab-tree = All-to-all on a switch tree
    .summary = Build a tree of Ethernet switches, find its bottleneck, and see when it pays to plan round it.
tree-network = Tree
tree-example-equal = { $switches } switches of { $each }
tree-example-single = One switch
tree-example-uneven = Uneven switches
tree-example-chain = A chain
tree-example-deep = Three levels
tree-edit = Edit the tree
tree-switches = Switches
tree-machines = { $count ->
        [one] 1 machine
       *[other] { $count } machines
    }
tree-add-machine = Add a machine to switch { $switch }
tree-remove-machine = Take a machine from switch { $switch }
tree-add-switch = Add a switch
tree-add-switch-under = Add a switch under { $switch }
tree-remove-switch = Remove switch { $switch }
tree-notation = You can also type a shape. `4x8` is four switches of eight machines. `2(4, 3)` is a switch with two machines of its own, and under it switches of four and three.
tree-not-a-tree = { $typed } is not a tree. Write `4x8` for four switches of eight machines, or list each switch's machines in brackets, as in `(7, 3, 2)`.
tree-too-many-switches = The lab takes at most { $most } switches, on at most { $levels } levels.
tree-machine-count = The lab takes from 2 to { $most } machines, and this tree has { $machines }.
tree-placement = Placement of ranks
tree-placement-choice = { $placement ->
        [block] Switch by switch
        [cycle] Dealt in turn
       *[random] Scattered at random
    }
tree-seed = Seed
tree-bottleneck =
    The bottleneck is the link above switch { $switch }: { $below } × { $above } = { $blocks } blocks must cross it each way.
tree-bottleneck-machine = The bottleneck is each machine's own link. Blocks that must cross it each way: { $blocks }.
tree-key = Under each machine is one cell for each destination, from 0 downwards. 
tree-key-far = leaves the switch
tree-key-near = moves inside it
tree-key-bottleneck = bottleneck
