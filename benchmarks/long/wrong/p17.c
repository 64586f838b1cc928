#include <stdio.h>
#define MAX 10005

typedef struct {
	int a, b; /* red */
	int c, d; /* blue */
	int num;
} Data;

Data Queue[MAX];
int front, rear;
char Map[11][12];
int Visit[10][10][10][10];
int N, M;

void Push(int a, int b, int c, int d, int num) {
	if (Visit[a][b][c][d]) return;
	Visit[a][b][c][d] = 1;
	Queue[rear].a = a;
	Queue[rear].b = b;
	Queue[rear].c = c;
	Queue[rear].d = d;
	Queue[rear].num = num;
	rear++;
}

int Bfs() {
	while (front < rear) {
		Data t = Queue[front++];
		int a, b, c, d;
		if (t.num >= 10) break;

		/* north */
		a = t.a; b = t.b; c = t.c; d = t.d;
		while (Map[a][b] != 'O' && Map[a - 1][b] != '#') a--;
		while (Map[c][d] != 'O' && Map[c - 1][d] != '#') c--;
		if (Map[c][d] != 'O') {
			if (Map[a][b] == 'O') return t.num + 1;
			if (a == c && b == d) {
				if (t.a > t.c) a++;
				else c++;
			}
			Push(a, b, c, d, t.num + 1);
		}

		/* south */
		a = t.a; b = t.b; c = t.c; d = t.d;
		while (Map[a][b] != 'O' && Map[a + 1][b] != '#') a++;
		while (Map[c][d] != 'O' && Map[c + 1][d] != '#') c++;
		if (Map[c][d] != 'O') {
			if (Map[a][b] == 'O') return t.num + 1;
			if (a == c && b == d) {
				if (t.a < t.c) a--;
				else c--;
			}
			Push(a, b, c, d, t.num + 1);
		}

		/* west */
		a = t.a; b = t.b; c = t.c; d = t.d;
		while (Map[a][b] != 'O' && Map[a][b - 1] != '#') b--;
		while (Map[c][d] != '0' && Map[c][d - 1] != '#') d--;
		if (Map[c][d] != 'O') {
			if (Map[a][b] == 'O') return t.num + 1;
			if (a == c && b == d) {
				if (t.b > t.d) b++;
				else d++;
			}
			Push(a, b, c, d, t.num + 1);
		}

		/* east */
		a = t.a; b = t.b; c = t.c; d = t.d;
		while (Map[a][b] != 'O' && Map[a][b + 1] != '#') b++;
		while (Map[c][d] != 'O' && Map[c][d + 1] != '#') d++;
		if (Map[c][d] != 'O') {
			if (Map[a][b] == 'O') return t.num + 1;
			if (a == c && b == d) {
				if (t.b < t.d) b--;
				else d--;
			}
			Push(a, b, c, d, t.num + 1);
		}
	}
	return -1;
}

int main() {
	int a = 0, b = 0, c = 0, d = 0;
	scanf("%d %d", &N, &M);
	for (int i = 0; i < N; i++) {
		for (int j = 0; j < M; j++) {
			scanf(" %c", &Map[i][j]);
			if (Map[i][j] == 'R') { a = i; b = j; }
			if (Map[i][j] == 'B') { c = i; d = j; }
		}
	}
	Push(a, b, c, d, 0);
	printf("%d", Bfs());
	return 0;
}
