// Searches backwards from the winning tilts over the reversed graph of all marble pairs.
import java.util.*;

public class Main {
    static int roll(String cells, int p, int step) {
        while (cells.charAt(p) != 'O' && cells.charAt(p + step) != '#') p += step;
        return p;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), m = in.nextInt();
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < n; i++) text.append(in.next());
        String cells = text.toString();
        int hole = cells.indexOf('O');
        final int won = -1;

        Map<Integer, List<Integer>> sources = new HashMap<>();
        for (int red = 0; red < n * m; red++) {
            for (int blue = 0; blue < n * m; blue++) {
                if (red == blue || red == hole || blue == hole) continue;
                if (cells.charAt(red) == '#' || cells.charAt(blue) == '#') continue;
                for (int step : new int[] {1, -1, m, -m}) {
                    int r = roll(cells, red, step), b = roll(cells, blue, step);
                    if (b == hole) continue;
                    if (r == b) {
                        if ((red - blue) * step > 0) b -= step;
                        else r -= step;
                    }
                    int target = r == hole ? won : r * 100 + b;
                    sources.computeIfAbsent(target, k -> new ArrayList<>()).add(red * 100 + blue);
                }
            }
        }

        Map<Integer, Integer> need = new HashMap<>();
        need.put(won, 0);
        Deque<Integer> queue = new ArrayDeque<>(need.keySet());
        while (!queue.isEmpty()) {
            int state = queue.poll();
            for (int source : sources.getOrDefault(state, Collections.emptyList())) {
                if (need.putIfAbsent(source, need.get(state) + 1) == null) queue.add(source);
            }
        }
        int answer = need.getOrDefault(cells.indexOf('R') * 100 + cells.indexOf('B'), 11);
        System.out.println(answer > 10 ? -1 : answer);
    }
}
