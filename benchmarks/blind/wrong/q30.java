import java.util.LinkedList;
import java.util.Queue;
import java.util.Scanner;

public class Main {
    static String[][] grid;
    static int[] dr = {0, 0, 1, -1};
    static int[] dc = {1, -1, 0, 0};

    // {행, 열, 이동 칸 수, 구멍 여부}
    static int[] move(int r, int c, int d) {
        int count = 0;
        while (grid[r + dr[d]][c + dc[d]].equals(".")) {
            r += dr[d];
            c += dc[d];
            count++;
        }
        if (grid[r + dr[d]][c + dc[d]].equals("O")) {
            return new int[]{r, c, count, 1};
        }
        return new int[]{r, c, count, 0};
    }

    public static void main(String[] args) {
        Scanner scan = new Scanner(System.in);
        int rows = scan.nextInt();
        int cols = scan.nextInt();
        grid = new String[rows][];
        int[] first = new int[5];
        for (int r = 0; r < rows; r++) {
            grid[r] = scan.next().split("");
            for (int c = 0; c < cols; c++) {
                if (grid[r][c].equals("R")) {
                    first[0] = r;
                    first[1] = c;
                } else if (grid[r][c].equals("B")) {
                    first[2] = r;
                    first[3] = c;
                }
            }
        }

        boolean[][] check = new boolean[rows * cols][rows * cols];
        Queue<int[]> q = new LinkedList<>();
        q.offer(first);
        int result = -1;
        loop:
        while (!q.isEmpty()) {
            int[] now = q.poll();
            if (now[4] >= 10) break;
            for (int d = 0; d < 4; d++) {
                int[] red = move(now[0], now[1], d);
                int[] blue = move(now[2], now[3], d);
                if (blue[3] == 1) continue;
                if (red[3] == 1) {
                    result = now[4] + 1;
                    break loop;
                }
                if (red[0] == blue[0] && red[1] == blue[1]) {
                    int[] behind = red[2] > blue[2] ? red : blue;
                    behind[0] -= dr[d];
                    behind[1] -= dc[d];
                }
                int a = red[0] * cols + red[1];
                int b = blue[0] * cols + blue[1];
                if (check[a][b]) continue;
                check[a][b] = true;
                q.offer(new int[]{red[0], red[1], blue[0], blue[1], now[4] + 1});
            }
        }
        System.out.println(result);
    }
}
