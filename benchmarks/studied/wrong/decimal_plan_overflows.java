// Slip: the plan is kept as decimal digits in an int, so some ten-tilt plans overflow and are mismeasured.
import java.io.*;
import java.util.*;

class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        int n = Integer.parseInt(st.nextToken()), m = Integer.parseInt(st.nextToken());
        String s = "";
        for (int i = 0; i < n; i++) s += br.readLine();
        int[] delta = {0, -1, 1, -m, m};
        int hole = s.indexOf('O'), answer = -1;
        boolean[][] visit = new boolean[100][100];
        Queue<int[]> q = new LinkedList<>();
        q.add(new int[] {s.indexOf('R'), s.indexOf('B'), 0});
        search:
        while (!q.isEmpty()) {
            int[] c = q.poll();
            for (int k = 1; k <= 4; k++) {
                int r = c[0], b = c[1], d = delta[k], plan = c[2] * 10 + k;
                int length = String.valueOf(plan).length();
                if (length > 10) continue;
                while (r != hole && s.charAt(r + d) != '#') r += d;
                while (b != hole && s.charAt(b + d) != '#') b += d;
                if (b == hole) continue;
                if (r == hole) {
                    answer = length;
                    break search;
                }
                if (r == b) {
                    if (Math.abs(r - c[0]) > Math.abs(b - c[1])) r -= d;
                    else b -= d;
                }
                if (length < 10 && !visit[r][b]) q.add(new int[] {r, b, plan});
                visit[r][b] = true;
            }
        }
        System.out.println(answer);
    }
}
