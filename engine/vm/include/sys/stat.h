/* Facts about files. */
#ifndef _SYS_STAT_H
#define _SYS_STAT_H
#include <sys/types.h>
#define S_IRWXU 0700
#define S_IRUSR 0400
#define S_IWUSR 0200
#define S_IXUSR 0100
#define S_IRWXG 070
#define S_IRGRP 040
#define S_IWGRP 020
#define S_IXGRP 010
#define S_IRWXO 07
#define S_IROTH 04
#define S_IWOTH 02
#define S_IXOTH 01
#define S_ISREG(mode) (((mode) & 0170000) == 0100000)
#define S_ISDIR(mode) (((mode) & 0170000) == 0040000)
struct stat {
    unsigned long st_dev, st_ino, st_nlink;
    unsigned st_mode, st_uid, st_gid;
    unsigned long st_rdev;
    long st_size, st_blksize, st_blocks;
    time_t st_atime, __atime_nsec, st_mtime, __mtime_nsec, st_ctime, __ctime_nsec, __unused[3];
};
int stat(const char *name, struct stat *result), fstat(int descriptor, struct stat *result);
int mkdir(const char *name, mode_t mode), chmod(const char *name, mode_t mode);
#endif
