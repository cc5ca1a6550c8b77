/* Short options. The variables live in the library, so their names are macros. */
#ifndef _BITS_GETOPT_H
#define _BITS_GETOPT_H
char **__optarg(void);
int *__optind(void), *__opterr(void), *__optopt(void);
#define optarg (*__optarg())
#define optind (*__optind())
#define opterr (*__opterr())
#define optopt (*__optopt())
int getopt(int argc, char *const *argv, const char *letters);
#endif
