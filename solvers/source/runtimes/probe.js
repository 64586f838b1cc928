// The runtime of a copy of a JavaScript program. ../runtime.py says what it reads and writes.
const tiltproof = (globalThis.tiltproof = (() => {
  const fs = require("fs");
  const MOST_VALUES = 450, MOST_LINES = 6000, SIZE = TILTPROOF_SWITCHES;
  const STEPS_OF_A_REPEAT = 100; // a line that is made and not logged would otherwise cost nothing
  const numbers = fs.readFileSync("../variant", "utf8").trim().split(" ").map(Number);
  const [logNumber, mostSteps, firstStep, quota, distinct, anchor, window, flipped, flippedPass, ...pairs] = numbers;
  const on = new Float64Array(SIZE), passes = new Int32Array(SIZE), counted = new Int32Array(SIZE);
  const isLogged = new Uint8Array(SIZE), keys = new Map(), written = new Set();
  const visits = [[0, 0]]; // for each recursive call under way, its visit and the key of that
  let steps = 0, due = 100, lines = 0;
  for (let index = 0; index < pairs.length; index += 2) on[pairs[index]] = pairs[index + 1];
  const log = (line) => fs.appendFileSync(`../trace-${logNumber}`, `${line}\n`);

  const isList = (value) => Array.isArray(value) || ArrayBuffer.isView(value);
  const weight = (value) => (isList(value) && value.length ? value.length * weight(value[0]) : 1);
  function plain(_, value) {
    if (weight(value) > MOST_VALUES) return { "#size": value.length, "#first": value[0] };
    if (isList(value)) return Array.from(value);
    const isBulky = value && typeof value === "object" && (value.size !== undefined || Object.keys(value).length > 12);
    return isBulky ? null : value;
  }

  function shown(read) {
    try {
      return "\t" + (JSON.stringify(read(), plain) ?? "");
    } catch (error) {
      return "\t"; // it is not set yet, or cannot be shown
    }
  }

  function at(probe, readers) {
    const depth = visits.length - 1, [visit, key] = visits[depth], pass = ++passes[probe];
    isLogged[probe] = 0;
    if (probe === anchor) visits[depth] = [pass, 0];
    if (steps < firstStep || lines === MOST_LINES || (window && window !== visit && window !== visits[depth][0])) return false;
    const text = readers.filter((_, bit) => Math.floor(on[probe] / 2 ** (bit + 1)) % 2).map(shown).join("");
    if (probe === anchor) {
      if (!keys.has(depth + text)) keys.set(depth + text, keys.size + 1);
      visits[depth] = [pass, keys.get(depth + text)];
    } else if (++counted[probe] === quota) on[probe] = 0;
    if (distinct && written.has(`${probe} ${key}${text}`)) return !step(STEPS_OF_A_REPEAT);
    written.add(`${probe} ${key}${text}`);
    isLogged[probe] = 1;
    lines++;
    log(`${probe} ${pass} ${visit} ${key} ${visits[depth][1]}${text}`);
    return false;
  }

  function test(probe, result) {
    const truth = result !== (probe === flipped && passes[probe] === flippedPass);
    if (isLogged[probe]) log(`= ${probe} ${Number(truth)}`);
    return truth;
  }

  function step(count) {
    if ((steps += count) >= due) {
      due += 100 + Math.floor(due / 3);
      log(`+ ${steps}`);
      if (steps > mostSteps) process.exit(3);
    }
    return true;
  }

  function enter() {
    step(1);
    visits.push(visits[visits.length - 1]);
  }

  return { on, at, test, step, enter, leave: () => visits.pop() };
})());
