# The C front end: names, types, declarations and linking.

## Names

cc-undeclared = { $name } is not declared
cc-unknown-function = there is no function called { $name }
cc-unknown-type = there is no type called { $name }
cc-add-include = For { $name }, add { $header } at the top of the file.
cc-out-of-scope = The variable of that name on { $declared } exists only inside its own block or loop. Declare it before that block to use it here.
cc-declared-twice = { $name } is already declared in this scope
    .remedy = Choose another name. To change a variable that exists already, leave out the type.
cc-defined-twice = { $name } is defined twice
    .remedy = Remove or rename one of the two. A header that is included twice needs `#pragma once`.
cc-defined-in-header = { $name } is defined again each time that this file is included
    .remedy = Keep only its prototype in the header and move the body to one `.c` file, or make it `static`.
cc-conflicting-types = { $here } conflicts with the earlier { $earlier }
    .remedy = Make the two declarations agree.
cc-used-before-declared = { $name } is called before it is declared
    .detail = C then assumes that it returns `int`, which does not fit its declaration further down.
    .remedy = Add `{ $prototype };` above this function.
cc-hides-library-name = { $name } is also a name in { $header }, and gcc may refuse this declaration
    .remedy = Choose another name.
cc-no-label = there is no label { $name } in this function

## Linking

cc-no-main = the program has no `main` function
    .remedy = Add `int main(int argc, char **argv)`, where every rank starts.
cc-undefined-function = { $name } is declared, but has no body in any file
    .remedy = Write the function, or add the file that defines it.
cc-static-elsewhere = The function of that name in { $file } is `static`, so only that file can call it.
cc-undefined-variable = { $name } is declared `extern`, but no file defines it
    .remedy = Declare it without `extern` in exactly one file.
cc-differs-from-definition = this file expects { $taken }, but the definition is { $defined }
    .remedy = Declare it once in a header, and include that in both files.

## Old-style C

cc-implicit-int = a declaration without a type is old-style C, and means `int`
    .remedy = Write the type.
cc-old-style-definition = parameters without types in the parentheses are old-style C
    .detail = Calls of such a function are not checked.
    .remedy = Write each type before its parameter, as in `int f(int n, double x)`.
cc-implicit-function = calling { $name } before it is declared is old-style C
    .remedy = Put its prototype above the first call, so that the arguments are checked.
cc-implicit-library-function = { $name } is called without its header, which is old-style C
    .remedy = Add { $header } at the top of the file.
cc-void-main = `void main` is old-style C
    .remedy = Write `int main`, and end it with `return 0;`.
cc-common-variable = defining { $name } in several files is old-style C
    .detail = Ranklab makes them one variable. Since version 10, gcc does that only with `-fcommon`.
    .remedy = Declare it `extern` in the header, and define it in one file.
cc-deprecated-for = { $name } is out of date
    .remedy = Use { $successor } instead.
cc-deprecated = { $name } is marked as deprecated
cc-program-says = The program says: “{ $message }”

## Declarations

cc-incomplete = { $record ->
        [yes] the members of { $ty } are not known here
       *[no] the size of { $ty } is not known
    }
    .remedy = { $record ->
        [yes] Define it above this line. A struct can hold a pointer to its own kind, but not a copy.
       *[no] Use a type with a size.
    }
cc-void-variable = the variable { $name } cannot have the type `void`
cc-void-parameter = a parameter cannot have the type `void`
    .remedy = For a pointer to anything, write `void *`.
cc-auto-type = `__auto_type` needs exactly one variable, with an initial value
cc-no-initializer-here = { $name } cannot be given a value in this declaration
cc-bad-result-type = a function cannot return { $ty }
    .remedy = Return a pointer, or fill an array that the caller passes.
cc-not-a-parameter = { $name } is not among the function's parameters
    .remedy = If the function's body is meant to start here, add its `{"{"}`.
cc-static-assert = the static assertion { $condition } is false
cc-not-integer-constant = { $value } is not an integer constant
    .detail = The compiler must know this value, and in C not even a `const` variable counts.
    .remedy = Use a number, a `#define` or an `enum`.
cc-bad-alignment = an alignment must be a power of two, not { $bytes }

cc-length-missing = this array needs a length
    .remedy = Write the length between the brackets, or give the values in braces.
cc-inner-length-missing = only the first length of an array may be left out
    .remedy = Give the others, as in `double a[][N]`, or `int n, double a[][n]` for parameters.
cc-array-of-incomplete = there can be no array of { $ty }, since its size is not known here
cc-length-not-integer = the length of an array must be an integer, not { $ty }
    .remedy = A number such as `1e6` is a `double`. Write `1000000`, or cast it with `(int)`.
cc-negative-length = an array cannot have the length { $length }
cc-star-length = `[*]` is allowed only in a prototype
cc-variable-length-static = a global or `static` array cannot have a variable length
    .detail = In C, not even a `const` variable counts as a constant.
    .remedy = Use `#define` for the length, or allocate the array with `malloc`.
cc-variable-length-initializer = { $name } has a variable length, so it cannot have an initialiser
    .detail = In C, not even a `const` variable counts as a constant.
    .remedy = Fill it with a loop or `memset`, or use `#define` for the length.

cc-wrong-tag-kind = { $name } already names { $ty }
cc-member-twice = there are two members called { $name }
cc-function-member = in C, a struct cannot have a function as a member
    .remedy = Use a pointer to a function, or move the function out of the struct.
cc-flexible-not-last = only the last member of a struct can be an array without a length
cc-bit-field-type = a bit-field must have an integer type, not { $ty }
cc-bit-field-width = this bit-field can have 1 to { $most } bits, not { $width }

## Initialisers

cc-initializer-not-constant = a global or `static` variable needs a constant as its first value, and { $value } is not one
    .remedy = Assign the value inside a function.
cc-array-needs-braces = an array of type { $ty } must be initialised with a list in braces
    .remedy = Write `= {"{"}0{"}"}` for all zeros. To copy another array, use `memcpy`.
cc-too-many-initializers = there are more values than { $ty } has room for
    .detail = This one and those after it are dropped.
cc-text-too-long = this text has { $length } bytes, but the array has room for { $room }
    .remedy = Make the array longer, with one more element for the final `'\0'`.
cc-designator-outside = { $ty } has no element { $index }
cc-flexible-initializer = only a global or `static` struct can have values for its array without a length

## Statements

cc-stray-break = `break` is not inside a loop or `switch`
cc-stray-continue = `continue` is not inside a loop
cc-switch-type = `switch` needs an integer, not { $ty }
    .remedy = Use `if` and `else if`, with `strcmp` for strings.
cc-case-outside-switch = this label is not inside a `switch`
cc-case-twice = this `switch` already has a label for { $case }
cc-return-in-void = { $name } is a `void` function, so the value that it returns is lost
    .remedy = Give the function a result type, or write `return;`.
cc-block-outside-function = a block can be used as a value only inside a function's body
