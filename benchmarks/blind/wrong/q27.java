import java.io.*;
import java.util.*;

public class Main {
    static int N, M;
    static char[][] map;
    static boolean[][][][] visited;
    static int[] dx = {-1, 0, 1, 0};
    static int[] dy = {0, 1, 0, -1};

    static class Marble {
        int rx, ry, bx, by, cnt;

        Marble(int rx, int ry, int bx, int by, int cnt) {
            this.rx = rx;
            this.ry = ry;
            this.bx = bx;
            this.by = by;
            this.cnt = cnt;
        }
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        N = Integer.parseInt(st.nextToken());
        M = Integer.parseInt(st.nextToken());
        map = new char[N][];
        visited = new boolean[N][M][N][M];
        Marble start = new Marble(0, 0, 0, 0, 1);
        for (int i = 0; i < N; i++) {
            map[i] = br.readLine().toCharArray();
            for (int j = 0; j < M; j++) {
                if (map[i][j] == 'R') { start.rx = i; start.ry = j; }
                if (map[i][j] == 'B') { start.bx = i; start.by = j; }
            }
        }
        System.out.println(bfs(start));
    }

    static int bfs(Marble start) {
        Queue<Marble> queue = new LinkedList<>();
        queue.add(start);
        while (!queue.isEmpty()) {
            Marble cur = queue.poll();
            if (cur.cnt >= 10) return -1;
            for (int i = 0; i < 4; i++) {
                int nrx = cur.rx, nry = cur.ry, nbx = cur.bx, nby = cur.by;
                while (map[nrx + dx[i]][nry + dy[i]] != '#') {
                    nrx += dx[i];
                    nry += dy[i];
                    if (map[nrx][nry] == 'O') break;
                }
                while (map[nbx + dx[i]][nby + dy[i]] != '#') {
                    nbx += dx[i];
                    nby += dy[i];
                    if (map[nbx][nby] == 'O') break;
                }
                if (map[nbx][nby] == 'O') continue;
                if (map[nrx][nry] == 'O') return cur.cnt;
                if (nrx == nbx && nry == nby) {
                    if (i == 0) {
                        if (cur.rx > cur.bx) nrx++;
                        else nbx++;
                    } else if (i == 1) {
                        if (cur.ry < cur.by) nry--;
                        else nby--;
                    } else if (i == 2) {
                        if (cur.rx < cur.bx) nrx--;
                        else nbx--;
                    } else {
                        if (cur.ry > cur.by) nry++;
                        else nby++;
                    }
                }
                if (!visited[nrx][nry][nbx][nby]) {
                    visited[nrx][nry][nbx][nby] = true;
                    queue.add(new Marble(nrx, nry, nbx, nby, cur.cnt + 1));
                }
            }
        }
        return -1;
    }
}
