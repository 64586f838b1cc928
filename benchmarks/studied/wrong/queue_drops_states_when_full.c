// Slip: the queue has room for 200 states in all, and later states are silently dropped.
#include <stdio.h>
#define MAXQ 200
char a[12][12], seen[100][100];
int qr[MAXQ], qb[MAXQ], qd[MAXQ], head, tail;
int dy[] = {0, 0, 1, -1}, dx[] = {1, -1, 0, 0};
void push(int r, int b, int d) {
    if (seen[r][b] || tail == MAXQ) return;
    seen[r][b] = 1;
    qr[tail] = r; qb[tail] = b; qd[tail++] = d;
}
int roll(int p, int k, int other) {
    for (;;) {
        int y = p / 10 + dy[k], x = p % 10 + dx[k];
        if (a[y][x] == '#' || y * 10 + x == other) return p;
        if (a[y][x] == 'O') return -1;
        p = y * 10 + x;
    }
}
int main(void) {
    int n, m, r = 0, b = 0;
    scanf("%d %d", &n, &m);
    for (int i = 0; i < n; i++) {
        scanf("%s", a[i]);
        for (int j = 0; j < m; j++) {
            if (a[i][j] == 'R') r = i * 10 + j;
            if (a[i][j] == 'B') b = i * 10 + j;
        }
    }
    push(r, b, 0);
    for (; head < tail && qd[head] < 10; head++)
        for (int k = 0; k < 4; k++) {
            r = roll(qr[head], k, qb[head]);
            b = roll(qb[head], k, r);
            if (b < 0) continue;
            if (r >= 0) r = roll(r, k, b);
            if (r < 0) { printf("%d\n", qd[head] + 1); return 0; }
            push(r, b, qd[head] + 1);
        }
    puts("-1");
    return 0;
}
