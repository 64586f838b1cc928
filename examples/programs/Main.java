// A right solution of problem 13460: breadth-first search with a table of tilt counts.
import java.io.*;
import java.util.*;

public class Main {
    static String cells = "";
    static int[][] tilts = new int[100][100];

    static int roll(int cell, int step) {
        while (cells.charAt(cell) != 'O' && cells.charAt(cell + step) != '#') cell += step;
        return cell;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer size = new StringTokenizer(in.readLine());
        int height = Integer.parseInt(size.nextToken()), width = Integer.parseInt(size.nextToken());
        for (int row = 0; row < height; row++) cells = cells.concat(in.readLine());
        Queue<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {cells.indexOf('R'), cells.indexOf('B')});
        tilts[cells.indexOf('R')][cells.indexOf('B')] = 1;
        while (!queue.isEmpty()) {
            int[] state = queue.poll();
            int next = tilts[state[0]][state[1]];
            if (next > 10) break;
            for (int step : new int[] {-1, 1, -width, width}) {
                int red = roll(state[0], step), blue = roll(state[1], step);
                if (cells.charAt(blue) == 'O') continue;
                if (cells.charAt(red) == 'O') {
                    System.out.println(next);
                    System.exit(0);
                }
                if (red == blue && (state[0] < state[1]) == (step > 0)) red -= step;
                else if (red == blue) blue -= step;
                if (tilts[red][blue] == 0) {
                    tilts[red][blue] = next + 1;
                    queue.add(new int[] {red, blue});
                }
            }
        }
        System.out.println(-1);
    }
}
