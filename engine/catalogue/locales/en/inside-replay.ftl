# While a view waits for the replay.

inside-replaying = Replaying the run up to here…
inside-replay-crashed = This run could not be replayed. Run it again to look inside.
