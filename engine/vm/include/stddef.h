/* Common types. */
#ifndef _STDDEF_H
#define _STDDEF_H
#include <bits/size.h>
typedef long ptrdiff_t;
typedef int wchar_t;
typedef long double max_align_t;
#define offsetof(type, member) __builtin_offsetof(type, member)
#endif
