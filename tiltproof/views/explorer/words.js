// What the page says of its graph, and of a state in it.
const count = (number, noun) => `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;

function summary({ rows, states, limit }, edges) {
  const fewest = states[0].toWin, everyStart = states.some((state) => state.depth === null);
  const parts = [`${rows.length}×${rows[0].length}`];
  if (everyStart) parts.push("every placement");
  if (states.some((state) => state.omitted)) parts.push("shortest plans only");
  parts.push(count(states.filter((state) => state.cells).length, "state"));
  parts.push(count(edges.drawn, "edge") + (edges.hidden ? ` drawn, and ${edges.hidden.toLocaleString("en")} more to lost` : ""));
  const subject = everyStart ? "this start " : "";
  if (!fewest) parts.push(`${subject}can never be won`);
  else if (limit !== null && fewest > limit) parts.push(`${subject}needs ${count(fewest, "tilt")}, so no win within the limit of ${limit}`);
  else parts.push(`${subject}${everyStart ? "is " : ""}won in ${count(fewest, "tilt")} at best${limit === null ? "" : `, within the limit of ${limit}`}`);
  return parts.join(" · ");
}

// `used` counts the tilts from the start, and is null where the start does not lead.
function outlook(state, { used, cells }, limit) {
  if (state.kind === "lost") return cells[0] === cells[1] ? "Lost: blue is in the hole too." : "Lost: blue is in the hole.";
  if (state.toWin === null) return "Dead end: no win is left from here.";
  const total = used + state.toWin, late = limit !== null && used !== null && total > limit;
  if (state.kind === "won") {
    return late ? `Too late: red fell on tilt ${total}, past the limit of ${limit}.` : "Won: red is in the hole, and blue is not.";
  }
  if (late) return `Too far: red needs ${count(state.toWin, used ? "more tilt" : "tilt")}, ${used ? `${total} in all, ` : ""}past the limit of ${limit}.`;
  return `${count(state.toWin, "tilt")} to win from here.`;
}

function refusal(state, move) {
  if (!state.cells) return "The game is over.";
  return state.omitted.includes(move) ? "That tilt is legal, but this page holds only shortest plans." : "That tilt moves nothing.";
}

// `along` is a place on the trace, or -1; `loop` is the place that its end leads back to, or -1.
function progress(along, length, loop) {
  if (along < 0) return "Off the trace.";
  if (along < length) return `Trace: ${along} of ${count(length, "tilt")}.`;
  if (loop < 0) return "The trace ends here.";
  return `The trace has looped back to ${loop ? `where it was after tilt ${loop}` : "the start"}.`;
}
