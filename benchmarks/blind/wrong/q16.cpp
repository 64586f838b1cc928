#include <iostream>
#include <queue>
using namespace std;

struct INFO {
    int ry, rx, by, bx, count;
};

INFO start;
char board[11][11];
int visited[10][10][10][10];

int bfs() {
    const int dy[] = { -1, 1, 0, 0 };
    const int dx[] = { 0, 0, -1, 1 };
    queue<INFO> q;
    q.push(start);
    visited[start.ry][start.rx][start.by][start.bx] = 1;
    while (!q.empty()) {
        INFO cur = q.front();
        q.pop();
        if (cur.count > 10) break;
        if (board[cur.ry][cur.rx] == 'O') return cur.count;
        for (int dir = 0; dir < 4; ++dir) {
            INFO nx = cur;
            nx.count++;
            while (board[nx.ry][nx.rx] != 'O' && board[nx.ry + dy[dir]][nx.rx + dx[dir]] != '#') {
                nx.ry += dy[dir];
                nx.rx += dx[dir];
            }
            while (board[nx.by][nx.bx] != 'O' && board[nx.by + dy[dir]][nx.bx + dx[dir]] != '#') {
                nx.by += dy[dir];
                nx.bx += dx[dir];
            }
            if (board[nx.by][nx.bx] == 'O') continue;
            if (nx.ry == nx.by && nx.rx == nx.bx) {
                if (dir == 0) {
                    if (cur.ry > cur.by) nx.ry++;
                    else nx.by++;
                }
                else if (dir == 1) {
                    if (cur.ry < cur.by) nx.ry--;
                    else nx.by--;
                }
                else if (dir == 2) {
                    if (cur.rx > cur.bx) nx.rx++;
                    else nx.bx++;
                }
                else {
                    if (cur.rx < cur.bx) nx.rx--;
                    else nx.rx--;
                }
            }
            if (visited[nx.ry][nx.rx][nx.by][nx.bx] == 0) {
                visited[nx.ry][nx.rx][nx.by][nx.bx] = 1;
                q.push(nx);
            }
        }
    }
    return -1;
}

int main() {
    int n, m;
    cin >> n >> m;
    for (int y = 0; y < n; ++y) {
        for (int x = 0; x < m; ++x) {
            cin >> board[y][x];
            if (board[y][x] == 'R') {
                start.ry = y;
                start.rx = x;
            }
            if (board[y][x] == 'B') {
                start.by = y;
                start.bx = x;
            }
        }
    }
    cout << bfs() << endl;
    return 0;
}
