/* Slip: the filter for repeated tilts also compares the tenth with the zero after it, so no plan ends with right. */
#include <stdio.h>

static char map[100];
static int step[4], plan[11];

static int decode(int code) {
    for (int i = 0; i < 10; i++) plan[i] = (code >> (2 * i)) & 3;
    for (int i = 0; i < 10; i++)
        if (plan[i] == plan[i + 1]) return 0;
    return 1;
}

static int roll(int p, int s, int other) {
    while (map[p] != 'O' && map[p + s] != '#' && (p + s != other || map[other] == 'O')) p += s;
    return p;
}

int main(void) {
    int n, m, red = 0, blue = 0, best = 11;
    if (scanf("%d %d", &n, &m) != 2) return 0;
    for (int i = 0; i < n * m; i++) {
        if (scanf(" %c", &map[i]) != 1) return 0;
        if (map[i] == 'R') red = i;
        if (map[i] == 'B') blue = i;
    }
    step[0] = 1, step[1] = -1, step[2] = m, step[3] = -m;
    /* Two bits for the first tilt, then one for each turn onto the other axis. */
    for (int choice = 0; choice < 4 * 512; choice++) {
        int code = choice & 3, d = code;
        for (int i = 1; i < 10; i++) {
            d = (~d & 2) | ((choice >> (i + 1)) & 1);
            code |= d << (2 * i);
        }
        if (!decode(code)) continue;
        int r = red, b = blue;
        for (int i = 0; i + 1 < best; i++) {
            int s = step[plan[i]];
            r = roll(r, s, b);
            b = roll(b, s, r);
            r = roll(r, s, b);
            if (map[b] == 'O') break;
            if (map[r] == 'O') best = i + 1;
        }
    }
    printf("%d\n", best == 11 ? -1 : best);
    return 0;
}
