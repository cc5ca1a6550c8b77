# The C front end: syntax errors.

cc-missing-semicolon = a `;` is missing after { $after }
    .remedy = End every statement and declaration with `;`.
cc-missing-after = a { $wanted } is missing after { $after }
cc-missing-between = something is missing between { $before } and { $after }
    .remedy = Add a comma or an operator, or the closing { $closer }.
cc-missing-value = a value is missing after { $after }
cc-extra-closer = this { $found } closes nothing
    .remedy = Remove it, or add the bracket that opens it.
cc-unexpected = expected { $wanted } here, but found { $found }
cc-unexpected-end = the file ends where { $wanted } should follow
cc-from-macro = { $name } is a macro, and the { $found } comes from its `#define`. A macro's value usually has no `=` before it and no `;` after it.
cc-wanted-token = { $token }
cc-wanted-name = a name
cc-wanted-value = a value
cc-wanted-type = a type
cc-wanted-member = a member of the struct
cc-wanted-declaration = a declaration or a function

cc-missing-brace = a `{"}"}` is missing, probably after this
    .detail = Going by the indentation, the block that opens on { $opened } is never closed.
cc-label-opened = opened here
cc-extra-brace = this `{"}"}` has no `{"{"}` of its own
    .remedy = Remove it, or add the `{"{"}` that is missing above it.
cc-label-closes-this = it closes this block too early

cc-keyword-as-name = { $name } is a keyword of C, and cannot be used as a name
    .remedy = Choose another name. If it starts a new declaration, put `;` before it.
cc-type-as-value = { $name } belongs to a type, but a value is needed here
    .remedy = In a call, write only the values, without their types. A cast needs parentheses, as in `(double) n`.
cc-name-in-type = only a type belongs here, without the name { $name }
cc-bad-type-words = { $words } is not a type
    .remedy = Remove the word that does not belong, or add a missing `;`.
cc-two-storage-classes = a declaration can have only one of `static`, `extern`, `typedef`, `auto` and `register`
cc-member-initializer = in C, a member cannot be given a value inside the struct's definition
    .remedy = Give the value where a variable of this struct is declared.
cc-statement-outside-function = this statement is outside any function
    .remedy = Move it into a function, or look above for a `{"}"}` that ends the function too early.
cc-semicolon-before-body = this `;` ends the declaration, so the block after it belongs to nothing
    .remedy = Remove the `;` between a function's head and its body.
cc-else-without-if = this `else` has no `if`
    .remedy = Put braces around the statements of the `if`, and check that no `;` directly follows its condition or its block.
cc-declaration-as-body = a declaration cannot be the whole body of an `if` or a loop
    .remedy = Put braces around the body. To change a variable that exists already, leave out the type.
cc-for-parts = the head of a `for` loop needs three parts with `;` between them
    .remedy = Write it like `for (i = 0; i < n; i++)`.
cc-misspelt-keyword = { $name } is not a word of C
    .remedy = Did you mean { $keyword }?
