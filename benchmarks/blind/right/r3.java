import java.io.*;
import java.util.*;

public class Main {
    static int h, w;
    static char[][] area;
    static int[] vy = {-1, 1, 0, 0};
    static int[] vx = {0, 0, -1, 1};

    static int go(int me, int other, int d) {
        if (me == 0) return 0;
        int y = me / 10;
        int x = me % 10;
        while (true) {
            int ny = y + vy[d];
            int nx = x + vx[d];
            if (area[ny][nx] == 'O') return 0;
            if (area[ny][nx] == '#' || ny * 10 + nx == other) break;
            y = ny;
            x = nx;
        }
        return y * 10 + x;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        h = Integer.parseInt(st.nextToken());
        w = Integer.parseInt(st.nextToken());
        area = new char[h][];
        int code = 0;
        for (int i = 0; i < h; i++) {
            area[i] = br.readLine().toCharArray();
            for (int j = 0; j < w; j++) {
                if (area[i][j] == 'R') code += (i * 10 + j) * 100;
                if (area[i][j] == 'B') code += i * 10 + j;
            }
        }
        Map<Integer, Integer> count = new HashMap<>();
        Queue<Integer> q = new ArrayDeque<>();
        q.add(code);
        count.put(code, 0);
        while (!q.isEmpty()) {
            int now = q.poll();
            int c = count.get(now);
            if (c == 10) break;
            for (int d = 0; d < 4; d++) {
                int blue = go(now % 100, now / 100, d);
                int red = go(now / 100, blue, d);
                blue = go(blue, red, d);
                if (blue == 0) continue;
                if (red == 0) {
                    System.out.println(c + 1);
                    return;
                }
                int next = red * 100 + blue;
                if (!count.containsKey(next)) {
                    count.put(next, c + 1);
                    q.add(next);
                }
            }
        }
        System.out.println(-1);
    }
}
