/* Waiting on descriptors, which is not supported. */
#ifndef _SYS_SELECT_H
#define _SYS_SELECT_H
#include <sys/types.h>
typedef struct { long __bits[16]; } fd_set;
int select(int count, fd_set *read, fd_set *write, fd_set *failed, struct timeval *timeout);
#endif
