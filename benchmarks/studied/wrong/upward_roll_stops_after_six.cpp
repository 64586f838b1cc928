// Slip: the table of upward stops looks only six cells ahead, one too few on a board ten high.
#include <bits/stdc++.h>
using namespace std;
char g[110];
int to[100][4], dist[100][100], D[4] = {-10, 10, -1, 1};
int main() {
    int n, m, r = 0, b = 0;
    cin >> n >> m;
    for (int i = 0; i < n; i++) for (int j = 0; j < m; j++) cin >> g[i * 10 + j];
    for (int p = 0; p < 100; p++) {
        if (!g[p] || g[p] == '#') continue;
        if (g[p] == 'R') r = p;
        if (g[p] == 'B') b = p;
        int u = p, d = p, l = p, e = p;
        for (int k = 1; k < 7 && g[u] != 'O' && g[u - 10] != '#'; k++) u -= 10;
        for (int k = 0; k < 7 && g[d] != 'O' && g[d + 10] != '#'; k++) d += 10;
        for (int k = 0; k < 7 && g[l] != 'O' && g[l - 1] != '#'; k++) l--;
        for (int k = 0; k < 7 && g[e] != 'O' && g[e + 1] != '#'; k++) e++;
        to[p][0] = u, to[p][1] = d, to[p][2] = l, to[p][3] = e;
    }
    queue<pair<int, int>> q;
    q.push({r, b});
    dist[r][b] = 1;
    for (; !q.empty(); q.pop()) {
        tie(r, b) = q.front();
        if (dist[r][b] > 10) break;
        for (int k = 0; k < 4; k++) {
            int x = to[r][k], y = to[b][k];
            if (g[y] == 'O') continue;
            if (g[x] == 'O') { cout << dist[r][b]; return 0; }
            if (x == y) (abs(x - r) > abs(y - b) ? x : y) -= D[k];
            if (!dist[x][y]) dist[x][y] = dist[r][b] + 1, q.push({x, y});
        }
    }
    cout << -1;
}
