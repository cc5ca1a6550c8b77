# Wrong uses of info objects and of MPI_Alloc_mem.

info-no-such-position = The info object has no key number { $n }
    .detail = It has { $count ->
        [one] one key
       *[other] { $count } keys
    }, counted from 0.
    .remedy = Ask for the number with `MPI_Info_get_nkeys`, and stay below it.
info-no-such-key = The info object has no key { $key } to delete
    .remedy = Look for the key with `MPI_Info_get_valuelen` first.
info-predefined = { $function } cannot be used on `MPI_INFO_ENV`
    .remedy = Make a copy of your own with `MPI_Info_dup`.
info-text-length = The { $parameter } of { $function } is { $empty ->
        [yes] empty
       *[no] too long
    }
    .remedy = Pass a string of 1 to { $most } characters that ends in a zero.
info-no-memory = { $function } could not allocate { $size }
    .remedy = Check the arithmetic of { $argument }. The size is in bytes.
