import java.io.*;
import java.util.*;

class Point
{
    int y, x;

    Point(int y, int x)
    {
        this.y = y;
        this.x = x;
    }
}

class State
{
    Point red, blue;
    int moves;

    State(Point red, Point blue, int moves)
    {
        this.red = red;
        this.blue = blue;
        this.moves = moves;
    }
}

public class Main
{
    static char[][] board;
    static int rows, cols;

    static Point up(Point p)
    {
        int y = p.y;
        while (board[y - 1][p.x] != '#' && board[p.y][p.x] != 'O') y--;
        return new Point(y, p.x);
    }

    static Point down(Point p)
    {
        int y = p.y;
        while (board[y + 1][p.x] != '#' && board[y][p.x] != 'O') y++;
        return new Point(y, p.x);
    }

    static Point left(Point p)
    {
        int x = p.x;
        while (board[p.y][x - 1] != '#' && board[p.y][x] != 'O') x--;
        return new Point(p.y, x);
    }

    static Point right(Point p)
    {
        int x = p.x;
        while (board[p.y][x + 1] != '#' && board[p.y][x] != 'O') x++;
        return new Point(p.y, x);
    }

    static boolean same(Point a, Point b)
    {
        return a.y == b.y && a.x == b.x;
    }

    public static void main(String[] args) throws Exception
    {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        String[] first = in.readLine().trim().split(" ");
        rows = Integer.parseInt(first[0]);
        cols = Integer.parseInt(first[1]);
        board = new char[rows][];
        Point red = null, blue = null, hole = null;
        for (int i = 0; i < rows; i++)
        {
            board[i] = in.readLine().toCharArray();
            for (int j = 0; j < cols; j++)
            {
                if (board[i][j] == 'R') red = new Point(i, j);
                if (board[i][j] == 'B') blue = new Point(i, j);
                if (board[i][j] == 'O') hole = new Point(i, j);
            }
        }

        Set<String> set = new HashSet<>();
        ArrayDeque<State> dq = new ArrayDeque<>();
        dq.offer(new State(red, blue, 0));
        int answer = -1;

        outer:
        while (!dq.isEmpty())
        {
            State s = dq.poll();
            for (int d = 0; d < 4; d++)
            {
                Point r, b;
                if (d == 0)
                {
                    r = up(s.red);
                    b = up(s.blue);
                }
                else if (d == 1)
                {
                    r = down(s.red);
                    b = down(s.blue);
                }
                else if (d == 2)
                {
                    r = left(s.red);
                    b = left(s.blue);
                }
                else
                {
                    r = right(s.red);
                    b = right(s.blue);
                }

                if (same(b, hole)) continue;
                if (same(r, hole))
                {
                    answer = s.moves + 1;
                    break outer;
                }
                if (same(r, b))
                {
                    if (d == 0 && s.red.y < s.blue.y) b.y++;
                    else if (d == 0) r.y++;
                    else if (d == 1 && s.red.y > s.blue.y) b.y--;
                    else if (d == 1) r.y--;
                    else if (d == 2 && s.red.x < s.blue.x) b.x++;
                    else if (d == 2) r.x++;
                    else if (s.red.x > s.blue.x) b.x--;
                    else r.x--;
                }

                String key = r.y + "," + r.x + "," + b.y + "," + b.x;
                if (set.add(key)) dq.offer(new State(r, b, s.moves + 1));
            }
        }

        System.out.println(answer);
    }
}
