// Loops over every kind of value and object, in the shapes that the quick interpreter fuses.
#include <stdio.h>
#include <stdlib.h>

#define MIX(type)                                                      \
    do {                                                               \
        type cells[7] = {1}, sum = 0;                                  \
        for (int i = 1; i < 7; i++) cells[i] = cells[i - 1] * -13 + i; \
        for (int i = 6; i >= 0; i--) sum += cells[i] / 3;              \
        printf(#type " %.9g %d\n", (double)sum, sum < cells[3]);       \
    } while (0)

struct wide { char padding[40000]; int value; } wides[3];
static const int table[] = {3, 1, 4, 1, 5};

static long fibonacci(int n) { return n < 2 ? n : fibonacci(n - 1) + fibonacci(n - 2); }

int main(void) {
    MIX(signed char); MIX(unsigned char); MIX(short); MIX(unsigned short); MIX(int); MIX(unsigned);
    MIX(long); MIX(unsigned long); MIX(float); MIX(double);

    int n = 30;
    double *u = calloc(n * n, sizeof *u), *v = calloc(n * n, sizeof *v), dot = 0;
    for (int i = 0; i < n; i++) u[i * n] = v[i * n] = 100;
    for (int sweep = 0; sweep < 4; sweep++) {
        for (int i = 1; i <= n - 2; i++)
            for (int j = 1; j < n - 1; j++)
                v[i * n + j] = 0.25 * (u[(i - 1) * n + j] + u[(i + 1) * n + j] + u[i * n + (j - 1)] + u[i * n + (j + 1)]);
        double *old = u;
        u = v, v = old;
    }
    for (int i = 0; i < n * n; i++) dot += u[i] * v[i];

    double square[5][5] = {{1}};
    for (int i = 1; i < 5; i++)
        for (int j = 4; j >= 1; j--) square[i][j] = square[i - 1][j - 1] * 2 + square[i][j] + u[(i + 200 - 199) * n + (j - 1)];
    dot += square[4][4] + square[3][2];

    char *bytes = (char *)v;
    for (int at = 4090; at < 4097; at++) *(long *)(bytes + at) = at * 0x01020304050607;
    unsigned hash = 0;
    for (int i = 0; i < 60; i++) {
        wides[i % 3].value += table[i % 5] << i % 7;
        switch (i * 7 % 11 - 2) {
        case -2: hash ^= *(long *)(bytes + 4091) >> 20; break;
        case 1 ... 3: hash = hash * 31 + "text"[i & 3];
        case 8: hash -= i; continue;
        default: hash = ~hash >> 1;
        }
    }
    printf("%.6f %u %d %ld\n", dot, hash, wides[1].value, fibonacci(12));
    free(u), free(v);
}
