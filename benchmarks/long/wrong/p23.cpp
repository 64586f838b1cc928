#include <iostream>
#include <queue>
#include <tuple>

#define endl "\n"
#define MAX 10
using namespace std;

int N, M, Answer = -1;
char Board[MAX][MAX];
bool Visited[MAX][MAX][MAX][MAX];
pair<int, int> Red, Blue;

int Dx[] = { 0, 0, 1, -1 };
int Dy[] = { 1, -1, 0, 0 };

void Input()
{
    cin >> N >> M;
    for (int i = 0; i < N; i++)
    {
        for (int j = 0; j < M; j++)
        {
            cin >> Board[i][j];
            if (Board[i][j] == 'R')
            {
                Red = make_pair(i, j);
                Board[i][j] = '.';
            }
            else if (Board[i][j] == 'B')
            {
                Blue = make_pair(i, j);
            }
        }
    }
}

int Move_Ball(int &x, int &y, int Dir)
{
    int Len = 0;
    while (Board[x + Dx[Dir]][y + Dy[Dir]] == '.' || Board[x + Dx[Dir]][y + Dy[Dir]] == 'O')
    {
        x = x + Dx[Dir];
        y = y + Dy[Dir];
        Len++;
        if (Board[x][y] == 'O') break;
    }
    return Len;
}

void Solution()
{
    queue<tuple<int, int, int, int, int>> Q;
    Q.push(make_tuple(Red.first, Red.second, Blue.first, Blue.second, 0));
    Visited[Red.first][Red.second][Blue.first][Blue.second] = true;

    while (Q.empty() == 0)
    {
        int Rx, Ry, Bx, By, Cnt;
        tie(Rx, Ry, Bx, By, Cnt) = Q.front();
        Q.pop();

        if (Cnt >= 10) return;

        for (int i = 0; i < 4; i++)
        {
            int nRx = Rx;
            int nRy = Ry;
            int nBx = Bx;
            int nBy = By;
            int Red_Len = Move_Ball(nRx, nRy, i);
            int Blue_Len = Move_Ball(nBx, nBy, i);

            if (Board[nBx][nBy] == 'O') continue;
            if (Board[nRx][nRy] == 'O')
            {
                Answer = Cnt + 1;
                return;
            }

            if (nRx == nBx && nRy == nBy)
            {
                if (Red_Len > Blue_Len)
                {
                    nRx = nRx - Dx[i];
                    nRy = nRy - Dy[i];
                }
                else
                {
                    nBx = nBx - Dx[i];
                    nBy = nBy - Dx[i];
                }
            }

            if (Visited[nRx][nRy][nBx][nBy] == true) continue;
            Visited[nRx][nRy][nBx][nBy] = true;
            Q.push(make_tuple(nRx, nRy, nBx, nBy, Cnt + 1));
        }
    }
}

void Solve()
{
    Input();
    Solution();
    cout << Answer << endl;
}

int main(void)
{
    ios::sync_with_stdio(false);
    cin.tie(NULL);
    cout.tie(NULL);

    Solve();

    return 0;
}
