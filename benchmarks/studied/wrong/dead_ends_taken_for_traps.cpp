// Slip: a tilt that leaves both marbles in dead ends is abandoned, although they can roll out again.
#include <algorithm>
#include <cstdlib>
#include <iostream>
using namespace std;

struct Pos { int r, c; };
char room[10][11];
int dr[4] = {1, -1, 0, 0}, dc[4] = {0, 0, 1, -1};

Pos moveBall(Pos p, int d) {
    while (room[p.r][p.c] != 'O' && room[p.r + dr[d]][p.c + dc[d]] != '#') p = {p.r + dr[d], p.c + dc[d]};
    return p;
}

int gap(Pos a, Pos b) { return abs(a.r - b.r) + abs(a.c - b.c); }

bool deadEnd(Pos p) {
    int walls = 0;
    for (int d = 0; d < 4; d++) walls += room[p.r + dr[d]][p.c + dc[d]] == '#';
    return walls == 3;
}

int play(Pos red, Pos blue, int turn, int prev) {
    int best = 11;
    if (turn > 10) return best;
    for (int d = 0; d < 4; d++) {
        if (d == prev || (d ^ 1) == prev) continue;
        Pos nr = moveBall(red, d), nb = moveBall(blue, d);
        if (room[nb.r][nb.c] == 'O') continue;
        if (room[nr.r][nr.c] == 'O') return turn;
        if (gap(nr, nb) == 0) {
            Pos &late = gap(red, nr) > gap(blue, nb) ? nr : nb;
            late.r -= dr[d];
            late.c -= dc[d];
        }
        if (deadEnd(nr) && deadEnd(nb)) continue;
        best = min(best, play(nr, nb, turn + 1, d));
    }
    return best;
}

int main() {
    int n, m;
    cin >> n >> m;
    Pos red{}, blue{};
    for (int r = 0; r < n; r++)
        for (int c = 0; c < m; c++) {
            cin >> room[r][c];
            if (room[r][c] == 'R') red = {r, c};
            if (room[r][c] == 'B') blue = {r, c};
        }
    int best = play(red, blue, 1, -1);
    cout << (best > 10 ? -1 : best);
}
