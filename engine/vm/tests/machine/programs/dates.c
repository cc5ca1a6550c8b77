// The calendar.
#include <stdio.h>
#include <time.h>

int main(void) {
    char text[200];
    for (time_t time = -2300000000; time < 5000000000; time += 406444399) {
        strftime(text, sizeof text, "%a %A %b %B %c|%C %D %e %F %I %j %p %r %R %s %u %U %w %W %y %z %Z %%", localtime(&time));
        printf("%s %d\n", text, mktime(localtime(&time)) == time);
    }
    struct tm date = {.tm_year = 123, .tm_mon = 13, .tm_mday = 29, .tm_min = -1};
    printf("%ld ", mktime(&date));
    printf("%d %s", date.tm_yday, asctime(&date));
    printf("%zu %g\n", strftime(text, 4, "%Y", &date), difftime(10, 25));
}
