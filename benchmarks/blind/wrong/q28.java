import java.awt.Point;
import java.util.*;

public class Main {
	static char[][] board;
	static int[][] deltas = { { -1, 0 }, { 1, 0 }, { 0, -1 }, { 0, 1 } };

	static class Turn {
		Point red, blue;
		int time;

		Turn(Point red, Point blue, int time) {
			this.red = red;
			this.blue = blue;
			this.time = time;
		}
	}

	static int roll(Point p, int[] d) {
		int moved = 0;
		while (board[p.x][p.y] != 'O' && board[p.x + d[0]][p.y + d[1]] != '#') {
			p.translate(d[0], d[1]);
			moved++;
		}
		return moved;
	}

	public static void main(String[] args) {
		Scanner sc = new Scanner(System.in);
		int n = sc.nextInt();
		int m = sc.nextInt();
		board = new char[n][m];
		Point r0 = null, b0 = null;
		for (int i = 0; i < n; i++) {
			board[i] = sc.next().toCharArray();
			for (int j = 0; j < m; j++) {
				if (board[i][j] == 'R') r0 = new Point(i, j);
				else if (board[i][j] == 'B') b0 = new Point(i, j);
			}
		}

		Set<String> log = new HashSet<>();
		Deque<Turn> dq = new ArrayDeque<>();
		dq.offer(new Turn(r0, b0, 0));
		while (!dq.isEmpty()) {
			Turn t = dq.poll();
			if (t.time == 10) break;
			for (int[] d : deltas) {
				Point red = t.red;
				Point blue = t.blue;
				int a = roll(red, d);
				int b = roll(blue, d);
				if (board[blue.x][blue.y] == 'O') continue;
				if (board[red.x][red.y] == 'O') {
					System.out.println(t.time + 1);
					return;
				}
				if (red.equals(blue)) {
					if (a > b) red.translate(-d[0], -d[1]);
					else blue.translate(-d[0], -d[1]);
				}
				if (log.add(red.x + "," + red.y + "," + blue.x + "," + blue.y)) {
					dq.offer(new Turn(red, blue, t.time + 1));
				}
			}
		}
		System.out.println(-1);
	}
}
