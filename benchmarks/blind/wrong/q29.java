import java.io.BufferedReader;
import java.io.InputStreamReader;

public class Main {
    static int N, M;
    static int min = 11;
    static boolean redGoal, blueGoal;

    public static void main(String[] args) throws Exception {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        String[] nm = in.readLine().split(" ");
        N = Integer.parseInt(nm[0]);
        M = Integer.parseInt(nm[1]);
        char[][] arr = new char[10][10];
        for (int i = 0; i < N; i++) {
            String s = in.readLine();
            for (int j = 0; j < M; j++) arr[i][j] = s.charAt(j);
        }
        game(arr, 1, -1);
        System.out.println(min > 10 ? -1 : min);
    }

    static void game(char[][] arr, int round, int prev) {
        if (round >= min) return;
        for (int d = 0; d < 4; d++) {
            if (d == prev) continue;
            char[][] copy = new char[N][];
            for (int i = 0; i < N; i++) copy[i] = arr[i].clone();
            redGoal = false;
            blueGoal = false;
            if (d == 0) toUp(copy);
            else if (d == 1) toDown(copy);
            else if (d == 2) toLeft(copy);
            else toRight(copy);
            if (blueGoal) continue;
            if (redGoal) {
                min = Math.min(min, round);
                return;
            }
            game(copy, round + 1, d);
        }
    }

    static void toUp(char[][] a) {
        for (int j = 1; j < M - 1; j++)
            for (int i = 1; i < N - 1; i++)
                shift(a, i, j, -1, 0);
    }

    static void toDown(char[][] a) {
        for (int j = 1; j < M - 1; j++)
            for (int i = N - 2; i > 0; i--)
                shift(a, i, j, 1, 0);
    }

    static void toLeft(char[][] a) {
        for (int i = 1; i < N - 1; i++)
            for (int j = 1; j < N - 1; j++)
                shift(a, i, j, 0, -1);
    }

    static void toRight(char[][] a) {
        for (int i = 1; i < N - 1; i++)
            for (int j = M - 2; j > 0; j--)
                shift(a, i, j, 0, 1);
    }

    static void shift(char[][] a, int i, int j, int di, int dj) {
        char c = a[i][j];
        if (c != 'R' && c != 'B') return;
        a[i][j] = '.';
        while (a[i + di][j + dj] == '.') {
            i += di;
            j += dj;
        }
        if (a[i + di][j + dj] != 'O') a[i][j] = c;
        else if (c == 'R') redGoal = true;
        else blueGoal = true;
    }
}
