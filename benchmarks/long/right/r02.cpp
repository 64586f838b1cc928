#include <iostream>
#include <vector>
#include <string>
using namespace std;

typedef vector<string> Grid;
int answer = 11;

Grid rotateGrid(const Grid& g) {
	int h = g.size();
	int w = g[0].size();
	Grid ret(w, string(h, '.'));
	for (int i = 0; i < h; i++) {
		for (int j = 0; j < w; j++) {
			ret[j][h - 1 - i] = g[i][j];
		}
	}
	return ret;
}

// returns 1 for red, 2 for blue, 3 for both
int gravity(Grid& g) {
	int h = g.size();
	int w = g[0].size();
	int out = 0;
	for (int j = 1; j < w - 1; j++) {
		for (int i = h - 2; i > 0; i--) {
			if (g[i][j] == 'R') {
				int p = i;
				g[i][j] = '.';
				while (g[p + 1][j] == '.') {
					p++;
				}
				if (g[p + 1][j] == 'O') {
					out += 1;
				}
				else {
					g[p][j] = 'R';
				}
			}
			else if (g[i][j] == 'B') {
				int p = i;
				g[i][j] = '.';
				while (g[p + 1][j] == '.') {
					p++;
				}
				if (g[p + 1][j] == 'O') {
					out += 2;
				}
				else {
					g[p][j] = 'B';
				}
			}
		}
	}
	return out;
}

void backtrack(Grid g, int used) {
	if (used + 1 >= answer) {
		return;
	}
	for (int k = 0; k < 4; k++) {
		g = rotateGrid(g);
		if (used > 0 && k % 2 == 1) {
			continue;
		}
		Grid next = g;
		int out = gravity(next);
		if (out == 1) {
			answer = used + 1;
			return;
		}
		if (out == 0 && next != g) {
			backtrack(next, used + 1);
		}
	}
}

int main() {
	int n, m;
	cin >> n >> m;
	Grid g(n);
	for (int i = 0; i < n; i++) {
		cin >> g[i];
	}
	backtrack(g, 0);
	if (answer > 10) {
		answer = -1;
	}
	cout << answer;
	return 0;
}
