const lines = require("fs").readFileSync("/dev/stdin", "utf8").trim().split("\n");

const DIRECTIONS = [
  { y: 0, x: 1 },
  { y: 0, x: -1 },
  { y: 1, x: 0 },
  { y: -1, x: 0 },
];

const solution = (map) => {
  const locate = (ch) => {
    const y = map.findIndex((row) => row.includes(ch));
    return { y, x: map[y].indexOf(ch) };
  };

  const roll = (ball, dir) => {
    let { y, x } = ball;
    let length = 0;
    while (map[y + dir.y][x + dir.x] !== "#") {
      y += dir.y;
      x += dir.x;
      length += 1;
      if (map[y][x] === "O") return { y, x, length, fell: true };
    }
    return { y, x, length, fell: false };
  };

  const stepBack = (ball, dir) => {
    ball.y -= dir.y;
    ball.x -= dir.x;
    ball.length -= 1;
  };

  const seen = new Set();
  const list = [{ red: locate("R"), blue: locate("B"), tilts: 0, moves: 0 }];
  let head = 0;

  while (head < list.length) {
    const { red, blue, tilts, moves } = list[head++];
    if (moves >= 10) continue;

    for (const dir of DIRECTIONS) {
      const r = roll(red, dir);
      const b = roll(blue, dir);
      if (b.fell) continue;
      if (r.fell) return tilts + 1;

      if (r.y === b.y && r.x === b.x) {
        if (r.length > b.length) stepBack(r, dir);
        else stepBack(b, dir);
      }

      const key = `${r.y}-${r.x}-${b.y}-${b.x}`;
      if (seen.has(key)) continue;
      seen.add(key);
      list.push({ red: r, blue: b, tilts: tilts + 1, moves: moves + r.length });
    }
  }
  return -1;
};

console.log(solution(lines.slice(1).map((l) => l.trim())));
