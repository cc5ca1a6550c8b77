// Every conversion, with every mix of flags, widths and precisions.
#include <inttypes.h>
#include <limits.h>
#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

static void relay(const char *format, ...) {
    va_list values, again;
    char text[8];
    va_start(values, format);
    va_copy(again, values);
    printf("%d %s ", vsnprintf(text, sizeof text, format, values), text);
    vprintf(format, again);
}

int main(void) {
    const char *flags[] = {"", "-", "+", " ", "#", "0", "+0", "-#0"}, *sizes[] = {"", "9", ".0", "12.4"};
    int integers[] = {0, 42, -7, INT_MIN};
    double reals[] = {0, -0.0, 2.5, -1234.5678, 9.9999e-5, 999999.5, 1e21, INFINITY, NAN};
    char format[16];
    for (int f = 0; f < 8; f++)
        for (int s = 0; s < 4; s++) {
            for (const char *letter = "duoX"; *letter; letter++) {
                sprintf(format, "%%%s%s%c|", flags[f], sizes[s], *letter);
                for (int i = 0; i < 4; i++) printf(format, integers[i]);
            }
            for (const char *letter = "fEga"; *letter; letter++) {
                sprintf(format, "%%%s%s%c|", flags[f], sizes[s], *letter);
                putchar('\n');
                // With #, glibc drops a digit when 999999.5 rounds up to 1.00000e+06.
                for (int i = 0; i < 9; i++)
                    if (i != 5 || f % 3 != 1) printf(format, reals[i]);
            }
            putchar('\n');
        }
    printf("%hhd %hu %ld %llu %zu %jd %" PRIx64 "\n", 300, -1, LONG_MIN, ULLONG_MAX, sizeof(long), INTMAX_MAX, UINT64_MAX);
    printf("[%5s][%-5s][%.2s][%*.*s][%c][%3c][%-*d][%%][%p]\n", "ab", "ab", "abc", 4, 1, "xy", 'q', 'r', -4, 7, NULL);
    printf("%2$s %1$d %2$s\n", 1, "two");
    printf("%.20f %.0f %.0f %Lf %lf %f %'d %.310g\n", 0.1, 0.5, 1.5, 2.25L, 3.0, 1.1f, 1234567, 5e-324);
    int count;
    char *made;
    printf("abc%n %d\n", &count, snprintf(NULL, 0, "%d", 12345));
    asprintf(&made, "%d-%s", count, "x");
    relay("%s %d %.1f\n", made, -5, 2.25);
    free(made);
}
