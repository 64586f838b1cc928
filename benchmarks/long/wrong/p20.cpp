#include<stdio.h>
#include<algorithm>
using namespace std;

int n,m,ans=11;
char s[15][15];
struct ball{ int x,y; };

// 0: goes on, 1: cleared, 2: game over
int tilt(ball &r,ball &b,int dir)
{
    ball r0=r,b0=b;
    int rf=0,bf=0;
    if(dir==0)
    {
        while(s[r.x-1][r.y]!='#'){ r.x--; if(s[r.x][r.y]=='O') rf=1; }
        while(s[b.x-1][b.y]!='#'){ b.x--; if(s[b.x][b.y]=='O') bf=1; }
        if(r.x==b.x&&r.y==b.y)
        {
            if(r0.x<b0.x) b.x++;
            else r.x++;
        }
    }
    if(dir==1)
    {
        while(s[r.x+1][r.y]!='#'){ r.x++; if(s[r.x][r.y]=='O') rf=1; }
        while(s[b.x+1][b.y]!='#'){ b.x++; if(s[b.x][b.y]=='O') rf=1; }
        if(r.x==b.x&&r.y==b.y)
        {
            if(r0.x>b0.x) b.x--;
            else r.x--;
        }
    }
    if(dir==2)
    {
        while(s[r.x][r.y-1]!='#'){ r.y--; if(s[r.x][r.y]=='O') rf=1; }
        while(s[b.x][b.y-1]!='#'){ b.y--; if(s[b.x][b.y]=='O') bf=1; }
        if(r.x==b.x&&r.y==b.y)
        {
            if(r0.y<b0.y) b.y++;
            else r.y++;
        }
    }
    if(dir==3)
    {
        while(s[r.x][r.y+1]!='#'){ r.y++; if(s[r.x][r.y]=='O') rf=1; }
        while(s[b.x][b.y+1]!='#'){ b.y++; if(s[b.x][b.y]=='O') bf=1; }
        if(r.x==b.x&&r.y==b.y)
        {
            if(r0.y>b0.y) b.y--;
            else r.y--;
        }
    }
    if(bf) return 2;
    if(rf) return 1;
    return 0;
}

void f(ball r,ball b,int cnt,int pre)
{
    if(cnt>=ans) return;
    for(int i=0;i<4;i++)
    {
        if(i==pre) continue;
        ball nr=r,nb=b;
        int res=tilt(nr,nb,i);
        if(res==2) continue;
        if(res==1)
        {
            ans=min(ans,cnt);
            continue;
        }
        f(nr,nb,cnt+1,i);
    }
}

int main()
{
    ball r,b;
    scanf("%d%d",&n,&m);
    for(int i=0;i<n;i++)
    {
        scanf("%s",s[i]);
        for(int j=0;j<m;j++)
        {
            if(s[i][j]=='R') r.x=i,r.y=j;
            if(s[i][j]=='B') b.x=i,b.y=j;
        }
    }
    f(r,b,1,-1);
    if(ans==11) ans=-1;
    printf("%d\n",ans);
}
