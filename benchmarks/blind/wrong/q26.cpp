#include <cstdio>

struct bead { int r, c; };
struct item { bead R, B; int n; };

char in[11][12];
bool redVisit[11][11], blueVisit[11][11];
item Queue[10000];
int wp, rp;
int N, M;
const int rr[] = { 0, 0, 1, -1 };
const int cc[] = { 1, -1, 0, 0 };

void enqueue(bead R, bead B, int n)
{
    if (redVisit[R.r][R.c] && blueVisit[B.r][B.c]) return;
    redVisit[R.r][R.c] = blueVisit[B.r][B.c] = true;
    Queue[wp].R = R;
    Queue[wp].B = B;
    Queue[wp].n = n;
    wp++;
}

int run(bead* p, int d)
{
    int k = 0;
    for (;;) {
        char ch = in[p->r + rr[d]][p->c + cc[d]];
        if (ch == '#') return k;
        if (ch == 'O') return -1;
        p->r += rr[d];
        p->c += cc[d];
        k++;
    }
}

int BFS(bead R, bead B)
{
    enqueue(R, B, 0);
    while (rp < wp) {
        item t = Queue[rp++];
        if (t.n >= 10) break;
        for (int d = 0; d < 4; d++) {
            R = t.R;
            B = t.B;
            int kr = run(&R, d);
            int kb = run(&B, d);
            if (kb < 0) continue;
            if (kr < 0) return t.n + 1;
            if (R.r == B.r && R.c == B.c) {
                if (kr < kb) { B.r -= rr[d]; B.c -= cc[d]; }
                else { R.r -= rr[d]; R.c -= cc[d]; }
            }
            enqueue(R, B, t.n + 1);
        }
    }
    return -1;
}

int main()
{
    bead R = { 0, 0 }, B = { 0, 0 };
    scanf("%d %d", &N, &M);
    for (int i = 0; i < N; i++) {
        scanf("%s", in[i]);
        for (int j = 0; j < M; j++) {
            if (in[i][j] == 'R') R = { i, j };
            if (in[i][j] == 'B') B = { i, j };
        }
    }
    printf("%d\n", BFS(R, B));
    return 0;
}
