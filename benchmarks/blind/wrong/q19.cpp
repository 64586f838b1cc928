#include <iostream>
#include <deque>
#include <map>
#include <string>
#include <vector>
using namespace std;

struct Point {
    int x, y;
};
struct Game {
    Point red, blue;
};

vector<string> stage;
const Point way[4] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

int encode(const Game& g) {
    return g.red.y * 1000 + g.red.x * 100 + g.blue.x * 10 + g.blue.x;
}

char at(Point p) {
    return stage[p.y][p.x];
}

int slide(Point& p, Point w) {
    int moved = 0;
    while (at(p) != 'O' && at({p.x + w.x, p.y + w.y}) != '#') {
        p.x += w.x;
        p.y += w.y;
        ++moved;
    }
    return moved;
}

int main() {
    int height, width;
    cin >> height >> width;
    stage.resize(height);
    Game first{};
    for (int y = 0; y < height; ++y) {
        cin >> stage[y];
        for (int x = 0; x < width; ++x) {
            if (stage[y][x] == 'R') first.red = {x, y};
            if (stage[y][x] == 'B') first.blue = {x, y};
        }
    }

    map<int, int> turn;
    deque<Game> dq;
    dq.push_back(first);
    turn[encode(first)] = 0;
    while (!dq.empty()) {
        Game now = dq.front();
        dq.pop_front();
        int t = turn[encode(now)];
        if (t == 10) break;
        for (auto w : way) {
            Game g = now;
            int a = slide(g.red, w);
            int b = slide(g.blue, w);
            if (at(g.blue) == 'O') continue;
            if (at(g.red) == 'O') {
                cout << t + 1;
                return 0;
            }
            if (g.red.x == g.blue.x && g.red.y == g.blue.y) {
                Point& late = a > b ? g.red : g.blue;
                late.x -= w.x;
                late.y -= w.y;
            }
            if (turn.count(encode(g))) continue;
            turn[encode(g)] = t + 1;
            dq.push_back(g);
        }
    }
    cout << -1;
    return 0;
}
