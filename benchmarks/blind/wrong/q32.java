import java.io.*;
import java.util.*;

class Bead {
    int y, x, moved;
    boolean hole;

    Bead(int y, int x) {
        this.y = y;
        this.x = x;
    }

    Bead rolled(char[][] map, int dy, int dx) {
        Bead b = new Bead(y, x);
        while (!b.hole && map[b.y + dy][b.x + dx] != '#') {
            b.y += dy;
            b.x += dx;
            b.moved++;
            b.hole = map[b.y][b.x] == 'O';
        }
        return b;
    }

    boolean samePlace(Bead o) {
        return y == o.y || x == o.x;
    }
}

public class Main {
    static final int[] DY = {1, 0, -1, 0};
    static final int[] DX = {0, 1, 0, -1};

    public static void main(String[] args) throws IOException {
        BufferedReader bf = new BufferedReader(new InputStreamReader(System.in));
        int[] size = Arrays.stream(bf.readLine().split(" ")).mapToInt(Integer::parseInt).toArray();
        char[][] map = new char[size[0]][];
        Bead[] pair = new Bead[2];
        for (int y = 0; y < size[0]; y++) {
            String s = bf.readLine();
            map[y] = s.toCharArray();
            if (s.contains("R")) pair[0] = new Bead(y, s.indexOf('R'));
            if (s.contains("B")) pair[1] = new Bead(y, s.indexOf('B'));
        }
        System.out.println(solution(map, pair));
    }

    static int solution(char[][] map, Bead[] pair) {
        Set<List<Integer>> history = new HashSet<>();
        List<Bead[]> current = new ArrayList<>();
        current.add(pair);
        for (int step = 1; step <= 10; step++) {
            List<Bead[]> next = new ArrayList<>();
            for (Bead[] p : current) {
                for (int k = 0; k < 4; k++) {
                    Bead red = p[0].rolled(map, DY[k], DX[k]);
                    Bead blue = p[1].rolled(map, DY[k], DX[k]);
                    if (blue.hole) continue;
                    if (red.hole) return step;
                    if (red.samePlace(blue)) {
                        if (red.moved > blue.moved) {
                            red.y -= DY[k];
                            red.x -= DX[k];
                        } else if (blue.moved > red.moved) {
                            blue.y -= DY[k];
                            blue.x -= DX[k];
                        }
                    }
                    if (history.add(Arrays.asList(red.y, red.x, blue.y, blue.x))) {
                        next.add(new Bead[]{red, blue});
                    }
                }
            }
            current = next;
        }
        return -1;
    }
}
