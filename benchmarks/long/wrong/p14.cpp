#include <iostream>
#include <queue>
#include <set>
using namespace std;

int N, M;
char cell[105];
int step[4];
int red, blue, hole;

struct Item
{
    int r;
    int b;
    int t;
};

int rolling(int pos, int d, int &len)
{
    len = 0;
    while (pos != hole)
    {
        if (cell[pos + step[d]] == '#')
        {
            break;
        }
        pos += step[d];
        len++;
    }
    return pos;
}

int getKey(int r, int b)
{
    return r * N + b;
}

int main()
{
    ios_base::sync_with_stdio(false);
    cin.tie(NULL);

    cin >> N >> M;
    for (int i = 0; i < N * M; i++)
    {
        cin >> cell[i];
        if (cell[i] == 'R')
            red = i;
        else if (cell[i] == 'B')
            blue = i;
        else if (cell[i] == 'O')
            hole = i;
    }

    step[0] = -M;
    step[1] = M;
    step[2] = -1;
    step[3] = 1;

    set<int> s;
    queue<Item> q;
    q.push({red, blue, 0});
    s.insert(getKey(red, blue));

    while (!q.empty())
    {
        Item it = q.front();
        q.pop();

        for (int d = 0; d < 4; d++)
        {
            int rl, bl;
            int nr = rolling(it.r, d, rl);
            int nb = rolling(it.b, d, bl);

            if (nb == hole)
            {
                continue;
            }
            if (nr == hole)
            {
                cout << it.t + 1 << '\n';
                return 0;
            }
            if (nr == nb)
            {
                if (rl > bl)
                    nr -= step[d];
                else
                    nb -= step[d];
            }

            int key = getKey(nr, nb);
            if (s.find(key) == s.end() && it.t + 1 < 10)
            {
                s.insert(key);
                q.push({nr, nb, it.t + 1});
            }
        }
    }

    cout << -1 << '\n';
    return 0;
}
