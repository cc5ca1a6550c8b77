/* Macro expansion is shown by turning its result into a string. */
#define HEADER <stdio.h>
#include HEADER
#define TEXT(...) #__VA_ARGS__
#define SHOW(...) puts(TEXT(__VA_ARGS__));

#define SELF SELF + 1
#define PING(x) PONG(x) ping
#define PONG(x) PING(x) pong
#define SAME(x) x
#define NOTHING
#define CALL SAME
#define OPEN(x) x * LATER
#define LATER(x) OPEN(x)
#define JOIN(a, b) a ## b
#define JOIN3(a, b, c) a ## b ## c
#define EXPAND_JOIN(a, b) JOIN(a, b)
#define NUMBER 4
#define LOG(format, ...) log(format, ## __VA_ARGS__)
#define NAMED(first, rest...) [rest]
#define OPTIONAL(a, ...) f(a+__VA_OPT__(, __VA_ARGS__))
#define COUNT(...) FOURTH(__VA_ARGS__, 3, 2, 1)
#define FOURTH(a, b, c, n, ...) n
#define HASHES # ## #
#define NONE() none
#define SPACED (x)
#define QUIET _Pragma("GCC diagnostic push")

int main(void) {
    QUIET
    SHOW(SELF SAME(SELF)) SHOW(PING(1)) SHOW(CALL(2) CALL SAME NOTHING (3)) SHOW(OPEN(2)(9))
    SHOW(SAME(SAME)(1)) SHOW(SAME((a, b)) SAME()) SHOW(NONE() NONE SPACED)
    SHOW(JOIN(NUM, BER) JOIN(NUMBER, 2) EXPAND_JOIN(NUMBER, 2) JOIN(<, <=) JOIN(1e, 5) JOIN(a b, c d))
    SHOW(JOIN3(1,,3) JOIN3(,,3) JOIN3(1,,) [JOIN3(,,)] HASHES)
    SHOW(LOG("a") LOG("b", 1, NUMBER) NAMED(1) NAMED(1, 2, 3))
    SHOW(OPTIONAL(1)) SHOW(OPTIONAL(1, NOTHING)) SHOW(OPTIONAL(1, 2, 3)) SHOW(COUNT(a) COUNT(a, (b, c)))
    puts(TEXT(  spaces   /* vanish */ "quo\"te\n" '\\'
              across lines ));
    printf("%d %d %s\n", __COUNTER__, __LINE__, __FILE__);

#if defined NUMBER && !defined(MISSING) && NUMBER * 2 == 8 && MISSING == 0 && 'a' == 97
    puts("defined");
#endif
#if -1 < 0u || (1 ? -1 : 0u) < 0 || 0 && 1 / 0
    puts("wrong");
#elif 1 << 40 > 0xffffffff && -1 < 0xffffffff && (2 || 1 / 0) && ~0 == -1 && 7 % 4 == 3
    puts("64 bits");
#else
#error not reached
#endif
#if 0
    it's not C in here, #nor "this
#if 1 / 0
#unknown
#else
#endif
#elif __has_include(<stdio.h>) && !__has_include("missing.h")
    puts("has include");
#endif
#
#pragma push_macro("NUMBER")
#undef NUMBER
#ifndef NUMBER
    SHOW(NUMBER)
#endif
#pragma pop_macro("NUMBER")
    printf("%d\n", SAME(
#ifdef NUMBER
        NUMBER
#endif
    ));
#line 500 "other.c"
    printf("%d %s\n", __LINE__, __FILE__);
}
