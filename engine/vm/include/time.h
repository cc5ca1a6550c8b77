/* Clocks and dates. */
#ifndef _TIME_H
#define _TIME_H
#include <bits/size.h>
#include <bits/time.h>
#define CLOCKS_PER_SEC 1000000L
#define CLOCK_REALTIME 0
#define CLOCK_MONOTONIC 1
#define CLOCK_PROCESS_CPUTIME_ID 2
#define CLOCK_THREAD_CPUTIME_ID 3
#define CLOCK_MONOTONIC_RAW 4
#define TIME_UTC 1
struct tm {
    int tm_sec, tm_min, tm_hour, tm_mday, tm_mon, tm_year, tm_wday, tm_yday, tm_isdst;
    long tm_gmtoff;
    const char *tm_zone;
};
clock_t clock(void);
time_t time(time_t *result), mktime(struct tm *date), timegm(struct tm *date);
double difftime(time_t end, time_t start);
struct tm *gmtime(const time_t *time), *gmtime_r(const time_t *time, struct tm *result);
struct tm *localtime(const time_t *time), *localtime_r(const time_t *time, struct tm *result);
char *asctime(const struct tm *date), *ctime(const time_t *time);
size_t strftime(char *buffer, size_t size, const char *format, const struct tm *date);
int clock_gettime(clockid_t clock, struct timespec *result), clock_getres(clockid_t clock, struct timespec *result);
int timespec_get(struct timespec *result, int base);
int nanosleep(const struct timespec *duration, struct timespec *left);
#endif
