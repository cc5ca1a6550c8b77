# Variables, and stepping by source line.

inside-variables = Variables
inside-frame = In { $function }
inside-heap = On the heap
inside-globals = Globals
inside-frames-left-out = { $count ->
    [one] 1 call in the middle of the stack of { $rank } is left out.
   *[other] { $count } calls in the middle of the stack of { $rank } are left out.
}

## The ranks on show

inside-follow = Step { $rank }
inside-page = { $shown ->
    [one] rank { $first } of { $count }
   *[other] ranks { $first }–{ $last } of { $count }
}
inside-page-back = Earlier ranks
inside-page-forward = Later ranks

## Stepping

inside-step-rank = Step rank
inside-previous-line = Previous line
inside-next-line = Next line
inside-run-to-line = Run to line
inside-run-to-line-hint = Or click a line's number in the editor
inside-line-number = Line number
inside-no-next-line = There is no next line for { $rank } in this recording.
inside-no-previous-line = There is no earlier line for { $rank }.
inside-line-not-reached = No statement on line { $line } is run by { $rank } in this recording.

## One value

inside-value-uninitialized = { $name } has not been given a value.
inside-value-own = { $name } is { $value }, computed on this rank.
inside-value-received = { $name } is { $value }, from { $rank }.
inside-value-reduced = { $name } is { $value }: { $op } over ranks { $terms }.
inside-value-some-op = a reduction
inside-value-sending = A send is reading it: do not change it yet.
inside-value-receiving = A receive may write here: do not use it yet.
inside-value-changed = It has just changed.
inside-key-own = computed here
inside-key-received = from that rank
inside-key-reduced = reduced
inside-key-unset = no value yet
inside-key-owned = in MPI's hands
inside-key-changed = just changed
