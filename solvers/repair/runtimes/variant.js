// Tells a JavaScript program of many candidates which one to be. schemata.py gives the format.
const tiltproof_on = new Int32Array(TILTPROOF_SLOTS);
const tiltproof_discard = () => {};
const [tiltproof_at, tiltproof_step] = (() => {
  const [limit, covering, ...choices] = require("fs").readFileSync("../variant", "utf8").trim().split(/\s+/).map(Number);
  const seen = new Uint8Array(TILTPROOF_SLOTS);
  let steps = 0, report = 64;
  for (let index = 0; index < choices.length; index += 2) tiltproof_on[choices[index]] = choices[index + 1];

  function at(slot) {
    if (covering && !seen[slot]) {
      seen[slot] = 1;
      console.error(`\n@site ${slot}`);
    }
    return tiltproof_on[slot];
  }

  function step(slot) {
    if (++steps >= report) {
      report += Math.floor(report / 2);
      console.error(`\n@steps ${report}`);
      if (steps > limit) process.exit(3);
    }
    return at(slot);
  }

  return [at, step];
})();
