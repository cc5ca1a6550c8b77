/* Structs as values, recursion, pointers and variable argument lists. */
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

typedef struct { int x, y; } Pair;
typedef struct { Pair corners[2]; char name[6]; } Box;
union Bits { float real; unsigned whole; unsigned char bytes[4]; };

Pair swap(Pair p) { int x = p.x; p.x = p.y; p.y = x; return p; }
Pair add(Pair a, Pair b) { return (Pair){a.x + b.x, a.y + b.y}; }
Box box(int n) { Box made = {{{0, 0}, {n, n + 1}}, "box"}; return made; }
Pair fibonacci(int n) { if (n == 0) return (Pair){0, 1}; Pair p = fibonacci(n - 1); return (Pair){p.y, p.x + p.y}; }
int through_address(int n) { int *p = &n; *p += 1; return n; }
int by_x(const void *a, const void *b) { return ((const Pair *)a)->x - ((const Pair *)b)->x; }

void describe(const char *kinds, va_list list) {
    for (; *kinds; kinds++) switch (*kinds) {
        case 'i': printf("%d ", va_arg(list, int)); break;
        case 'l': printf("%ld ", va_arg(list, long)); break;
        case 'd': printf("%g ", va_arg(list, double)); break;
        case 'L': printf("%Lg ", va_arg(list, long double)); break;
        case 's': printf("%s ", va_arg(list, char *)); break;
        case 'p': printf("%d ", va_arg(list, Pair).y); break;
    }
}

void twice(const char *kinds, ...) {
    va_list list, again;
    va_start(list, kinds);
    va_copy(again, list);
    describe(kinds, list);
    describe(kinds, again);
    va_end(list);
    va_end(again);
    puts("");
}

int main(int argc, char **argv) {
    Pair a = {1, 2}, b, c;
    c = b = swap(a);
    a = add(swap(a), add(a, argc ? b : c));
    printf("%d %d %d %d %d\n", a.x, a.y, b.x, c.y, fibonacci(20).x);
    printf("%d %s %d\n", box(4).corners[1].y, box(1).name, through_address(1));
    Pair (*indirect)(Pair) = swap;
    printf("%d %d\n", indirect(a).x, (a = c, a).x);
    twice("ildLspd", (char)-1, 1L << 40, 1.5f, 2.5L, "text", b, 3.0);

    Pair list[] = {{3, 0}, {1, 1}, {2, 2}}, *end = list + 3;
    qsort(list, 3, sizeof *list, by_x);
    for (Pair *p = end; p-- > list;) printf("%ld:%d ", p - list, p->y);
    int grid[3][4], *flat = &grid[0][0], (*row)[4] = grid;
    for (unsigned i = 0; i < 12; i++) *flat++ = i;
    row++;
    printf("%d %d %d %ld\n", row[1][-1], (*row)[2], flat[-1], row - grid);
    union Bits bits = {1.0f};
    printf("%x %d %d\n", bits.whole, bits.bytes[3], argv[argc] == NULL);
}
