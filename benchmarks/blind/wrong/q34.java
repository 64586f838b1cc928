import java.io.*;
import java.util.*;

public class Main {
	static int N, M, answer;
	static char[][] origin;
	static int[] selected = new int[10];
	static int redR, redC, blueR, blueC;
	static int[] dr = { -1, 1, 0, 0 };
	static int[] dc = { 0, 0, -1, 1 };

	public static void main(String[] args) throws Exception {
		BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
		BufferedWriter bw = new BufferedWriter(new OutputStreamWriter(System.out));
		StringTokenizer stk = new StringTokenizer(br.readLine(), " ");
		N = Integer.parseInt(stk.nextToken());
		M = Integer.parseInt(stk.nextToken());
		origin = new char[N][M];
		for (int r = 0; r < N; r++) {
			origin[r] = br.readLine().toCharArray();
			for (int c = 0; c < M; c++) {
				if (origin[r][c] == 'R') { redR = r; redC = c; }
				if (origin[r][c] == 'B') { blueR = r; blueC = c; }
			}
		}
		answer = 11;
		permutation(0);
		if (answer == Integer.MAX_VALUE) answer = -1;
		bw.write(answer + "\n");
		bw.flush();
	}

	static void permutation(int cnt) {
		if (cnt == 10) {
			start();
			return;
		}
		for (int d = 0; d < 4; d++) {
			selected[cnt] = d;
			permutation(cnt + 1);
		}
	}

	static void start() {
		int r1 = redR, c1 = redC, r2 = blueR, c2 = blueC;
		for (int i = 0; i + 1 < answer; i++) {
			int d = selected[i];
			int m1 = 0, m2 = 0;
			while (origin[r2 + dr[d]][c2 + dc[d]] != '#') {
				r2 += dr[d];
				c2 += dc[d];
				m2++;
				if (origin[r2][c2] == 'O') return;
			}
			while (origin[r1 + dr[d]][c1 + dc[d]] != '#') {
				r1 += dr[d];
				c1 += dc[d];
				m1++;
				if (origin[r1][c1] == 'O') {
					answer = i + 1;
					return;
				}
			}
			if (r1 == r2 && c1 == c2) {
				if (m1 > m2) {
					r1 -= dr[d];
					c1 -= dc[d];
				} else {
					r2 -= dr[d];
					c2 -= dc[d];
				}
			}
		}
	}
}
