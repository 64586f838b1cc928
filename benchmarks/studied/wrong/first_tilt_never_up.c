// Slip: the search starts with "previous direction" 0, which forbids an upward first tilt.
#include <stdio.h>
char board[11][11];
int dr[] = {-1, 1, 0, 0}, dc[] = {0, 0, -1, 1};
int move(int *r, int *c, int d) {
    int n = 0;
    for (; board[*r][*c] != 'O' && board[*r + dr[d]][*c + dc[d]] != '#'; n++) *r += dr[d], *c += dc[d];
    return n;
}
int solve(int a, int b, int c, int e, int prev, int left) {
    int best = 100;
    for (int d = 0; d < 4 && left; d++) {
        if (d == prev) continue;
        int p = a, q = b, r = c, s = e;
        int x = move(&p, &q, d), y = move(&r, &s, d);
        if (board[r][s] == 'O') continue;
        if (board[p][q] == 'O') return 1;
        if (p == r && q == s) {
            if (x > y) p -= dr[d], q -= dc[d];
            else r -= dr[d], s -= dc[d];
        }
        if (p == a && q == b && r == c && s == e) continue;
        int t = 1 + solve(p, q, r, s, d, left - 1);
        if (t < best) best = t;
    }
    return best;
}
int main(void) {
    int n, m, a = 0, b = 0, c = 0, e = 0;
    scanf("%d %d", &n, &m);
    for (int i = 0; i < n; i++) {
        scanf("%s", board[i]);
        for (int j = 0; j < m; j++) {
            if (board[i][j] == 'R') a = i, b = j;
            if (board[i][j] == 'B') c = i, e = j;
        }
    }
    int t = solve(a, b, c, e, 0, 10);
    printf("%d\n", t > 10 ? -1 : t);
    return 0;
}
