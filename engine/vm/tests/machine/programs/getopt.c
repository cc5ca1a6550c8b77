// Command-line options.
#include <getopt.h>
#include <stdio.h>
#include <string.h>

extern char *optarg;
extern int optind;
static int quiet;
static struct option options[] = {
    {"size", required_argument, 0, 'n'}, {"quiet", no_argument, &quiet, 5}, {"seed", optional_argument, 0, 's'}, {0}};

static void parse(const char *letters, const char *command) {
    char line[99], *argv[20];
    int argc = 0;
    for (char *word = strtok(strcpy(line, command), " "); word; word = strtok(NULL, " ")) argv[argc++] = word;
    optind = opterr = 0;
    for (int option; (option = getopt_long(argc, argv, letters, options, NULL)) != -1;)
        printf("%c(%s,%d) ", option ? option : '0', optarg ? optarg : "", option == '?' ? optopt : quiet);
    printf("| %d:", optind);
    for (int i = optind; i < argc; i++) printf(" %s", argv[i]);
    puts("");
}

int main(void) {
    parse("abn:s::", "p -a -n 5 -bn7 -s -s3 file");
    parse("abn:", "p one -ab two -n 4 - three");
    parse("abn:", "p x -a -- -b y");
    parse("+abn:", "p -a x -b");
    parse("abn:", "p -azb -n");
    parse(":abn:", "p -n");
    parse("a", "p --size=3 x --si 4 --quiet --seed --seed=9 --s --other --quiet=1 --size");
}
