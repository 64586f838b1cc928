import java.util.Scanner;

public class Main {
	static char[][] box;
	static int N, M;
	static int best = 11;

	public static void main(String[] args) {
		Scanner input = new Scanner(System.in);
		N = input.nextInt();
		M = input.nextInt();
		box = new char[N][M];
		int x1 = 0, y1 = 0, x2 = 0, y2 = 0;
		for (int y = 0; y < N; y++) {
			box[y] = input.next().toCharArray();
			for (int x = 0; x < M; x++) {
				if (box[y][x] == 'R') {
					x1 = x;
					y1 = y;
				} else if (box[y][x] == 'B') {
					x2 = x;
					y2 = y;
				}
			}
		}
		sideways(x1, y1, x2, y2, -1, 1);
		sideways(x1, y1, x2, y2, 1, 1);
		upDown(x1, y1, x2, y2, -1, 1);
		upDown(x1, y1, x2, y2, 1, 1);
		System.out.print(best == 11 ? -1 : best);
	}

	public static void sideways(int x1, int y1, int x2, int y2, int sign, int count) {
		if (count >= best) {
			return;
		}
		int blue = x2;
		while (box[y2][blue + sign] != '#') {
			blue += sign;
			if (box[y2][blue] == 'O') {
				return;
			}
		}
		int red = x1;
		while (box[y1][red + sign] != '#') {
			red += sign;
			if (box[y1][red] == 'O') {
				best = count;
				return;
			}
		}
		if (y1 == y2 && red == blue) {
			if (Math.abs(red - x1) > Math.abs(blue - x2)) {
				red -= sign;
			} else {
				blue -= sign;
			}
		}
		upDown(red, y1, blue, y2, -1, count + 1);
		upDown(red, y1, blue, y2, 1, count + 1);
	}

	public static void upDown(int x1, int y1, int x2, int y2, int sign, int count) {
		if (count >= best) {
			return;
		}
		int blue = y2;
		while (box[blue + sign][x2] != '#') {
			blue += sign;
			if (box[blue][x2] == 'O') {
				return;
			}
		}
		int red = y1;
		while (box[red + sign][x1] != '#') {
			red += sign;
			if (box[red][x1] == 'O') {
				best = count;
				return;
			}
		}
		if (x1 == x2 && red == blue) {
			if (Math.abs(red - y1) > Math.abs(blue - y2)) {
				red -= sign;
			} else {
				blue -= sign;
			}
		}
		sideways(x1, red, x2, blue, -1, count + 1);
		sideways(x1, red, x2, blue, 1, count + 1);
	}
}
