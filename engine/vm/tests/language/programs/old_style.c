/* C as older books write it: no headers, no prototypes, and int wherever a type is left out. */
char *malloc();
double sqrt();
extern counter;
counter = 2;
static limit = 3;

double scale(x, factor, shift) float x; char shift; { return x * factor + shift; }
length(text) register char *text; { register n = 0; while (*text++) n++; return n; }

main(argc, argv)
int argc;
char *argv[];
{
    char *copy = malloc(8);
    strcpy(copy, "old");
    greet(copy, 'x');
    printf("%d %d %g %g\n", later(limit), length(copy), scale(0.1, counter, 300), sqrt(16.0));
    printf("%d %d %g\n", (int)strlen(copy), abs(-3), fabs(-2.5));
    free(copy);
    exit(argc - 1);
}

later(n) { if (n < 0) return; return n + counter; }
void greet(char *text, int letter) { printf("%s %c\n", text, letter); }
