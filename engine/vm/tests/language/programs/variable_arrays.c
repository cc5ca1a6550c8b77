/* Variable-length arrays: locals, parameters, pointers to them and typedefs. */
#include <stdio.h>
#include <stdlib.h>

void fill(int, int, int a[*][*]);
void fill(int rows, int columns, int a[rows][columns]) {
    for (int i = 0; i < rows; i++)
        for (int j = 0; j < columns; j++) a[i][j] = 10 * i + j;
}

long corner(int n, double cube[][n + 1][n + 2]) {
    n = 0;
    return sizeof cube[0] + sizeof **cube + (long)cube[1][1][1];
}

int depth(int n) {
    char own[n + 1];
    own[n] = n;
    return n ? depth(n - 1) + own[n] + sizeof own : 0;
}

int main(void) {
    int rows = 3, columns = 4, grid[rows][columns], mixed[2][columns][3];
    fill(rows, columns, grid);
    columns = 100;
    printf("%zu %zu %zu %d\n", sizeof grid, sizeof grid[0], sizeof mixed[1], grid[2][3]);
    int (*row)[4] = grid, (*same)[rows + 1] = grid;
    same++;
    same += 1;
    printf("%d %d %ld %d\n", row[1][1], (*same)[1], same - grid, same[-1][2]);

    int n = 2;
    typedef double Plane[n + 1][n + 2];
    n = 50;
    Plane *cube = calloc(2, sizeof(Plane));
    cube[1][1][1] = 1000;
    printf("%zu %ld\n", sizeof *cube, corner(2, cube));
    free(cube);

    int flat[6] = {0, 1, 2, 3, 4, 5};
    printf("%d %zu\n", ((int (*)[rows])flat)[1][2], sizeof(char[rows][n]));
    int (*own)[rows] = malloc(2 * sizeof *own);
    printf("%zu\n", sizeof *(int (*)[rows + 1])own);
    free(own);
    for (int size = 1; size < 4; size++) {
        struct { short a, b; } line[size];
        line[size - 1].b = size;
        if (size == 2) continue;
        printf("%zu:%d ", sizeof line, line[size - 1].b);
    }
    char counted[n++];
    typeof(counted) twin;
    printf("%zu %d %d\n", sizeof twin, n, depth(4));
}
