import java.util.Scanner;

public class Main {

	static int n, m;
	static int min = Integer.MAX_VALUE;
	static int[][] arr;
	static boolean[][][][] used = new boolean[10][10][10][10];
	static int[][] dir = { { 0, 1 }, { 1, 0 }, { 0, -1 }, { -1, 0 } };

	public static void main(String[] args) {
		Scanner sc = new Scanner(System.in);
		n = sc.nextInt();
		m = sc.nextInt();
		arr = new int[n][m];
		int redR = 0, redC = 0, blueR = 0, blueC = 0;

		// 0 floor, 1 wall, 2 hole
		for (int i = 0; i < n; i++) {
			String s = sc.next();
			for (int j = 0; j < m; j++) {
				switch (s.charAt(j)) {
				case '#':
					arr[i][j] = 1;
					break;
				case 'O':
					arr[i][j] = 2;
					break;
				case 'R':
					redR = i;
					redC = j;
					break;
				case 'B':
					blueR = i;
					blueC = j;
					break;
				}
			}
		}

		used[redR][redC][blueR][blueC] = true;
		solve(redR, redC, blueR, blueC, 1);

		if (min == Integer.MAX_VALUE)
			System.out.println(-1);
		else
			System.out.println(min);
		sc.close();
	}

	private static void solve(int redR, int redC, int blueR, int blueC, int turn) {
		if (turn > 10)
			return;

		for (int i = 0; i < 4; i++) {
			int[] red = roll(redR, redC, i);
			int[] blue = roll(blueR, blueC, i);

			if (arr[blue[0]][blue[1]] == 2)
				continue;

			if (arr[red[0]][red[1]] == 2) {
				min = Math.min(min, turn);
				return;
			}

			if (red[0] == blue[0] && red[1] == blue[1]) {
				if (red[2] < blue[2]) {
					blue[0] -= dir[i][0];
					blue[1] -= dir[i][1];
				} else {
					red[0] -= dir[i][0];
					red[1] -= dir[i][1];
				}
			}

			if (used[red[0]][red[1]][blue[0]][blue[1]])
				continue;

			used[red[0]][red[1]][blue[0]][blue[1]] = true;
			solve(red[0], red[1], blue[0], blue[1], turn + 1);
		}
	}

	private static int[] roll(int r, int c, int d) {
		int len = 0;
		while (true) {
			int nr = r + dir[d][0];
			int nc = c + dir[d][1];
			if (arr[nr][nc] == 1)
				break;
			r = nr;
			c = nc;
			len++;
			if (arr[r][c] == 2)
				break;
		}
		return new int[] { r, c, len };
	}
}
