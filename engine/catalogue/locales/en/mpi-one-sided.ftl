# What goes wrong with windows, epochs and one-sided accesses.

rma-label-made = the window was made here, with no epoch open
rma-label-offered = the memory was put in the window here
rma-label-opened = the epoch that is open began here
rma-label-closed = the last epoch ended here
rma-label-pending = this access is not complete yet
rma-label-promised = promised here
rma-label-stored = the window was written here
rma-label-locked = { $rank } holds the lock that it took here

## Arguments

rma-bad-unit = The { $parameter } of { $function } must be 1 or more
    .detail = { $argument } gave { $value }. It is the number of bytes that one step of a displacement stands for.
    .remedy = Pass the `sizeof` of one element of the window.
rma-size-note = The window is to have { $size }.
rma-not-dynamic = { $function } needs a dynamic window
    .remedy = Make the window with `MPI_Win_create_dynamic`. Other windows keep the memory that they were made with.
rma-attached-twice = { $argument } overlaps memory that is attached already
    .remedy = Attach each piece of memory once, or detach it first.
rma-not-attached = { $argument } is not attached to the window
    .remedy = Pass exactly the address that `MPI_Win_attach` was given.
rma-bad-assert = { $value } is not a valid { $parameter } for { $function }
    .detail = The only promises that this call takes are { $allowed }, joined with `|`.
    .remedy = Pass 0, which is always correct.
rma-outsider = The group of { $function } holds { $outsider }, which has no part in the window
    .remedy = Pick the partners from the group that `MPI_Win_get_group` gives.
rma-bad-op = { $function } cannot use { $argument }
    .detail = The target does not run your code, so only predefined operations work. `MPI_NO_OP` is only for calls that fetch.
    .remedy = Use an operation such as `MPI_SUM` or `MPI_REPLACE`. For anything else, lock the window, get the data, and put it back.
rma-mixed-datatype = { $function } cannot combine { $datatype }, which mixes several types
    .remedy = Use one call for each predefined type, or `MPI_Put`.
rma-needs-predefined = { $function } cannot work on { $argument }
    .detail = { $compares ->
        [yes] It takes one element of a predefined integer, logical or byte type.
       *[no] It takes one element of a predefined type.
    }
    .remedy = Use a type such as `MPI_INT`, or `MPI_Get_accumulate`.
rma-result-aliased = The origin and result buffers of { $function } overlap
    .detail = The old value could arrive before the operand has left.
    .remedy = Use two variables.
rma-target-overlaps = { $function } would write { $what } twice
    .detail = Two parts of { $argument } lie on top of each other.
    .remedy = Check the displacements, and the stride and extent of the datatype.

## Amounts and types

rma-truncation = { $function } moves more than there is room for
    .detail = { $to_target ->
        [yes] The origin gives { $given }, and the target's count and datatype describe only { $room }.
       *[no] It fetches { $given } from the target, and the buffer for that is described as only { $room }.
    }
    .remedy = Describe the same amount of data at both ends.
rma-type-signature = { $function } takes { $given_type } and stores it as { $room_type }
    .detail = { $to_target ->
        [yes] The origin gives { $given }, and the target is described as { $room }.
       *[no] It fetches { $given } from the target into { $room }.
    } MPI converts nothing, so the same bytes arrive with another meaning.
    .remedy = Use the same sequence of types at both ends.
rma-window-type = The window of { $target } holds { $c_type }, but { $function } was told { $datatype }
    .detail = MPI cannot see C types. It treats the bytes of { $what } as the datatype says, and converts nothing.
    .remedy = Use the datatype of the window's elements, or change their type.
rma-window-layout = { $function } lands in the middle of { $what } on { $target }
    .detail = No { $datatype } starts there. In this window, each step of the displacement is { $unit }.
    .remedy = Make the window with the `sizeof` of an element as its `disp_unit`, or give the displacement in bytes.
rma-outside-window = { $function } reaches outside the window of { $target }
    .detail = On { $rank } the displacement is { $displacement }, in steps of { $unit }. From there, { $amount } covers bytes { $first } to { $last }, and the window has { $size }.
    .remedy = A window's size is in bytes, and a displacement counts from 0 in steps of the target's `disp_unit`. Check both, and the count.
rma-outside-attached = { $function } reaches memory that { $target } has not attached
    .detail = In a dynamic window the displacement is an address on the target. { $rank } asked for { $amount } at { $address }.
    .remedy = Let the target call `MPI_Win_attach` and `MPI_Get_address`, and send you the address.
