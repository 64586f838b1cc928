#include <stdio.h>

int n, m;
char pan[15][15];
int order[10];
int sr[2], sc[2];
int dap = -1;
int mr[4] = { 0, 1, 0, -1 };
int mc[4] = { 1, 0, -1, 0 };

int simul() {
	int r[2] = { sr[0], sr[1] };
	int c[2] = { sc[0], sc[1] };
	for (int t = 0; t < 10; t++) {
		int d = order[t];
		int in[2] = { 0, 0 };
		int len[2] = { 0, 0 };
		for (int k = 0; k < 2; k++) {
			while (pan[r[k] + mr[d]][c[k] + mc[d]] != '#') {
				r[k] += mr[d];
				c[k] += mc[d];
				len[k]++;
				if (pan[r[k]][c[k]] == 'O') {
					in[k] = 1;
					break;
				}
			}
		}
		if (in[1]) return -1;
		if (in[0]) return t + 1;
		if (r[0] == r[1] && c[0] == c[1]) {
			if (len[0] > len[1]) {
				r[0] -= mr[d];
				c[0] -= mc[d];
			}
			else {
				r[1] -= mr[d];
				c[1] -= mc[d];
			}
		}
	}
	return -1;
}

// 중복순열
void pick(int idx) {
	if (idx == 10) {
		int res = simul();
		if (res == -1) return;
		if (dap == -1 || dap < res) dap = res;
		return;
	}
	for (int i = 0; i < 4; i++) {
		order[idx] = i;
		pick(idx + 1);
	}
}

int main() {
	scanf("%d %d", &n, &m);
	for (int i = 0; i < n; i++) {
		for (int j = 0; j < m; j++) {
			scanf(" %c", &pan[i][j]);
			if (pan[i][j] == 'R') { sr[0] = i; sc[0] = j; }
			if (pan[i][j] == 'B') { sr[1] = i; sc[1] = j; }
		}
	}
	pick(0);
	printf("%d", dap);
	return 0;
}
