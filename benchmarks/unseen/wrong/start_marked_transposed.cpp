// Slip: the start is marked visited with rows and columns swapped, which bars its mirror position.
#include <cstdlib>
#include <iostream>
#include <queue>
#include <tuple>
using namespace std;

char board[10][10];
bool visited[10][10][10][10];
int dr[] = {-1, 0, 1, 0}, dc[] = {0, 1, 0, -1};

void go(int &r, int &c, int d) {
    while (board[r][c] != 'O' && board[r + dr[d]][c + dc[d]] != '#') {
        r += dr[d];
        c += dc[d];
    }
}

int bfs(int r0, int c0, int r1, int c1) {
    queue<tuple<int, int, int, int, int>> q;
    q.emplace(r0, c0, r1, c1, 0);
    visited[c0][r0][c1][r1] = true;
    while (!q.empty()) {
        auto [rr, rc, br, bc, cnt] = q.front();
        q.pop();
        if (cnt == 10) break;
        for (int d = 0; d < 4; d++) {
            int nrr = rr, nrc = rc, nbr = br, nbc = bc;
            go(nrr, nrc, d);
            go(nbr, nbc, d);
            if (board[nbr][nbc] == 'O') continue;
            if (board[nrr][nrc] == 'O') return cnt + 1;
            if (nrr == nbr && nrc == nbc) {
                if (abs(nrr - rr) + abs(nrc - rc) > abs(nbr - br) + abs(nbc - bc)) {
                    nrr -= dr[d];
                    nrc -= dc[d];
                } else {
                    nbr -= dr[d];
                    nbc -= dc[d];
                }
            }
            if (visited[nrr][nrc][nbr][nbc]) continue;
            visited[nrr][nrc][nbr][nbc] = true;
            q.emplace(nrr, nrc, nbr, nbc, cnt + 1);
        }
    }
    return -1;
}

int main() {
    int n, m, rr = 0, rc = 0, br = 0, bc = 0;
    cin >> n >> m;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++) {
            cin >> board[i][j];
            if (board[i][j] == 'R') rr = i, rc = j;
            if (board[i][j] == 'B') br = i, bc = j;
        }
    cout << bfs(rr, rc, br, bc) << "\n";
    return 0;
}
