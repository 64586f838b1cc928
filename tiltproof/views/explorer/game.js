// The game: a history of visits, each made by following an exported edge or by a click. State 0 is the start.
// A visit has its state's `index`, the marbles' `cells`, the tilts `used` from the start, and its place `along` the path.
const { states, path, traced, loop } = data, lit = data.lit && new Set(data.lit);
const board = document.querySelector("#play .board"), painter = makePainter(data);
const map = makeMap(byId("map"), data, painter, jump);
const visits = [{ index: 0, cells: states[0].cells, used: 0, along: path.indexOf(0) }];
const buttons = document.querySelectorAll("#pad button");
const here = () => states[visits.at(-1).index];
const moveTo = (state, index) => Object.keys(state.to).find((move) => state.to[move] === index);

// The place on the path after this one, or -1.
function onwards(along) {
  if (along < 0) return -1;
  if (along < path.length - 1) return along + 1;
  return loop === null || loop === along ? -1 : loop + 1;
}

function situation() {
  const visit = visits.at(-1), sentences = [outlook(here(), visit, data.limit)];
  if (lit) sentences.unshift(say(lit.has(visit.index) ? "holds" : "fails"));
  if (traced) sentences.push(progress(visit.along, path.length - 1, loop));
  return sentences.join(" ");
}

// Why a tilt does nothing. The end of a game stays on show.
function refusal(move) {
  if (!here().cells) return `${situation()} ${say("over")}`;
  return say(here().omitted.includes(move) ? "omitted" : "idle");
}

function render(rolling) {
  const visit = visits.at(-1), state = here(), focused = document.activeElement;
  moveMarbles(board, visit.cells, rolling);
  board.setAttribute("aria-label", placement(visit.cells));
  map.visit(visit.index);
  document.body.dataset.state = visit.index;
  byId("status").textContent = situation();
  const since = visits.findLastIndex(({ move }) => !move), moves = visits.slice(since + 1).map(({ move }) => move);
  const trail = say(visits[since].index ? "trailSinceClick" : "trail", { tilts: moves.length, plan: moves.join("") });
  byId("trail").textContent = moves.length ? trail : "";
  byId("trail").scrollTop = byId("trail").scrollHeight;
  byId("undo").disabled = byId("reset").disabled = visits.length === 1;
  byId("step").disabled = traced ? visit.along >= 0 && onwards(visit.along) < 0 : !state.toWin;
  if (traced) byId("step").textContent = say(visit.along < 0 ? "backToTrace" : "nextInTrace");
  if (focused.disabled) byId("explorer").focus({ preventScroll: true }); // a disabled button would swallow the keys
  for (const button of buttons) button.classList.toggle("idle", !(button.dataset.move in state.to));
}

const cellsAfter = (from, move) => from.ends[move] ?? states[from.to[move]].cells;

function tilt(move) {
  if (!(move in here().to)) return void (byId("status").textContent = refusal(move));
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

// `won` and `lost` hold no placement. They are shown as a shortest way from the start leaves them: the marked one, if it can.
function cellsOf(index) {
  const state = states[index];
  if (state.cells) return state.cells;
  const nearest = states.filter((from) => moveTo(from, index) && (state.depth === null || from.depth === state.depth - 1));
  const from = nearest.find((from) => path.includes(states.indexOf(from))) ?? nearest[0];
  return cellsAfter(from, moveTo(from, index));
}

function jump(index) {
  if (states[index] !== here()) visits.push({ index, cells: cellsOf(index), used: states[index].depth, along: path.indexOf(index) });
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

const legend = {
  scale: painter.farthest,
  "dead-key": states.some((state) => state.cells && state.toWin === null),
  "path-key": path.length > 1,
  "lit-key": lit,
  "limit-key": painter.marksLimit,
  "won-key": states.some((state) => state.kind === "won"),
  "lost-key": states.some((state) => state.kind === "lost"),
  "unreached-key": states.some((state) => state.depth === null),
};
for (const [id, needed] of Object.entries(legend)) byId(id).hidden = !needed;
byId("farthest").textContent = Math.max(2, painter.farthest);
byId("ramp").style.background = `linear-gradient(to right, ${data.ramp})`;
render(false);

// The buttons and keys.
const zoomIn = () => map.zoom(1.5), zoomOut = () => map.zoom(1 / 1.5);
const clicks = { step, undo, reset, fit: map.fit, "zoom-in": zoomIn, "zoom-out": zoomOut };
const keys = { n: step, z: undo, backspace: undo, home: reset, "+": zoomIn, "=": zoomIn, "-": zoomOut };
for (const [id, action] of Object.entries(clicks)) byId(id).addEventListener("click", action);
for (const button of buttons) button.addEventListener("click", () => tilt(button.dataset.move));

// Within a longer page, the keys scroll until the board comes into view, and a key held down scrolls past it.
function isListening(event) {
  const { top, bottom } = board.getBoundingClientRect(), inView = top >= 0 && bottom <= innerHeight;
  const scrolls = document.documentElement.scrollHeight > innerHeight;
  if (!scrolls || byId("explorer").contains(event.target)) return true;
  return inView && !event.repeat && !event.target.closest("#search");
}

addEventListener("keydown", (event) => {
  // A key goes by its letter. Only a layout with no Latin letters, such as Hangul, goes by position.
  const foreign = /[^ -~]|^Process$/.test(event.key) && /^Key/.test(event.code);
  const name = (foreign ? event.code.slice(3) : event.key).toLowerCase();
  const action = /^Arrow/.test(event.key) ? () => tilt(event.key[5]) : keys[name];
  if (!action || event.altKey || ((event.ctrlKey || event.metaKey) && action !== undo) || !isListening(event)) return;
  event.preventDefault();
  action();
});
