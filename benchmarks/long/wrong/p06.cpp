#include <cstdio>
#include <queue>
#include <cstdlib>
using namespace std;

struct INFO {
    int ry, rx, by, bx, count;
};

INFO start;
char board[11][11];
int n, m;
const int dy[] = {-1, 1, 0, 0};
const int dx[] = {0, 0, -1, 1};
bool check[10][10][10][10];

int bfs() {
    queue<INFO> q;
    q.push(start);
    check[start.ry][start.rx][start.by][start.bx] = true;

    int ret = -1;
    while (!q.empty()) {
        INFO cur = q.front();
        q.pop();
        if (cur.count >= 10) break;
        if (board[cur.ry][cur.rx] == 'O' && board[cur.by][cur.bx] != 'O') {
            ret = cur.count;
            break;
        }

        for (int dir = 0; dir < 4; ++dir) {
            int next_ry = cur.ry;
            int next_rx = cur.rx;
            int next_by = cur.by;
            int next_bx = cur.bx;

            while (1) {
                if (board[next_ry][next_rx] != '#' && board[next_ry][next_rx] != 'O') {
                    next_ry += dy[dir];
                    next_rx += dx[dir];
                }
                else {
                    if (board[next_ry][next_rx] == '#') {
                        next_ry -= dy[dir];
                        next_rx -= dx[dir];
                    }
                    break;
                }
            }

            while (1) {
                if (board[next_by][next_bx] != '#' && board[next_by][next_bx] != 'O') {
                    next_by += dy[dir];
                    next_bx += dx[dir];
                }
                else {
                    if (board[next_by][next_bx] == '#') {
                        next_by -= dy[dir];
                        next_bx -= dx[dir];
                    }
                    break;
                }
            }

            if (next_ry == next_by && next_rx == next_bx) {
                int red_dist = abs(next_ry - cur.ry) + abs(next_rx - cur.rx);
                int blue_dist = abs(next_by - cur.by) + abs(next_bx - cur.bx);
                if (red_dist > blue_dist) {
                    next_ry -= dy[dir];
                    next_rx -= dx[dir];
                }
                else {
                    next_by -= dy[dir];
                    next_bx -= dx[dir];
                }
            }

            if (check[next_ry][next_rx][next_by][next_bx] == false) {
                check[next_ry][next_rx][next_by][next_bx] = true;
                INFO next;
                next.ry = next_ry;
                next.rx = next_rx;
                next.by = next_by;
                next.bx = next_bx;
                next.count = cur.count + 1;
                q.push(next);
            }
        }
    }
    return ret;
}

int main() {
    scanf("%d %d", &n, &m);
    for (int i = 0; i < n; ++i) {
        scanf("%s", board[i]);
    }
    for (int y = 0; y < n; ++y) {
        for (int x = 0; x < m; ++x) {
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
    start.count = 0;

    printf("%d\n", bfs());
    return 0;
}
