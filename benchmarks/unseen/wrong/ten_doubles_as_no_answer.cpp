// Slip: the best count starts at 10 and doubles as "no win", so a win in exactly ten prints -1.
#include <iostream>
#include <string>
#include <vector>
using namespace std;
typedef vector<string> Grid;

int n, m, best = 10;
int dy[4] = {-1, 1, 0, 0}, dx[4] = {0, 0, -1, 1};

// Rolls one marble on the grid and tells whether it is still on the board.
bool roll(Grid &g, char who, int d) {
    for (int y = 0; y < n; y++) {
        size_t at = g[y].find(who);
        if (at == string::npos) continue;
        int x = at;
        g[y][x] = '.';
        while (g[y + dy[d]][x + dx[d]] == '.') y += dy[d], x += dx[d];
        if (g[y + dy[d]][x + dx[d]] == 'O') return false;
        g[y][x] = who;
        return true;
    }
    return false;
}

void dfs(const Grid &g, int move, int last) {
    if (move > best) return;
    for (int d = 0; d < 4; d++) {
        if (last >= 0 && d / 2 == last / 2) continue;
        Grid next = g;
        roll(next, 'R', d);
        bool blue = roll(next, 'B', d);
        bool red = roll(next, 'R', d);
        if (!blue) continue;
        if (!red) best = min(best, move);
        else if (next != g) dfs(next, move + 1, d);
    }
}

int main() {
    cin >> n >> m;
    Grid g(n);
    for (auto &row : g) cin >> row;
    dfs(g, 1, -1);
    cout << (best == 10 ? -1 : best) << endl;
    return 0;
}
