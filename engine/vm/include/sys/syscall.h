/* Raw system calls, which are not supported. */
#ifndef _SYS_SYSCALL_H
#define _SYS_SYSCALL_H
#define SYS_gettid 186
long syscall(long number, ...);
#endif
