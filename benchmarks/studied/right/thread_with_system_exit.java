// Right: searches on its own thread, keeps static state it never resets and ends with System.exit.
import java.io.*;

class Main implements Runnable {
    static final int[] queue = new int[10000], depth = new int[10000];
    static int head, tail, width;
    static String grid;

    static void finish(int answer) {
        PrintWriter out = new PrintWriter(new BufferedOutputStream(new FileOutputStream(FileDescriptor.out)));
        out.println(answer);
        out.close();
        System.exit(0);
    }

    static int roll(int p, int d) {
        while (grid.charAt(p) != 'O' && grid.charAt(p + d) != '#') p += d;
        return p;
    }

    public void run() {
        queue[tail++] = grid.indexOf('R') * 100 + grid.indexOf('B');
        depth[queue[0]] = 1;
        while (head < tail && depth[queue[head]] <= 10) {
            int s = queue[head++];
            for (int d : new int[] {1, -1, width, -width}) {
                int r = roll(s / 100, d), b = roll(s % 100, d);
                if (grid.charAt(b) == 'O') continue;
                if (grid.charAt(r) == 'O') finish(depth[s]);
                if (r == b) {
                    if (s / 100 * d < s % 100 * d) r -= d;
                    else b -= d;
                }
                if (depth[r * 100 + b] == 0) depth[queue[tail++] = r * 100 + b] = depth[s] + 1;
            }
        }
        finish(-1);
    }

    public static void main(String[] args) throws IOException {
        String[] words = new String(System.in.readAllBytes()).trim().split("\\s+", 3);
        width = Integer.parseInt(words[1]);
        grid = words[2].replaceAll("\\s", "");
        new Thread(null, new Main(), "solver", 1 << 26).start();
    }
}
