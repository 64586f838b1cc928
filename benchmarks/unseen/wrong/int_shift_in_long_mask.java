// Slip: the visited mask is a long but its bit is built with 1 << blue, which wraps at 32.
import java.io.*;
import java.util.*;

public class Main {
    static final int[] DY = {1, -1, 0, 0}, DX = {0, 0, 1, -1};
    static String[] rows;

    // Inner cells are numbered 0..63.
    static int id(int y, int x) {
        return (y - 1) * 8 + x - 1;
    }

    // Returns the resting cell, or -1 for the hole.
    static int roll(int cell, int other, int d) {
        if (cell < 0) return cell;
        int y = cell / 8 + 1, x = cell % 8 + 1;
        while (rows[y + DY[d]].charAt(x + DX[d]) != '#' && id(y + DY[d], x + DX[d]) != other) {
            y += DY[d];
            x += DX[d];
            if (rows[y].charAt(x) == 'O') return -1;
        }
        return id(y, x);
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(new StringTokenizer(br.readLine()).nextToken());
        rows = new String[n];
        int[] start = new int[3];
        for (int y = 0; y < n; y++) {
            rows[y] = br.readLine();
            if (rows[y].contains("R")) start[0] = id(y, rows[y].indexOf('R'));
            if (rows[y].contains("B")) start[1] = id(y, rows[y].indexOf('B'));
        }
        long[] visited = new long[64];
        Queue<int[]> queue = new LinkedList<>();
        queue.add(start);
        while (!queue.isEmpty() && queue.peek()[2] < 10) {
            int[] now = queue.poll();
            long bit = 1 << now[1];
            if ((visited[now[0]] & bit) != 0) continue;
            visited[now[0]] |= bit;
            for (int d = 0; d < 4; d++) {
                int red = roll(now[0], now[1], d);
                int blue = roll(now[1], red, d);
                red = roll(red, blue, d);
                if (blue < 0) continue;
                if (red < 0) {
                    System.out.println(now[2] + 1);
                    return;
                }
                queue.add(new int[] {red, blue, now[2] + 1});
            }
        }
        System.out.println(-1);
    }
}
