const fs = require('fs');
const input = fs.readFileSync('/dev/stdin').toString().trim().split('\n');
const [N, M] = input.shift().split(' ').map(Number);
const board = input.map((v) => v.trim().split(''));

const dx = [-1, 1, 0, 0];
const dy = [0, 0, -1, 1];
const visited = new Array(N * M).fill(new Array(N * M).fill(false));

let red, blue;
for (let i = 0; i < N; i++) {
  for (let j = 0; j < M; j++) {
    if (board[i][j] === 'R') red = [i, j];
    if (board[i][j] === 'B') blue = [i, j];
  }
}

function move(x, y, d) {
  let cnt = 0;
  while (board[x + dx[d]][y + dy[d]] !== '#' && board[x][y] !== 'O') {
    x += dx[d];
    y += dy[d];
    cnt++;
  }
  return [x, y, cnt];
}

function bfs() {
  const queue = [[...red, ...blue, 1]];
  visited[red[0] * M + red[1]][blue[0] * M + blue[1]] = true;

  while (queue.length) {
    const [rx, ry, bx, by, depth] = queue.shift();
    if (depth > 10) break;

    for (let d = 0; d < 4; d++) {
      let [nrx, nry, rCnt] = move(rx, ry, d);
      let [nbx, nby, bCnt] = move(bx, by, d);

      if (board[nbx][nby] === 'O') continue;
      if (board[nrx][nry] === 'O') return depth;

      if (nrx === nbx && nry === nby) {
        if (rCnt > bCnt) {
          nrx -= dx[d];
          nry -= dy[d];
        } else {
          nbx -= dx[d];
          nby -= dy[d];
        }
      }

      if (!visited[nrx * M + nry][nbx * M + nby]) {
        visited[nrx * M + nry][nbx * M + nby] = true;
        queue.push([nrx, nry, nbx, nby, depth + 1]);
      }
    }
  }
  return -1;
}

console.log(bfs());
