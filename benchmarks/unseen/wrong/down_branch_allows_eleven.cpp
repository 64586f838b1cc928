// Slip: the copied limit test of the down branch uses <= instead of <, so an eleventh tilt may go down.
#include <cstdio>
#include <queue>
#include <vector>
using namespace std;

struct Node { int ry, rx, by, bx, depth, last; };
char a[12][12];
bool vis[10][10][10][10];

void slide(int &y, int &x, int dy, int dx) {
    while (a[y][x] != 'O' && a[y + dy][x + dx] != '#') y += dy, x += dx;
}

int main() {
    int n, m, ry = 0, rx = 0, by = 0, bx = 0;
    if (scanf("%d %d", &n, &m) != 2) return 1;
    for (int i = 0; i < n; i++) {
        if (scanf("%11s", a[i]) != 1) return 1;
        for (int j = 0; j < m; j++) {
            if (a[i][j] == 'R') ry = i, rx = j;
            if (a[i][j] == 'B') by = i, bx = j;
        }
    }
    const int dy[] = {0, 0, -1, 1}, dx[] = {-1, 1, 0, 0};
    queue<Node> q;
    q.push({ry, rx, by, bx, 0, -1});
    vis[ry][rx][by][bx] = true;
    while (!q.empty()) {
        Node c = q.front();
        q.pop();
        vector<int> tilts;
        if (c.depth < 10 && c.last != 0) tilts.push_back(0);
        if (c.depth < 10 && c.last != 1) tilts.push_back(1);
        if (c.depth < 10 && c.last != 2) tilts.push_back(2);
        if (c.depth <= 10 && c.last != 3) tilts.push_back(3);
        for (int d : tilts) {
            Node t = c;
            t.depth++;
            t.last = d;
            slide(t.ry, t.rx, dy[d], dx[d]);
            slide(t.by, t.bx, dy[d], dx[d]);
            if (a[t.by][t.bx] == 'O') continue;
            if (a[t.ry][t.rx] == 'O') {
                printf("%d\n", t.depth);
                return 0;
            }
            if (t.ry == t.by && t.rx == t.bx) {
                if (d == 0) {
                    if (c.rx < c.bx) t.bx++;
                    else t.rx++;
                } else if (d == 1) {
                    if (c.rx > c.bx) t.bx--;
                    else t.rx--;
                } else if (d == 2) {
                    if (c.ry < c.by) t.by++;
                    else t.ry++;
                } else {
                    if (c.ry > c.by) t.by--;
                    else t.ry--;
                }
            }
            if (!vis[t.ry][t.rx][t.by][t.bx]) {
                vis[t.ry][t.rx][t.by][t.bx] = true;
                q.push(t);
            }
        }
    }
    puts("-1");
    return 0;
}
