// The game: a history of visits, each made by following an exported edge or by a click. State 0 is the start.
const byId = (id) => document.getElementById(id);
const data = JSON.parse(byId("data").textContent), { states } = data;
const count = (number, noun) => `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;
const showBoard = makeBoard(byId("board"), data.rows), map = makeMap(byId("map"), data, jump);
const visits = [{ index: 0, cells: states[0].cells }];
const buttons = document.querySelectorAll("[data-move]");
const here = () => states[visits.at(-1).index];

function describe(state) {
  if (state.kind === "won") return "Won: red is in the hole, and blue is not.";
  if (state.kind === "lost") return "Lost: blue is in the hole.";
  return state.toWin === null ? "Dead end: no win is left from here." : `${count(state.toWin, "tilt")} to win from here.`;
}

function render(rolling) {
  const { index, cells } = visits.at(-1), state = here();
  showBoard(cells, rolling);
  map.light(index);
  document.body.dataset.state = index;
  byId("status").textContent = describe(state);
  const since = visits.findLastIndex((visit) => !visit.move), moves = visits.slice(since + 1).map((visit) => visit.move);
  const origin = visits[since].index ? " since the click" : "";
  byId("trail").textContent = moves.length ? `${count(moves.length, "tilt")}${origin}: ${moves.join("")}` : "";
  byId("undo").disabled = byId("reset").disabled = visits.length === 1;
  byId("step").disabled = !state.toWin;
  for (const button of buttons) button.classList.toggle("idle", !(button.dataset.move in state.to));
}

function follow(from, move) {
  return { index: from.to[move], cells: from.ends[move] ?? states[from.to[move]].cells };
}

function tilt(move) {
  if (move in here().to) {
    visits.push({ ...follow(here(), move), move });
    render(true);
  } else if (here().cells) {
    byId("status").textContent = `${describe(here())} The graph has no edge for that tilt.`;
  }
}

// `won` and `lost` are shown as they look after a tilt that leads there, from here if one does.
function jump(index) {
  const leads = (state) => Object.keys(state.to).find((move) => state.to[move] === index);
  const from = states[index].cells ? null : [here(), ...states].find(leads);
  if (states[index] !== here()) visits.push(from ? follow(from, leads(from)) : { index, cells: states[index].cells });
  render(false);
}

// Keeps to the marked plan while on it.
function step() {
  const { to, toWin } = here(), best = Object.keys(to).filter((move) => toWin && states[to[move]].toWin === toWin - 1);
  if (best.length) tilt(best.find((move) => data.path.includes(to[move])) ?? best[0]);
}

function undo() {
  if (visits.length > 1) render(Boolean(visits.pop().move));
}

function reset() {
  visits.length = 1;
  render(false);
}

const clicks = { step, undo, reset, fit: map.fit, "zoom-in": () => map.zoom(1.5), "zoom-out": () => map.zoom(1 / 1.5) };
for (const [id, action] of Object.entries(clicks)) byId(id).addEventListener("click", action);
for (const button of buttons) button.addEventListener("click", () => tilt(button.dataset.move));
addEventListener("keydown", (event) => {
  const action = /^Arrow/.test(event.key) ? () => tilt(event.key[5]) : { KeyN: step, KeyZ: undo, Backspace: undo, Home: reset }[event.code];
  if (!action || event.altKey || ((event.ctrlKey || event.metaKey) && action !== undo)) return;
  event.preventDefault();
  action();
});

const edges = states.reduce((sum, state) => sum + Object.keys(state.to).length, 0);
byId("summary").textContent = [
  `${data.rows.length}×${data.rows[0].length}`,
  count(states.filter((state) => state.cells).length, "state"),
  count(edges, "edge"),
  states[0].toWin ? `won in ${count(states[0].toWin, "tilt")} at best` : "can never be won",
].join(" · ");
Object.assign(byId("note"), { textContent: data.note, hidden: !data.note });
byId("scale").hidden = !map.farthest;
byId("farthest").textContent = Math.max(2, map.farthest);
byId("ramp").style.background = `linear-gradient(to right, ${data.ramp})`;
render(false);
