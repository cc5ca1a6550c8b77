/* An older home of malloc. */
#ifndef _MALLOC_H
#define _MALLOC_H
#include <stdio.h>
void *malloc(size_t size), *calloc(size_t count, size_t size), *realloc(void *block, size_t size);
void *memalign(size_t alignment, size_t size), free(void *block);
size_t malloc_usable_size(void *block);
#endif
