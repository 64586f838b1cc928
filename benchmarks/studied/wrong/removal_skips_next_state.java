// Slip: lost states are removed by index in a forward loop, so the second of two in a row stays in play.
import java.io.*;
import java.util.*;

public class Main {
    static String board;
    static int hole;

    static int[] tilt(int[] from, int step) {
        int[] at = from.clone();
        boolean[] sunk = new boolean[2];
        for (int k : new int[] {0, 1, 0}) {
            while (board.charAt(at[k] + step) != '#' && !sunk[k]) {
                if (at[k] + step == at[1 - k] && !sunk[1 - k]) break;
                at[k] += step;
                sunk[k] = at[k] == hole;
            }
        }
        return at;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        int n = Integer.parseInt(st.nextToken()), m = Integer.parseInt(st.nextToken());
        board = "";
        for (int i = 0; i < n; i++) board += br.readLine().trim();
        hole = board.indexOf('O');

        boolean[][] visited = new boolean[n * m][n * m];
        List<int[]> level = new ArrayList<>();
        level.add(new int[] {board.indexOf('R'), board.indexOf('B')});
        for (int count = 1; count <= 10; count++) {
            List<int[]> next = new ArrayList<>();
            for (int[] state : level) {
                for (int step : new int[] {-m, m, -1, 1}) {
                    int[] to = tilt(state, step);
                    if (to[0] == hole && to[1] != hole) {
                        System.out.println(count);
                        return;
                    }
                    if (!visited[to[0]][to[1]]) next.add(to);
                    visited[to[0]][to[1]] = true;
                }
            }
            for (int i = 0; i < next.size(); i++) {
                if (next.get(i)[1] == hole) next.remove(i);
            }
            level = next;
        }
        System.out.println(-1);
    }
}
