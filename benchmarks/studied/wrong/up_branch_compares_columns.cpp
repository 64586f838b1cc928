// Slip: the pasted upward branch settles a collision by comparing columns, so red always ends on top.
#include <iostream>
#include <string>
using namespace std;
string a[10];
int ans = 11;
void dfs(int ry, int rx, int by, int bx, int cnt, int last) {
    if (cnt >= ans) return;
    for (int d = 0; d < 4; d++) {
        if (d / 2 == last) continue;
        int y = ry, x = rx, v = by, u = bx;
        if (d == 0) {
            while (a[y][x] != 'O' && a[y][x - 1] != '#') x--;
            while (a[v][u] != 'O' && a[v][u - 1] != '#') u--;
            if (y == v && x == u && a[y][x] != 'O') { if (rx > bx) x++; else u++; }
        } else if (d == 1) {
            while (a[y][x] != 'O' && a[y][x + 1] != '#') x++;
            while (a[v][u] != 'O' && a[v][u + 1] != '#') u++;
            if (y == v && x == u && a[y][x] != 'O') { if (rx < bx) x--; else u--; }
        } else if (d == 2) {
            while (a[y][x] != 'O' && a[y - 1][x] != '#') y--;
            while (a[v][u] != 'O' && a[v - 1][u] != '#') v--;
            if (y == v && x == u && a[y][x] != 'O') { if (rx > bx) y++; else v++; }
        } else {
            while (a[y][x] != 'O' && a[y + 1][x] != '#') y++;
            while (a[v][u] != 'O' && a[v + 1][u] != '#') v++;
            if (y == v && x == u && a[y][x] != 'O') { if (ry < by) y--; else v--; }
        }
        if (a[v][u] == 'O') continue;
        if (a[y][x] == 'O') { ans = cnt; return; }
        dfs(y, x, v, u, cnt + 1, d / 2);
    }
}
int main() {
    int n, m, ry = 0, rx = 0, by = 0, bx = 0;
    cin >> n >> m;
    for (int i = 0; i < n; i++) {
        cin >> a[i];
        if (a[i].find('R') != string::npos) ry = i, rx = a[i].find('R');
        if (a[i].find('B') != string::npos) by = i, bx = a[i].find('B');
    }
    dfs(ry, rx, by, bx, 1, -1);
    cout << (ans == 11 ? -1 : ans) << "\n";
}
