import java.io.*;
import java.util.*;

public class Main {
    private static char[][] toy;
    private static final int[][] DIRS = {{0, -1}, {0, 1}, {-1, 0}, {1, 0}};

    private static class State {
        int[] red, blue;
        int depth;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        String[] header = br.readLine().split(" ");
        int height = Integer.parseInt(header[0]);
        int width = Integer.parseInt(header[1]);
        toy = new char[height][];
        State origin = new State();
        for (int i = 0; i < height; i++) {
            toy[i] = br.readLine().toCharArray();
            for (int j = 0; j < width; j++) {
                if (toy[i][j] == 'R') origin.red = new int[]{i, j};
                if (toy[i][j] == 'B') origin.blue = new int[]{i, j};
            }
        }
        System.out.println(getMinCount(origin));
    }

    private static int getMinCount(State origin) {
        Set<String> visited = new TreeSet<>();
        Queue<State> states = new LinkedList<>();
        states.add(origin);
        while (!states.isEmpty() && states.peek().depth < 10) {
            State state = states.remove();
            for (int d = 0; d < 4; d++) {
                State next = new State();
                next.depth = state.depth + 1;
                if (isRedAhead(origin, d)) {
                    next.red = roll(state.red, state.blue, d);
                    next.blue = roll(state.blue, next.red, d);
                } else {
                    next.blue = roll(state.blue, state.red, d);
                    next.red = roll(state.red, next.blue, d);
                }
                if (next.blue == null) continue;
                if (next.red == null) return next.depth;
                if (visited.add(Arrays.toString(next.red) + Arrays.toString(next.blue))) {
                    states.add(next);
                }
            }
        }
        return -1;
    }

    private static boolean isRedAhead(State s, int d) {
        if (d == 0) return s.red[1] < s.blue[1];
        if (d == 1) return s.red[1] > s.blue[1];
        if (d == 2) return s.red[0] < s.blue[0];
        return s.red[0] > s.blue[0];
    }

    private static int[] roll(int[] from, int[] obstacle, int d) {
        int[] p = from;
        while (true) {
            int[] q = {p[0] + DIRS[d][0], p[1] + DIRS[d][1]};
            if (toy[q[0]][q[1]] == 'O') return null;
            if (toy[q[0]][q[1]] == '#' || Arrays.equals(q, obstacle)) return p;
            p = q;
        }
    }
}
