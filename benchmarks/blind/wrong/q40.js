const raw = require('fs').readFileSync('/dev/stdin').toString().trim().split(/\s+/);
const H = Number(raw[0]);
const W = Number(raw[1]);
const graph = raw.slice(2).map((s) => [...s]);

const FAIL = -1;
const KEEP = 0;
const CLEAR = 1;

function stepOnce(me, other, dr, dc) {
  if (me.out) return false;
  const r = me.r + dr;
  const c = me.c + dc;
  if (graph[r][c] === '#') return false;
  if (!other.out && other.r === r && other.c === c) return false;
  me.r = r;
  me.c = c;
  if (graph[r][c] === 'O') me.out = true;
  return true;
}

function incline(state, dr, dc) {
  while (true) {
    const a = stepOnce(state.R, state.B, dr, dc);
    const b = stepOnce(state.B, state.R, dr, dc);
    if (state.B.out) return FAIL;
    if (state.R.out) return CLEAR;
    if (!a && !b) return KEEP;
  }
}

const begin = { R: null, B: null };
for (let r = 0; r < H; r++) {
  for (let c = 0; c < W; c++) {
    if (graph[r][c] === 'R' || graph[r][c] === 'B') {
      begin[graph[r][c]] = { r, c, out: false };
    }
  }
}

let answer = -1;
let layer = [JSON.stringify(begin)];
const memo = new Set(layer);

for (let turn = 1; turn <= 10 && answer < 0; turn++) {
  const nextLayer = [];
  for (const text of layer) {
    for (const [dr, dc] of [[1, 0], [0, 1], [-1, 0], [0, -1]]) {
      const state = JSON.parse(text);
      const result = incline(state, dr, dc);
      if (result === CLEAR) {
        answer = turn;
      } else if (result === KEEP) {
        const saved = JSON.stringify(state);
        if (!memo.has(saved)) {
          memo.add(saved);
          nextLayer.push(saved);
        }
      }
    }
  }
  layer = nextLayer;
}

console.log(answer);
