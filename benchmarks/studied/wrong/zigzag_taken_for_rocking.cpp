// Slip: the same two tilts three times running are taken for rocking on the spot, which loses long staircases.
#include <cstdio>
#include <queue>
#include <string>
using namespace std;

struct Node { int ry, rx, by, bx; string path; };
char a[12][12];
const int dy[] = {-1, 1, 0, 0}, dx[] = {0, 0, -1, 1};

int roll(int &y, int &x, int d) {
    int len = 0;
    while (a[y][x] != 'O' && a[y + dy[d]][x + dx[d]] != '#') y += dy[d], x += dx[d], len++;
    return len;
}

bool rocking(const string &path) {
    size_t len = path.size();
    return len >= 6 && path.compare(len - 6, 4, path, len - 4, 4) == 0;
}

int main() {
    int n, m;
    if (scanf("%d %d", &n, &m) != 2) return 0;
    Node s{};
    for (int i = 0; i < n; i++) {
        if (scanf("%11s", a[i]) != 1) return 0;
        for (int j = 0; j < m; j++) {
            if (a[i][j] == 'R') s.ry = i, s.rx = j;
            if (a[i][j] == 'B') s.by = i, s.bx = j;
        }
    }
    queue<Node> q;
    q.push(s);
    for (; !q.empty() && q.front().path.size() < 10; q.pop()) {
        for (int d = 0; d < 4; d++) {
            Node t = q.front();
            if (!t.path.empty() && (t.path.back() - '0') / 2 == d / 2) continue;
            t.path += char('0' + d);
            int rl = roll(t.ry, t.rx, d), bl = roll(t.by, t.bx, d);
            if (a[t.by][t.bx] == 'O') continue;
            if (a[t.ry][t.rx] == 'O') {
                printf("%zu\n", t.path.size());
                return 0;
            }
            if (rocking(t.path)) continue;
            if (t.ry == t.by && t.rx == t.bx) {
                if (rl > bl) t.ry -= dy[d], t.rx -= dx[d];
                else t.by -= dy[d], t.bx -= dx[d];
            }
            q.push(t);
        }
    }
    puts("-1");
}
