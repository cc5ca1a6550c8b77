/* Every initialiser is tried on a static object and on a local one. */
#include <stdio.h>

void dump(const char *name, const void *object, size_t size) {
    printf("%s:", name);
    for (size_t i = 0; i < size; i++) printf(" %x", ((const unsigned char *)object)[i]);
    puts("");
}

#define TRY(declaration, ...) { \
    { static declaration = __VA_ARGS__; dump(#__VA_ARGS__, &x, sizeof x); } \
    { declaration = __VA_ARGS__; dump("  local", &x, sizeof x); } }

struct Pair { char a, b; };
struct Nest { struct Pair pairs[2]; char text[3]; char last; };
struct Hidden { char a; union { char b; struct { char c, d; }; }; char e; };
struct Flags { unsigned a : 3, : 0, b : 12; int c : 20; };
union Small { short whole; char bytes[2]; };
struct Flexible { int count; short items[]; } flexible = {3, {7, 8, 9}};

int numbers[4] = {1, 2, 3, 4};
const int factor = 3;
int derived = factor * 2;
int *addresses[] = {numbers + 1, &numbers[3] - 1, &derived, (int[]){10, 20} + 1, 1 ? numbers : 0};
const char *words[] = {"one", "three" + 2, [3] = &"four"[1]};
struct Ring { struct Ring *next; int (*print)(const char *); } ring = {&ring, puts};
struct Pair copied = (struct Pair){5, 6};
long distance = &numbers[3] - numbers;

int main(void) {
    TRY(char x[], {1, 2, [5] = 3, 4, [1] = 5})
    TRY(char x[], "text")
    TRY(char x[6], {"ab"})
    TRY(char x[2], "ab")
    TRY(char x[][3], {"a", "bc", {1}, 2, 3})
    TRY(char x[2][2][2], {1, 2, 3, [1][1] = 4, 5, [0][1][1] = 6, 7})
    TRY(char x[8], {[1 ... 3] = 7, 8, [2] = 0})
    TRY(char x[3][3], {[0 ... 1][1 ... 2] = 4, 5})
    TRY(struct Pair x[], {[1 ... 2] = {1, 2}, [2].a = 3, [1] = {.b = 4}})
    TRY(struct Nest x, {1, 2, 3, 4, "ab", 5})
    TRY(struct Nest x, {.pairs[1].b = 1, 2, 3, .pairs[0] = {9}})
    TRY(struct Nest x, {.text = "ab", .text = "c", last: 1})
    TRY(struct Hidden x, {.c = 1, 2, 3})
    TRY(union Small x, {0x102})
    TRY(union Small x, {.bytes = {1, 2}, .whole = 3})
    TRY(int x, {5})
    TRY(int x[2], {})
    TRY(float x[2], {1, 1 / 3.0})
    TRY(unsigned short x[], u"aé")

    struct Flags flags = {9, 0xabc, -5};
    static struct Flags kept = {.c = -5, .a = 1, 0xabc};
    printf("%d %x %d, %d %x %d\n", flags.a, flags.b, flags.c, kept.a, kept.b, kept.c);
    for (int i = 0; i < 5; i++) printf("%d ", *addresses[i]);
    printf("%s %s %d %s\n", words[0], words[1], !words[2], words[3]);
    printf("%d %d %ld\n", flexible.items[2], copied.b, distance);
    ring.next->next->print("ring");

    int n = 0, once[3] = {[0 ... 2] = ++n};
    struct Pair pair = {n, n + 1}, pairs[] = {pair, {7}, pair.b, 9};
    dump("once", once, sizeof once);
    dump("pairs", pairs, sizeof pairs);
    for (int i = 0; i < 2; i++) {
        int fresh[3] = {i}, *literal = (int[2]){[1] = i};
        printf("%d %d %d\n", fresh[0], fresh[2]++, literal[0]++ + literal[1]);
    }
}
