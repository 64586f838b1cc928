// Slip: a tilt that sends blue where its only way out is into the hole is dropped, though red may win while blue stands still.
#include <iostream>
using namespace std;

char cell[100];
int width;

int slide(int p, int s) { return cell[p] == 'O' || cell[p + s] == '#' ? p : slide(p + s, s); }

bool doomed(int blue) {
    for (int s : {-1, 1, -width, width}) {
        int to = slide(blue, s);
        if (to != blue && cell[to] != 'O') return false;
    }
    return true;
}

bool dfs(int red, int blue, int left, int lastAxis) {
    const int steps[4] = {-1, 1, -width, width};
    for (int d = 0; d < 4; d++) {
        if (d / 2 == lastAxis) continue;
        int s = steps[d], r = slide(red, s), b = slide(blue, s);
        if (cell[b] == 'O') continue;
        if (cell[r] == 'O') return true;
        if (r == b) {
            if ((red < blue) == (s > 0)) r -= s;
            else b -= s;
        }
        if (left == 1 || (b != blue && doomed(b))) continue;
        if (dfs(r, b, left - 1, d / 2)) return true;
    }
    return false;
}

int main() {
    int height, red = 0, blue = 0;
    cin >> height >> width;
    for (int i = 0; i < height * width; i++) {
        cin >> cell[i];
        if (cell[i] == 'R') red = i;
        if (cell[i] == 'B') blue = i;
    }
    for (int limit = 1; limit <= 10; limit++) {
        if (dfs(red, blue, limit, -1)) {
            cout << limit << '\n';
            return 0;
        }
    }
    cout << -1 << '\n';
}
