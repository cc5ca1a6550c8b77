/* The extensions that gcc accepts without being asked. */
#include <math.h>
#include <stddef.h>
#include <stdio.h>
#include <string.h>

#define MAX(a, b) ({ typeof(a) left = (a); __auto_type right = (b); left > right ? left : right; })
#define FIND(list, wanted) ({ __label__ found; int at; \
    for (at = 0; at < 3; at++) if (list[at] == wanted) goto found; \
    at = -1; found: at; })

const double PI = 4 * atan(1.0), TURN = 2 * PI;
int cells = pow(2, 10), length = strlen("four");
float root = sqrtf(2);
struct Empty {};
struct Tail { int count; int items[0]; };
union Either { int whole; double real; };
static int next(void) { static int n; return ++n; }
static __inline__ __attribute__((always_inline, unused)) int one(void) { return 1; }
__attribute__((constructor)) static void before(void) { puts("before"); }
__attribute__((destructor)) static void after(void) { puts("after"); }

int interpret(const char *code) {
    static void *actions[] = {&&stop, &&add, &&twice};
    int value = 0;
    goto *actions[*code++ - '0'];
add: value++; goto *actions[*code++ - '0'];
twice: value *= 2; goto *actions[*code++ - '0'];
stop: return value;
}

int main(void) {
    int list[] = {4, 5, 6}, zero = 0;
    printf("%a %d %d %a\n", TURN, cells, length, root);
    printf("%d %g %d\n", MAX(MAX(1, list[2]), 3), MAX(1.5, 1), MAX(1, 2) * 10 + MAX(4, 3));
    printf("%d %d\n", FIND(list, 6), FIND(list, 7));
    int first = next() ?: 9;
    printf("%d %d %d\n", first, zero ?: 8, interpret("112120"));
    void *raw = list;
    raw += sizeof(int);
    printf("%d %zu %ld\n", *(int *)raw, sizeof(void), raw - (void *)list);
    printf("%zu %zu %zu\n", sizeof(struct Empty), sizeof(struct Tail), offsetof(struct Tail, items[first]));
    int square(int n) { return n * n; }
    printf("%d %d %d %g\n", square(7), 0b101, '\e', ((union Either)2.5).real);
    printf("%d %d\n", __builtin_types_compatible_p(const int, int), __builtin_types_compatible_p(int *, long *));
    printf("%d %d\n", __builtin_choose_expr(1, 2, "no"), __builtin_constant_p(3 * 4));
    if (__builtin_expect(one(), 0)) printf("%s %s\n", __func__, __FUNCTION__);
    unsigned bits = 0x00f0;
    printf("%d %d %d %d %x\n", __builtin_popcount(bits), __builtin_ctz(bits), __builtin_clzl(bits),
           __builtin_ffs(bits), __builtin_bswap32(bits));
    char *scratch = __builtin_alloca(4);
    __builtin_memcpy(scratch, "abc", 4);
    __asm__ __volatile__("" ::: "memory");
    switch (zero) { case 0: puts(scratch); __attribute__((fallthrough)); default: }
    __extension__ long long dollar$ = 1;
    return dollar$ - 1;
}
