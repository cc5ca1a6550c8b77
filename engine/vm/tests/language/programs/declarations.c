/* Declarators, typedef names, tags, enums, qualifiers and _Generic. */
#include <stdalign.h>
#include <stdbool.h>
#include <stdio.h>

#define KIND(x) _Generic((x), char: "char", int: "int", unsigned: "unsigned", long: "long", float: "float", \
    unsigned long: "unsigned long", double: "double", char *: "text", const char *: "constant text", \
    int (*)[3]: "row", default: "other")

typedef int Number, Row[3], *Pointer, Function(int);
typedef int Number;
enum Colour { RED, GREEN = 5, BLUE, DARK = -2, MIXED = GREEN | BLUE, };
enum { BIG = 0x80000000 };
struct Later;
struct Later *early;
struct Later { struct Later *next; Number Number; };
extern int tentative[];
int tentative[2];
int repeated; int repeated; int repeated = 4;
_Static_assert(sizeof(Row) == 12, "three ints");

Function twice;
int twice(int n) { return 2 * n; }
static int negate(int n) { return -n; }
int (*choose(int which))(int) { return which ? twice : negate; }
Row *rows(void) { static Row kept[2] = {{1, 2, 3}, {4, 5, 6}}; return kept; }
int apply(int f(int), const int values[static 2]) { return f(values[0]) + (*f)(values[1]); }
int count(void) { static int n = 10; return n++; }

int main(void) {
    int (*table[])(int) = {twice, &negate, choose(1)};
    printf("%d %d %d %d\n", table[0](1), (**table[1])(2), choose(0)(3), apply(twice, (int[]){1, 2}));
    printf("%d %d\n", rows()[1][2], 1[*rows()]);
    {
        Number Number = 3;
        typedef char Row;
        struct Later { char only; };
        extern int repeated;
        enum { RED = 9 };
        printf("%d %zu %zu %d %d\n", Number * 2, sizeof(Row), sizeof(struct Later), repeated, RED);
    }
    enum Colour colour = BLUE;
    colour++;
    printf("%d %d %d %zu %zu\n", colour, DARK, MIXED, sizeof colour, sizeof tentative);
    count();
    printf("%d\n", count());

    const char *text = "x";
    char letter = 'x';
    const Row grid[2] = {0};
    printf("%s %s %s %s %s\n", KIND(letter), KIND(+letter), KIND('x'), KIND("x"), KIND(text));
    printf("%s %s %s %s\n", KIND(1u + 1L), KIND(1u + 1), KIND(1L + 1.0f), KIND(sizeof 1));
    printf("%s %s %s %s\n", KIND(rows()), KIND(grid), KIND(1 ? text : 0), KIND(text - text));
    printf("%s %s %s\n", KIND(BIG), KIND(letter << 1L), KIND(1 ? "x" : text));
    bool flag = 0.5, other = text;
    flag++; other--;
    register const volatile unsigned long long int wordy = 1;
    printf("%d %d %llu %zu\n", flag, other, wordy, alignof(long double));
}
