/* External names are shared between files, and static ones are not. */
#include <stdio.h>
#include "shared.h"
#include "shared.h"

static int mine = 1;
static int helper(void) { return mine; }

int main(void) {
    Body body = heavier((Body){7, 0.5});
    count();
    printf("%d %g %d %d %d\n", body.id, body.mass, total, table[2], helper());
    printf("%d %d %d %d\n", count(), other_count(), reveal(hidden), cube(3));
}
