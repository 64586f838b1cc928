import java.io.*;
import java.util.*;

public class Main {
    static int tall, wide;
    static char[][] plate;
    static int[][][][] memo = new int[10][10][10][10];
    static int[] mr = {0, 0, -1, 1};
    static int[] mc = {-1, 1, 0, 0};

    public static void main(String[] args) throws IOException {
        BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer tok = new StringTokenizer(reader.readLine());
        tall = Integer.parseInt(tok.nextToken());
        wide = Integer.parseInt(tok.nextToken());
        plate = new char[tall][];
        int[] init = new int[4];
        for (int i = 0; i < tall; i++) {
            plate[i] = reader.readLine().toCharArray();
            for (int j = 0; j < wide; j++) {
                if (plate[i][j] == 'R') {
                    init[0] = i;
                    init[1] = j;
                }
                if (plate[i][j] == 'B') {
                    init[2] = i;
                    init[3] = j;
                }
            }
        }

        List<int[]> list = new ArrayList<>();
        list.add(init);
        memo[init[0]][init[1]][init[2]][init[3]] = 1;
        int result = -1;

        for (int head = 0; head < list.size() && result == -1; head++) {
            int[] cur = list.get(head);
            int level = memo[cur[0]][cur[1]][cur[2]][cur[3]];
            if (level > 10) break;

            for (int d = 0; d < 4; d++) {
                int[] p = cur.clone();
                boolean redDone = false;
                boolean blueDone = false;

                for (int t = 0; t < 12; t++) {
                    if (!redDone) {
                        int r = p[0] + mr[d];
                        int c = p[1] + mc[d];
                        if (plate[r][c] == 'O') {
                            redDone = true;
                        } else if (plate[r][c] != '#' && (blueDone || r != p[2] || c != p[3])) {
                            p[0] = r;
                            p[1] = c;
                        }
                    }
                    if (!blueDone) {
                        int r = p[2] + mr[d];
                        int c = p[3] + mc[d];
                        if (plate[r][c] == 'O') {
                            blueDone = true;
                        } else if (plate[r][c] != '#' && (redDone || r != p[0] || c != p[1])) {
                            p[2] = r;
                            p[3] = c;
                        }
                    }
                }

                if (blueDone) continue;
                if (redDone) {
                    result = level;
                    break;
                }
                if (memo[p[0]][p[1]][p[2]][p[3]] == 0) {
                    memo[p[0]][p[1]][p[2]][p[3]] = level + 1;
                    list.add(p);
                }
            }
        }

        BufferedWriter writer = new BufferedWriter(new OutputStreamWriter(System.out));
        writer.write(result + "\n");
        writer.flush();
    }
}
