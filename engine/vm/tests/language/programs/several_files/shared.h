/* What both files know. */
#pragma once
typedef struct { int id; double mass; } Body;
struct Hidden;
extern int total, table[];
extern struct Hidden *hidden;
Body heavier(Body body);
int other_count(void), reveal(struct Hidden *of);
static inline int count(void) { static int n; return ++n; }
inline int cube(int n) { return n * n * n; }