rma-target-note = This is the memory behind the window of { $target }.
rma-uninitialized-target = { $function } computed with { $what } on { $target }, which has no value yet
    .detail = A new window is not cleared. Ranklab reads this element as zero; on a cluster it holds whatever was in memory.
    .remedy = Let the target give it a value, and synchronise before the first access.
rma-memory-gone = { $memory } { $how ->
        [freed] was freed
       *[ended] went out of scope
    } while it was still part of a window
    .detail = Until the window is freed, other ranks may read and write this memory at any moment.
    .remedy = Call `MPI_Win_free` first, or `MPI_Win_detach` for a dynamic window.

## Epochs

rma-no-epoch = { $function } was called outside an epoch
    .detail = A window can only be accessed between a call that opens an epoch and one that closes it. { $was_closed ->
        [yes] On { $rank } the last epoch is over, and no new one has begun.
       *[no] On { $rank } none has been opened yet.
    }
    .remedy = Put the access between two calls of `MPI_Win_fence` on all ranks, or between `MPI_Win_lock` and `MPI_Win_unlock`.
rma-not-locked = { $function } needs a lock on { $target }
    .detail = { $rank } has not called `MPI_Win_lock` for that rank, or has unlocked it already.
    .remedy = Lock the rank whose window you access, and name the same rank in the lock, the access, the flush and the unlock.
rma-not-in-group = { $function } goes to { $target }, which is not in the group of this epoch
    .remedy = Add the target to the group of `MPI_Win_start`, and let it call `MPI_Win_post` for this rank.
rma-request-needs-lock = { $function } only works under a lock
    .remedy = Open the epoch with `MPI_Win_lock` or `MPI_Win_lock_all`, or use the form without a request.
rma-not-open = { $function } was called without { $opener }
    .detail = It belongs to the epoch that { $opener } opens, and { $rank } has no such epoch open on this window.
    .remedy = Call { $opener } first, once for each epoch.
rma-still-open = { $function } was called while the epoch of { $opener } was still open
    .detail = { $rank } has not closed it. Until then its accesses are not complete, and the window can neither start another such epoch nor end.
    .remedy = Call { $closer } first.
rma-no-locks = { $function } was called on a window that is not to be locked
    .detail = The window has the hint `no_locks` set to `true`.
    .remedy = Leave the hint out, or synchronise with fences.
rma-no-common-promise = neither `MPI_MODE_NOPRECEDE` nor `MPI_MODE_NOSUCCEED`
rma-broken-promise = The promise { $mode } was not kept
    .detail = { $case ->
        [precede] It says that this fence completes no access, but { $rank } has made one since the last fence.
        [store] It says that { $rank } has not written its own window since it last synchronised, but it has.
        [put] With it the target says that nobody will update its window in this epoch, and this call does.
        [start] It says that every target has already called `MPI_Win_post` with the same promise. Nothing tells { $rank } so.
        [post] The target gave it to `MPI_Win_post`, and so sends no signal. `MPI_Win_start` must then give it too.
       *[lock] It says that no other rank holds a lock in the way, but one does.
    }
    .remedy = Pass 0 as the `assert`, which is always correct.

## Deadlocks: words that finish "rank 0 waits in a call …"

rma-waits-for-accesses = for its accesses to complete
rma-waits-for-post = for { $partners } to call `MPI_Win_post`
rma-waits-for-complete = for { $partners } to call `MPI_Win_start` and `MPI_Win_complete`
rma-waits-for-lock = for the lock on the window of { $target }, held by { $holders } since { $line }

## Races

rma-label-access = { $rank } { $writes ->
    [yes] writes
   *[no] reads
} it here
rma-by-own-code = in its own code
rma-by-call = with { $function }
rma-by-operation = with { $function }, using { $op } on { $datatype }
rma-deed = { $rank } { $writes ->
    [yes] wrote
   *[no] read
} it { $means } ({ $line })
rma-race = Two accesses raced for { $what } in the window of { $target }
    .detail = { $first }, and { $second }. Nothing makes one complete before the other begins, so on a cluster the result depends on timing.
    .remedy = { $case ->
        [own] Touch your own window only once the epoch is closed and you know it: after the next fence, after `MPI_Win_wait`, or under a lock of your own.
        [one-origin] The calls of one epoch may take effect in any order. Put a fence or an `MPI_Win_flush` between them, or use different places.
        [atomics] Accumulates to one place are only safe together if they use the same operation and datatype. Otherwise put them in separate epochs.
       *[two-origins] Give each rank its own place, combine with `MPI_Accumulate`, or keep the accesses apart with a fence or an exclusive lock.
    }
