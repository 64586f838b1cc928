// The probe in a copy of a JavaScript program. recorder.py gives the orders that it reads and the lines it writes.
const $tiltproof = (() => {
  const fs = require("fs");
  const MOST_VALUES = 450;
  const [numbers, windowLine, ...maskLines] = fs.readFileSync("../variant", "utf8").split("\n");
  let [budget, linesLeft, quota, anchor, reset] = numbers.split(" ").map(Number);
  const windows = new Set(windowLine.split(" ").slice(1).filter(Boolean).map(Number));
  const lastWindow = Math.max(0, ...windows);
  const masks = new Map(maskLines.map((line) => line.split(" ")).map(([site, mask]) => [Number(site), mask.slice(1)]));
  const inside = Array.from({ length: TILTPROOF_SITES }, (_, site) => masks.has(site));
  const outside = inside.map((_, site) => site === anchor || site === reset);
  const hits = inside.map(() => 0), keys = new Map(), written = new Set();
  const root = { number: 0, key: 0, level: 0, isWindow: false, isBelowWindow: false };
  const visits = [root, root];
  const current = () => visits[visits.length - 1];
  const switched = () => (windows.size && !current().isWindow ? outside : inside);

  function shown(read) {
    let left = MOST_VALUES;
    const plain = (_, value) => {
      if (--left < 0) throw new RangeError();
      return ArrayBuffer.isView(value) ? Array.from(value.subarray(0, MOST_VALUES)) : value;
    };
    try {
      return JSON.stringify(read(), plain) ?? "";
    } catch (error) {
      return left < 0 ? "null" : ""; // or else it is not set yet
    }
  }

  const values = (site, readers) =>
    readers.filter((_, at) => masks.get(site)?.[at] === "1").map((read) => "\t" + shown(read)).join("");

  function stop() {
    fs.appendFileSync("../trace", "cut\n");
    process.exit(0);
  }

  function write(site, truth, parent, text) {
    const head = [site, hits[site], visits.length, truth ? 1 : 0, current().key, parent.number, parent.key];
    fs.appendFileSync("../trace", `${head.join(" ")}${text}\n`);
    if (!--linesLeft) stop();
  }

  function inDetail(site, truth, readers) {
    const parent = current(), number = hits[site];
    if (site === anchor) {
      if (number > lastWindow && !parent.isBelowWindow) stop();
      const isWindow = windows.has(number);
      visits[visits.length - 1] = { ...root, number, isWindow, isBelowWindow: isWindow || parent.isBelowWindow };
    }
    if (current().isWindow || parent.isWindow) write(site, truth, parent, values(site, readers));
  }

  function inOutline(site, truth, readers) {
    const parent = current(), text = values(site, readers), line = `${site} ${parent.key}${text}`;
    if (site === anchor) {
      if (!keys.has(parent.level + text)) keys.set(parent.level + text, keys.size + 1);
      const key = keys.get(parent.level + text);
      visits[visits.length - 1] = { ...root, number: hits[site], key, level: parent.level + 1 };
    }
    if (written.has(line)) return;
    written.add(line);
    write(site, truth, parent, text);
  }

  return {
    on: switched(),
    enter() {
      visits.push(current());
    },
    leave() {
      visits.pop();
      this.on = switched();
    },
    at(site, truth, readers) {
      if ((site === anchor || anchor < 0) && --budget < 0) stop();
      hits[site]++;
      if (site === reset) visits[visits.length - 1] = visits[visits.length - 2];
      if (windows.size) inDetail(site, truth, readers);
      else if (hits[site] <= quota) inOutline(site, truth, readers);
      this.on = switched();
      return truth;
    },
  };
})();
