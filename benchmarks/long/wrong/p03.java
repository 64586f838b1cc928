import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.LinkedList;
import java.util.Queue;
import java.util.StringTokenizer;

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
        map = new char[N][M];
        visited = new boolean[N][M][N][M];

        Marble start = new Marble(0, 0, 0, 0, 0);
        for (int i = 0; i < N; i++) {
            String line = br.readLine();
            for (int j = 0; j < M; j++) {
                map[i][j] = line.charAt(j);
                if (map[i][j] == 'R') {
                    start.rx = i;
                    start.ry = j;
                } else if (map[i][j] == 'B') {
                    start.bx = i;
                    start.by = j;
                }
            }
        }
        System.out.println(bfs(start));
    }

    static int bfs(Marble start) {
        Queue<Marble> queue = new LinkedList<>();
        queue.add(start);
        visited[start.rx][start.ry][start.bx][start.by] = true;

        while (!queue.isEmpty()) {
            Marble now = queue.poll();
            if (now.cnt > 10) {
                return -1;
            }

            for (int d = 0; d < 4; d++) {
                int nrx = now.rx;
                int nry = now.ry;
                int nbx = now.bx;
                int nby = now.by;
                boolean redHole = false;
                boolean blueHole = false;

                // red marble
                while (map[nrx + dx[d]][nry + dy[d]] != '#') {
                    nrx += dx[d];
                    nry += dy[d];
                    if (map[nrx][nry] == 'O') {
                        redHole = true;
                        break;
                    }
                }
                // blue marble
                while (map[nbx + dx[d]][nby + dy[d]] != '#') {
                    nbx += dx[d];
                    nby += dy[d];
                    if (map[nbx][nby] == 'O') {
                        blueHole = true;
                        break;
                    }
                }

                if (blueHole) {
                    continue;
                }
                if (redHole) {
                    return now.cnt + 1;
                }

                if (nrx == nbx && nry == nby) {
                    if (d == 0) {
                        if (now.rx > now.bx) nrx++;
                        else nbx++;
                    } else if (d == 1) {
                        if (now.ry < now.by) nry--;
                        else nby--;
                    } else if (d == 2) {
                        if (now.rx < now.bx) nrx--;
                        else nbx--;
                    } else {
                        if (now.ry > now.by) nry++;
                        else nby++;
                    }
                }

                if (!visited[nrx][nry][nbx][nby]) {
                    visited[nrx][nry][nbx][nby] = true;
                    queue.add(new Marble(nrx, nry, nbx, nby, now.cnt + 1));
                }
            }
        }
        return -1;
    }
}
