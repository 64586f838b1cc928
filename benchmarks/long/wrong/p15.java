import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.util.StringTokenizer;

public class Main {
	static final int UP = 0, DOWN = 1, LEFT = 2, RIGHT = 3;
	static int R, C, ans = 11;
	static int[] dr = {-1, 1, 0, 0};
	static int[] dc = {0, 0, -1, 1};

	public static void main(String[] args) throws Exception {
		BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
		StringTokenizer st = new StringTokenizer(br.readLine(), " ");
		R = Integer.parseInt(st.nextToken());
		C = Integer.parseInt(st.nextToken());
		char[][] origin = new char[R][];
		for(int r=0; r<R; r++) {
			origin[r] = br.readLine().toCharArray();
		}
		for(int d=0; d<4; d++) {
			go(origin, d, 1);
		}
		System.out.println(ans > 10 ? -1 : ans);
	}

	static char[][] copy(char[][] src) {
		char[][] dst = new char[R][C];
		for(int r=0; r<R; r++) {
			for(int c=0; c<C; c++) {
				dst[r][c] = src[r][c];
			}
		}
		return dst;
	}

	static boolean move(char[][] map, int r, int c, int d) {
		char color = map[r][c];
		map[r][c] = '.';
		while(true) {
			char next = map[r+dr[d]][c+dc[d]];
			if(next == 'O') return true;
			if(next != '.') break;
			r += dr[d];
			c += dc[d];
		}
		map[r][c] = color;
		return false;
	}

	static void go(char[][] prev, int d, int cnt) {
		if(cnt >= ans) return;

		char[][] map = copy(prev);
		int rr = 0, rc = 0, br = 0, bc = 0;
		for(int r=1; r<R-1; r++) {
			for(int c=1; c<C-1; c++) {
				if(map[r][c] == 'R') {
					rr = r; rc = c;
				}else if(map[r][c] == 'B') {
					br = r; bc = c;
				}
			}
		}

		boolean redFirst = false;
		switch(d) {
		case UP:
			if(rr < br) redFirst = true;
			break;
		case DOWN:
			if(rr > br) redFirst = true;
			break;
		case LEFT:
			if(rc < bc) redFirst = true;
		case RIGHT:
			if(rc > bc) redFirst = true;
			break;
		}

		boolean redOut, blueOut;
		if(redFirst) {
			redOut = move(map, rr, rc, d);
			blueOut = move(map, br, bc, d);
		}else {
			blueOut = move(map, br, bc, d);
			redOut = move(map, rr, rc, d);
		}

		if(blueOut) return;
		if(redOut) {
			ans = cnt;
			return;
		}

		if(d == UP || d == DOWN) {
			go(map, LEFT, cnt+1);
			go(map, RIGHT, cnt+1);
		}else {
			go(map, UP, cnt+1);
			go(map, DOWN, cnt+1);
		}
	}
}
