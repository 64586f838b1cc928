// Slip: visited stores Objects.hash(red, blue) instead of the pair, and different pairs can share a hash.
import java.util.*;

public class Main {
    static String cells;
    static int[] steps;

    static int roll(int p, int step) {
        while (cells.charAt(p) != 'O' && cells.charAt(p + step) != '#') p += step;
        return p;
    }

    static int solve() {
        int hole = cells.indexOf('O');
        Set<Integer> visited = new HashSet<>();
        List<int[]> now = new ArrayList<>();
        now.add(new int[] {cells.indexOf('R'), cells.indexOf('B')});
        for (int k = 1; k <= 10; k++) {
            List<int[]> next = new ArrayList<>();
            for (int[] pair : now) {
                int red = pair[0], blue = pair[1];
                if (!visited.add(Objects.hash(red, blue))) continue;
                for (int step : steps) {
                    int r = roll(red, step), b = roll(blue, step);
                    if (b == hole) continue;
                    if (r == hole) return k;
                    if (r != b) next.add(new int[] {r, b});
                    else if ((red - blue) * step > 0) next.add(new int[] {r, b - step});
                    else next.add(new int[] {r - step, b});
                }
            }
            now = next;
        }
        return -1;
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt(), m = sc.nextInt();
        cells = "";
        for (int i = 0; i < n; i++) cells += sc.next();
        steps = new int[] {-1, 1, -m, m};
        System.out.println(solve());
    }
}
