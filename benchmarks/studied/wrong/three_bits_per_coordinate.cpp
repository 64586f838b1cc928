// Slip: the visited key gives each coordinate three bits, so row or column 8 spills into its neighbour.
#include <bits/stdc++.h>
using namespace std;
typedef array<int, 4> P;
int key(P p) { return p[0] << 9 | p[1] << 6 | p[2] << 3 | p[3]; }
int main() {
    int n, m, dy[] = {1, -1, 0, 0}, dx[] = {0, 0, 1, -1};
    cin >> n >> m;
    vector<string> s(n);
    P st{};
    for (int i = 0; i < n; i++) {
        cin >> s[i];
        for (int j = 0; j < m; j++) {
            if (s[i][j] == 'R') st[0] = i, st[1] = j;
            if (s[i][j] == 'B') st[2] = i, st[3] = j;
        }
    }
    unordered_set<int> seen{key(st)};
    vector<P> cur{st};
    for (int t = 1; t <= 10; t++) {
        vector<P> nxt;
        for (P c : cur) for (int d = 0; d < 4; d++) {
            P p = c;
            int len[4] = {};
            for (int o : {0, 2})
                while (s[p[o]][p[o + 1]] != 'O' && s[p[o] + dy[d]][p[o + 1] + dx[d]] != '#')
                    p[o] += dy[d], p[o + 1] += dx[d], len[o]++;
            if (s[p[2]][p[3]] == 'O') continue;
            if (s[p[0]][p[1]] == 'O') { cout << t << endl; return 0; }
            if (p[0] == p[2] && p[1] == p[3]) {
                int o = len[0] > len[2] ? 0 : 2;
                p[o] -= dy[d], p[o + 1] -= dx[d];
            }
            if (seen.insert(key(p)).second) nxt.push_back(p);
        }
        cur = nxt;
    }
    cout << -1 << endl;
}
