/* The time of day. */
#ifndef _SYS_TIME_H
#define _SYS_TIME_H
#include <bits/size.h>
#include <bits/time.h>
struct timezone { int tz_minuteswest, tz_dsttime; };
int gettimeofday(struct timeval *result, void *zone);
#define timersub(a, b, result) do { \
    (result)->tv_sec = (a)->tv_sec - (b)->tv_sec; \
    (result)->tv_usec = (a)->tv_usec - (b)->tv_usec; \
    if ((result)->tv_usec < 0) (result)->tv_sec--, (result)->tv_usec += 1000000; \
} while (0)
#endif
