#include <iostream>
#include <cstring>
using namespace std;

int N, M, best = 100;
struct World {
    char cell[10][11];
    int y[2], x[2];
    bool fall[2];
} w;
int ty[4] = { 0, 0, -1, 1 };
int tx[4] = { -1, 1, 0, 0 };

void drop(int who, int d) {
    if (w.fall[who]) return;
    int y = w.y[who], x = w.x[who];
    char mark = w.cell[y][x];
    w.cell[y][x] = '.';
    while (w.cell[y + ty[d]][x + tx[d]] == '.') {
        y += ty[d];
        x += tx[d];
    }
    if (w.cell[y + ty[d]][x + tx[d]] == 'O') {
        w.fall[who] = true;
        return;
    }
    w.cell[y][x] = mark;
    w.y[who] = y;
    w.x[who] = x;
}

void backtrack(int used) {
    if (w.fall[0]) {
        if (used < best) best = used;
        return;
    }
    if (used == 10) return;

    World backup = w;
    for (int d = 0; d < 4; d++) {
        drop(0, d);
        drop(1, d);
        drop(0, d);
        if (!w.fall[1]) {
            backtrack(used + 1);
            w = backup;
        }
    }
}

int main() {
    cin >> N >> M;
    for (int i = 0; i < N; i++) {
        cin >> w.cell[i];
        for (int j = 0; j < M; j++) {
            if (w.cell[i][j] == 'R') {
                w.y[0] = i;
                w.x[0] = j;
            }
            else if (w.cell[i][j] == 'B') {
                w.y[1] = i;
                w.x[1] = j;
            }
        }
    }
    backtrack(0);
    if (best == 100) cout << "-1\n";
    else cout << best << "\n";
    return 0;
}
