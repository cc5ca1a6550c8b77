# The Derived types view and the Collectives view.

layouts-datatypes = Datatypes
layouts-collectives = Collectives
layouts-as-it-is = { $words }
layouts-show-as = Show as
layouts-as-declared = Shape
layouts-as-bytes = Bytes
layouts-as-terms = Terms
layouts-as-values = Values
layouts-as-table = Table
layouts-follow = Follow the cursor
layouts-replay = Replay
layouts-earlier = Earlier one
layouts-later = Later one
layouts-numbered = { $number }: { $title }

## Derived types

layouts-message = Message
layouts-message-title = rank { $from } to { $to }, { $count } × { $datatype }, { $line }
layouts-no-message = No message was sent, so there is no layout to show.
layouts-no-layout = The replay cannot tell how this message lies in memory.
layouts-transfer-picture = The message's values in the sender's buffer, on the wire and in the receiver's buffer. Table gives the same in words.
layouts-sends = sends
layouts-receives = receives
layouts-never-receives = never receives it
layouts-facts = size { $size } B  ·  extent { $extent } B  ·  lb { $lb }  ·  ub { $ub }
layouts-facts-short = size { $size } B  ·  extent { $extent } B
layouts-wire = { $phase ->
       *[before] Not sent yet
        [packing] Packing
        [wire] On the wire
        [arrived] Arrived, not received
        [unpacking] Unpacking
        [done] Received
    }: { $count ->
        [one] 1 value
       *[other] { $count } values
    }, { $bytes }
layouts-key-mapped = in the type map
layouts-key-gap = skipped
layouts-key-padding = padding
layouts-key-extent = one extent, from lb to ub
layouts-table-types = The datatypes, in bytes
layouts-table-map = { $whole ->
       *[yes] The values, in the order they travel
        [no] The first { $shown } of { $count } values, in the order they travel
    }
layouts-column-rank = Rank
layouts-column-buffer = Buffer
layouts-column-datatype = Datatype
layouts-column-size = Size
layouts-column-extent = Extent
layouts-column-lb = lb
layouts-column-ub = ub
layouts-column-true-lb = True lb
layouts-column-true-extent = True extent
layouts-column-number = No.
layouts-column-value = Value
layouts-column-sent-as = Sent as
layouts-column-received-as = Received as
layouts-column-displacement = At byte
layouts-column-from = From
layouts-column-into = Into

## Collectives

layouts-collective = Collective
layouts-collective-title = { $function }, { $line }
layouts-collective-title-on = { $function }, { $line }, { $ranks }
layouts-no-collective = No collective was called, so there is nothing to show.
layouts-collective-picture = Each rank's blocks before and after the collective, and its messages round by round. Table gives the same in words.
layouts-before = Before
layouts-during = During
layouts-after = After
layouts-called = Called
layouts-done = Done
layouts-round = round { $round }
layouts-rounds = { $rounds ->
        [0] No messages
       *[other] Rounds
    }
layouts-costs = { $rounds ->
        [one] 1 round
       *[other] { $rounds } rounds
    } · { $messages ->
        [one] 1 message
       *[other] { $messages } messages
    } · { $size }
layouts-unfinished = never completes
layouts-first-members = The first { $shown } of { $count } ranks are shown.
layouts-key-terms = `B2` is block 2 from rank 1.
layouts-key-root = The root is ringed.
layouts-key-passing = Outlined blocks are on their way.
layouts-no-stages = With this many ranks, a row fills only when its rank is done.
layouts-table-blocks = Each rank's blocks
layouts-table-messages = { $whole ->
       *[yes] The messages
        [no] { $shown } of the { $count } messages
    }
layouts-column-now = At the cursor
layouts-column-round = Round
layouts-column-to = To
layouts-column-arrives = Arrives
layouts-column-brings = Brings
