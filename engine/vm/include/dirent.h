/* Listing folders, which is not supported. */
#ifndef _DIRENT_H
#define _DIRENT_H
typedef struct __dirstream DIR;
struct dirent { unsigned char d_type; char d_name[256]; };
DIR *opendir(const char *name);
struct dirent *readdir(DIR *folder);
int closedir(DIR *folder);
#endif
