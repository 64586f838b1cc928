#include <iostream>
#include <cstring>
using namespace std;

int N, M;
int result = 987654321;
bool redIn, blueIn;

void copyMap(char a[11][11], char b[11][11])
{
	for (int i = 0; i < N; i++)
		for (int j = 0; j < M; j++)
			a[i][j] = b[i][j];
}

void moveUp(char a[11][11])
{
	for (int i = 1; i < N - 1; i++)
	{
		for (int j = 1; j < M - 1; j++)
		{
			if (a[i][j] != 'R' && a[i][j] != 'B') continue;
			char c = a[i][j];
			int k = i;
			a[i][j] = '.';
			while (a[k - 1][j] == '.') k--;
			if (a[k - 1][j] == 'O')
			{
				if (c == 'R') redIn = true;
				else blueIn = true;
			}
			else a[k][j] = c;
		}
	}
}

void moveDown(char a[11][11])
{
	for (int i = N - 2; i >= 1; i--)
	{
		for (int j = 1; j < M - 1; j++)
		{
			if (a[i][j] != 'R' && a[i][j] != 'B') continue;
			char c = a[i][j];
			int k = i;
			a[i][j] = '.';
			while (a[k + 1][j] == '.') k++;
			if (a[k + 1][j] == 'O')
			{
				if (c == 'R') redIn = true;
				else blueIn = true;
			}
			else a[k][j] = c;
		}
	}
}

void moveLeft(char a[11][11])
{
	for (int i = 1; i < N - 1; i++)
	{
		for (int j = 1; j < M - 1; j++)
		{
			if (a[i][j] != 'R' && a[i][j] != 'B') continue;
			char c = a[i][j];
			int k = j;
			a[i][j] = '.';
			while (a[i][k - 1] == '.') k--;
			if (a[i][k - 1] == 'O')
			{
				if (c == 'R') redIn = true;
				else blueIn = true;
			}
			else a[i][k] = c;
		}
	}
}

void moveRight(char a[11][11])
{
	for (int i = 1; i < N - 1; i++)
	{
		for (int j = N - 2; j >= 1; j--)
		{
			if (a[i][j] != 'R' && a[i][j] != 'B') continue;
			char c = a[i][j];
			int k = j;
			a[i][j] = '.';
			while (a[i][k + 1] == '.') k++;
			if (a[i][k + 1] == 'O')
			{
				if (c == 'R') redIn = true;
				else blueIn = true;
			}
			else a[i][k] = c;
		}
	}
}

void dfs(char cur[11][11], int depth)
{
	if (depth > 10 || depth >= result) return;

	for (int d = 0; d < 4; d++)
	{
		char tmp[11][11] = { 0, };
		copyMap(tmp, cur);
		redIn = false;
		blueIn = false;

		if (d == 0) moveUp(tmp);
		else if (d == 1) moveDown(tmp);
		else if (d == 2) moveLeft(tmp);
		else moveRight(tmp);

		if (blueIn) continue;
		if (redIn)
		{
			if (depth < result) result = depth;
			return;
		}
		if (memcmp(tmp, cur, sizeof(tmp)) == 0) continue;
		dfs(tmp, depth + 1);
	}
}

char MAP[11][11];

int main()
{
	cin >> N >> M;
	for (int i = 0; i < N; i++)
		for (int j = 0; j < M; j++)
			cin >> MAP[i][j];

	dfs(MAP, 1);

	if (result == 987654321) cout << -1 << endl;
	else cout << result << endl;
	return 0;
}
