// math.h and complex.h, to the digits on which all good libraries agree.
#include <complex.h>
#include <errno.h>
#include <float.h>
#include <math.h>
#include <stdio.h>

#define ONE(fn) printf(#fn " %.13g %.6g %.13Lg\n", fn(x), fn##f(x), fn##l(x));
#define TWO(fn) printf(#fn " %.13g %.6g\n", fn(x, -2.0), fn##f(x, 3));
#define COMPLEX(f) w = f(z), printf(#f " %.10f %.10f\n", creal(w), cimag(w));

int main(void) {
    double x = 0.625;
    ONE(sqrt) ONE(cbrt) ONE(sin) ONE(cos) ONE(tan) ONE(asin) ONE(acos) ONE(atan) ONE(sinh) ONE(cosh) ONE(tanh)
    ONE(asinh) ONE(atanh) ONE(exp) ONE(exp2) ONE(expm1) ONE(log) ONE(log2) ONE(log10) ONE(log1p) ONE(logb)
    ONE(erf) ONE(erfc) ONE(tgamma) ONE(lgamma)
    for (x = -2.5; x < 4; x += 6) {
        ONE(fabs) ONE(floor) ONE(ceil) ONE(round) ONE(trunc) ONE(rint) ONE(nearbyint)
        TWO(pow) TWO(atan2) TWO(hypot) TWO(fmod) TWO(remainder) TWO(fmin) TWO(fmax) TWO(fdim) TWO(copysign)
        int exponent;
        double whole, fraction = frexp(x, &exponent), part = modf(x, &whole);
        printf("%g %d %g %g %g %ld %ld %g\n", fraction, exponent, part, whole, ldexp(x, 3), lround(x), lrint(x), fma(x, 2, 1));
    }
    x = -1;
    errno = 0;
    printf("%f ", sqrt(x));
    printf("%d ", errno == EDOM);
    printf("%f ", log(x + 1));
    printf("%d\n", errno == ERANGE);
    printf("%d %d %d %d %d\n", !!isnan(NAN), isinf(x * HUGE_VAL), !!isfinite(x), !!signbit(x), fpclassify(FLT_MIN / 2));
    printf("%a %a %a %a %a %a %a\n", DBL_MAX, DBL_MIN, DBL_EPSILON, FLT_MAX, FLT_MIN, M_PI, nextafter(x, 0));
    for (x = -1.5; x < 2; x += 2) {
        double complex z = x - x / 2 * I, w = cpow(z, z);
        printf("%.10f %.10f %.10f %.5f\n", creal(w), cabs(z), carg(z), cimagf(csqrtf(z)));
        COMPLEX(conj) COMPLEX(cexp) COMPLEX(clog) COMPLEX(csqrt) COMPLEX(csin) COMPLEX(ccos) COMPLEX(ctan) COMPLEX(csinh)
        COMPLEX(ccosh) COMPLEX(ctanh) COMPLEX(casin) COMPLEX(cacos) COMPLEX(catan) COMPLEX(casinh) COMPLEX(cacosh) COMPLEX(catanh)
    }
}
