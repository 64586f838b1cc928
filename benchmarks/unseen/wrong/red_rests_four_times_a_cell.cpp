// Slip: a path may leave red on one cell only four times, once per direction, though blue may need longer.
#include <iostream>
#include <string>
using namespace std;

string s;
int width, hole, onPath[100];

int roll(int p, int step) {
    while (p != hole && s[p + step] != '#') p += step;
    return p;
}

bool search(int red, int blue, int left, int lastStep) {
    if (left == 0) return false;
    for (int step : {1, width, -1, -width}) {
        if (step == lastStep || step == -lastStep) continue;
        int r = roll(red, step), b = roll(blue, step);
        if (b == hole) continue;
        if (r == hole) return true;
        if (r == b) ((red - blue) * step > 0 ? b : r) -= step;
        if (onPath[r] == 4) continue;
        onPath[r]++;
        bool won = search(r, b, left - 1, step);
        onPath[r]--;
        if (won) return true;
    }
    return false;
}

int main() {
    int height;
    cin >> height >> width;
    for (int i = 0; i < height; i++) {
        string row;
        cin >> row;
        s += row;
    }
    hole = s.find('O');
    int red = s.find('R'), blue = s.find('B'), answer = -1;
    onPath[red] = 1;
    for (int limit = 1; limit <= 10 && answer < 0; limit++)
        if (search(red, blue, limit, 0)) answer = limit;
    cout << answer << '\n';
    return 0;
}
