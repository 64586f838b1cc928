// Slip: when both marbles fall the inner loop breaks, so the opposite tilt is never tried.
#include <iostream>
#include <map>
#include <queue>
#include <string>
using namespace std;

const int GONE = -1;
string cells;

// Moves a marble by one cell if it can.
bool advanceOne(int &me, int other, int step) {
    if (me == GONE || cells[me + step] == '#' || me + step == other) return false;
    me = cells[me + step] == 'O' ? GONE : me + step;
    return true;
}

int main() {
    int n, m;
    cin >> n >> m;
    for (string row; n-- && cin >> row;) cells += row;
    pair<int, int> start(cells.find('R'), cells.find('B'));
    map<pair<int, int>, int> dist{{start, 0}};
    queue<pair<int, int>> q;
    q.push(start);
    while (!q.empty()) {
        auto now = q.front();
        q.pop();
        int moves = dist[now] + 1;
        if (moves > 10) break;
        for (int stride : {m, 1}) for (int step : {-stride, stride}) {
            int red = now.first, blue = now.second;
            bool moved = true;
            while (moved) {
                moved = advanceOne(red, blue, step);
                moved |= advanceOne(blue, red, step);
            }
            if (red == GONE) {
                if (blue == GONE) break;
                cout << moves << endl;
                return 0;
            }
            if (blue != GONE && dist.insert({{red, blue}, moves}).second) q.push({red, blue});
        }
    }
    cout << -1 << endl;
    return 0;
}
