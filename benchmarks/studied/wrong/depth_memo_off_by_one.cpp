// Slip: the depth-first memo stores depth - 1, so a route that is one tilt shorter is cut off.
#include <cstdio>
#include <cstring>
#include <algorithm>
char f[160];
int memo[160][160], res = 11;
int fall(int p, int d) { return f[p] == 'O' || f[p + d] == '#' ? p : fall(p + d, d); }
void rec(int r, int b, int depth, int last) {
    if (depth >= 10 || memo[r][b] <= depth) return;
    memo[r][b] = depth - 1;
    for (int d : {-16, 16, -1, 1}) {
        if (d == last || d == -last) continue;
        int nr = fall(r, d), nb = fall(b, d);
        if (f[nb] == 'O') continue;
        if (f[nr] == 'O') {
            res = std::min(res, depth + 1);
            return;
        }
        if (nr == nb) ((r < b) == (d > 0) ? nr : nb) -= d;
        rec(nr, nb, depth + 1, d);
    }
}
int main() {
    int n, m;
    scanf("%d %d", &n, &m);
    for (int i = 0; i < n; i++) scanf("%s", f + 16 * i);
    memset(memo, 0x3f, sizeof memo);
    rec(std::find(f, f + 160, 'R') - f, std::find(f, f + 160, 'B') - f, 0, 0);
    printf("%d\n", res > 10 ? -1 : res);
}
