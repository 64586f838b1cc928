#include <stdio.h>

int n, m;
char map[12][12];
int dy[4] = { -1, 1, 0, 0 };
int dx[4] = { 0, 0, -1, 1 };
int back[4] = { 1, 0, 3, 2 };
int order[10];
int sry, srx, sby, sbx;
int min = 100;

void play(void)
{
    int ry = sry, rx = srx, by = sby, bx = sbx;
    int t;

    for (t = 0; t < 10; t++) {
        int d = order[t];
        int rgoal = 0, bgoal = 0;
        int moved = 1;

        while (moved) {
            moved = 0;
            if (!rgoal && map[ry + dy[d]][rx + dx[d]] != '#') {
                if (!(ry + dy[d] == by && rx + dx[d] == bx)) {
                    ry += dy[d];
                    rx += dx[d];
                    moved = 1;
                    if (map[ry][rx] == 'O') {
                        rgoal = 1;
                        ry = -5;
                        rx = -5;
                    }
                }
            }
            if (!bgoal && map[by + dy[d]][bx + dx[d]] != '#') {
                if (!(by + dy[d] == ry && bx + dx[d] == rx)) {
                    by += dy[d];
                    bx += dx[d];
                    moved = 1;
                    if (map[by][bx] == 'O') {
                        bgoal = 1;
                        by = -5;
                        bx = -5;
                    }
                }
            }
        }

        if (bgoal == 1)
            return;
        if (rgoal == 1) {
            if (t + 1 < min)
                min = t + 1;
            return;
        }
    }
}

void pick(int idx, int prev)
{
    int i;

    if (idx == 10) {
        play();
        return;
    }
    for (i = 0; i < 4; i++) {
        if (i == prev || i == back[prev])
            continue;
        order[idx] = i;
        pick(idx + 1, i);
    }
}

int main(void)
{
    int i, j;

    scanf("%d %d", &n, &m);
    for (i = 0; i < n; i++)
        scanf("%s", map[i]);

    for (i = 0; i < n; i++) {
        for (j = 0; j < m; j++) {
            if (map[i][j] == 'R') {
                sry = i;
                srx = j;
            }
            if (map[i][j] == 'B') {
                sby = i;
                sbx = j;
            }
        }
    }

    pick(0, 0);

    if (min == 100)
        printf("-1\n");
    else
        printf("%d\n", min);
    return 0;
}
