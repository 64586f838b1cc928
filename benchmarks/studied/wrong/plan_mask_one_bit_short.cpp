// Slip: plans are counted up to 1 << 19, not 1 << 20, so the tenth tilt is never vertical.
#include <iostream>
using namespace std;
char z[101];
int n, m, R, B, H;
int play(int plan) {
    int dir[4] = {1, -1, m, -m}, r = R, b = B;
    for (int t = 1; t <= 10; t++, plan >>= 2) {
        int d = dir[plan & 3];
        bool moved = true;
        while (moved) {
            moved = false;
            if (r != H && z[r + d] != '#' && r + d != b) r += d, moved = true;
            if (b + d == H) return 99;
            if (z[b + d] != '#' && b + d != r) b += d, moved = true;
        }
        if (r == H) return t;
    }
    return 99;
}
int main() {
    cin >> n >> m;
    for (int i = 0; i < n * m; i++) {
        cin >> z[i];
        if (z[i] == 'R') R = i;
        if (z[i] == 'B') B = i;
        if (z[i] == 'O') H = i;
    }
    int best = 99;
    for (int plan = 0; plan < 1 << 19; plan++) {
        best = min(best, play(plan));
    }
    cout << (best == 99 ? -1 : best) << '\n';
}
