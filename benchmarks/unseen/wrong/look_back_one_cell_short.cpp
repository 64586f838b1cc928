// Slip: the scan for a blue that follows red into the hole looks five cells back, but blue can be six behind.
#include <iostream>
#include <set>
#include <string>
#include <vector>
using namespace std;
typedef pair<int, int> P;

vector<string> room;

// Returns the resting cell, or the hole if the marble meets it.
P roll(P p, P d, P obstacle) {
    while (room[p.first][p.second] != 'O') {
        P next(p.first + d.first, p.second + d.second);
        if (room[next.first][next.second] == '#' || next == obstacle) break;
        p = next;
    }
    return p;
}

bool inHole(P p) { return room[p.first][p.second] == 'O'; }

bool behind(P a, P b, P d) {
    if (d.first == 0) return a.first == b.first && (b.second - a.second) * d.second > 0;
    return a.second == b.second && (b.first - a.first) * d.first > 0;
}

// Tells whether blue has a clear run up to red's cell.
bool follows(P blue, P red, P d) {
    for (int gap = 1; gap < 6; gap++) {
        P cell(red.first - gap * d.first, red.second - gap * d.second);
        if (room[cell.first][cell.second] == '#') return false;
        if (cell == blue) return true;
    }
    return false;
}

int main() {
    int n, m;
    cin >> n >> m;
    room.resize(n);
    P red, blue;
    for (int i = 0; i < n; i++) {
        cin >> room[i];
        for (int j = 0; j < m; j++) {
            if (room[i][j] == 'R') red = {i, j};
            if (room[i][j] == 'B') blue = {i, j};
        }
    }
    // dp[k] holds the positions that exactly k tilts can produce.
    set<pair<P, P>> dp[11];
    dp[0].insert({red, blue});
    const P none(-1, -1);
    for (int k = 0; k < 10; k++)
        for (auto [r, b] : dp[k])
            for (P d : {P(0, 1), P(0, -1), P(1, 0), P(-1, 0)}) {
                P nr, nb;
                if (behind(b, r, d)) {
                    nr = roll(r, d, none);
                    if (inHole(nr) && follows(b, r, d)) continue;
                    nb = roll(b, d, nr);
                } else {
                    nb = roll(b, d, none);
                    nr = roll(r, d, nb);
                }
                if (inHole(nb)) continue;
                if (inHole(nr)) {
                    cout << k + 1 << endl;
                    return 0;
                }
                dp[k + 1].insert({nr, nb});
            }
    cout << -1 << endl;
    return 0;
}
