# Arrays as pictures.

inside-pictures = Pictures
inside-picture-array = Array
inside-picture-style = Show as
inside-style-heat = Heat map
inside-style-grey = Grey image
inside-style-particles = Particles
inside-picture-ranks = Of
inside-picture-all = All ranks
inside-picture-rank = Rank { $rank }
inside-picture-width = Row length
inside-picture-stride = Numbers each
inside-picture-layer = Layer
inside-picture-across = Ranks across
inside-picture-halo = Trim halo
inside-picture-scale = Scale
inside-scale-linear = Linear
inside-scale-logarithmic = Logarithmic
inside-picture-x = x is column
inside-picture-y = y is column
inside-picture-table = As a table
inside-picture-of = A picture of { $name }. “As a table” gives its numbers.
inside-picture-size = { $rows } × { $columns } values. Point at one to read it.
inside-picture-spot = Rank { $rank }, row { $row }, column { $column }: { $value }
inside-picture-summary = Rank { $rank }: { $rows } × { $columns } values from { $least } to { $most }, mean { $mean }
inside-picture-cut = The array is too large to show whole, so its last rows are left off.
inside-picture-absent = There is no { $name } here at this moment.
inside-picture-find = Go to a moment when there is
inside-particles = { $count ->
    [one] 1 particle, in the colour of the rank that holds it.
   *[other] { $count } particles, in the colour of the rank that holds them.
}
