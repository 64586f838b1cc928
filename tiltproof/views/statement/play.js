// Lets the reader play each sample, by looking up the outcome of every tilt in a table.
function startGame(game) {
  const [outcomes, start, limit] = ["outcomes", "start", "limit"].map((name) => JSON.parse(game.dataset[name]));
  const part = (selector) => game.querySelector(selector);
  const svg = part("svg"), hole = Number(svg.dataset.hole);
  let plan = [];
  const cellsAfter = (moves) => moves.reduce((state, move) => outcomes[state][move], start);

  function stage() {
    const [red, blue] = cellsAfter(plan);
    if (blue === hole) return "lost";
    if (red !== hole) return "playing";
    return limit === null || plan.length <= limit ? "won" : "late";
  }

  function show(moves) {
    moveMarbles(svg, cellsAfter(moves), moves.length > plan.length);
    plan = moves;
    part(".count").textContent = plan.length;
    part(".plan").textContent = plan.join("");
    for (const line of game.querySelectorAll("[data-stage]")) line.hidden = line.dataset.stage !== stage();
  }

  const tilt = (move) => stage() === "playing" && show([...plan, move]);
  for (const button of game.querySelectorAll("[data-move]")) button.onclick = () => tilt(button.dataset.move);
  part(".undo").onclick = () => show(plan.slice(0, -1));
  part(".restart").onclick = () => show([]);
  game.onkeydown = (event) => {
    const move = { ArrowLeft: "L", ArrowRight: "R", ArrowUp: "U", ArrowDown: "D" }[event.key];
    if (!move || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    tilt(move);
  };
  svg.setAttribute("aria-hidden", "true"); // its label describes only the start
  show([]);
  game.hidden = false;
}

document.querySelectorAll(".game").forEach(startGame);
