#include<iostream>
#include<queue>
#include<cstdlib>
#define endl "\n"
#define MAX 10
using namespace std;

int N, M;
char MAP[MAX][MAX];
bool Visit[MAX][MAX][MAX][MAX];
pair<int, int> Red, Blue;
int dx[] = { 0, 0, 1, -1 };
int dy[] = { 1, -1, 0, 0 };

void Input()
{
    cin >> N >> M;
    for (int i = 0; i < N; i++)
    {
        for (int j = 0; j < M; j++)
        {
            cin >> MAP[i][j];
            if (MAP[i][j] == 'R') Red = make_pair(i, j);
            else if (MAP[i][j] == 'B') Blue = make_pair(i, j);
        }
    }
}

bool Move_Ball(int &x, int &y, int d)
{
    while (MAP[x + dx[d]][y + dy[d]] != '#')
    {
        x = x + dx[d];
        y = y + dy[d];
        if (MAP[x][y] == 'O') return true;
    }
    return false;
}

int Solution()
{
    queue<pair<pair<pair<int, int>, pair<int, int>>, int>> Q;
    Q.push(make_pair(make_pair(Red, Blue), 0));
    Visit[Red.first][Red.second][Blue.first][Blue.second] = true;
    while (Q.empty() == 0)
    {
        int Rx = Q.front().first.first.first;
        int Ry = Q.front().first.first.second;
        int Bx = Q.front().first.second.first;
        int By = Q.front().first.second.second;
        int Cnt = Q.front().second;
        Q.pop();
        if (Cnt >= 10) break;
        for (int i = 0; i < 4; i++)
        {
            if (MAP[Rx + dx[i]][Ry + dy[i]] == '#') continue;
            int nRx = Rx, nRy = Ry, nBx = Bx, nBy = By;
            bool Red_Flag = Move_Ball(nRx, nRy, i);
            bool Blue_Flag = Move_Ball(nBx, nBy, i);
            if (Blue_Flag == true) continue;
            if (Red_Flag == true) return Cnt + 1;
            if (nRx == nBx && nRy == nBy)
            {
                int Red_Dist = abs(nRx - Rx) + abs(nRy - Ry);
                int Blue_Dist = abs(nBx - Bx) + abs(nBy - By);
                if (Red_Dist > Blue_Dist) { nRx -= dx[i]; nRy -= dy[i]; }
                else { nBx -= dx[i]; nBy -= dy[i]; }
            }
            if (Visit[nRx][nRy][nBx][nBy] == true) continue;
            Visit[nRx][nRy][nBx][nBy] = true;
            Q.push(make_pair(make_pair(make_pair(nRx, nRy), make_pair(nBx, nBy)), Cnt + 1));
        }
    }
    return -1;
}

int main(void)
{
    Input();
    cout << Solution() << endl;
    return 0;
}
