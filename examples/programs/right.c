/* A right solution of problem 13460: breadth-first search with a table of tilt counts. */
#include <stdio.h>
#include <string.h>

static char cells[101];
static int tilts[100][100], queue[10000][2];

static int roll(int cell, int step) {
    while (cells[cell] != 'O' && cells[cell + step] != '#') cell += step;
    return cell;
}

static int solve(int width) {
    int steps[] = {-1, 1, -width, width}, end = 1;
    queue[0][0] = strchr(cells, 'R') - cells;
    queue[0][1] = strchr(cells, 'B') - cells;
    tilts[queue[0][0]][queue[0][1]] = 1;
    for (int at = 0; at < end; at++) {
        int *from = queue[at], next = tilts[from[0]][from[1]];
        if (next > 10) break;
        for (int way = 0; way < 4; way++) {
            int step = steps[way], red = roll(from[0], step), blue = roll(from[1], step);
            if (cells[blue] == 'O') continue;
            if (cells[red] == 'O') return next;
            if (red == blue && (from[0] < from[1]) == (step > 0)) red -= step;
            else if (red == blue) blue -= step;
            if (tilts[red][blue]) continue;
            tilts[red][blue] = next + 1;
            queue[end][0] = red;
            queue[end++][1] = blue;
        }
    }
    return -1;
}

int main(void) {
    int height, width;
    scanf("%d %d", &height, &width);
    for (int row = 0; row < height; row++) scanf("%s", cells + row * width);
    printf("%d\n", solve(width));
    return 0;
}
