# A message opened, and the queues and requests of a rank.

inside-messages = Messages
inside-message = Message
inside-message-headline = From { $from } to { $to }: { $contents } ({ $size })
inside-message-number = message { $number } of { $count }
inside-message-previous = Previous message
inside-message-next = Next message
inside-message-follow = Follow the cursor
inside-message-close = Close the message
inside-message-posted = Another receive
inside-call = { $function } { $line }
inside-triple-buffer = buffer
inside-triple-count = count
inside-triple-datatype = datatype
inside-envelope-source = source
inside-envelope-tag = tag
inside-envelope-comm = communicator
inside-fits = matches
inside-differs = does not match

## Its journey

inside-journey = Its journey
inside-journey-started = send begins
inside-journey-request = may I send?
inside-journey-clear = go ahead
inside-journey-leaves = data leaves
inside-journey-arrives = data arrives
inside-journey-posted = receive posted
inside-journey-received = received
inside-not-yet = (not yet)

## Why it goes as it does

inside-reason-same = It matches because source, tag and communicator are all as the receive asks.
inside-reason-any-source = It matches because the receive takes any source, and tag and communicator are as it asks.
inside-reason-any-tag = It matches because the receive takes any tag, and source and communicator are as it asks.
inside-reason-any = It matches because the receive takes any source and any tag in this communicator.
inside-reason-unreceived = No receive takes it in this run: source, tag and communicator would all have to match.
inside-reason-eager = It is small enough to be sent at once, without asking.
inside-reason-rendezvous = It is not buffered, so the sender asks first and waits for a matching receive.
inside-reason-synchronous = A synchronous send asks first, and waits for a matching receive.
inside-reason-buffered = It is copied to the attached buffer, so the sender need not wait.
inside-reason-early = It comes { $wait } before its receive, and waits in the unexpected queue.
inside-reason-collective = MPI sends it by itself, in round { $round } of a collective ({ $algorithm }). No receive of yours can take it.
inside-reason-one-sided = It is part of one-sided communication, and needs no receive.

## Queues

inside-queues = Queues and requests
inside-posted = Posted receives
inside-unexpected = Unexpected messages
inside-requests = Requests
inside-attached = Attached buffer
inside-queued = from { $from } · { $tag }
inside-posted-into = into { $buffer }, { $line }
inside-unexpected-holds = { $rendezvous ->
    [yes] asks to send { $size }; { $why }
   *[no] { $size }; { $why }
}
inside-miss = { $count ->
    [one] its { $parts } does not match
   *[other] its { $parts } do not match
}
inside-miss-no-receive = no receive is posted
inside-request-state = { $complete ->
    [yes] done; needs a wait or test
   *[no] under way
}
inside-attached-use = { $used } of { $size }
inside-attached-messages = { $count ->
    [0] empty
    [one] holds 1 message
   *[other] holds { $count } messages
}

## On a rank's card

inside-pill-posted = { $count } posted
inside-pill-unexpected = { $count } unexpected
inside-pill-requests = { $count ->
    [one] 1 request
   *[other] { $count } requests
}
inside-pill-attached = buffer { $percent }%
