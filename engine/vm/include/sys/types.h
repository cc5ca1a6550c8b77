/* The system's integer types. */
#ifndef _SYS_TYPES_H
#define _SYS_TYPES_H
#include <bits/size.h>
#include <bits/integers.h>
#include <bits/time.h>
typedef long ssize_t, off_t;
typedef int pid_t;
typedef unsigned char u_char, u_int8_t;
typedef unsigned short ushort, u_short, u_int16_t;
typedef unsigned int uint, u_int, u_int32_t, mode_t, uid_t, gid_t;
typedef unsigned long ulong, u_long, u_int64_t;
#endif
