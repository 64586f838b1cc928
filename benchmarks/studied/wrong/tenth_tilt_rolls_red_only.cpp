// Slip: the tenth tilt is handled apart and rolls only red, so a blue that follows it in goes unnoticed.
#include <iostream>
#include <set>
#include <string>
#include <vector>
using namespace std;
using Grid = vector<string>;

const int DR[4] = {0, 0, 1, -1}, DC[4] = {1, -1, 0, 0};
int n, m;

// Rolls one marble in the grid and tells whether it dropped into the hole.
bool push(Grid &g, char marble, int d) {
    for (int r = 0; r < n; r++) {
        size_t at = g[r].find(marble);
        if (at == string::npos) continue;
        int c = at;
        g[r][c] = '.';
        while (g[r + DR[d]][c + DC[d]] == '.') r += DR[d], c += DC[d];
        if (g[r + DR[d]][c + DC[d]] == 'O') return true;
        g[r][c] = marble;
        break;
    }
    return false;
}

int main() {
    cin >> n >> m;
    Grid start(n);
    for (auto &row : start) cin >> row;

    set<Grid> seen{start};
    vector<Grid> level{start};
    for (int tilts = 1; tilts < 10; tilts++) {
        vector<Grid> deeper;
        for (const Grid &from : level)
            for (int d = 0; d < 4; d++) {
                Grid g = from;
                bool redIn = push(g, 'R', d);
                if (push(g, 'B', d)) continue;
                if (redIn || push(g, 'R', d)) {
                    cout << tilts << '\n';
                    return 0;
                }
                if (seen.insert(g).second) deeper.push_back(g);
            }
        level = deeper;
    }
    // No further states are needed for the last tilt.
    int answer = -1;
    for (const Grid &from : level)
        for (int d = 0; d < 4; d++) {
            Grid g = from;
            if (push(g, 'R', d)) answer = 10;
        }
    cout << answer << '\n';
}
