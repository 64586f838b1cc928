// Slip: two Integer cells are compared with ==, which misses a collision once the cell number passes 127.
import java.util.*;

public class Main {
    static final int MAX = 15;
    static char[] cells;

    static Integer roll(int cell, int step) {
        while (cells[cell] != 'O' && cells[cell + step] != '#') cell += step;
        return cell;
    }

    static int search(int red, int blue) {
        Set<List<Integer>> seen = new HashSet<>();
        Deque<List<Integer>> queue = new ArrayDeque<>();
        queue.add(List.of(red, blue));
        for (int tilts = 1; tilts <= 10; tilts++) {
            for (int left = queue.size(); left > 0; left--) {
                List<Integer> now = queue.poll();
                for (int step : new int[] {-MAX, MAX, -1, 1}) {
                    Integer r = roll(now.get(0), step), b = roll(now.get(1), step);
                    if (cells[b] == 'O') continue;
                    if (cells[r] == 'O') return tilts;
                    if (r == b) {
                        if (now.get(0) * step < now.get(1) * step) r -= step;
                        else b -= step;
                    }
                    if (seen.add(List.of(r, b))) queue.add(List.of(r, b));
                }
            }
        }
        return -1;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), m = in.nextInt();
        cells = new char[MAX * MAX];
        for (int i = 0; i < n; i++) in.next().getChars(0, m, cells, i * MAX);
        String flat = new String(cells);
        System.out.println(search(flat.indexOf('R'), flat.indexOf('B')));
    }
}
