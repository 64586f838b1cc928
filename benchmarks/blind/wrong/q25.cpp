#include <iostream>
#include <queue>
#include <array>
#include <string>
using namespace std;

int H, W;
string maze[10];
bool came[10][10][10][10];
int mv[4][2] = { {1, 0}, {-1, 0}, {0, 1}, {0, -1} };

int main() {
	ios_base::sync_with_stdio(false);
	cin >> H >> W;
	array<int, 4> init{};
	for (int i = 0; i < H; i++) {
		cin >> maze[i];
		for (int j = 0; j < W; j++) {
			if (maze[i][j] == 'R') init[0] = i, init[1] = j;
			if (maze[i][j] == 'B') init[2] = i, init[3] = j;
		}
	}
	queue<array<int, 4>> balls;
	balls.push(init);
	came[init[0]][init[1]][init[2]][init[3]] = true;

	int trial = 0;
	while (!balls.empty() && trial < 10) {
		trial++;
		for (int s = 0; s < balls.size(); s++) {
			array<int, 4> f = balls.front();
			balls.pop();
			for (int k = 0; k < 4; k++) {
				int a = f[0], b = f[1], c = f[2], d = f[3];
				int cntR = 0, cntB = 0;
				while (maze[a + mv[k][0]][b + mv[k][1]] != '#' && maze[a][b] != 'O') {
					a += mv[k][0];
					b += mv[k][1];
					cntR++;
				}
				while (maze[c + mv[k][0]][d + mv[k][1]] != '#' && maze[c][d] != 'O') {
					c += mv[k][0];
					d += mv[k][1];
					cntB++;
				}
				if (maze[c][d] == 'O') continue;
				if (maze[a][b] == 'O') {
					cout << trial;
					return 0;
				}
				if (a == c && b == d) {
					if (cntR > cntB) a -= mv[k][0], b -= mv[k][1];
					else c -= mv[k][0], d -= mv[k][1];
				}
				if (came[a][b][c][d]) continue;
				came[a][b][c][d] = true;
				balls.push({ a, b, c, d });
			}
		}
	}
	cout << -1;
	return 0;
}
