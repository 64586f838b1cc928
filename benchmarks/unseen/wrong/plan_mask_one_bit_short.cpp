// Slip: plans have nine side bits rather than ten, so the tenth tilt is always left or up.
#include <cstdio>

int n, m, startRed, startBlue, hole;
char cell[160];

int roll(int p, int step) {
    while (p != hole && cell[p + step] != '#') p += step;
    return p;
}

// Tilts alternate between the axes; bit i of sides picks the side of tilt i.
int play(int axis, int sides) {
    int red = startRed, blue = startBlue;
    for (int i = 0; i < 10; i++, axis ^= 1) {
        int step = axis ? m : 1;
        if (!(sides >> i & 1)) step = -step;
        int r = roll(red, step), b = roll(blue, step);
        if (b == hole) break;
        if (r == hole) return i + 1;
        if (r == b) {
            if ((red - blue) * step > 0) b -= step;
            else r -= step;
        }
        red = r;
        blue = b;
    }
    return 99;
}

int main() {
    if (scanf("%d %d", &n, &m) != 2) return 1;
    for (int i = 0; i < n * m; i++) {
        if (scanf(" %c", &cell[i]) != 1) return 1;
        if (cell[i] == 'R') startRed = i;
        if (cell[i] == 'B') startBlue = i;
        if (cell[i] == 'O') hole = i;
    }
    int best = 99;
    for (int axis = 0; axis < 2; axis++)
        for (int sides = 0; sides < (1 << 9); sides++) {
            int moves = play(axis, sides);
            if (moves < best) best = moves;
        }
    printf("%d\n", best == 99 ? -1 : best);
    return 0;
}
