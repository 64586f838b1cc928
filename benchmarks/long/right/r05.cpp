#include <cstdio>
#include <deque>
#include <map>

struct Pos
{
  int r, c;
  bool operator==(const Pos &o) const { return r == o.r && c == o.c; }
};

char g_map[12][12];
int g_n, g_m;
const int DR[4] = {-1, 0, 1, 0};
const int DC[4] = {0, 1, 0, -1};

int encode(Pos a, Pos b)
{
  return a.r * 1000 + a.c * 100 + b.r * 10 + b.c;
}

bool advance(Pos &p, Pos block, int d)
{
  for (;;)
  {
    Pos t = {p.r + DR[d], p.c + DC[d]};
    if (g_map[t.r][t.c] == '#' || t == block)
      return false;
    if (g_map[t.r][t.c] == 'O')
    {
      p.r = 0;
      p.c = 0;
      return true;
    }
    p = t;
  }
}

int main()
{
  Pos red = {0, 0}, blue = {0, 0};
  scanf("%d %d", &g_n, &g_m);
  for (int i = 0; i < g_n; ++i)
  {
    scanf("%s", g_map[i]);
    for (int j = 0; j < g_m; ++j)
    {
      if (g_map[i][j] == 'R')
        red = {i, j};
      if (g_map[i][j] == 'B')
        blue = {i, j};
    }
  }

  std::map<int, int> turns;
  std::deque<int> open;
  open.push_back(encode(red, blue));
  turns[open.front()] = 0;

  while (!open.empty())
  {
    int code = open.front();
    open.pop_front();
    int turn = turns[code] + 1;
    if (turn > 10)
      break;

    for (int d = 0; d < 4; ++d)
    {
      Pos a = {code / 1000, code / 100 % 10};
      Pos b = {code / 10 % 10, code % 10};
      bool aIn, bIn;
      if (a.r * DR[d] + a.c * DC[d] > b.r * DR[d] + b.c * DC[d])
      {
        aIn = advance(a, b, d);
        bIn = advance(b, a, d);
      }
      else
      {
        bIn = advance(b, a, d);
        aIn = advance(a, b, d);
      }

      if (bIn)
        continue;
      if (aIn)
      {
        printf("%d\n", turn);
        return 0;
      }
      int next = encode(a, b);
      if (turns.count(next) == 0)
      {
        turns[next] = turn;
        open.push_back(next);
      }
    }
  }
  puts("-1");
  return 0;
}
