/* The values and types of numbers, characters and strings. */
#include <stddef.h>
#include <stdio.h>

#define INTEGER(x) printf("%s %zu %d %llu\n", #x, sizeof(x), (x) * 0 - 1 < 0, (unsigned long long)(x))
#define REAL(x) printf("%s %zu %.17g\n", #x, sizeof(x), (double)(x))
#define TEXT(x) { for (size_t i = 0; i < sizeof(x) / sizeof *(x); i++) printf("%x ", (unsigned)(x)[i]); puts(#x); }

int main(void) <%
    INTEGER(2147483647); INTEGER(2147483648); INTEGER(0x7fffffff); INTEGER(0x80000000); INTEGER(037777777777);
    INTEGER(0x100000000); INTEGER(0xFFFFFFFFFFFFFFFF); INTEGER(1u); INTEGER(1lu); INTEGER(1LL); INTEGER(4294967296U);
    INTEGER('a'); INTEGER('\n'); INTEGER('\0'); INTEGER('\xff'); INTEGER('\101'); INTEGER('\''); INTEGER('"');
    INTEGER(L'é'); INTEGER(u'é'); INTEGER(U'😀'); INTEGER(0xe + 1); INTEGER(-7 / 2); INTEGER(-7 % 2); INTEGER(-1 >> 1);
    REAL(1.); REAL(.5e1); REAL(0.1f); REAL(1E-310); REAL(1.5L); REAL(0x1.8p1); REAL(0x.1p-1070); REAL(0x1p3f);
    REAL(09.5); REAL(1.7976931348623157e308); REAL(16777217.0f); REAL((float)16777217); REAL(1.0f / 3);
    TEXT("a\tb\\\"\?\x41\1012") TEXT("con" "cat") TEXT("é\u00e9") TEXT(u8"€") TEXT(L"wide" "é") TEXT(u"😀") TEXT(U"😀")
    int größe<:1:> = {3};
    char *split = "one \
two"; // a comment that goes \
    on in this line
    printf("%d %s %s\n", größe[0], split, "/* not a comment */");
%>
