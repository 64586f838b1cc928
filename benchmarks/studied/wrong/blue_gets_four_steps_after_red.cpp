// Slip: once red has fallen, blue rolls on for only four more steps before the win is declared.
#include <bits/stdc++.h>
using namespace std;
int main() {
    int h, w;
    cin >> h >> w;
    string g, row;
    while (h-- && cin >> row) g += row;
    int hole = g.find('O');
    map<pair<int, int>, int> dist;
    deque<pair<int, int>> q{{(int)g.find('R'), (int)g.find('B')}};
    dist[q[0]] = 0;
    while (!q.empty()) {
        auto cur = q.front();
        q.pop_front();
        int t = dist[cur] + 1;
        if (t > 10) break;
        for (int d : {1, w, -1, -w}) {
            int r = cur.first, b = cur.second;
            while (r != hole && b != hole) {
                int nr = g[r + d] == '#' ? r : r + d, nb = g[b + d] == '#' ? b : b + d;
                if (nr == nb || (nr == r && nb == b)) break;
                r = nr, b = nb;
            }
            if (r == hole)
                for (int k = 0; k < 4 && b != hole && g[b + d] != '#'; k++) b += d;
            if (b == hole) continue;
            if (r == hole) { cout << t << '\n'; return 0; }
            if (dist.emplace(make_pair(r, b), t).second) q.emplace_back(r, b);
        }
    }
    cout << "-1\n";
}
