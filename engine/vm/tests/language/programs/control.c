/* Loops, switch, goto, scopes and the order of evaluation. */
#include <stdio.h>

int calls;
int note(int value) { printf("(%d)", value); calls++; return value; }
int bump(void) { calls += 100; return 1; }

void duff(char *to, const char *from, int count) {
    int rounds = (count + 3) / 4;
    switch (count % 4) {
    case 0: do { *to++ = *from++;
    case 3:      *to++ = *from++;
    case 2:      *to++ = *from++;
    case 1:      *to++ = *from++;
            } while (--rounds > 0);
    }
}

const char *classify(unsigned long n) {
    switch (n) {
    default: return "other";
    case 0: case 1: return "tiny";
    case 2 ... 9: return "digit";
    case 0x7ffffffffffffff0 ... 0x8000000000000010: return "middle";
    case -1: return "largest";
    }
}

int main(void) {
    char copy[16] = "";
    duff(copy, "seven b", 7);
    puts(copy);
    unsigned long samples[] = {1, 5, 10, 1UL << 63, -1};
    for (int i = 0; i < 5; i++) puts(classify(samples[i]));

    for (int i = 0; i < 6; i++) {
        int box[2] = {i, i * i};
        switch (i % 3) {
        case 0: continue;
        case 1: { int inner[1] = {box[1]}; if (inner[0] > 4) break; printf("small "); }
        default: printf("fell ");
        }
        printf("%d\n", box[1]);
    }

    int i = 0;
again:
    for (int j = 0;; j++) {
        int cell[1] = {j};
        while (1) {
            if (cell[0] == 2) goto out;
            break;
        }
        i += cell[0] + 1;
    }
out:
    if (i < 9) goto again;
    goto inside;
    while (i < 12) {
        printf("top ");
    inside:
        printf("%d\n", i++);
    }
    do i--; while (0);
    int x = 1;
    { int x = 2; { int x = 3; i += x; } i += x; }
    if (x) if (i < 0) puts("inner"); else puts("dangling");
    printf("%d\n", i + x);

    note(0) && note(1) || note(2) && (note(3), note(0)) || note(4);
    x = !(note(1) && !note(0)) + (note(0) || note(5)) * 10;
    printf(" %d\n", x);
    printf(" %d %d %d\n", note(1), note(2), note(3));
    calls += bump();
    x = x ? x - 1 : x + 1;
    x = (x > 3 && x < 20) + x;
    int a = 1, b = 2, c = a++ + ++b;
    a = b = c += a;
    printf("%d %d %d %d %d\n", calls, x, a, b, c);
    double nan = 0.0 / 0.0;
    if (!(nan < 1) && !(nan >= 1) && nan != nan && nan) puts("unordered");
}
