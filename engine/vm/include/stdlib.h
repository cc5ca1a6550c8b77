/* Memory, numbers from text, random numbers, sorting and exiting. */
#ifndef _STDLIB_H
#define _STDLIB_H
#include <alloca.h>
#include <sys/types.h>
#define EXIT_SUCCESS 0
#define EXIT_FAILURE 1
#define RAND_MAX 2147483647
typedef int wchar_t;
typedef struct { int quot, rem; } div_t;
typedef struct { long quot, rem; } ldiv_t;
typedef struct { long long quot, rem; } lldiv_t;
void *malloc(size_t size), *calloc(size_t count, size_t size), *realloc(void *block, size_t size);
void *reallocarray(void *block, size_t count, size_t size);
void *aligned_alloc(size_t alignment, size_t size), *valloc(size_t size);
int posix_memalign(void **result, size_t alignment, size_t size);
void free(void *block);
int atoi(const char *text);
long atol(const char *text), strtol(const char *text, char **end, int base);
long long atoll(const char *text), strtoll(const char *text, char **end, int base);
unsigned long strtoul(const char *text, char **end, int base);
unsigned long long strtoull(const char *text, char **end, int base);
double atof(const char *text), strtod(const char *text, char **end);
float strtof(const char *text, char **end);
long double strtold(const char *text, char **end);
int abs(int n);
long labs(long n);
long long llabs(long long n);
div_t div(int numerator, int denominator);
ldiv_t ldiv(long numerator, long denominator);
lldiv_t lldiv(long long numerator, long long denominator);
int rand(void), rand_r(unsigned *state);
void srand(unsigned seed), srandom(unsigned seed), srand48(long seed), lcong48(unsigned short *values);
long random(void), lrand48(void), mrand48(void), nrand48(unsigned short *state), jrand48(unsigned short *state);
double drand48(void), erand48(unsigned short *state);
unsigned short *seed48(unsigned short *state);
void qsort(void *array, size_t count, size_t size, int (*compare)(const void *, const void *));
void *bsearch(const void *key, const void *array, size_t count, size_t size, int (*compare)(const void *, const void *));
_Noreturn void exit(int status);
_Noreturn void _Exit(int status);
_Noreturn void abort(void);
int atexit(void (*handler)(void)), system(const char *command), mkstemp(char *pattern);
char *getenv(const char *name);
int setenv(const char *name, const char *value, int overwrite), unsetenv(const char *name), putenv(char *setting);
#endif
