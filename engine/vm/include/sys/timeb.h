/* An older clock. */
#ifndef _SYS_TIMEB_H
#define _SYS_TIMEB_H
#include <bits/time.h>
struct timeb { time_t time; unsigned short millitm; short timezone, dstflag; };
int ftime(struct timeb *result);
#endif
