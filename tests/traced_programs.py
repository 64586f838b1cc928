"""Right programs of several designs, into which the tests put one mistake each."""

TUPLES_IN_A_QUEUE = """\
from collections import deque
n, m = map(int, input().split())
rows = [input() for _ in range(n)]
def place(letter):
    return next((y, row.index(letter)) for y, row in enumerate(rows) if letter in row)
def roll(y, x, dy, dx):
    far = 0
    while rows[y][x] != "O" and rows[y + dy][x + dx] != "#":
        y, x, far = y + dy, x + dx, far + 1
    return y, x, far
def solve():
    waiting = deque([(*place("R"), *place("B"), 1)])
    known = set()
    while waiting:
        a, b, c, d, turn = waiting.popleft()
        if turn > 10: break
        for dy, dx in (0, 1), (0, -1), (1, 0), (-1, 0):
            ry, rx, red_far = roll(a, b, dy, dx)
            by, bx, blue_far = roll(c, d, dy, dx)
            if rows[by][bx] == "O": continue  # lost
            if rows[ry][rx] == "O":
                return turn
            if (ry, rx) == (by, bx):
                if red_far > blue_far:
                    ry -= dy; rx -= dx
                else:
                    by -= dy; bx -= dx
            key = ry, rx, by, bx
            if key not in known:
                known.add(key)
                waiting.append((ry, rx, by, bx, turn + 1))
    return -1
print(solve())
"""

GRID_OF_NUMBERS = """\
n, m = map(int, input().split())
field = [["#.ORB".index(letter) for letter in input()] for _ in range(n)]
fewest = 11
def slide(dy, dx):
    fallen = []
    downwards = range(n - 1, -1, -1) if dy == 1 else range(n)
    across = range(m - 1, -1, -1) if dx == 1 else range(m)
    for i in downwards:
        for j in across:
            piece = field[i][j]
            if piece > 2:
                field[i][j] = 1
                y, x = i, j
                while field[y + dy][x + dx] == 1:
                    y += dy
                    x += dx
                if field[y + dy][x + dx] == 2:
                    fallen.append(piece)
                else:
                    field[y][x] = piece
    return fallen
def explore(turn, last):
    global field, fewest
    saved = field
    for way, (dy, dx) in enumerate([(1, 0), (-1, 0), (0, 1), (0, -1)]):
        if way // 2 == last or turn >= fewest:
            continue
        field = [list(row) for row in saved]
        fallen = slide(dy, dx)
        if fallen == [3]:
            fewest = turn
        elif not fallen and field != saved:
            explore(turn + 1, way // 2)
explore(1, -1)
print(-1 if fewest == 11 else fewest)
"""

EVERY_SEQUENCE = """\
#include <stdio.h>
char map[11][11];
int n, m, left[2], up[2], plan[10], best = 11;
int dy[] = {0, 0, 1, -1}, dx[] = {1, -1, 0, 0};
int nudge(int *y, int *x, int oy, int ox, int way) {
    int ny = *y + dy[way], nx = *x + dx[way];
    if (map[*y][*x] == 'O' || map[ny][nx] == '#') return 0;
    if (ny == oy && nx == ox && map[ny][nx] != 'O') return 0;
    *y = ny, *x = nx;
    return 1;
}
void replay(void) {
    int ry = up[0], rx = left[0], by = up[1], bx = left[1];
    for (int turn = 0; turn + 1 < best; turn++) {
        while (nudge(&ry, &rx, by, bx, plan[turn]) + nudge(&by, &bx, ry, rx, plan[turn]));
        if (map[by][bx] == 'O') return;
        if (map[ry][rx] == 'O') best = turn + 1;
    }
}
void choose(int turn) {
    if (turn == 10) replay();
    else for (plan[turn] = 0; plan[turn] < 4; plan[turn]++) choose(turn + 1);
}
int main(void) {
    scanf("%d %d", &n, &m);
    for (int y = 0; y < n; y++) {
        scanf("%s", map[y]);
        for (int x = 0; x < m; x++)
            if (map[y][x] == 'R' || map[y][x] == 'B') up[map[y][x] == 'B'] = y, left[map[y][x] == 'B'] = x;
    }
    choose(0);
    printf("%d\\n", best > 10 ? -1 : best);
}
"""

