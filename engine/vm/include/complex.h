/* Complex numbers. */
#ifndef _COMPLEX_H
#define _COMPLEX_H
#define complex _Complex
#define _Complex_I (1.0iF)
#define I _Complex_I
#define CMPLX(re, im) ((double)(re) + _Complex_I * (double)(im))
#define CMPLXF(re, im) ((float)(re) + _Complex_I * (float)(im))
#define CMPLXL(re, im) ((long double)(re) + _Complex_I * (long double)(im))
double creal(double _Complex z), cimag(double _Complex z), cabs(double _Complex z), carg(double _Complex z);
double _Complex conj(double _Complex z), cexp(double _Complex z), clog(double _Complex z);
double _Complex csqrt(double _Complex z), csin(double _Complex z), ccos(double _Complex z);
double _Complex ctan(double _Complex z), casin(double _Complex z), cacos(double _Complex z);
double _Complex catan(double _Complex z), csinh(double _Complex z), ccosh(double _Complex z);
double _Complex ctanh(double _Complex z), casinh(double _Complex z), cacosh(double _Complex z);
double _Complex catanh(double _Complex z), cpow(double _Complex z, double _Complex w);
float crealf(float _Complex z), cimagf(float _Complex z), cabsf(float _Complex z), cargf(float _Complex z);
float _Complex conjf(float _Complex z), cexpf(float _Complex z), clogf(float _Complex z);
float _Complex csqrtf(float _Complex z), csinf(float _Complex z), ccosf(float _Complex z);
float _Complex ctanf(float _Complex z), casinf(float _Complex z), cacosf(float _Complex z);
float _Complex catanf(float _Complex z), csinhf(float _Complex z), ccoshf(float _Complex z);
float _Complex ctanhf(float _Complex z), casinhf(float _Complex z), cacoshf(float _Complex z);
float _Complex catanhf(float _Complex z), cpowf(float _Complex z, float _Complex w);
long double creall(long double _Complex z), cimagl(long double _Complex z), cabsl(long double _Complex z);
long double cargl(long double _Complex z);
long double _Complex conjl(long double _Complex z), cexpl(long double _Complex z);
long double _Complex clogl(long double _Complex z), csqrtl(long double _Complex z);
long double _Complex csinl(long double _Complex z), ccosl(long double _Complex z);
long double _Complex ctanl(long double _Complex z), casinl(long double _Complex z);
long double _Complex cacosl(long double _Complex z), catanl(long double _Complex z);
long double _Complex csinhl(long double _Complex z), ccoshl(long double _Complex z);
long double _Complex ctanhl(long double _Complex z), casinhl(long double _Complex z);
long double _Complex cacoshl(long double _Complex z), catanhl(long double _Complex z);
long double _Complex cpowl(long double _Complex z, long double _Complex w);
#endif
