# One-sided communication.

inside-windows = Windows
inside-window = Window { $name }
inside-no-window = These ranks offer no window at this moment.
inside-epoch = Epoch
inside-epoch-key = epoch
inside-epoch-fence = fence
inside-epoch-start = { $count ->
    [0] access
   *[other] access to { $ranks }
}
    .brief = access
inside-epoch-post = { $count ->
    [0] exposed
   *[other] exposed to { $ranks }
}
    .brief = exposed
inside-epoch-shared = shared lock on { $ranks }
    .brief = lock
inside-epoch-exclusive = lock on { $ranks }
    .brief = lock
inside-epoch-lock-all = shared lock on all
    .brief = lock
inside-accesses = Operations around the cursor
inside-access-issued = issued
inside-access-read = read
inside-access-written = written
inside-access-complete = complete
