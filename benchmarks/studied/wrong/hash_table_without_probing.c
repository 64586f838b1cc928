// Slip: visited states are hashed into 1009 flags, and a taken flag is trusted without comparing states.
#include <stdio.h>
char map[128], used[1009];
int q[5000][3];
int slide(int p, int d) {
    while (map[p] != 'O' && map[p + d] != '#') p += d;
    return p;
}
int main(void) {
    int h, w, lo = 0, hi = 1;
    scanf("%d %d", &h, &w);
    for (int i = 0; i < h * w; i++) {
        scanf(" %c", map + i);
        if (map[i] == 'R') q[0][0] = i;
        if (map[i] == 'B') q[0][1] = i;
    }
    int step[4] = {-w, w, -1, 1};
    while (lo < hi && q[lo][2] < 10) {
        int *c = q[lo++];
        for (int k = 0; k < 4; k++) {
            int d = step[k], r = slide(c[0], d), b = slide(c[1], d);
            if (map[b] == 'O') continue;
            if (map[r] == 'O') { printf("%d\n", c[2] + 1); return 0; }
            if (r == b) {
                if ((c[0] - c[1]) * d > 0) b -= d;
                else r -= d;
            }
            int slot = (r * 131 + b) % 1009;
            if (used[slot]) continue;
            used[slot] = 1;
            q[hi][0] = r; q[hi][1] = b; q[hi++][2] = c[2] + 1;
        }
    }
    printf("-1\n");
    return 0;
}
