// string.h, strings.h and ctype.h.
#include <ctype.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define SIGN(x) (((x) > 0) - ((x) < 0))
#define AT(found) ((found) ? (char *)(found) - text : -1L)

int main(void) {
    char text[400] = "the quick, brown fox", copy[12];
    printf("%zu %zu %zu %zu\n", strlen(text), strnlen(text, 4), strspn(text, "eht"), strcspn(text, ",z"));
    printf("%ld %ld %ld %ld %ld\n", AT(strchr(text, 'o')), AT(strrchr(text, 'o')), AT(strchr(text, 0)), AT(strchr(text, 'z')),
           AT(memchr(text, 'q', 9)));
    printf("%ld %ld %ld %ld\n", AT(strstr(text, "own")), AT(strstr(text, "")), AT(strstr(text, "foxy")), AT(strpbrk(text, "kc")));
    printf("%d %d %d %d %d\n", SIGN(strcmp(text, "the")), strncmp(text, "them", 3), strcasecmp(text, "THE QUICK, BROWN FOX"),
           SIGN(memcmp(text, "\xff", 1)), SIGN(strcmp(text + 20, text)));
    memset(copy, '#', sizeof copy);
    strncpy(copy, "ab", 4);
    printf("%d %c ", copy[3], copy[4]);
    puts(strncat(strcat(copy, "cd"), "efgh", 2));
    puts(memmove(copy + 1, copy, 7));
    char *rest = strdup("a,,b"), *block = rest, *state;
    for (char *field; (field = strsep(&rest, ","));) printf("[%s]", field);
    free(block);
    for (char *word = strtok(text, " ,"); word; word = strtok(NULL, " ,")) printf("<%s>", word);
    strcpy(text, ";x;;y;");
    for (char *word = strtok_r(text, ";", &state); word; word = strtok_r(NULL, ";", &state)) printf("(%s)", word);
    memset(text, '\xe9', 399);
    for (int at = 60; at < 70; at++) {
        memcpy(text + at, "ab", 2);
        printf(" %ld", AT(strstr(text, "ab")));
        memset(text + at, '\xe9', 2);
    }
    printf(" %ld\n%s; %s\n", AT(strchr(text, 0)), strerror(ENOENT), strerror(9999));
    for (int c = -1; c < 140; c += 5)
        printf("%d: %d %d %d %d %d %d %d %d %d %d %d %d %d\n", c, isalnum(c), isalpha(c), iscntrl(c), !!isdigit(c), isgraph(c),
               islower(c), isprint(c), ispunct(c), isspace(c), isupper(c), isxdigit(c), tolower(c), toupper(c));
}
