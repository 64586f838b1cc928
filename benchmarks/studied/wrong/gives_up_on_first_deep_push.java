// Slip: the search gives up on producing its first ten-tilt state, with other nine-tilt states still queued.
import java.util.LinkedList;
import java.util.Queue;
import java.util.Scanner;

public class Main {
    static final int[] DY = {0, 1, 0, -1}, DX = {1, 0, -1, 0};
    static char[][] map;

    static class Ball {
        int y, x, moved;

        Ball(int y, int x) {
            this.y = y;
            this.x = x;
        }

        boolean fell() {
            return map[y][x] == 'O';
        }

        Ball rolled(int d) {
            Ball b = new Ball(y, x);
            while (!b.fell() && map[b.y + DY[d]][b.x + DX[d]] != '#') b.shift(d, 1);
            return b;
        }

        void shift(int d, int by) {
            y += DY[d] * by;
            x += DX[d] * by;
            moved += by;
        }
    }

    static int bfs(Ball red, Ball blue) {
        int[][][][] order = new int[10][10][10][10];
        Queue<Ball[]> queue = new LinkedList<>();
        queue.add(new Ball[] {red, blue});
        // Holds the number of the next tilt from each state; 0 means unvisited.
        order[red.y][red.x][blue.y][blue.x] = 1;
        while (!queue.isEmpty()) {
            Ball[] cur = queue.poll();
            int tilt = order[cur[0].y][cur[0].x][cur[1].y][cur[1].x];
            for (int d = 0; d < 4; d++) {
                Ball r = cur[0].rolled(d), b = cur[1].rolled(d);
                if (b.fell()) continue;
                if (r.fell()) return tilt;
                if (r.y == b.y && r.x == b.x) (r.moved > b.moved ? r : b).shift(d, -1);
                if (order[r.y][r.x][b.y][b.x] != 0) continue;
                if (tilt == 10) return -1;
                order[r.y][r.x][b.y][b.x] = tilt + 1;
                queue.add(new Ball[] {r, b});
            }
        }
        return -1;
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt(), m = sc.nextInt();
        map = new char[n][];
        Ball red = null, blue = null;
        for (int y = 0; y < n; y++) {
            map[y] = sc.next().toCharArray();
            for (int x = 0; x < m; x++) {
                if (map[y][x] == 'R') red = new Ball(y, x);
                if (map[y][x] == 'B') blue = new Ball(y, x);
            }
        }
        System.out.println(bfs(red, blue));
    }
}
