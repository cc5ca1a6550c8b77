// Random numbers, sorting, the environment and exiting.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct pair { int key, order; };

static int by_key(const void *a, const void *b) { return ((struct pair *)a)->key - ((struct pair *)b)->key; }
static void first(void) { printf("registered first, run last"); }
static void second(void) { puts("registered second"); }

int main(void) {
    printf("%d\n", rand());
    printf("%.17g\n", drand48());
    unsigned seeds[] = {0, 1, 42, 1735689600, 2147483647, 2147483648u, 4294967295u};
    for (int i = 0; i < 7; i++) {
        unsigned state = seeds[i];
        unsigned short own[3] = {1, 2, seeds[i]};
        srand(seeds[i]);
        srand48(seeds[i]);
        for (int turn = 0; turn < 100; turn++) rand(), rand_r(&state), lrand48(), nrand48(own);
        printf("%ld %d %ld %ld\n", random(), rand_r(&state), mrand48(), jrand48(own));
        printf("%.17g %.17g\n", drand48(), erand48(own));
    }
    for (int count = 0; count < 24; count += 1 + count / 4) {
        struct pair pairs[24], wanted = {3}, *found;
        for (int i = 0; i < count; i++) pairs[i] = (struct pair){rand() % 5, i};
        qsort(pairs, count, sizeof *pairs, by_key);
        for (int i = 0; i < count; i++) printf("%d.%d ", pairs[i].key, pairs[i].order);
        found = bsearch(&wanted, pairs, count, sizeof *pairs, by_key);
        printf("found %d\n", found ? found->order : -1);
    }
    char names[][8] = {"pear", "apple", "fig"};
    qsort(names, 3, 8, (int (*)(const void *, const void *))strcmp);
    printf("%s %s %s\n", names[0], names[1], names[2]);

    int *grown = NULL;
    long sum = 0;
    for (int n = 1; n <= 3000; n++) (grown = realloc(grown, n * sizeof *grown))[n - 1] = n;
    grown = realloc(grown, 2000 * sizeof *grown);
    for (int i = 0; i < 2000; i++) sum += grown[i];
    printf("%ld %d %ld %d %ld\n", sum, abs(-3), labs(-4), div(-7, 2).rem, ldiv(-7, 2).quot);
    free(grown);

    setenv("COLOUR", "red", 1);
    setenv("COLOUR", "blue", 0);
    putenv("SHAPE=round");
    printf("%s %s %d\n", getenv("COLOUR"), getenv("SHAPE"), getenv("NO_SUCH_THING") == NULL);
    atexit(first);
    atexit(second);
    exit(0);
}
