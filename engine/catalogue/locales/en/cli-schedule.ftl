# `ranklab schedule`.

cli-schedule = Print an all-to-all schedule for a torus or a tree of switches
cli-schedule-usage = ranklab schedule torus|tree SHAPE [OPTIONS]
cli-schedule-shapes =
    A torus's SHAPE lists its sides, such as 16 for a ring or 8x8. A tree's is switches times machines on
    each, such as 4x8.
cli-schedule-algorithm = For a torus, one of { $torus } (default: partition). For a tree, one of { $tree } (default: direct)
    .value = NAME
cli-schedule-format = A table (default), every message as JSON, or an MPI program that carries the schedule out
    .value = text|json|c

cli-schedule-needs-network = Name a network and its shape, as in `ranklab schedule torus 8x8` or `ranklab schedule tree 4x8`.
cli-schedule-tree-shape = A tree's shape is two numbers: the switches, and the machines on each, such as `4x8`.
cli-schedule-no-algorithm = This network has no algorithm called { $name }. The choices are { $known }.
cli-schedule-bad-format = The format must be `text`, `json` or `c`, but it is { $value }.

cli-schedule-on-torus = { $algorithm }, on the torus { $shape } of { $nodes } nodes
cli-schedule-on-tree = { $algorithm }, on { $switches ->
        [one] 1 switch
       *[other] { $switches } switches
    } of { $each ->
        [one] 1 machine
       *[other] { $each } machines
    }
cli-schedule-step = Step
cli-schedule-blocks = Blocks on busiest link
cli-schedule-sharing = Messages on it
cli-schedule-against = { $meets ->
        [yes] which meets the lower bound
       *[no] against a lower bound of { $bound }
    }
cli-schedule-startups = Start-ups: { $value }, { cli-schedule-against }.
cli-schedule-transmission = Transmission in blocks: { $value }, { cli-schedule-against }.
cli-schedule-checked = Checked: { $astray ->
        [0] every block arrives
       *[other] { $astray } blocks do not arrive
    }, the port rule holds, and { $shared ->
        [yes] messages share links
       *[no] no link is shared
    }.
