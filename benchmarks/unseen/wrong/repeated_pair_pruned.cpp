// Slip: the same two tilts three times running (like LULULU) are pruned as a loop, but they can climb stairs.
#include <algorithm>
#include <iostream>
#include <string>
using namespace std;

struct Ball { int y, x; bool out; };
string g[10];
int answer = 11;

void roll(Ball &me, const Ball &other, char dir) {
    int dy = (dir == 'D') - (dir == 'U'), dx = (dir == 'R') - (dir == 'L');
    while (!me.out) {
        int y = me.y + dy, x = me.x + dx;
        if (g[y][x] == '#' || (!other.out && other.y == y && other.x == x)) return;
        me = {y, x, g[y][x] == 'O'};
    }
}

void extend(Ball red, Ball blue, const string &plan) {
    int len = plan.size();
    if (len + 1 >= answer) return;
    if (len >= 6 && plan.substr(len - 6, 4) == plan.substr(len - 4)) return;
    string choices = len == 0 ? "LRUD" : plan.back() == 'L' || plan.back() == 'R' ? "UD" : "LR";
    for (char dir : choices) {
        Ball r = red, b = blue;
        roll(r, b, dir);
        roll(b, r, dir);
        roll(r, b, dir);
        if (b.out) continue;
        if (r.out) answer = min(answer, len + 1);
        else extend(r, b, plan + dir);
    }
}

int main() {
    int n, m;
    cin >> n >> m;
    Ball red{}, blue{};
    for (int y = 0; y < n; y++) {
        cin >> g[y];
        for (int x = 0; x < m; x++) {
            if (g[y][x] == 'R') red = {y, x, false};
            if (g[y][x] == 'B') blue = {y, x, false};
        }
    }
    extend(red, blue, "");
    cout << (answer > 10 ? -1 : answer) << endl;
    return 0;
}
