// Slip: blue's visited cells share one 32-bit word, so cells four rows apart use the same bit.
#include <stdio.h>
#include <stdint.h>
char s[10][16];
uint32_t seen[10][10];
struct node { int y[2], x[2], t; } q[4200];
int vy[] = {0, 1, 0, -1}, vx[] = {1, 0, -1, 0};
int main(void) {
    int n, m, back = 1;
    scanf("%d %d", &n, &m);
    for (int i = 0; i < n; i++) {
        scanf("%s", s[i]);
        for (int j = 0; j < m; j++)
            for (int k = 0; k < 2; k++)
                if (s[i][j] == "RB"[k]) q[0].y[k] = i, q[0].x[k] = j;
    }
    for (int i = 0; i < back && q[i].t < 10; i++)
        for (int d = 0; d < 4; d++) {
            struct node c = q[i];
            int run[2] = {0, 0};
            c.t++;
            for (int k = 0; k < 2; k++)
                while (s[c.y[k]][c.x[k]] != 'O' && s[c.y[k] + vy[d]][c.x[k] + vx[d]] != '#')
                    c.y[k] += vy[d], c.x[k] += vx[d], run[k]++;
            if (s[c.y[1]][c.x[1]] == 'O') continue;
            if (s[c.y[0]][c.x[0]] == 'O') { printf("%d\n", c.t); return 0; }
            if (c.y[0] == c.y[1] && c.x[0] == c.x[1]) {
                int k = run[1] > run[0];
                c.y[k] -= vy[d], c.x[k] -= vx[d];
            }
            uint32_t bit = 1u << (((c.y[1] - 1) * 8 + c.x[1] - 1) & 31);
            if (seen[c.y[0]][c.x[0]] & bit) continue;
            seen[c.y[0]][c.x[0]] |= bit;
            q[back++] = c;
        }
    puts("-1");
    return 0;
}
