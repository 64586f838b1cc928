const [size, ...rest] = require('fs').readFileSync('/dev/stdin').toString().trim().split('\n');
const [rowLen, colLen] = size.split(' ').map((v) => +v);
const cells = rest.map((v) => v.trim()).join('');

class Queue {
  constructor() {
    this.store = {};
    this.front = 0;
    this.rear = 0;
  }

  enqueue(value) {
    this.store[this.rear++] = value;
  }

  dequeue() {
    const value = this.store[this.front];
    delete this.store[this.front++];
    return value;
  }

  isEmpty() {
    return this.front === this.rear;
  }
}

const HOLE = cells.indexOf('O');

function getStop(index, gap) {
  let cur = index;
  while (cur !== HOLE && cells[cur + gap] !== '#') {
    cur += gap;
  }
  return cur;
}

function play() {
  const total = rowLen * colLen;
  const isVisited = new Uint8Array(total * total);
  const queue = new Queue();
  queue.enqueue([cells.indexOf('R'), cells.indexOf('B'), 0]);

  while (!queue.isEmpty()) {
    const [red, blue, tried] = queue.dequeue();
    if (red === HOLE) return tried;
    if (tried === 10) continue;

    [-colLen, colLen, -1, 1].forEach((gap) => {
      let nextRed = getStop(red, gap);
      let nextBlue = getStop(blue, gap);
      if (nextBlue === HOLE) return;
      if (nextRed === nextBlue) return;
      if (isVisited[nextRed * total + nextBlue]) return;
      isVisited[nextRed * total + nextBlue] = 1;
      queue.enqueue([nextRed, nextBlue, tried + 1]);
    });
  }
  return -1;
}

console.log(play());
