/* Complex arithmetic, conversions and calls, and long double. */
#include <complex.h>
#include <stdarg.h>
#include <stdio.h>

#define SHOW(z) printf("%s = %.12g %+.12gi\n", #z, (double)__real__(z), (double)__imag__(z))

static double complex constant = (1 + 2 * I) * (3 - I) / (2 + I);
static float complex table[] = {1, 2.5f * I, [3] = 1 - I};
struct Wave { int n; double complex amplitude; };

double complex square(double complex z) { return z * z; }
float complex halve(float complex z) { z /= 2; return z; }

double complex sum(int count, ...) {
    va_list list;
    double complex total = 0;
    va_start(list, count);
    while (count--) total += va_arg(list, double complex);
    va_end(list);
    return total;
}

int main(void) {
    double complex a = 3 + 4 * I, b = -1.5 + 0.25 * I, c;
    float complex f = a;
    long double complex wide = b;
    SHOW(constant); SHOW(table[1]); SHOW(table[2]); SHOW(table[3]);
    SHOW(a + b); SHOW(a - b); SHOW(a * b); SHOW(a / b); SHOW(b / a); SHOW(-a); SHOW(~a);
    SHOW(2 * a); SHOW(a / 2); SHOW(1 / a); SHOW(1 - a); SHOW(a * b * a + b - a / b);
    SHOW(f * f); SHOW(halve(f)); SHOW(wide * a); SHOW(square(square(a))); SHOW(sum(3, a, b, a * b));
    SHOW(1e200 * a / (1e200 * b));
    c = a; c *= c; c += 1; c -= b; c /= a; c++;
    SHOW(c);
    __imag__ c = 7; __real__ c += 1;
    SHOW(c); SHOW(a == b ? a : b); SHOW((c = b, c + 1));
    struct Wave wave = {2, a}, *p = &wave;
    p->amplitude *= I;
    SHOW(wave.amplitude); SHOW(conj(a)); SHOW(csqrt(-4 + 0 * I)); SHOW(CMPLX(1, wave.n));
    double real = a;
    real += b;
    int whole = b;
    _Bool some = I, none = a - a;
    printf("%g %d %d %d %g\n", real, whole, some, none, cabs(a));
    printf("%d %d %d %d %d\n", a == a, a != b, a == 3, !a, a && b);
    printf("%zu %zu %zu %zu\n", sizeof f, sizeof a, sizeof wide, sizeof(struct Wave));

    long double third = 1.0L / 4, values[2] = {third, 3};
    values[1] *= third + 1;
    printf("%Lg %Lg %d %zu\n", third, values[1], (int)values[1], sizeof values);
}
