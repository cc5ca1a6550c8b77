# The datatypes lab and the collectives lab.

lab-datatypes = Derived types
    .summary = Build a datatype from nested constructors, and watch a message being packed and unpacked.
lab-collectives = Collectives
    .summary = See what each of the classic collectives does with the data, and race two algorithms.

layouts-bad-number = { $field } must be a whole number from { $least } to { $most }, but it is { $empty ->
        [yes] empty
       *[no] { $typed }
    }.
layouts-each-of = every entry of { $field }
layouts-count = Count

## Datatypes

layouts-preset = Start from
layouts-preset-column = A column of a matrix
    .about = Four blocks of one `int`, each a whole row after the last. Move the start to send another column.
layouts-preset-block = A block of a matrix
    .about = A subarray names the whole matrix, the part and its corner. Its extent is that of the whole matrix.
layouts-preset-triangle = The upper triangle
    .about = An indexed type lists blocks of any length. The receiver uses the same type, so its other cells stay as they were.
layouts-preset-transpose = A transpose
    .about = A column, resized to the extent of one `int`, so that the next column starts right beside it. The receiver takes the columns as rows.
layouts-preset-reverse = An array in reverse
    .about = A stride may be negative. Values travel in the order of the type map, not of their addresses.
layouts-preset-lattice = Every other row and column
    .about = One type built from another: a vector picks within a row, and an hvector repeats it two rows on.
layouts-preset-particles = An array of structs
    .about = Padding does not travel. Untick `kind`, then remove the resized type, and see the second particle go astray.
layouts-preset-positions = One member of every other struct
    .about = A struct type may leave members out. Resized to the whole struct, it can be a vector's element.
layouts-preset-extent = A mistake: two columns without resizing
    .about = The second element starts one extent after the first, which is not in the next column. Add a resized type with the extent of one `int`.
layouts-element = Elements
layouts-sender = Sender
layouts-receiver = Receiver
layouts-rows = Rows
layouts-columns = Columns
layouts-particles = Particles
layouts-start = Start at
layouts-receiving = Receive
layouts-receiving-row = Side by side in a plain array
layouts-receiving-same = With the sender's layout
layouts-receiving-own = With a layout of its own
layouts-add-layer = { $first ->
        [yes] Build a type with…
       *[no] Wrap it in…
    }
layouts-add-layer-label = Add a constructor
layouts-remove-layer = Remove { $function }
layouts-in-bytes = { $name } (bytes)
layouts-argument = { $name } of { $function }
layouts-problem-at = { $end }: { $problem }
layouts-uneven-lists = The lists of { $function } must be equally long, with 1 to { $most } numbers each, but they have { $lengths }.
layouts-no-member = Tick at least one member of the struct.

## Collectives

layouts-ranks = Ranks
layouts-root = Root
layouts-counts = Counts
layouts-displacements = Displacements
layouts-operation = Operation
layouts-algorithm = Algorithm
layouts-algorithm-usual = The library's choice
layouts-one-algorithm = Ranklab has one algorithm for this collective.
layouts-rival = Compare with
layouts-rival-none = Nothing
layouts-one-per-rank = { $field } needs one number for each rank, which makes { $ranks }, but it has { $found }. Leave it empty to have it filled in.
layouts-too-much = The buffers would hold { $elements } numbers in all, and this lab stops at { $most }. Lower the count or the number of ranks.
layouts-fell-back = { $asked } cannot be used with { $ranks } ranks, as it needs a power of two. { $used } ran in its place.
layouts-faster = Faster here, by { $time }: { $algorithm }.
layouts-as-fast = The two take the same time here.
