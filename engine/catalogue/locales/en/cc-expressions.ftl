# The C front end: expressions, calls, formats and likely mistakes.

## Values of the wrong type

cc-mismatch = { $target } needs { $wanted }, but { $value } is { $given }
    .remedy = { $hint ->
        [address] Give its address: `&{ $value }`.
        [no-address] There is one level of pointer too many: leave out a `&`, or add a `*`.
        [dereference] For the value that it points to, use `*` or an index.
        [quotes] Write one character in single quotes, and keep text in an array of `char`.
        [call] To call the function, add `()`.
        [rows] An array of arrays is not an array of pointers. Use a type such as `double a[][N]`, or build the row pointers.
        [pointer] The memory would be read as the wrong type. Make the two types agree.
       *[other] Check that this is the value you meant, and that it is in the right place.
    }
cc-target-assigned = { $target }
cc-target-initialized = this variable
cc-target-result = the result of { $name }
cc-target-argument = argument { $number } of { $callee }
cc-target-parameter = argument { $number } of { $callee } ({ $name })
cc-void-value = { $value } has no value, since its type is `void`
cc-not-a-condition = { $value } is { $ty }, which cannot be true or false
cc-bad-cast = { $from } cannot be cast to { $to }
cc-bad-operand = this operator needs { $whole ->
        [yes] an integer
       *[no] a number
    }, but { $value } is { $ty }
cc-bad-operands = { $op } cannot be used on { $left } and { $right }
    .remedy = { $hint ->
        [struct] Work on the struct's members one by one.
        [pointer] For the value that a pointer or array holds, use `*` or an index.
        [remainder] For floating-point numbers, use `fmod` from `math.h`.
        [power] In C, `^` is exclusive or. For a power, use `pow` from `math.h`.
       *[other] Convert the values to a type that the operator accepts.
    }
cc-branch-types = the two results of `?:` have types that do not go together: { $first } and { $second }
cc-generic-no-match = `_Generic` has no choice for { $value }, which is { $ty }

## Objects

cc-not-an-array = { $value } is { $ty }, not an array or a pointer, so it cannot be indexed
cc-index-not-integer = an index must be an integer, but { $value } is { $ty }
cc-not-a-pointer = `*` needs a pointer, but { $value } is { $ty }
    .remedy = Remove the `*`. For a power, use `pow` from `math.h`.
cc-dot-on-pointer = { $value } is a pointer, so its members are reached with `->`
    .remedy = Write `{ $value }->{ $member }`.
cc-arrow-on-struct = { $value } is not a pointer, so its members are reached with `.`
    .remedy = Write `{ $value }.{ $member }`.
cc-not-a-struct = { $value } is { $ty }, not a struct, so it has no member { $member }
cc-no-member = { $ty } has no member { $name }
cc-members-are = { $count ->
        [one] Its only member is { $members }.
       *[other] Its members are { $members }.
    }
cc-no-address = { $value } is not a variable, so it has no address
    .remedy = Put the value in a variable, and use that variable's address.
cc-bit-field-has-no-address = { $value } is a bit-field, which has no address or size of its own
cc-not-assignable = { $value } is not a variable, so it cannot be changed
    .remedy = To compare, write `==`. A name from `#define` stands for its value and cannot be assigned.
cc-assign-to-const = { $value } is `const`, so it cannot be changed
cc-assign-to-array = { $value } is an array, which cannot be assigned as a whole
    .remedy = { $text ->
        [yes] Copy text into it with `strcpy`.
       *[no] Copy the elements with a loop or `memcpy`.
    }

## Calls

cc-not-a-function = { $value } is { $ty }, not a function, so it cannot be called
    .remedy = A product needs its `*`, and an index needs `[ ]`. A variable also hides a function of the same name.
cc-argument-count = { $name } takes { $variadic ->
        [yes] at least{" "}
       *[no] {""}
    }{ $wanted ->
        [0] no arguments
        [one] 1 argument
       *[other] { $wanted } arguments
    }, but is given { $given }
    .detail = It is declared as { $prototype }.
cc-left-out = The one that is missing seems to be { $name }.
cc-not-variadic = `va_start` can be used only in a function whose parameters end with `...`
cc-not-a-va-list = { $value } is { $ty }, not a `va_list`
cc-bad-va-arg = an argument cannot have the type { $ty }

## Formats

cc-format-mismatch = { $conversion } in the format needs { $wanted }, but { $value } is { $given }
    .remedy = { $remedy ->
        [address] Give the address where the value is to be stored: `&{ $value }`.
        [dereference] Give the value, not its address: leave out a `&`, or add `*` or an index.
        [conversion] Use { $suited } for this type.
       *[other] Give a value of the type that the format names.
    }
cc-format-too-few = there is no argument for { $conversion } in this format
    .detail = The format needs { $wanted }, and the call gives { $given }.
cc-format-too-many = the format has no place for { $value }
    .detail = The format uses { $wanted } of the { $given } that the call gives.
    .remedy = Add a conversion such as `%d` to the format, or remove the argument.
cc-format-unknown = { $conversion } is not a conversion that { $callee } knows
    .remedy = For a percent sign itself, write `%%`.

## Likely mistakes

cc-assignment-as-condition = this condition assigns { $value } to { $target }, and does not compare them
    .remedy = To compare, write `==`.
cc-empty-body = this `;` is the whole body, so the condition does not govern what follows
    .remedy = Remove the `;`.
cc-function-not-called = { $name } is named here, but not called
    .remedy = Add parentheses: `{ $name }()`.
cc-comparison-unused = { $value } compares, and changes nothing
    .remedy = To assign, write a single `=`.
cc-chained-comparison = { $value } does not test for a range
    .detail = The first comparison gives 0 or 1, and that is what the second one compares.
    .remedy = Write two comparisons with `&&` between them.
cc-xor-as-power = { $value } is an exclusive or, not a power
    .remedy = Write the number out, or use `1 << n` for a power of two.
cc-pointer-compared-with-number = this compares the address { $pointer } with the number { $number }
    .remedy = For the value at the address, use `*` or an index. One character is written in single quotes.
cc-text-compared = this compares where two strings are stored, and not what they say
    .remedy = Use `strcmp(a, b) == 0` from `string.h`.
cc-sizeof-array-parameter = this is the size of a pointer, since the parameter { $name } is only the array's address
    .remedy = Pass the number of elements as another parameter.
cc-overflow = { $value } is { $exact }, which does not fit in { $ty } and becomes { $result }
    .remedy = Use a wider type. A suffix makes a constant a `long`, as in `1000L`.
