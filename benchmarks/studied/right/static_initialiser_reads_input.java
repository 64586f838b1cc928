// Right: reads and closes standard input in a static initialiser, and prints from a finally block.
import java.io.*;

class Main {
    static final char[] CELLS = new char[100];
    static int width, red, blue, best = 11;

    static {
        try (Reader in = new BufferedReader(new InputStreamReader(new FileInputStream(FileDescriptor.in)))) {
            StreamTokenizer st = new StreamTokenizer(in);
            st.resetSyntax();
            st.whitespaceChars(0, ' ');
            st.wordChars('!', '~');
            st.nextToken();
            int height = Integer.parseInt(st.sval);
            st.nextToken();
            width = Integer.parseInt(st.sval);
            for (int i = 0; i < height; i++) {
                st.nextToken();
                st.sval.getChars(0, width, CELLS, i * width);
            }
            red = new String(CELLS).indexOf('R');
            blue = new String(CELLS).indexOf('B');
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static void dfs(int r0, int b0, int turn, int axis) {
        for (int d = -axis; d <= axis && turn < best; d += 2 * axis) {
            int r = r0, b = b0;
            while (CELLS[r] != 'O' && CELLS[r + d] != '#') r += d;
            while (CELLS[b] != 'O' && CELLS[b + d] != '#') b += d;
            if (CELLS[b] == 'O') continue;
            if (CELLS[r] == 'O') best = turn;
            else if (r != b) dfs(r, b, turn + 1, width + 1 - axis);
            else if (r0 * d < b0 * d) dfs(r - d, b, turn + 1, width + 1 - axis);
            else dfs(r, b - d, turn + 1, width + 1 - axis);
        }
    }

    public static void main(String... args) {
        try {
            dfs(red, blue, 1, 1);
            dfs(red, blue, 1, width);
        } finally {
            System.out.printf("%d%n", best > 10 ? -1 : best);
        }
    }
}
