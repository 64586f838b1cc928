import java.io.*;
import java.util.StringTokenizer;

public class Main {
	static final int GONE = -100;
	static int R, C, ans = Integer.MAX_VALUE;
	static char[] line;
	static int[] dir;

	public static void main(String[] args) throws IOException {
		BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
		StringTokenizer tokens = new StringTokenizer(reader.readLine());
		R = Integer.parseInt(tokens.nextToken());
		C = Integer.parseInt(tokens.nextToken());
		StringBuilder sb = new StringBuilder();
		for (int r = 0; r < R; r++) {
			sb.append(reader.readLine().trim());
		}
		line = sb.toString().toCharArray();
		dir = new int[] { -C, C, -1, 1 };

		recur(0, sb.indexOf("R"), sb.indexOf("B"));

		if (ans == Integer.MAX_VALUE) {
			System.out.println(-1);
		} else {
			System.out.println(ans);
		}
	}

	private static void recur(int depth, int red, int blue) {
		if (depth == 10 || depth >= ans) {
			return;
		}
		for (int d : dir) {
			int nr = slide(red, blue, d);
			int nb = slide(blue, nr, d);
			nr = slide(nr, nb, d);

			boolean redFell = nr == GONE;
			boolean blueFell = blue != GONE && nb == GONE;
			if (redFell && blueFell) {
				continue;
			}
			if (redFell) {
				ans = Math.min(ans, depth + 1);
				continue;
			}
			recur(depth + 1, nr, nb);
		}
	}

	private static int slide(int pos, int other, int d) {
		if (pos == GONE) {
			return GONE;
		}
		while (line[pos + d] != '#' && pos + d != other) {
			pos += d;
			if (line[pos] == 'O') {
				return GONE;
			}
		}
		return pos;
	}
}
