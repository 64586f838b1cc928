// Slip: the visited key gives each coordinate three bits, and the value 8 spills into its neighbour.
#include <bits/stdc++.h>
using namespace std;

struct State { int ry, rx, by, bx, cnt; };
string a[10];
bitset<1 << 13> seen;
const int DY[] = {0, 0, 1, -1}, DX[] = {1, -1, 0, 0};

int pack(const State &s) { return s.ry << 9 | s.rx << 6 | s.by << 3 | s.bx; }

int roll(int &y, int &x, int d) {
    int len = 0;
    for (; a[y][x] != 'O' && a[y + DY[d]][x + DX[d]] != '#'; len++) y += DY[d], x += DX[d];
    return len;
}

int main() {
    int n, m;
    cin >> n >> m;
    State s{};
    for (int i = 0; i < n; i++) {
        cin >> a[i];
        for (int j = 0; j < m; j++) {
            if (a[i][j] == 'R') s.ry = i, s.rx = j;
            if (a[i][j] == 'B') s.by = i, s.bx = j;
        }
    }
    queue<State> q;
    q.push(s);
    seen[pack(s)] = true;
    for (; !q.empty() && q.front().cnt < 10; q.pop()) {
        for (int d = 0; d < 4; d++) {
            State t = q.front();
            t.cnt++;
            int rl = roll(t.ry, t.rx, d), bl = roll(t.by, t.bx, d);
            if (a[t.by][t.bx] == 'O') continue;
            if (a[t.ry][t.rx] == 'O') {
                cout << t.cnt << '\n';
                return 0;
            }
            if (t.ry == t.by && t.rx == t.bx) {
                if (rl > bl) t.ry -= DY[d], t.rx -= DX[d];
                else t.by -= DY[d], t.bx -= DX[d];
            }
            if (seen[pack(t)]) continue;
            seen[pack(t)] = true;
            q.push(t);
        }
    }
    cout << -1 << '\n';
    return 0;
}
