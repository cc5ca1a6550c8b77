/* Child processes, which are not supported. */
#ifndef _SYS_WAIT_H
#define _SYS_WAIT_H
#include <sys/types.h>
#define WIFEXITED(status) (((status) & 0x7f) == 0)
#define WEXITSTATUS(status) (((status) >> 8) & 0xff)
pid_t wait(int *status), waitpid(pid_t child, int *status, int options);
#endif
