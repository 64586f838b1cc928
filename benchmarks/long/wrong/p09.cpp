#include <bits/stdc++.h>
using namespace std;
#define X first
#define Y second

int n, m;
string bd[12];
pair<int,int> R, B;
int dist[12][12][12][12];
int dx[4] = {1, 0, -1, 0};
int dy[4] = {0, 1, 0, -1};

void input(){
  cin >> n >> m;
  for(int i = 0; i < n; i++){
    cin >> bd[i];
    for(int j = 0; j < m; j++){
      if(bd[i][j] == 'R'){
        R = {i, j};
        bd[i][j] = '.';
      }
      else if(bd[i][j] == 'B'){
        B = {i, j};
        bd[i][j] = '.';
      }
    }
  }
}

int solve(){
  memset(dist, -1, sizeof(dist));
  queue<pair<pair<int,int>, pair<int,int>>> Q;
  Q.push({R, B});
  dist[R.X][R.Y][B.X][B.Y] = 0;
  while(!Q.empty()){
    auto r = Q.front().X;
    auto b = Q.front().Y;
    Q.pop();
    int c = dist[r.X][r.Y][b.X][b.Y];
    if(c == 10) continue;
    for(int k = 0; k < 4; k++){
      auto nr = r;
      auto nb = b;
      while(bd[nb.X + dx[k]][nb.Y + dy[k]] == '.'){
        nb.X += dx[k];
        nb.Y += dy[k];
      }
      if(bd[nb.X + dx[k]][nb.Y + dy[k]] == 'O') continue;
      while(bd[nr.X + dx[k]][nr.Y + dy[k]] == '.'){
        nr.X += dx[k];
        nr.Y += dy[k];
      }
      if(bd[nr.X + dx[k]][nr.Y + dy[k]] == 'O') return c + 1;
      if(nr == nb){
        if(k == 0){
          if(r.X < b.X) nr.X--;
          else nb.X--;
        }
        else if(k == 1){
          if(r.Y < b.Y) nr.Y--;
          else nb.Y--;
        }
        else if(k == 2){
          if(r.X > b.X) nr.X++;
          else nb.X++;
        }
        else{
          if(r.Y > b.Y) nr.Y++;
          else nb.Y++;
        }
      }
      if(nr == r) continue;
      if(dist[nr.X][nr.Y][nb.X][nb.Y] != -1) continue;
      dist[nr.X][nr.Y][nb.X][nb.Y] = c + 1;
      Q.push({nr, nb});
    }
  }
  return -1;
}

int main(void){
  ios::sync_with_stdio(0);
  cin.tie(0);
  input();
  cout << solve();
}
