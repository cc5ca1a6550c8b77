# What the author of a lesson is told about its files.

course-pack-usage = Usage: pack-course FOLDER OUT
course-damaged = This course file is damaged: { $cause }.
course-other-format = This is written in lesson format { $found }, and this version of Ranklab reads format { $known }.
course-file-error = This cannot be used: { $cause }.
course-file-too-big = A lesson's file may hold at most { $most }.
course-file-elsewhere = { $name } is not in the lesson's own folder. Put the file there, and name it without a path.
course-bad-name = { $name } cannot name a lesson. Use small letters, digits and hyphens.
course-bad-toml = These settings cannot be read: { $cause }.

course-no-front-matter = A lesson starts with its settings, between two lines of `+++`.
course-too-deep = Lists, quotations and emphasis may be nested at most { $most } deep.
course-unknown-markdown = Lessons do not support this kind of Markdown.
course-bad-heading = Use `##` for a section and `###` for a part of one. The title comes from the settings.
course-bad-link = { $address } is not a link that a lesson may have. Start it with `#/`, `https://` or `http://`.
course-bad-image = A figure is a paragraph of its own that names a TOML file: `![Caption](name.toml)`. Other images are not supported.
course-bad-prediction = A prediction is a quotation that holds a question, then two or more answers as a task list
    with exactly one ticked, then an explanation.

course-run-count = { $most ->
    [one] This view shows exactly one `[[run]]`
   *[other] This view shows from 1 to { $most } `[[run]]` tables
}, and the figure has { $found }.
course-lab-alone = A lab has its own controls and program, so its figure takes no `[[control]]` and no `[[run]]`.
course-control-count = A figure may have at most { $most } controls.
course-no-ranks = Give each run its `ranks`, or add a control that sets them.
course-bad-ranks = { $value } is not a number of ranks from 1 to { $most }.
course-no-such-control = No control of this figure sets { $name }.
course-slider-or-choices = The control for { $name } needs either `slider` or `choices`.
course-stop-count = The control for { $name } must have from 2 to { $most } values.
course-bad-start = The `start` of the control for { $name } is not one of its values.

course-case = { $count ->
    [0] Run { $number }
   *[other] Run { $number } with { $settings }
}
course-other-findings = { $case } should have the findings { $expected }, and has { $found }.
course-no-such-run = The claim “{ $quote }” is about run { $number }, which the figure does not have.
course-never-called = A claim measures { $function }, which its run does not call in that way.
course-false-claim = The claim “{ $quote }” expects { $claimed }, and the run gives { $measured }.
course-not-quoted = A claim quotes “{ $quote }”, which the lesson does not say.
course-unclaimed-amount = No claim stands behind the “{ $amount }” in the text. Add a `[[claim]]` that quotes it, and measures or sets it.
course-stray-excerpt = The line { $line } is in none of the figures' programs.
course-broken-link = The link { $address } leads nowhere.
