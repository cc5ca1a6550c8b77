/* Strings and blocks of memory. */
#ifndef _STRING_H
#define _STRING_H
#include <strings.h>
void *memcpy(void *to, const void *from, size_t size), *memmove(void *to, const void *from, size_t size);
void *mempcpy(void *to, const void *from, size_t size), *memset(void *buffer, int byte, size_t size);
void *memchr(const void *buffer, int byte, size_t size);
int memcmp(const void *left, const void *right, size_t size);
size_t strlen(const char *text), strnlen(const char *text, size_t most);
char *strcpy(char *to, const char *from), *strncpy(char *to, const char *from, size_t size);
char *stpcpy(char *to, const char *from);
char *strcat(char *to, const char *from), *strncat(char *to, const char *from, size_t most);
char *strdup(const char *text), *strndup(const char *text, size_t most), *strerror(int error);
int strcmp(const char *left, const char *right), strncmp(const char *left, const char *right, size_t most);
int strcoll(const char *left, const char *right);
char *strchr(const char *text, int c), *strrchr(const char *text, int c), *strpbrk(const char *text, const char *set);
char *strstr(const char *text, const char *part), *strcasestr(const char *text, const char *part);
size_t strspn(const char *text, const char *set), strcspn(const char *text, const char *set);
char *strtok(char *text, const char *delimiters), *strtok_r(char *text, const char *delimiters, char **rest);
char *strsep(char **rest, const char *delimiters);
#endif
