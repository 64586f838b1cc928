import java.util.*;

public class Main {
    static int n, m, holeX, holeY;
    static boolean[][] wall;
    static int[][][][] dist = new int[10][10][10][10];
    static int[] mx = {0, 0, -1, 1};
    static int[] my = {-1, 1, 0, 0};

    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        n = input.nextInt();
        m = input.nextInt();
        wall = new boolean[n][m];
        int[] s = new int[4];
        for (int y = 0; y < n; y++) {
            String str = input.next();
            for (int x = 0; x < m; x++) {
                switch (str.charAt(x)) {
                    case '#': wall[y][x] = true; break;
                    case 'O': holeX = x; holeY = y; break;
                    case 'R': s[0] = x; s[1] = y; break;
                    case 'B': s[2] = x; s[3] = y; break;
                }
            }
        }
        System.out.print(find(s));
    }

    static boolean isHole(int x, int y) {
        return x == holeX && y == holeY;
    }

    static int find(int[] s) {
        ArrayDeque<int[]> que = new ArrayDeque<>();
        que.addLast(s);
        dist[s[0]][s[1]][s[2]][s[3]] = 1;
        while (que.size() > 0) {
            int[] p = que.pollFirst();
            int num = dist[p[0]][p[1]][p[2]][p[3]];
            if (num > 10) return -1;
            for (int i = 0; i < 4; i++) {
                int x1 = p[0], y1 = p[1], x2 = p[2], y2 = p[3];
                // 파랑 이동
                while (!wall[y2 + my[i]][x2 + mx[i]] && !isHole(x2, y2)) {
                    x2 += mx[i];
                    y2 += my[i];
                }
                if (isHole(x2, y2)) break;
                // 빨강 이동
                while (!wall[y1 + my[i]][x1 + mx[i]] && !isHole(x1, y1)) {
                    x1 += mx[i];
                    y1 += my[i];
                }
                if (isHole(x1, y1)) return num;
                if (x1 == x2 && y1 == y2) {
                    if (p[0] * mx[i] + p[1] * my[i] > p[2] * mx[i] + p[3] * my[i]) {
                        x2 -= mx[i];
                        y2 -= my[i];
                    } else {
                        x1 -= mx[i];
                        y1 -= my[i];
                    }
                }
                if (dist[x1][y1][x2][y2] == 0) {
                    dist[x1][y1][x2][y2] = num + 1;
                    que.addLast(new int[]{x1, y1, x2, y2});
                }
            }
        }
        return -1;
    }
}
