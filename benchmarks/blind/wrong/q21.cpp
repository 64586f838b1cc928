#include <iostream>
#include <queue>
#include <set>
#include <tuple>
using namespace std;

int row, col;
char box[10][10];
int di[4] = {-1, 0, 1, 0};
int dj[4] = {0, 1, 0, -1};
typedef tuple<int, int, int, int> T;

// 0: 계속, 1: 성공, 2: 실패
int tilt(int &ri, int &rj, int &bi, int &bj, int d) {
    bool redOut = false;
    while (true) {
        bool redMoved = false, blueMoved = false;
        if (!redOut) {
            int ni = ri + di[d], nj = rj + dj[d];
            bool stuck = ni == bi && nj == bj && box[bi + di[d]][bj + dj[d]] == '#';
            if (box[ni][nj] != '#' && !stuck) {
                ri = ni;
                rj = nj;
                redMoved = true;
                if (box[ri][rj] == 'O') redOut = true;
            }
        }
        int ni = bi + di[d], nj = bj + dj[d];
        if (box[ni][nj] == 'O') return 2;
        if (box[ni][nj] != '#' && !(ni == ri && nj == rj)) {
            bi = ni;
            bj = nj;
            blueMoved = true;
        }
        if (!redOut && !(redMoved && blueMoved)) break;
        if (redOut && !blueMoved) break;
    }
    return redOut ? 1 : 0;
}

int main() {
    cin >> row >> col;
    int ri = 0, rj = 0, bi = 0, bj = 0;
    for (int i = 0; i < row; i++) {
        for (int j = 0; j < col; j++) {
            cin >> box[i][j];
            if (box[i][j] == 'R') { ri = i; rj = j; }
            if (box[i][j] == 'B') { bi = i; bj = j; }
        }
    }
    queue<T> que;
    set<T> chk;
    que.push(T(ri, rj, bi, bj));
    chk.insert(T(ri, rj, bi, bj));
    for (int sec = 1; sec <= 10; sec++) {
        int sz = que.size();
        while (sz--) {
            T top = que.front();
            que.pop();
            for (int d = 0; d < 4; d++) {
                tie(ri, rj, bi, bj) = top;
                int res = tilt(ri, rj, bi, bj, d);
                if (res == 2) continue;
                if (res == 1) {
                    cout << sec << "\n";
                    return 0;
                }
                if (chk.insert(T(ri, rj, bi, bj)).second) que.push(T(ri, rj, bi, bj));
            }
        }
    }
    cout << -1 << "\n";
    return 0;
}