COPIED_BLOCKS = """\
#include <cstdio>
struct Turn { int red, blue, count; } queue[5000];
char map[200];
bool seen[200][200];
int front, back, n, m;
void add(int red, int blue, int count) {
    if (seen[red][blue]) return;
    seen[red][blue] = true;
    queue[back++] = {red, blue, count};
}
int solve() {
    while (front < back) {
        const Turn &now = queue[front++];
        if (now.count > 10) break;
BLOCKS    }
    return -1;
}
int main() {
    int red = 0, blue = 0;
    scanf("%d %d", &n, &m);
    for (int y = 0; y < n; y++) scanf("%s", map + 16 * y);
    for (int at = 0; at < 200; at++) {
        if (map[at] == 'R') red = at;
        if (map[at] == 'B') blue = at;
    }
    add(red, blue, 1);
    printf("%d\\n", solve());
}
""".replace(
    "BLOCKS",
    "".join(
        f"""\
        int r{way} = now.red, b{way} = now.blue;
        while (map[r{way}] != 'O' && map[r{way} + {step}] != '#') r{way} += {step};
        while (map[b{way}] != 'O' && map[b{way} + {step}] != '#') b{way} += {step};
        if (map[b{way}] != 'O') {{
            if (map[r{way}] == 'O') return now.count;
            if (r{way} == b{way}) {{
                if (now.red {behind} now.blue) r{way} -= {step};
                else b{way} -= {step};
            }}
            add(r{way}, b{way}, now.count + 1);
        }}
"""
        for way, step, behind in (("L", -1, ">"), ("R", 1, "<"), ("U", -16, ">"), ("D", 16, "<"))
    ),
)

OBJECTS_AND_RECURSION = """\
import java.util.*;
public class Main {
    static class Ball {
        int y, x, far;
        Ball(int y, int x) { this.y = y; this.x = x; }
    }
    static String[] rows;
    static int[][][][] soonest = new int[12][12][12][12];
    static int best = 11;
    static char at(int y, int x) { return rows[y - 1].charAt(x - 1); }
    static Ball roll(Ball from, int[] way) {
        Ball ball = new Ball(from.y, from.x);
        for (; at(ball.y, ball.x) != 'O' && at(ball.y + way[0], ball.x + way[1]) != '#'; ball.far++) {
            ball.y += way[0];
            ball.x += way[1];
        }
        return ball;
    }
    static void search(Ball red, Ball blue, int turn) {
        if (turn > 10) return;
        if (soonest[red.y][red.x][blue.y][blue.x] >= 11 - turn) return;
        soonest[red.y][red.x][blue.y][blue.x] = 11 - turn;
        ways:
        for (int[] way : new int[][] {{-1, 0}, {1, 0}, {0, -1}, {0, 1}}) {
            Ball r, b;
            r = roll(red, way);
            b = roll(blue, way);
            if (at(b.y, b.x) == 'O') continue ways;
            if (at(r.y, r.x) == 'O') {
                best = Math.min(best, turn);
                return;
            }
            Ball last = r.far > b.far ? r : b;
            if (r.y == b.y && r.x == b.x) { last.y -= way[0]; last.x -= way[1]; }
            search(r, b, turn + 1);
        }
    }
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        rows = new String[in.nextInt()];
        in.nextInt();
        Ball red = null, blue = null;
        for (int y = 0; y < rows.length; y++) {
            rows[y] = in.next();
            if (rows[y].contains("R")) red = new Ball(y + 1, rows[y].indexOf('R') + 1);
            if (rows[y].contains("B")) blue = new Ball(y + 1, rows[y].indexOf('B') + 1);
        }
        search(red, blue, 1);
        System.out.println(best > 10 ? -1 : best);
    }
}
"""

PACKED_LEVELS = """\
const [size, ...rows] = require("fs").readFileSync(0, "utf8").trim().split("\\n")
const width = Number(size.split(" ")[1]), cells = rows.join("")
function roll(at, step) {
  while (cells[at] !== "O" && cells[at + step] !== "#") at += step
  return at
}
function solve() {
  let level = [cells.indexOf("R") * 128 + cells.indexOf("B")]
  for (let turn = 1; turn <= 10; turn++) {
    const next = []
    for (const key of new Set(level)) {
      for (const step of [1, -1, width, -width]) {
        let red = roll(key >> 7, step), blue = roll(key & 127, step)
        if (cells[blue] === "O") continue
        if (cells[red] === "O") return turn
        if (red === blue) ((key >> 7) - (key & 127)) * step < 0 ? (red -= step) : (blue -= step)
        next.push(red * 128 + blue)
      }
    }
    level = next
  }
  return -1
}
console.log(solve())
"""

MEMO = """\
n, m = map(int, input().split())
cells = "".join(input() for _ in range(n))
known = {}

def roll(at, step):
    while cells[at] != "O" and cells[at + step] != "#":
        at += step
    return at

def fewest(red, blue, left):
    if not left:
        return 99
    if (red, blue) in known and known[red, blue][0] >= left:
        return known[red, blue][1]
    least = 99
    for step in (1, -1, m, -m):
        ahead, behind = roll(red, step), roll(blue, step)
        if cells[behind] == "O":
            continue
        if cells[ahead] == "O":
            return 1
        if ahead == behind:
            ahead, behind = (ahead - step, behind) if (blue - red) * step > 0 else (ahead, behind - step)
        least = min(least, 1 + fewest(ahead, behind, left - 1))
    known[red, blue] = left, least
    return least

tilts = fewest(cells.index("R"), cells.index("B"), 10)
print(tilts if tilts <= 10 else -1)
"""
