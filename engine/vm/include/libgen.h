/* Parts of a path. Only basename is supported. */
#ifndef _LIBGEN_H
#define _LIBGEN_H
char *basename(char *path), *dirname(char *path);
#endif
