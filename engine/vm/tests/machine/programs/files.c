// Streams and descriptors.
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define SHOW(value) printf("%s = %ld\n", #value, (long)(value))

int main(void) {
    char line[8], *whole = NULL;
    size_t room = 0;
    double numbers[3] = {1.5, 2.5, 3.5}, back[4];
    int a, b;
    SHOW(fopen("absent", "r"));
    puts(strerror(errno));
    FILE *file = fopen("notes.txt", "w");
    SHOW(fprintf(file, "10 20\na longer line\n"));
    SHOW(fgetc(file));
    SHOW(ferror(file));
    fclose(file);
    file = fopen("notes.txt", "a");
    SHOW(ftell(file));
    fputs("last", file);
    fclose(file);
    SHOW(fopen("notes.txt", "wx"));

    file = fopen("notes.txt", "r");
    SHOW(fscanf(file, "%d%d", &a, &b) + a + b);
    SHOW(fgetc(file));
    SHOW(ungetc('>', file));
    SHOW(ftell(file));
    while (fgets(line, sizeof line, file)) printf("[%s] %d\n", line, feof(file));
    SHOW(fscanf(file, "%d", &a));
    rewind(file);
    SHOW(feof(file));
    for (long length; (length = getline(&whole, &room, file)) >= 0;) printf("%ld %s|", length, whole);
    free(whole);
    SHOW(fputc('x', file));
    SHOW(fseek(file, -1, SEEK_SET));
    fclose(file);

    file = fopen("numbers.bin", "wb+");
    SHOW(fwrite(numbers, sizeof *numbers, 3, file));
    fseek(file, 4, SEEK_END);
    fputc(1, file);
    fseek(file, -21, SEEK_CUR);
    SHOW(fread(back, sizeof *back, 4, file));
    printf("%g %g %d\n", back[0], back[1], feof(file));
    fclose(file);

    SHOW(rename("notes.txt", "moved.txt"));
    SHOW(access("notes.txt", F_OK));
    struct stat facts;
    SHOW(stat("numbers.bin", &facts) + facts.st_size + S_ISREG(facts.st_mode));
    int descriptor = open("moved.txt", O_RDWR);
    SHOW(write(descriptor, "77", 2));
    SHOW(lseek(descriptor, -4, SEEK_END));
    SHOW(read(descriptor, line, 8));
    SHOW(close(descriptor));
    SHOW(close(descriptor));
    freopen("moved.txt", "r", stdin);
    SHOW(scanf("%d", &a) + a);
    SHOW(remove("moved.txt") + remove("numbers.bin"));
    SHOW(remove("moved.txt"));
}
