/* Wide characters. Only wcslen is supported, and printf's %ls and %lc. */
#ifndef _WCHAR_H
#define _WCHAR_H
#include <bits/size.h>
typedef int wchar_t;
typedef unsigned wint_t;
#define WEOF 0xffffffffu
size_t wcslen(const wchar_t *text);
int wprintf(const wchar_t *format, ...), wcscmp(const wchar_t *left, const wchar_t *right);
wchar_t *wcscpy(wchar_t *to, const wchar_t *from);
#endif
