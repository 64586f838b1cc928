// Chooses among the sentences of words.py, and fills in their blanks.
const byId = (id) => document.getElementById(id);
const data = JSON.parse(byId("data").textContent);

function say(key, values = {}) {
  const forms = [data.words[key]].flat();
  return forms.at(values.tilts === 1 ? 0 : -1).replace(/\{(\w+)\}/g, (_, name) => values[name]);
}

function placement([red, blue]) {
  const place = (cell) => ({ row: Math.floor(cell / data.width), column: cell % data.width });
  return `${say(red === data.hole ? "redFell" : "redAt", place(red))} ${say(blue === data.hole ? "blueFell" : "blueAt", place(blue))}`;
}

// `used` counts the tilts from the start, and is null where the start does not lead.
function outlook(state, { used, cells }, limit) {
  if (state.kind === "lost") return say(cells[0] === cells[1] ? "bothFell" : "lost");
  if (state.toWin === null) return say("deadEnd");
  const total = used + state.toWin, late = limit !== null && used !== null && total > limit;
  if (state.kind === "won") return late ? say("tooLate", { total, limit }) : victory(used);
  return say(late ? (used ? "tooFar" : "tooFarAtStart") : "toWin", { tilts: state.toWin, total, limit });
}

function victory(used) {
  if (used === null) return say("won");
  const won = say("wonIn", { tilts: used }), limit = data.remarkPast;
  return limit !== null && used > limit ? `${won} ${say("pastJudge", { limit })}` : won;
}

// `along` is a place on the trace, or -1; `loop` is the place that its end leads back to, or null.
function progress(along, length, loop) {
  if (along < 0) return say("offTrace");
  if (along < length) return say("onTrace", { step: along, tilts: length });
  if (loop === null) return say("traceEnds");
  if (loop === length) return say("traceStays");
  return say(loop ? "looped" : "loopedToStart", { step: loop });
}
