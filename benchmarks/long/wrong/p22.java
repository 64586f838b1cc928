import java.util.*;

public class Main {
  static int n, m;
  static String[] toy;
  static boolean[][][][] chk;
  static final int[] DI = {1, -1, 0, 0};
  static final int[] DJ = {0, 0, 1, -1};

  static class Bead {
    int i, j, dist;
    boolean drop;

    Bead(int i, int j) {
      this.i = i;
      this.j = j;
    }

    Bead slide(int k) {
      Bead res = new Bead(i, j);
      while (toy[res.i + DI[k]].charAt(res.j + DJ[k]) != '#') {
        res.i += DI[k];
        res.j += DJ[k];
        res.dist++;
        if (toy[res.i].charAt(res.j) == 'O') {
          res.drop = true;
          break;
        }
      }
      return res;
    }

    void stepBack(int k) {
      i -= DI[k];
      j -= DJ[k];
    }
  }

  static int escape(Bead red, Bead blue) {
    Queue<Bead> redQ = new LinkedList<>();
    Queue<Bead> blueQ = new LinkedList<>();
    redQ.offer(red);
    blueQ.offer(blue);
    chk[red.i][red.j][blue.i][blue.j] = true;

    int time = 1;
    while (!redQ.isEmpty() && time <= 10) {
      int size = redQ.size();
      for (int s = 0; s < size; s++) {
        Bead r = redQ.poll();
        Bead b = blueQ.poll();

        for (int k = 0; k < 4; k++) {
          Bead nr = r.slide(k);
          Bead nb = b.slide(k);

          if (nr.drop && nb.drop) {
            return -1;
          } else if (nb.drop) {
            continue;
          } else if (nr.drop) {
            return time;
          }

          if (nr.i == nb.i && nr.j == nb.j) {
            if (nr.dist > nb.dist) {
              nr.stepBack(k);
            } else {
              nb.stepBack(k);
            }
          }

          if (chk[nr.i][nr.j][nb.i][nb.j]) {
            continue;
          }
          chk[nr.i][nr.j][nb.i][nb.j] = true;
          redQ.offer(nr);
          blueQ.offer(nb);
        }
      }
      time++;
    }
    return -1;
  }

  public static void main(String[] args) {
    Scanner scan = new Scanner(System.in);
    n = scan.nextInt();
    m = scan.nextInt();
    toy = new String[n];
    chk = new boolean[n][m][n][m];

    Bead red = null;
    Bead blue = null;
    for (int i = 0; i < n; i++) {
      toy[i] = scan.next();
      if (toy[i].indexOf('R') != -1) {
        red = new Bead(i, toy[i].indexOf('R'));
      }
      if (toy[i].indexOf('B') != -1) {
        blue = new Bead(i, toy[i].indexOf('B'));
      }
    }

    System.out.println(escape(red, blue));
  }
}
