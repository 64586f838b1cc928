// 13460 - brute force with a bit mask
#include <iostream>
#include <string>
#include <vector>
using namespace std;

const int LIMIT = 10;
int dx[] = {0, 0, 1, -1};
int dy[] = {1, -1, 0, 0};
int n, m;
int seq[LIMIT];

bool gen(int k) {
    for (int i = 0; i < LIMIT; i++) {
        seq[i] = (k & 3);
        k >>= 2;
        if (i > 0 && seq[i] / 2 == seq[i - 1] / 2) {
            return false;
        }
    }
    return true;
}

// first: moved, second: fell
pair<bool, bool> simulate(vector<string> &a, int k, int &x, int &y) {
    if (a[x][y] == '.') {
        return make_pair(false, false);
    }
    bool moved = false;
    while (true) {
        int nx = x + dx[k];
        int ny = y + dy[k];
        if (a[nx][ny] == '#') {
            return make_pair(moved, false);
        } else if (a[nx][ny] == 'R' || a[nx][ny] == 'B') {
            return make_pair(moved, false);
        } else if (a[nx][ny] == '.') {
            swap(a[nx][ny], a[x][y]);
            x = nx;
            y = ny;
            moved = true;
        } else {
            a[x][y] = '.';
            return make_pair(true, true);
        }
    }
}

int check(vector<string> a) {
    int rx = 0, ry = 0, bx = 0, by = 0;
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < m; j++) {
            if (a[i][j] == 'R') {
                rx = i;
                ry = j;
            } else if (a[i][j] == 'B') {
                bx = i;
                by = j;
            }
        }
    }
    for (int i = 0; i < LIMIT; i++) {
        bool hole1 = false, hole2 = false;
        while (true) {
            auto p1 = simulate(a, seq[i], rx, ry);
            auto p2 = simulate(a, seq[i], bx, by);
            if (p1.second) hole1 = true;
            if (p2.second) hole2 = true;
            if (hole2) break;
            if (!p1.first) break;
        }
        if (hole2) return -1;
        if (hole1) return i + 1;
    }
    return -1;
}

int main() {
    cin >> n >> m;
    vector<string> a(n);
    for (int i = 0; i < n; i++) {
        cin >> a[i];
    }
    int ans = -1;
    for (int k = 0; k < (1 << (LIMIT * 2)); k++) {
        if (!gen(k)) continue;
        int cur = check(a);
        if (cur == -1) continue;
        if (ans == -1 || ans > cur) {
            ans = cur;
        }
    }
    cout << ans << '\n';
    return 0;
}
