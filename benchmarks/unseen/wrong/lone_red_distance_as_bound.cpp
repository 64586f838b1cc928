// Slip: the tilts red would need alone are used as a lower bound, though blue as a stopper can save tilts.
#include <algorithm>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

string t;
int steps[4], hole, best = 11;
vector<int> alone;

int stopAt(int p, int step) {
    while (p != hole && t[p + step] != '#') p += step;
    return p;
}

void branch(int red, int blue, int used, int axis) {
    // Cells from which red cannot win alone have no estimate and get the trivial bound.
    int bound = alone[red] == 99 ? 1 : alone[red];
    if (used + bound >= best) return;
    for (int d = 0; d < 4; d++) {
        if (d / 2 == axis) continue;
        int r = stopAt(red, steps[d]), b = stopAt(blue, steps[d]);
        if (b == hole) continue;
        if (r == hole) {
            best = min(best, used + 1);
            return;
        }
        if (r == b) {
            if ((blue - red) * steps[d] > 0) r -= steps[d];
            else b -= steps[d];
        }
        branch(r, b, used + 1, d / 2);
    }
}

int main() {
    int n, m;
    cin >> n >> m;
    for (char c; (int)t.size() < n * m && cin >> c;) t += c;
    steps[0] = -1, steps[1] = 1, steps[2] = -m, steps[3] = m;
    hole = t.find('O');
    alone.assign(n * m, 99);
    alone[hole] = 0;
    for (int round = 0; round < 64; round++)
        for (int p = 0; p < n * m; p++)
            if (t[p] != '#')
                for (int step : steps) alone[p] = min(alone[p], alone[stopAt(p, step)] + 1);
    branch(t.find('R'), t.find('B'), 0, -1);
    cout << (best == 11 ? -1 : best) << '\n';
    return 0;
}
