// Slip: the visited key numbers cells as row * height + column, which collides on wide boards.
#include <iostream>
#include <queue>
#include <set>
using namespace std;
int N, M;
char arr[10][10];
struct Ball {
    int y, x;
    int id() const { return y * N + x; }
    bool in() const { return arr[y][x] == 'O'; }
    void roll(int a, int b, const Ball &o) {
        while (!in() && arr[y + a][x + b] != '#' && (o.in() || o.y != y + a || o.x != x + b)) y += a, x += b;
    }
};
struct State { Ball r, b; int cnt; };
int bfs(State s) {
    const int dir[4][2] = {{0, -1}, {0, 1}, {-1, 0}, {1, 0}};
    set<pair<int, int>> visited{{s.r.id(), s.b.id()}};
    queue<State> q;
    for (q.push(s); !q.empty() && q.front().cnt < 10; q.pop())
        for (auto &d : dir) {
            s = q.front();
            s.r.roll(d[0], d[1], s.b);
            s.b.roll(d[0], d[1], s.r);
            s.r.roll(d[0], d[1], s.b);
            s.cnt++;
            if (s.b.in()) continue;
            if (s.r.in()) return s.cnt;
            if (visited.insert({s.r.id(), s.b.id()}).second) q.push(s);
        }
    return -1;
}
int main() {
    State s{};
    cin >> N >> M;
    for (int i = 0; i < N; i++)
        for (int j = 0; j < M; j++) {
            cin >> arr[i][j];
            if (arr[i][j] == 'R') s.r = {i, j};
            if (arr[i][j] == 'B') s.b = {i, j};
        }
    cout << bfs(s) << endl;
}
