#include <iostream>
#include <queue>
#include <cstring>
using namespace std;

enum { UP, DOWN, LEFT, RIGHT };
struct Marble { int y, x; bool out; };
struct Node { Marble r, b; };

int N, M;
char g[11][11];
int dist[11][11][11][11];

void moveOne(Marble& a, const Marble& o, int vy, int vx) {
	while (!a.out) {
		int y = a.y + vy;
		int x = a.x + vx;
		if (g[y][x] == '#') return;
		if (!o.out && o.y == y && o.x == x) return;
		a.y = y;
		a.x = x;
		if (g[y][x] == 'O') a.out = true;
	}
}

Node moveAll(Node s, int dir) {
	switch (dir) {
	case UP:
		if (s.r.y < s.b.y) { moveOne(s.r, s.b, -1, 0); moveOne(s.b, s.r, -1, 0); }
		else { moveOne(s.b, s.r, -1, 0); moveOne(s.r, s.b, -1, 0); }
		break;
	case DOWN:
		if (s.r.y > s.b.y) { moveOne(s.r, s.b, 1, 0); moveOne(s.b, s.r, 1, 0); }
		else { moveOne(s.b, s.r, 1, 0); moveOne(s.r, s.b, 1, 0); }
		break;
	case LEFT:
		if (s.r.x < s.b.x) { moveOne(s.r, s.b, 0, -1); moveOne(s.b, s.r, 0, -1); }
		else { moveOne(s.b, s.r, 0, -1); moveOne(s.r, s.b, 0, -1); }
	case RIGHT:
		if (s.r.x > s.b.x) { moveOne(s.r, s.b, 0, 1); moveOne(s.b, s.r, 0, 1); }
		else { moveOne(s.b, s.r, 0, 1); moveOne(s.r, s.b, 0, 1); }
		break;
	}
	return s;
}

int& D(const Node& s) {
	return dist[s.r.y][s.r.x][s.b.y][s.b.x];
}

int main() {
	Node st = {};
	cin >> N >> M;
	for (int i = 0; i < N; i++) {
		cin >> g[i];
		for (int j = 0; j < M; j++) {
			if (g[i][j] == 'R') st.r = { i, j, false };
			if (g[i][j] == 'B') st.b = { i, j, false };
		}
	}
	memset(dist, -1, sizeof(dist));
	queue<Node> q;
	q.push(st);
	D(st) = 0;
	int answer = -1;
	while (!q.empty()) {
		Node here = q.front(); q.pop();
		if (here.r.out) {
			answer = D(here);
			break;
		}
		for (int i = 0; i < 4; i++) {
			Node there = moveAll(here, i);
			if (there.b.out || D(there) != -1) continue;
			D(there) = D(here) + 1;
			q.push(there);
		}
	}
	if (answer > 10) answer = -1;
	cout << answer;
}
