// Numbers and words from text.
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>

int main(void) {
    const char *texts[] = {"", "  ", "12", " -12x", "+0x1F", "0x", "017", "9223372036854775808", "-9223372036854775809",
                           "99999999999999999999", "1.5e3", ".5", "5.", ".", "1e", "1e+", "-inf", "Infinity", "nan",
                           "0x1.8p1", "1e999", "1e-999", "0.1", "16777217", "zz", "-"};
    for (int i = 0; i < sizeof texts / sizeof *texts; i++) {
        char *end;
        printf("[%s] %d", texts[i], atoi(texts[i]));
        for (int base = 0; base <= 36; base += 36) {
            errno = 0;
            long value = strtol(texts[i], &end, base);
            printf(" %ld+%ld/%d", value, end - texts[i], errno);
        }
        printf(" %lu %.9g", strtoul(texts[i], NULL, 16), strtof(texts[i], NULL));
        errno = 0;
        double real = strtod(texts[i], &end);
        printf(" %.17g+%ld/%d", real, end - texts[i], errno);
        int number = -1, found = sscanf(texts[i], "%d", &number);
        printf(" %d:%d\n", found, number);
    }
    int a = 0, b = 0, c = 0, used = 0;
    char word[16] = "", rest[16] = "", letter = 0, *block;
    short small;
    long large;
    float single;
    double real;
    printf("%d\n", sscanf("12345 0x1f,010", "%2d%*d %i,%i%n", &a, &b, &c, &used));
    printf("%d %d %d %d\n", a, b, c, used);
    printf("%d\n", sscanf("name=some one;7% x", "%[a-z]=%[^;];%d%% %c", word, rest, &a, &letter));
    printf("%s|%s|%d|%c\n", word, rest, a, letter);
    printf("%d\n", sscanf("-3 123456789012 2.5 1e-3 abcdef", "%hd%ld%f%lf%3s%ms", &small, &large, &single, &real, word, &block));
    printf("%d %ld %g %g %s %s\n", small, large, single, real, word, block);
    printf("%d %d %d\n", sscanf("1", "%d %d", &a, &b), sscanf("a", "b%d", &a), sscanf("", "b%d", &a));
    printf("%d %s\n", sscanf("]-x", "%[]-]", word), word);
    free(block);
}
