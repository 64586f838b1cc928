#include <bits/stdc++.h>
using namespace std;
#define X first
#define Y second
typedef pair<int, int> pii;

int n, m;
string s[12];
pii hole;
int mn = 11;
int dx[4] = {1, 0, -1, 0};
int dy[4] = {0, 1, 0, -1};

pii go(pii me, pii you, int dir){
  while(me != hole){
    pii nxt = {me.X + dx[dir], me.Y + dy[dir]};
    if(s[nxt.X][nxt.Y] == '#') break;
    if(nxt == you) break;
    me = nxt;
  }
  return me;
}

bool redFirst(pii r, pii b, int dir){
  if(dir == 0) return r.X > b.X;
  if(dir == 1) return r.Y > b.Y;
  if(dir == 2) return r.X < b.X;
  return r.Y < b.Y;
}

void func(int k, pii r, pii b){
  if(b == hole) return;
  if(r == hole){
    mn = min(mn, k);
    return;
  }
  if(k == 10) return;
  for(int dir = 0; dir < 4; dir++){
    pii nr, nb;
    if(redFirst(r, b, dir)){
      nr = go(r, b, dir);
      nb = go(b, nr, dir);
    }
    else{
      nb = go(b, r, dir);
      nr = go(r, nb, dir);
    }
    func(k + 1, nr, nb);
  }
}

int main(void){
  ios::sync_with_stdio(0);
  cin.tie(0);
  cin >> n >> m;
  pii r, b;
  for(int i = 0; i < n; i++){
    cin >> s[i];
    for(int j = 0; j < m; j++){
      if(s[i][j] == 'R') r = {i, j};
      else if(s[i][j] == 'B') b = {i, j};
      else if(s[i][j] == 'O') hole = {i, j};
    }
  }
  func(0, r, b);
  if(mn == 11) cout << -1;
  else cout << mn;
}
