# The C front end: files, characters, the preprocessor, limits, and what is not supported.

cc-did-you-mean = Did you mean { $name }?
cc-either = { $first } or { $second }
cc-label-earlier = the earlier one is here
cc-label-declared = declared here
cc-label-defined = defined here

## Limits

cc-limit-source = the source is larger than Ranklab's limit of { $most } MiB in { $files } files
    .remedy = Put large tables in an input file and read them while the program runs.
cc-limit-nesting = this is nested more deeply than Ranklab's limit of { $most } levels
    .remedy = Split it into smaller expressions, types or functions.
cc-limit-include-depth = files include each other more than { $most } levels deep
    .detail = This happens when a header includes itself, directly or through others.
    .remedy = Put `#pragma once` at the top of each header.
cc-limit-tokens = macros and included files expand past Ranklab's limit of { $most } tokens
    .remedy = Look for macros that repeat their arguments and are used inside each other, or for headers without `#pragma once`.
cc-limit-text = literals and macros make more than Ranklab's limit of { $most } MiB of text
    .remedy = Put long texts in an input file, and look for macros that join or quote their arguments over and over.
cc-limit-list = this list is longer than Ranklab's limit of { $most } entries
    .remedy = Use an array for so many values.
cc-limit-initializer = the initialisers hold more than Ranklab's limit of { $most } values
    .remedy = Fill the array in a loop.
cc-limit-static-data = the initialised variables hold more than Ranklab's limit of { $most } MiB
    .remedy = Leave out the initialiser, and set the values when the program starts.
cc-limit-type-size = this type is larger than Ranklab's limit of { $most } TiB
    .remedy = Check the lengths of its arrays.
cc-limit-object = this needs { $size }, and Ranklab's limit for one object is { $most } GiB
    .remedy = Use a smaller problem size.
cc-limit-variables = { $name } needs more than Ranklab's limit of { $most } variables and intermediate values
    .remedy = Split it into several functions.
cc-limit-name = this name is longer than Ranklab's limit of { $most } bytes
cc-limit-program = the program is larger than Ranklab's limit of { $most } expressions or instructions
    .remedy = Look for macros that repeat their arguments and are used inside each other, and fill large arrays in a loop.
cc-limit-errors = Ranklab stopped after { $most } errors
    .remedy = Start with the first: later errors often follow from it.

## Not supported

cc-cpp = this is C++, and Ranklab runs only C
cc-other-language = this is { $language }, and Ranklab runs only C
cc-compiled-as-c = Ranklab compiles this file as C, so features of C++ are not available.
cc-threads = Ranklab does not support threads: each rank runs on one
cc-windows = Ranklab simulates a Linux cluster, where the Windows header { $name } does not exist
    .remedy = Remove this line, and any calls that need it.
cc-no-library = Ranklab does not provide the header { $name }
    .remedy = If it is a file of your own, add it to the program. Otherwise remove this line and any calls that need it.
cc-no-function = Ranklab does not provide the function { $name }
cc-no-type = Ranklab does not support the type { $name }
cc-assembly = Ranklab does not support inline assembly
cc-int128 = Ranklab does not support 128-bit integers
cc-complex-integer = Ranklab does not support complex integers
cc-attribute = Ranklab does not support the attribute { $name }
cc-variable-member = Ranklab does not support variable-length arrays inside a struct
    .remedy = Make the member a pointer, and allocate the array with `malloc`.
cc-packed-bits-too-wide = Ranklab does not support a packed bit-field that spreads over nine bytes
cc-nested-function-variable = Ranklab does not support a nested function that uses { $name } from the function around it
    .remedy = Move the inner function out, and pass it the variable as an argument.
cc-openmp = OpenMP pragmas are ignored, so each rank runs on one thread
    .detail = The program behaves as it does when compiled without `-fopenmp`.
cc-openacc = OpenACC pragmas are ignored, so each rank runs on one thread

## Files and characters

cc-utf16 = { $name } is saved as UTF-16, which C compilers cannot read
    .remedy = Save it again with the encoding UTF-8.
cc-binary = { $name } is not a text file
    .remedy = Open the C source, and not a compiled program or a word processor's document.
cc-not-utf8 = there are bytes here that are not UTF-8 text
    .detail = Often they are full-width punctuation or spaces in an encoding such as GBK. They are harmless only in comments and strings.
    .remedy = Type this place again with the keyboard set to English.
