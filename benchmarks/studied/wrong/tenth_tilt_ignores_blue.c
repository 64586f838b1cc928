// Slip: the shortcut for the tenth tilt asks only whether red can reach the hole, and forgets blue.
#include <stdio.h>
#include <string.h>
char t[128];
int w, answer = -1;
int end(int p, int d) {
    while (t[p] != 'O' && t[p + d] != '#') p += d;
    return p;
}
void note(int k) { if (answer < 0 || k < answer) answer = k; }
void go(int r, int b, int k, int axis) {
    for (int sign = -1; sign <= 1; sign += 2) {
        int d = sign * axis, x = end(r, d);
        if (k == 10) {
            if (t[x] == 'O') note(k);
            continue;
        }
        int y = end(b, d);
        if (t[y] == 'O') continue;
        if (t[x] == 'O') { note(k); continue; }
        if (x == y) {
            if (r * sign > b * sign) y -= d;
            else x -= d;
        }
        if (x != r || y != b) go(x, y, k + 1, w + 1 - axis);
    }
}
int main(void) {
    int h;
    scanf("%d %d", &h, &w);
    for (int i = 0; i < h; i++) scanf("%s", t + i * w);
    int r = strchr(t, 'R') - t, b = strchr(t, 'B') - t;
    go(r, b, 1, 1);
    go(r, b, 1, w);
    printf("%d\n", answer);
    return 0;
}
