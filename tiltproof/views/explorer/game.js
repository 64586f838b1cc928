// The game: a history of visits, each made by following an exported edge or by a click. State 0 is the start.
// A visit has its state's `index`, the marbles' `cells`, the tilts `used` from the start, and its place `along` the path.
const byId = (id) => document.getElementById(id);
const data = JSON.parse(byId("data").textContent), { states, path, traced } = data, lit = data.lit && new Set(data.lit);
const showBoard = makeBoard(byId("board"), data.rows), painter = makePainter(data);
const map = makeMap(byId("map"), data, painter, jump);
const visits = [{ index: 0, cells: states[0].cells, used: 0, along: path.indexOf(0) }];
const buttons = document.querySelectorAll("[data-move]");
const here = () => states[visits.at(-1).index];
const moveTo = (state, index) => Object.keys(state.to).find((move) => state.to[move] === index);
const loop = path.slice(0, -1).lastIndexOf(path.at(-1));

// The place on the path after this one, or -1.
function onwards(along) {
  if (along < 0) return -1;
  if (along < path.length - 1) return along + 1;
  return loop < 0 ? -1 : loop + 1;
}

function render(rolling) {
  const visit = visits.at(-1), state = here(), sentences = [outlook(state, visit, data.limit)];
  showBoard(visit.cells, rolling);
  map.visit(visit.index);
  document.body.dataset.state = visit.index;
  if (lit) sentences.unshift(`The formula ${lit.has(visit.index) ? "holds" : "fails"} here.`);
  if (traced) sentences.push(progress(visit.along, path.length - 1, loop));
  byId("status").textContent = sentences.join(" ");
  const since = visits.findLastIndex((each) => !each.move), moves = visits.slice(since + 1).map((each) => each.move);
  const origin = visits[since].index ? " since the click" : "";
  byId("trail").textContent = moves.length ? `${count(moves.length, "tilt")}${origin}: ${moves.join("")}` : "";
  byId("trail").scrollTop = byId("trail").scrollHeight;
  byId("undo").disabled = byId("reset").disabled = visits.length === 1;
  byId("step").disabled = traced ? visit.along >= 0 && onwards(visit.along) < 0 : !state.toWin;
  if (traced) byId("step").textContent = visit.along < 0 ? "Back to the trace" : "Next in the trace";
  for (const button of buttons) button.classList.toggle("idle", !(button.dataset.move in state.to));
}

const cellsAfter = (from, move) => from.ends[move] ?? states[from.to[move]].cells;

function tilt(move) {
  if (!(move in here().to)) return void (byId("status").textContent = refusal(here(), move));
  const { used, along } = visits.at(-1), index = here().to[move], next = onwards(along);
  visits.push({
    index,
    move,
    cells: cellsAfter(here(), move),
    used: used === null ? null : used + 1,
    along: path[next] === index ? next : path.indexOf(index),
  });
  render(true);
}

// `won` and `lost` are shown as they look after a tilt that leads there, from here if one does.
function jump(index) {
  const state = states[index], from = state.cells ? null : [here(), ...states].find((each) => moveTo(each, index));
  const cells = state.cells ?? (from && cellsAfter(from, moveTo(from, index)));
  if (state !== here()) visits.push({ index, cells, used: state.depth, along: path.indexOf(index) });
  render(false);
}

// Keeps to the marked path while on it. Off it, goes back to a trace, or else plays a best tilt.
function step() {
  const { along } = visits.at(-1), { to, toWin } = here();
  if (onwards(along) >= 0) {
    tilt(moveTo(here(), path[onwards(along)]));
  } else if (traced) {
    visits.length = visits.findLastIndex((visit) => visit.along >= 0) + 1;
    render(false);
  } else if (toWin) {
    tilt(Object.keys(to).find((move) => states[to[move]].toWin === toWin - 1));
  }
}

function undo() {
  if (visits.length > 1) render(Boolean(visits.pop().move));
}

function reset() {
  visits.length = 1;
  render(false);
}

const zoomIn = () => map.zoom(1.5), zoomOut = () => map.zoom(1 / 1.5);
const clicks = { step, undo, reset, fit: map.fit, "zoom-in": zoomIn, "zoom-out": zoomOut };
const keys = { n: step, z: undo, backspace: undo, home: reset, "+": zoomIn, "=": zoomIn, "-": zoomOut };
for (const [id, action] of Object.entries(clicks)) byId(id).addEventListener("click", action);
for (const button of buttons) button.addEventListener("click", () => tilt(button.dataset.move));
addEventListener("keydown", (event) => {
  // A key goes by its letter. Only a layout with no Latin letters, such as Hangul, goes by position.
  const foreign = /[^ -~]|^Process$/.test(event.key) && /^Key/.test(event.code);
  const isArrow = /^Arrow/.test(event.key), name = (foreign ? event.code.slice(3) : event.key).toLowerCase();
  const action = isArrow ? () => tilt(event.key[5]) : keys[name];
  if (!action || event.altKey || ((event.ctrlKey || event.metaKey) && action !== undo)) return;
  if (isArrow && event.target.matches?.(".code:focus-visible, #note:focus-visible")) return; // there they scroll
  event.preventDefault();
  action();
});

byId("summary").textContent = summary(data, painter.edges);
Object.assign(byId("note"), { textContent: data.note, hidden: !data.note });
const legend = {
  scale: painter.farthest,
  "dead-key": states.some((state) => state.cells && state.toWin === null),
  "path-key": path.length > 1,
  "lit-key": lit,
  "limit-key": painter.marksLimit,
  "won-key": states.some((state) => state.kind === "won"),
  "lost-key": states.some((state) => state.kind === "lost"),
};
for (const [id, needed] of Object.entries(legend)) byId(id).hidden = !needed;
byId("farthest").textContent = Math.max(2, painter.farthest);
byId("ramp").style.background = `linear-gradient(to right, ${data.ramp})`;
if (lit) byId("lit-name").textContent = `the formula holds (${lit.size.toLocaleString("en")})`;
if (traced) [byId("path-name").textContent, byId("step").title] = ["the trace", "The next tilt of the trace (N)"];
if (data.source) showListing(data.source);
render(false);
