/* Input, output and files. */
#ifndef _STDIO_H
#define _STDIO_H
#include <bits/size.h>
typedef struct _IO_FILE FILE;
typedef long fpos_t, ssize_t, off_t;
typedef __builtin_va_list va_list;
#define stdin ((FILE *)0x200000000)
#define stdout ((FILE *)0x200000010)
#define stderr ((FILE *)0x200000020)
#define EOF (-1)
#define BUFSIZ 8192
#define FILENAME_MAX 4096
#define FOPEN_MAX 16
#define L_tmpnam 20
#define SEEK_SET 0
#define SEEK_CUR 1
#define SEEK_END 2
#define _IOFBF 0
#define _IOLBF 1
#define _IONBF 2
int printf(const char *format, ...) __attribute__((format(printf, 1, 2)));
int fprintf(FILE *file, const char *format, ...) __attribute__((format(printf, 2, 3)));
int sprintf(char *buffer, const char *format, ...) __attribute__((format(printf, 2, 3)));
int snprintf(char *buffer, size_t size, const char *format, ...) __attribute__((format(printf, 3, 4)));
int asprintf(char **result, const char *format, ...) __attribute__((format(printf, 2, 3)));
int dprintf(int descriptor, const char *format, ...) __attribute__((format(printf, 2, 3)));
int scanf(const char *format, ...) __attribute__((format(scanf, 1, 2)));
int fscanf(FILE *file, const char *format, ...) __attribute__((format(scanf, 2, 3)));
int sscanf(const char *text, const char *format, ...) __attribute__((format(scanf, 2, 3)));
int vprintf(const char *format, va_list values), vfprintf(FILE *file, const char *format, va_list values);
int vsprintf(char *buffer, const char *format, va_list values);
int vsnprintf(char *buffer, size_t size, const char *format, va_list values);
int vasprintf(char **result, const char *format, va_list values);
int vscanf(const char *format, va_list places), vfscanf(FILE *file, const char *format, va_list places);
int vsscanf(const char *text, const char *format, va_list places);
int puts(const char *text), fputs(const char *text, FILE *file);
int putchar(int c), putc(int c, FILE *file), fputc(int c, FILE *file);
int getchar(void), getc(FILE *file), fgetc(FILE *file), ungetc(int c, FILE *file);
char *fgets(char *buffer, int size, FILE *file), *gets(char *buffer);
ssize_t getline(char **line, size_t *size, FILE *file);
ssize_t getdelim(char **line, size_t *size, int delimiter, FILE *file);
size_t fread(void *buffer, size_t size, size_t count, FILE *file);
size_t fwrite(const void *buffer, size_t size, size_t count, FILE *file);
FILE *fopen(const char *name, const char *mode), *freopen(const char *name, const char *mode, FILE *file);
FILE *fdopen(int descriptor, const char *mode), *tmpfile(void), *popen(const char *command, const char *mode);
int fclose(FILE *file), pclose(FILE *file), fflush(FILE *file);
int feof(FILE *file), ferror(FILE *file), fileno(FILE *file);
int fseek(FILE *file, long offset, int whence), fseeko(FILE *file, off_t offset, int whence);
long ftell(FILE *file), ftello(FILE *file);
int fgetpos(FILE *file, fpos_t *position), fsetpos(FILE *file, const fpos_t *position);
void rewind(FILE *file), clearerr(FILE *file), perror(const char *prefix);
int setvbuf(FILE *file, char *buffer, int mode, size_t size);
void setbuf(FILE *file, char *buffer), setlinebuf(FILE *file);
int remove(const char *name), rename(const char *from, const char *to);
#endif
