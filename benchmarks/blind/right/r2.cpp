#include <iostream>
#include <string>
using namespace std;

int n, m;
string plate[10];
int py[4] = {-1, 0, 1, 0};
int px[4] = {0, 1, 0, -1};

struct Pos {
    int y;
    int x;
};

bool rollBall(Pos &p, int d, int &len) {
    len = 0;
    while (plate[p.y + py[d]][p.x + px[d]] != '#') {
        p.y += py[d];
        p.x += px[d];
        len++;
        if (plate[p.y][p.x] == 'O') return true;
    }
    return false;
}

bool canEscape(Pos red, Pos blue, int left, int before) {
    if (left == 0) return false;
    for (int d = 0; d < 4; d++) {
        if (d == before) continue;
        Pos r = red, b = blue;
        int lr, lb;
        bool rIn = rollBall(r, d, lr);
        bool bIn = rollBall(b, d, lb);
        if (bIn) continue;
        if (rIn) return true;
        if (r.y == b.y && r.x == b.x) {
            if (lr > lb) {
                r.y -= py[d];
                r.x -= px[d];
            } else {
                b.y -= py[d];
                b.x -= px[d];
            }
        }
        if (canEscape(r, b, left - 1, d)) return true;
    }
    return false;
}

int main() {
    cin >> n >> m;
    Pos red = {0, 0}, blue = {0, 0};
    for (int i = 0; i < n; i++) {
        cin >> plate[i];
        for (int j = 0; j < m; j++) {
            if (plate[i][j] == 'R') red = {i, j};
            if (plate[i][j] == 'B') blue = {i, j};
        }
    }
    for (int k = 1; k <= 10; k++) {
        if (canEscape(red, blue, k, -1)) {
            cout << k << '\n';
            return 0;
        }
    }
    cout << -1 << '\n';
    return 0;
}
