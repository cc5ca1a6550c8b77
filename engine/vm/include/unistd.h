/* Sleeping, the process, and files by descriptor. */
#ifndef _UNISTD_H
#define _UNISTD_H
#include <bits/getopt.h>
#include <sys/types.h>
#define STDIN_FILENO 0
#define STDOUT_FILENO 1
#define STDERR_FILENO 2
#define SEEK_SET 0
#define SEEK_CUR 1
#define SEEK_END 2
#define F_OK 0
#define X_OK 1
#define W_OK 2
#define R_OK 4
#define _SC_CLK_TCK 2
#define _SC_PAGESIZE 30
#define _SC_PAGE_SIZE 30
#define _SC_NPROCESSORS_CONF 83
#define _SC_NPROCESSORS_ONLN 84
typedef unsigned useconds_t;
typedef long intptr_t;
unsigned sleep(unsigned seconds), alarm(unsigned seconds);
int usleep(useconds_t microseconds), gethostname(char *buffer, size_t size), getpagesize(void);
pid_t getpid(void), getppid(void), fork(void);
uid_t getuid(void);
long sysconf(int name);
ssize_t read(int descriptor, void *buffer, size_t size), write(int descriptor, const void *buffer, size_t size);
off_t lseek(int descriptor, off_t offset, int whence);
int close(int descriptor), fsync(int descriptor), isatty(int descriptor);
int access(const char *name, int mode), unlink(const char *name), chdir(const char *name);
char *getcwd(char *buffer, size_t size);
int pipe(int *descriptors), dup(int descriptor), dup2(int descriptor, int copy), pause(void);
int execl(const char *program, const char *argument, ...), execvp(const char *program, char *const *argv);
_Noreturn void _exit(int status);
#endif
