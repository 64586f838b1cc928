// Slip: the circular queue has 32 slots, so a wide frontier overwrites states that still wait.
#include <cstdio>
struct S { int ry, rx, by, bx, d; } q[32];
char g[11][12];
bool vis[10][10][10][10];
const int DY[4] = {-1, 0, 1, 0}, DX[4] = {0, 1, 0, -1};
int go(int &y, int &x, int k) {
    int c = 0;
    while (g[y][x] != 'O' && g[y + DY[k]][x + DX[k]] != '#') y += DY[k], x += DX[k], c++;
    return c;
}
int main() {
    int n, m, f = 0, e = 1;
    scanf("%d%d", &n, &m);
    for (int i = 0; i < n; i++) {
        scanf("%s", g[i]);
        for (int j = 0; j < m; j++)
            if (g[i][j] == 'R') q[0].ry = i, q[0].rx = j;
            else if (g[i][j] == 'B') q[0].by = i, q[0].bx = j;
    }
    while (f < e) {
        S c = q[f++ & 31];
        if (c.d == 10) continue;
        for (int k = 0; k < 4; k++) {
            S t = c;
            int u = go(t.ry, t.rx, k), v = go(t.by, t.bx, k);
            t.d++;
            if (g[t.by][t.bx] == 'O') continue;
            if (g[t.ry][t.rx] == 'O') return printf("%d", t.d), 0;
            if (t.ry == t.by && t.rx == t.bx) {
                if (u > v) t.ry -= DY[k], t.rx -= DX[k];
                else t.by -= DY[k], t.bx -= DX[k];
            }
            if (vis[t.ry][t.rx][t.by][t.bx]) continue;
            vis[t.ry][t.rx][t.by][t.bx] = true;
            q[e++ & 31] = t;
        }
    }
    printf("-1");
}
