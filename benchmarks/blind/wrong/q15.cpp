#include <cstdio>
#include <algorithm>
using namespace std;

int N, M;
char map_[12][12];
bool visit[12][12][12][12];
int dr[4] = { -1, 1, 0, 0 };
int dc[4] = { 0, 0, -1, 1 };
int MIN = 987654321;

int Roll(int &r, int &c, int d)
{
	int len = 0;
	while (map_[r + dr[d]][c + dc[d]] != '#')
	{
		r += dr[d];
		c += dc[d];
		len++;
		if (map_[r][c] == 'O') break;
	}
	return len;
}

void DFS(int rr, int rc, int br, int bc, int cnt)
{
	if (cnt >= 10) return;
	for (int d = 0; d < 4; d++)
	{
		int nrr = rr, nrc = rc, nbr = br, nbc = bc;
		int rl = Roll(nrr, nrc, d);
		int bl = Roll(nbr, nbc, d);
		if (map_[nbr][nbc] == 'O') continue;
		if (map_[nrr][nrc] == 'O')
		{
			MIN = min(MIN, cnt + 1);
			return;
		}
		if (nrr == nbr && nrc == nbc)
		{
			if (rl > bl) { nrr -= dr[d]; nrc -= dc[d]; }
			else { nbr -= dr[d]; nbc -= dc[d]; }
		}
		if (visit[nrr][nrc][nbr][nbc]) continue;
		visit[nrr][nrc][nbr][nbc] = true;
		DFS(nrr, nrc, nbr, nbc, cnt + 1);
	}
}

int main()
{
	int a = 0, b = 0, c = 0, d = 0;
	scanf("%d %d", &N, &M);
	for (int i = 0; i < N; i++)
	{
		scanf("%s", map_[i]);
		for (int j = 0; j < M; j++)
		{
			if (map_[i][j] == 'R') a = i, b = j;
			if (map_[i][j] == 'B') c = i, d = j;
		}
	}
	visit[a][b][c][d] = true;
	DFS(a, b, c, d, 0);
	printf("%d\n", MIN == 987654321 ? -1 : MIN);
	return 0;
}
