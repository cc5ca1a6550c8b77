/* The BSD string functions. */
#ifndef _STRINGS_H
#define _STRINGS_H
#include <bits/size.h>
int strcasecmp(const char *left, const char *right), strncasecmp(const char *left, const char *right, size_t most);
int bcmp(const void *left, const void *right, size_t size), ffs(int bits);
void bcopy(const void *from, void *to, size_t size), bzero(void *buffer, size_t size);
char *index(const char *text, int c), *rindex(const char *text, int c);
#endif
