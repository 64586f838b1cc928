// Slip: in a room without inner walls a hole off the rim and off red's lines is called unreachable, forgetting blue as a stop.
#include <algorithm>
#include <iostream>
#include <map>
#include <queue>
#include <string>
using namespace std;

string board;

struct Marble {
    int cell;
    int rolled = 0;
    bool sunk = false;
    Marble(int from, int step) : cell(from) {
        while (board[cell + step] != '#') {
            if (board[cell + step] == 'O') {
                sunk = true;
                break;
            }
            cell += step;
            rolled++;
        }
    }
};

int solve(int width) {
    pair<int, int> start(board.find('R'), board.find('B'));
    map<pair<int, int>, int> depth{{start, 0}};
    queue<pair<int, int>> q;
    q.push(start);
    while (!q.empty()) {
        auto cur = q.front();
        q.pop();
        int tilts = depth[cur] + 1;
        if (tilts > 10) break;
        for (int step : {-width, width, -1, 1}) {
            Marble red(cur.first, step), blue(cur.second, step);
            if (blue.sunk) continue;
            if (red.sunk) return tilts;
            if (red.cell == blue.cell) (red.rolled > blue.rolled ? red : blue).cell -= step;
            bool fresh = depth.insert({{red.cell, blue.cell}, tilts}).second;
            if (fresh) q.push({red.cell, blue.cell});
        }
    }
    return -1;
}

bool hopeless(int n, int m) {
    if (count(board.begin(), board.end(), '#') != 2 * (n + m) - 4) return false;
    int hole = board.find('O'), red = board.find('R');
    int y = hole / m, x = hole % m;
    bool onRim = y == 1 || y == n - 2 || x == 1 || x == m - 2;
    return !onRim && red / m != y && red % m != x;
}

int main() {
    int n, m;
    cin >> n >> m;
    for (int i = 0; i < n; i++) {
        string line;
        cin >> line;
        board += line;
    }
    cout << (hopeless(n, m) ? -1 : solve(m)) << "\n";
}
