// Slip: a tilt sweeps the grid once per column, too few times for a long fall on a tall, narrow board.
import java.util.*;

class Main {
    static String tilt(String board, int d, int width) {
        char[] c = board.toCharArray();
        for (int sweep = 0; sweep < width; sweep++) {
            for (int k = 0; k < c.length; k++) {
                int p = d > 0 ? c.length - 1 - k : k;
                if (c[p] != 'R' && c[p] != 'B') continue;
                if (c[p + d] == '.') c[p + d] = c[p];
                else if (c[p + d] != 'O') continue;
                c[p] = '.';
            }
        }
        return new String(c);
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int h = sc.nextInt(), w = sc.nextInt(), result = -1;
        StringBuilder sb = new StringBuilder();
        while (h-- > 0) sb.append(sc.next());
        Map<String, Integer> dist = new HashMap<>();
        List<String> order = new ArrayList<>();
        order.add(sb.toString());
        dist.put(order.get(0), 0);
        for (int i = 0; i < order.size() && result < 0; i++) {
            int t = dist.get(order.get(i)) + 1;
            if (t > 10) break;
            for (int d : new int[] {w, -w, 1, -1}) {
                String next = tilt(order.get(i), d, w);
                if (!next.contains("B")) continue;
                if (!next.contains("R")) result = t;
                else if (dist.putIfAbsent(next, t) == null) order.add(next);
            }
        }
        System.out.println(result);
    }
}
