// Right: iterative deepening that reads with read(2), leaves by longjmp and ends with _exit.
#include <setjmp.h>
#include <stdio.h>
#include <unistd.h>
static char in[512], g[128];
static int w, limit;
static jmp_buf found;
static void dive(int r, int b, int left, int axis) {
    for (int d = -axis; left && d <= axis; d += 2 * axis) {
        int x = r, y = b;
        while (g[x] != 'O' && g[x + d] != '#') x += d;
        while (g[y] != 'O' && g[y + d] != '#') y += d;
        if (g[y] == 'O') continue;
        if (g[x] == 'O') longjmp(found, 1);
        if (x == y) *(r * d < b * d ? &x : &y) -= d;
        dive(x, y, left - 1, w + 1 - axis);
    }
}
int main(void) {
    int size = 0, got, h, at, n = 0, r = 0, b = 0;
    while ((got = read(0, in + size, sizeof in - 1 - size)) > 0) size += got;
    sscanf(in, "%d %d%n", &h, &w, &at);
    for (; at < size; at++) {
        if (in[at] == 'R') r = n;
        if (in[at] == 'B') b = n;
        if (in[at] > ' ') g[n++] = in[at];
    }
    if (!setjmp(found)) {
        for (limit = 1; limit <= 10; limit++) dive(r, b, limit, 1), dive(r, b, limit, w);
        limit = -1;
    }
    _exit(write(1, in, sprintf(in, "%d\n", limit)) < 0);
}