cc-lookalike = { $kind ->
        [quote] the curly quote
        [dash] the typographic dash
        [wide] the full-width character
       *[symbol] the symbol
    } { $character } ({ $code }) is not C
    .detail = { $kind ->
        [wide] Such characters come from a keyboard that is set to Chinese or Japanese.
       *[other] Such characters come from slides, PDF files and word processors.
    }
    .remedy = Replace it with { $plain }.
cc-odd-space = there is { $kind ->
        [no-break] a no-break space
        [wide] a full-width space
       *[other] an unusual kind of space
    } ({ $code }) here
    .detail = It looks like an ordinary space, but C does not accept it. It often comes with code that is copied from slides or web pages.
    .remedy = Replace it with an ordinary space.
cc-invisible = there is an invisible character ({ $code }) here
    .remedy = Delete it, or type the line again.
cc-stray = the character { $character } has no meaning in C
    .remedy = Remove it, or put it inside a string or a comment.
cc-open-comment = this comment never ends
    .remedy = Close it with `*/`.
cc-open-quote = this { $quote } is not closed on its line
    .remedy = Add the closing { $quote }. For a line break inside a string, write `\n`.

## Literals

cc-bad-number = { $number } is not a valid number
    .detail = { $octal ->
        [yes] A number that starts with 0 is octal, and cannot contain 8 or 9.
       *[no] A name cannot start with a digit, and a product needs its `*`.
    }
cc-number-too-large = { $number } is too large for any integer type
    .remedy = Write it as a floating-point number, with a decimal point.
cc-empty-character = there is no character between these quotes
    .remedy = Write `' '` for a space, or `'\0'` for the end of a string.
cc-long-character = { $constant } holds more than one byte, so it is not a `char`
    .remedy = Put text in double quotes.
cc-bad-escape = { $escape } must be followed by the hexadecimal digits of a character
    .remedy = For a backslash itself, as in a Windows path, write `\\`.
cc-unknown-escape = { $escape } is not an escape sequence, so the backslash is dropped
    .remedy = Write `\n` for a new line, and `\\` for a backslash itself.

## The preprocessor

cc-no-header = there is no header called { $name }
    .remedy = { $own ->
        [yes] Add the file to the program, or correct the name.
       *[no] Correct the name.
    }
cc-bad-include = `#include` needs a file name in angle brackets or quotes
    .remedy = Write `#include <mpi.h>` for a library's header, and `#include "name.h"` for your own.
cc-unknown-directive = { $name } is not a preprocessor directive
    .remedy = If this line is meant as a comment, start it with `//`.
cc-macro-name = { $directive } must be followed by the name of a macro
cc-bad-define-option = the `-D` value { $option } does not start with a name
    .remedy = Write it as `NAME=VALUE`.
cc-macro-parameters = a macro's parameters must be names, with commas between them and `)` at the end
    .remedy = If the parenthesis belongs to the macro's value, put a space before it.
cc-macro-redefined = the macro { $name } is defined again, with another value
    .detail = The earlier definition is on { $earlier }. From here on the new one counts.
    .remedy = Remove one of them, or write `#undef` before this one.
cc-macro-overrides-option = this line replaces the value that `-D` gave { $name }
    .remedy = To make it a default, put it between `#ifndef { $name }` and `#endif`.
cc-macro-unclosed = the arguments of the macro { $name } never end
    .remedy = Add the missing `)`.
cc-macro-argument-count = the macro { $name } takes { $wanted ->
        [one] 1 argument
       *[other] { $wanted } arguments
    }, but is given { $given }
cc-paste-at-edge = `##` needs something on both sides
cc-hash-without-parameter = in a macro, `#` must be followed by one of its parameters
cc-bad-paste = `##` cannot join { $left } and { $right } into one token
    .remedy = If they only need to stand side by side, remove the `##`.
cc-bad-va-opt = `__VA_OPT__` must be followed by parentheses, with no other `__VA_OPT__` inside
cc-missing-endif = this condition has no `#endif`
cc-without-if = { $directive } has no `#if` before it
cc-after-else = { $directive } cannot follow `#else`
cc-bad-condition = this is not a valid condition for the preprocessor
    .detail = It may use only whole numbers, macros, `defined` and operators.
cc-condition-divides-by-zero = this condition divides by zero
    .detail = In `#if`, a name that is not a macro counts as 0.
cc-bad-line = `#line` must be followed by a line number
cc-bad-pragma-operator = `_Pragma` must be followed by a string in parentheses
cc-error-directive = the program stops itself with `#error`: { $message }
cc-warning-directive = the program has a `#warning`: { $message }
