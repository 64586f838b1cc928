#include <iostream>
#include <vector>
#include <string>
using namespace std;

const int LIMIT = 10;
int dx[] = {0, 0, 1, -1};
int dy[] = {1, -1, 0, 0};
int n, m;

void gen(int k, int *dir) {
    for (int i = 0; i < LIMIT; i++) {
        dir[i] = (k & 2);
        k >>= 2;
    }
}

bool step(vector<string> &a, int k, int &x, int &y, bool &hole) {
    if (hole) return false;
    int nx = x + dx[k];
    int ny = y + dy[k];
    if (a[nx][ny] == '.') {
        swap(a[nx][ny], a[x][y]);
        x = nx;
        y = ny;
        return true;
    } else if (a[nx][ny] == 'O') {
        a[x][y] = '.';
        hole = true;
        return true;
    }
    return false;
}

int check(vector<string> a, int *dir) {
    int rx = 0, ry = 0, bx = 0, by = 0;
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < m; j++) {
            if (a[i][j] == 'R') {
                rx = i; ry = j;
            } else if (a[i][j] == 'B') {
                bx = i; by = j;
            }
        }
    }
    for (int i = 0; i < LIMIT; i++) {
        bool hole1 = false, hole2 = false;
        while (true) {
            bool p1 = step(a, dir[i], rx, ry, hole1);
            bool p2 = step(a, dir[i], bx, by, hole2);
            if (!p1 && !p2) break;
        }
        if (hole2) return -1;
        if (hole1) return i + 1;
    }
    return -1;
}

bool valid(int *dir) {
    for (int i = 0; i + 1 < LIMIT; i++) {
        if (dir[i] == dir[i + 1]) return false;
    }
    return true;
}

int main() {
    cin >> n >> m;
    vector<string> a(n);
    for (int i = 0; i < n; i++) cin >> a[i];
    int ans = -1;
    int dir[LIMIT];
    for (int k = 0; k < (1 << (LIMIT * 2)); k++) {
        gen(k, dir);
        if (!valid(dir)) continue;
        int cur = check(a, dir);
        if (cur == -1) continue;
        if (ans == -1 || ans > cur) ans = cur;
    }
    cout << ans << '\n';
    return 0;
}
