const stdin = require('fs').readFileSync('/dev/stdin').toString().trim().split('\n');
const [n, m] = stdin[0].split(' ').map(Number);
const frame = stdin.slice(1).map((s) => s.trim());

const ways = [[0, 1], [1, 0], [0, -1], [-1, 0]];
const start = [];
for (let i = 0; i < n; i++) {
  for (let j = 0; j < m; j++) {
    if (frame[i][j] === 'R') start[0] = [i, j];
    if (frame[i][j] === 'B') start[1] = [i, j];
  }
}

function travel([i, j], [a, b]) {
  let far = 0;
  while (frame[i + a][j + b] !== '#') {
    i += a;
    j += b;
    far++;
    if (frame[i][j] === 'O') return null;
  }
  return { at: [i, j], far };
}

const record = new Map();
let shortest = 11;

function explore(red, blue, used) {
  if (used + 1 >= shortest) return;
  const id = red.join('') + blue.join('');
  if (record.has(id) && record.get(id) <= used) return;
  record.set(id, used);

  for (const way of ways) {
    const r = travel(red, way);
    const b = travel(blue, way);
    if (b === null) continue;
    if (r === null) {
      shortest = Math.min(shortest, used + 1);
      continue;
    }
    if (r.at[0] === b.at[0] && r.at[1] === b.at[1]) {
      if (r.far > b.far) {
        r.at[0] -= way[0];
        r.at[1] -= way[1];
      } else {
        b.at[0] -= way[0];
        b.at[1] -= way[1];
      }
    }
    explore(r.at, b.at, used + 1);
  }
}

explore(start[0], start[1], 0);
if (shortest > 10) {
  console.log(-1);
} else {
  console.log(shortest);
}
