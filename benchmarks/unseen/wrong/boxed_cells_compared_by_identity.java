// Slip: boxed cell numbers are compared with ==, which misses a collision in a cell numbered above 127.
import java.util.*;

public class Main {
    static char[] board;

    static Integer roll(int cell, int step) {
        while (board[cell] != 'O' && board[cell + step] != '#') cell += step;
        return cell;
    }

    static int solve(List<Integer> start) {
        Map<List<Integer>, Integer> dist = new HashMap<>();
        Deque<List<Integer>> queue = new ArrayDeque<>();
        dist.put(start, 0);
        queue.add(start);
        while (!queue.isEmpty()) {
            List<Integer> now = queue.poll();
            int moves = dist.get(now) + 1;
            if (moves > 10) break;
            for (int step : new int[] {-15, 15, -1, 1}) {
                Integer red = roll(now.get(0), step);
                Integer blue = roll(now.get(1), step);
                if (board[blue] == 'O') continue;
                if (board[red] == 'O') return moves;
                if (red == blue) {
                    if ((now.get(0) - now.get(1)) * step > 0) blue -= step;
                    else red -= step;
                }
                List<Integer> next = Arrays.asList(red, blue);
                if (dist.putIfAbsent(next, moves) == null) queue.add(next);
            }
        }
        return -1;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), m = in.nextInt();
        board = new char[15 * 15];
        for (int y = 0; y < n; y++) in.next().getChars(0, m, board, y * 15);
        String flat = new String(board);
        System.out.println(solve(Arrays.asList(flat.indexOf('R'), flat.indexOf('B'))));
    }
}
