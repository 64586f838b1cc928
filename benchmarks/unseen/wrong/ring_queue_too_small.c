/* Slip: the ring queue has 20 slots, so a wide search overwrites states that are still waiting. */
#include <stdio.h>
#include <string.h>

#define QSIZE 20

struct item { int red, blue, moves; };

static char map[128];
static char seen[100][100];
static struct item queue[QSIZE];
static int head, tail;

static void push(int red, int blue, int moves)
{
    if (seen[red][blue]) return;
    seen[red][blue] = 1;
    queue[tail++ % QSIZE] = (struct item){red, blue, moves};
}

static int roll(int p, int step)
{
    while (map[p] != 'O' && map[p + step] != '#') p += step;
    return p;
}

int main(void)
{
    int n, m;
    if (scanf("%d %d", &n, &m) != 2) return 1;
    for (int i = 0; i < n; i++)
        if (scanf("%10s", map + i * m) != 1) return 1;
    int steps[4] = {-m, 1, m, -1};
    push(strchr(map, 'R') - map, strchr(map, 'B') - map, 0);
    while (head < tail) {
        struct item now = queue[head++ % QSIZE];
        if (now.moves == 10) continue;
        for (int d = 0; d < 4; d++) {
            int r = roll(now.red, steps[d]), b = roll(now.blue, steps[d]);
            if (map[b] == 'O') continue;
            if (map[r] == 'O') {
                printf("%d\n", now.moves + 1);
                return 0;
            }
            if (r == b) {
                if ((now.red - now.blue) * steps[d] > 0) b -= steps[d];
                else r -= steps[d];
            }
            push(r, b, now.moves + 1);
        }
    }
    puts("-1");
    return 0;
}
