// Slip: boxed cell numbers are compared with ==, which misses collisions from 128 up, that is in row 8.
import java.util.*;

class Main {
    static char[] g = new char[160];

    static Integer roll(int p, int d) {
        while (g[p] != 'O' && g[p + d] != '#') p += d;
        return p;
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt(), m = sc.nextInt();
        for (int i = 0; i < n; i++) sc.next().getChars(0, m, g, i * 16);
        String all = new String(g);
        Set<List<Integer>> level = Set.of(List.of(all.indexOf('R'), all.indexOf('B')));
        for (int t = 1; t <= 10; t++) {
            Set<List<Integer>> next = new HashSet<>();
            for (List<Integer> s : level) {
                for (int d : new int[] {-16, 16, -1, 1}) {
                    Integer r = roll(s.get(0), d), b = roll(s.get(1), d);
                    if (g[b] == 'O') continue;
                    if (g[r] == 'O') {
                        System.out.println(t);
                        return;
                    }
                    if (r == b) {
                        if (s.get(0) * d < s.get(1) * d) r -= d;
                        else b -= d;
                    }
                    next.add(List.of(r, b));
                }
            }
            level = next;
        }
        System.out.println(-1);
    }
}
