/* Types for times, which several headers share. */
#ifndef _BITS_TIME_H
#define _BITS_TIME_H
typedef long time_t, clock_t, suseconds_t;
typedef int clockid_t;
struct timeval { time_t tv_sec; suseconds_t tv_usec; };
struct timespec { time_t tv_sec; long tv_nsec; };
#endif
