/* Slip: each direction may be used four times, but ten alternating tilts can use one five times. */
#include <stdio.h>

struct ball { int y, x, out; };

static char map[10][11];
static int best = 11;
static int uses[4];
static const int dy[4] = {-1, 1, 0, 0}, dx[4] = {0, 0, -1, 1};

static int tick(struct ball *me, const struct ball *other, int d)
{
    int y = me->y + dy[d], x = me->x + dx[d];
    if (me->out || map[y][x] == '#') return 0;
    if (!other->out && other->y == y && other->x == x) return 0;
    me->y = y;
    me->x = x;
    me->out = map[y][x] == 'O';
    return 1;
}

static void dfs(struct ball red, struct ball blue, int move, int axis)
{
    for (int d = 0; d < 4 && move < best; d++) {
        if (d / 2 == axis || uses[d] == 4) continue;
        struct ball r = red, b = blue;
        while (tick(&r, &b, d) || tick(&b, &r, d)) continue;
        if (b.out) continue;
        if (r.out) {
            best = move;
            return;
        }
        if (r.y == red.y && r.x == red.x && b.y == blue.y && b.x == blue.x) continue;
        uses[d]++;
        dfs(r, b, move + 1, d / 2);
        uses[d]--;
    }
}

int main(void)
{
    int n, m;
    struct ball red = {0, 0, 0}, blue = {0, 0, 0};
    if (scanf("%d %d", &n, &m) != 2) return 1;
    for (int y = 0; y < n; y++) {
        if (scanf("%10s", map[y]) != 1) return 1;
        for (int x = 0; x < m; x++) {
            if (map[y][x] == 'R') red = (struct ball){y, x, 0};
            if (map[y][x] == 'B') blue = (struct ball){y, x, 0};
        }
    }
    dfs(red, blue, 1, -1);
    printf("%d\n", best > 10 ? -1 : best);
    return 0;
}
