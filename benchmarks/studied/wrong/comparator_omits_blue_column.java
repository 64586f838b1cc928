// Slip: the comparator of the visited TreeSet leaves out blue's column, so different states compare equal.
import java.util.*;

class Main {
    static class State implements Comparable<State> {
        int ry, rx, by, bx, moves;

        public int compareTo(State o) {
            if (ry != o.ry) return ry - o.ry;
            if (rx != o.rx) return rx - o.rx;
            return by - o.by;
        }
    }

    static int bfs(char[][] map, State first) {
        int[] dy = {-1, 0, 1, 0}, dx = {0, -1, 0, 1};
        TreeSet<State> seen = new TreeSet<>(List.of(first));
        Deque<State> q = new ArrayDeque<>(seen);
        while (!q.isEmpty() && q.peek().moves < 10) {
            State c = q.poll();
            for (int d = 0; d < 4; d++) {
                State t = new State();
                t.ry = c.ry; t.rx = c.rx; t.by = c.by; t.bx = c.bx; t.moves = c.moves + 1;
                int lead = 0;
                for (; map[t.ry][t.rx] != 'O' && map[t.ry + dy[d]][t.rx + dx[d]] != '#'; lead--) { t.ry += dy[d]; t.rx += dx[d]; }
                for (; map[t.by][t.bx] != 'O' && map[t.by + dy[d]][t.bx + dx[d]] != '#'; lead++) { t.by += dy[d]; t.bx += dx[d]; }
                if (map[t.by][t.bx] == 'O') continue;
                if (map[t.ry][t.rx] == 'O') return t.moves;
                if (t.ry == t.by && t.rx == t.bx) {
                    if (lead > 0) { t.by -= dy[d]; t.bx -= dx[d]; }
                    else { t.ry -= dy[d]; t.rx -= dx[d]; }
                }
                if (seen.add(t)) q.add(t);
            }
        }
        return -1;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), m = in.nextInt();
        char[][] map = new char[n][];
        State s = new State();
        for (int i = 0; i < n; i++) {
            map[i] = in.next().toCharArray();
            for (int j = 0; j < m; j++) {
                if (map[i][j] == 'R') { s.ry = i; s.rx = j; }
                if (map[i][j] == 'B') { s.by = i; s.bx = j; }
            }
        }
        System.out.print(bfs(map, s));
    }
}
