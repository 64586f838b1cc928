// Slip: after jumping past all plans that share a finished prefix, the loop's own increment skips one plan more.
#include <algorithm>
#include <iostream>
#include <string>
using namespace std;

int main() {
    int n, m;
    cin >> n >> m;
    string g, row;
    while (n-- && cin >> row) g += row;
    const int step[4] = {-m, 1, m, -1};
    const int red0 = g.find('R'), blue0 = g.find('B'), hole = g.find('O');
    auto roll = [&](int p, int s) {
        while (p != hole && g[p + s] != '#') p += s;
        return p;
    };

    int best = 11;
    // A plan is ten base-4 digits, the first tilt being the most significant.
    for (int plan = 0; plan < (1 << 20); plan++) {
        int red = red0, blue = blue0, last = -1;
        for (int i = 0; i < 10; i++) {
            int shift = 18 - 2 * i, d = plan >> shift & 3, s = step[d];
            int r = roll(red, s), b = roll(blue, s);
            if (r == hole && b != hole) best = min(best, i + 1);
            if (r == hole || b == hole || d == last) {
                if (shift > 0) plan = ((plan >> shift) + 1) << shift;
                break;
            }
            if (r == b) (red * s < blue * s ? r : b) -= s;
            red = r, blue = b, last = d;
        }
    }
    cout << (best > 10 ? -1 : best) << '\n';
}
