// A right solution of problem 13460: breadth-first search, one layer of states for each tilt.
const file = process.platform === "linux" ? "/dev/stdin" : "./input.txt";
const lines = require("fs").readFileSync(file).toString().trim().split("\n");

function solve(lines) {
  const width = Number(lines[0].split(" ")[1]);
  const cells = lines.slice(1).join("");
  const roll = (cell, step) => {
    while (cells[cell] !== "O" && cells[cell + step] !== "#") cell += step;
    return cell;
  };
  const seen = new Set();
  let layer = [[cells.indexOf("R"), cells.indexOf("B")]];
  for (let tilts = 1; tilts <= 10; tilts++) {
    const next = [];
    for (const [fromRed, fromBlue] of layer) {
      for (const step of [-1, 1, -width, width]) {
        let red = roll(fromRed, step);
        let blue = roll(fromBlue, step);
        if (cells[blue] === "O") continue;
        if (cells[red] === "O") return tilts;
        if (red === blue && fromRed < fromBlue === step > 0) red -= step;
        else if (red === blue) blue -= step;
        if (!seen.has(red * 100 + blue)) {
          seen.add(red * 100 + blue);
          next.push([red, blue]);
        }
      }
    }
    layer = next;
  }
  return -1;
}

console.log(solve(lines));
