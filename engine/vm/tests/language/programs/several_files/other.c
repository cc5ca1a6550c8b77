/* Defines what main.c uses, and has its own `mine`. */
#include "shared.h"

struct Hidden { int secret; };
int total = 5, table[] = {1, 2, 3};
static int mine = 20;
struct Hidden *hidden = &(struct Hidden){42};
extern int cube(int n);

static int helper(void) { return mine; }
Body heavier(Body body) { body.mass += helper() + total++; return body; }
int other_count(void) { return count(); }
int reveal(struct Hidden *of) { return of->secret; }
