/* Slip: only a newly reached state asks for another sweep, so a late shortening of a distance is not passed on. */
#include <stdio.h>

#define FAR 1000

static char grid[100];
static int dist[100][100];

static int slide(int at, int by) {
    while (grid[at] != 'O' && grid[at + by] != '#') at += by;
    return at;
}

int main(void) {
    int rows, cols, red = 0, blue = 0, best = FAR, again = 1;
    if (scanf("%d %d", &rows, &cols) != 2) return 0;
    int size = rows * cols, by[4] = {-cols, cols, -1, 1};
    for (int i = 0; i < size; i++) {
        if (scanf(" %c", grid + i) != 1) return 0;
        if (grid[i] == 'R') red = i;
        if (grid[i] == 'B') blue = i;
        for (int j = 0; j < size; j++) dist[i][j] = FAR;
    }
    dist[red][blue] = 0;
    while (again) {
        again = 0;
        for (int r = 0; r < size; r++)
            for (int b = 0; b < size; b++) {
                if (dist[r][b] == FAR) continue;
                int cost = dist[r][b] + 1;
                for (int k = 0; k < 4; k++) {
                    int nr = slide(r, by[k]), nb = slide(b, by[k]);
                    if (grid[nb] == 'O') continue;
                    if (grid[nr] == 'O') {
                        if (cost < best) best = cost;
                        continue;
                    }
                    if (nr == nb) {
                        if ((b - r) * by[k] > 0) nr -= by[k];
                        else nb -= by[k];
                    }
                    if (dist[nr][nb] == FAR) again = 1;
                    if (cost < dist[nr][nb]) dist[nr][nb] = cost;
                }
            }
    }
    printf("%d\n", best <= 10 ? best : -1);
    return 0;
}
