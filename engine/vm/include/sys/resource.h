/* What the process has used. */
#ifndef _SYS_RESOURCE_H
#define _SYS_RESOURCE_H
#include <bits/time.h>
#define RUSAGE_SELF 0
#define RUSAGE_CHILDREN (-1)
#define RLIMIT_STACK 3
#define RLIM_INFINITY (~0UL)
struct rusage {
    struct timeval ru_utime, ru_stime;
    long ru_maxrss, ru_ixrss, ru_idrss, ru_isrss, ru_minflt, ru_majflt, ru_nswap;
    long ru_inblock, ru_oublock, ru_msgsnd, ru_msgrcv, ru_nsignals, ru_nvcsw, ru_nivcsw;
};
typedef unsigned long rlim_t;
struct rlimit { rlim_t rlim_cur, rlim_max; };
int getrusage(int who, struct rusage *result);
int getrlimit(int resource, struct rlimit *result), setrlimit(int resource, const struct rlimit *limit);
#endif
