/* Mathematical functions. */
#ifndef _MATH_H
#define _MATH_H
#include <bits/size.h>
#define M_E 2.7182818284590452354
#define M_LOG2E 1.4426950408889634074
#define M_LOG10E 0.43429448190325182765
#define M_LN2 0.69314718055994530942
#define M_LN10 2.30258509299404568402
#define M_PI 3.14159265358979323846
#define M_PI_2 1.57079632679489661923
#define M_PI_4 0.78539816339744830962
#define M_1_PI 0.31830988618379067154
#define M_2_PI 0.63661977236758134308
#define M_2_SQRTPI 1.12837916709551257390
#define M_SQRT2 1.41421356237309504880
#define M_SQRT1_2 0.70710678118654752440
#define HUGE_VAL (__builtin_inf())
#define HUGE_VALF ((float)__builtin_inf())
#define HUGE_VALL ((long double)__builtin_inf())
#define INFINITY ((float)__builtin_inf())
#define NAN ((float)__builtin_nan(""))
#define FP_NAN 0
#define FP_INFINITE 1
#define FP_ZERO 2
#define FP_SUBNORMAL 3
#define FP_NORMAL 4
#define fpclassify(x) __fpclassify(x, sizeof(x))
#define isnormal(x) (fpclassify(x) == FP_NORMAL)
#define isgreater(x, y) ((x) > (y))
#define isgreaterequal(x, y) ((x) >= (y))
#define isless(x, y) ((x) < (y))
#define islessequal(x, y) ((x) <= (y))
#define isunordered(x, y) (isnan(x) || isnan(y))
typedef float float_t;
typedef double double_t;
double fabs(double x), floor(double x), ceil(double x), round(double x), trunc(double x), rint(double x);
double nearbyint(double x), sqrt(double x), sin(double x), cos(double x), tan(double x), asin(double x);
double acos(double x), atan(double x), sinh(double x), cosh(double x), tanh(double x), asinh(double x);
double acosh(double x), atanh(double x), exp(double x), exp2(double x), exp10(double x), expm1(double x);
double log(double x), log2(double x), log10(double x), log1p(double x), logb(double x), cbrt(double x);
double erf(double x), erfc(double x), tgamma(double x), lgamma(double x), fmin(double x, double y);
double fmax(double x, double y), fdim(double x, double y), copysign(double x, double y);
double pow(double x, double y), atan2(double x, double y), hypot(double x, double y);
double fmod(double x, double y), remainder(double x, double y), nextafter(double x, double y);
double frexp(double x, int *exponent), ldexp(double x, int exponent), scalbn(double x, int exponent);
double modf(double x, double *whole), fma(double x, double y, double z);
long lround(double x), lrint(double x);
long long llround(double x), llrint(double x);
int ilogb(double x);
float fabsf(float x), floorf(float x), ceilf(float x), roundf(float x), truncf(float x), rintf(float x);
float nearbyintf(float x), sqrtf(float x), sinf(float x), cosf(float x), tanf(float x), asinf(float x);
float acosf(float x), atanf(float x), sinhf(float x), coshf(float x), tanhf(float x), asinhf(float x);
float acoshf(float x), atanhf(float x), expf(float x), exp2f(float x), exp10f(float x), expm1f(float x);
float logf(float x), log2f(float x), log10f(float x), log1pf(float x), logbf(float x), cbrtf(float x);
float erff(float x), erfcf(float x), tgammaf(float x), lgammaf(float x), fminf(float x, float y);
float fmaxf(float x, float y), fdimf(float x, float y), copysignf(float x, float y), powf(float x, float y);
float atan2f(float x, float y), hypotf(float x, float y), fmodf(float x, float y);
float remainderf(float x, float y), nextafterf(float x, float y), frexpf(float x, int *exponent);
float ldexpf(float x, int exponent), scalbnf(float x, int exponent), modff(float x, float *whole);
float fmaf(float x, float y, float z);
long lroundf(float x), lrintf(float x);
long long llroundf(float x), llrintf(float x);
int ilogbf(float x);
long double fabsl(long double x), floorl(long double x), ceill(long double x), roundl(long double x);
long double truncl(long double x), rintl(long double x), nearbyintl(long double x), sqrtl(long double x);
long double sinl(long double x), cosl(long double x), tanl(long double x), asinl(long double x);
long double acosl(long double x), atanl(long double x), sinhl(long double x), coshl(long double x);
long double tanhl(long double x), asinhl(long double x), acoshl(long double x), atanhl(long double x);
long double expl(long double x), exp2l(long double x), exp10l(long double x), expm1l(long double x);
long double logl(long double x), log2l(long double x), log10l(long double x), log1pl(long double x);
long double logbl(long double x), cbrtl(long double x), erfl(long double x), erfcl(long double x);
long double tgammal(long double x), lgammal(long double x), fminl(long double x, long double y);
long double fmaxl(long double x, long double y), fdiml(long double x, long double y);
long double copysignl(long double x, long double y), powl(long double x, long double y);
long double atan2l(long double x, long double y), hypotl(long double x, long double y);
long double fmodl(long double x, long double y), remainderl(long double x, long double y);
long double nextafterl(long double x, long double y), frexpl(long double x, int *exponent);
long double ldexpl(long double x, int exponent), scalbnl(long double x, int exponent);
long double modfl(long double x, long double *whole), fmal(long double x, long double y, long double z);
long lroundl(long double x), lrintl(long double x);
long long llroundl(long double x), llrintl(long double x);
int ilogbl(long double x);
double j0(double x), j1(double x), nan(const char *tag);
float nanf(const char *tag);
int isnan(double x), isinf(double x), isfinite(double x), finite(double x), signbit(double x);
int __fpclassify(double x, size_t size);
#endif
