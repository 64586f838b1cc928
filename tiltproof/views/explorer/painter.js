// Paints the state graph. A view maps a place to the pixel [x + place[0] * unit, y + place[1] * unit].
function makePainter(data) {
  const LEAST_RINGED = 3.5; // pixels of radius; on a smaller state the ring closes to a dot
  const { states, columns, limit } = data, lit = data.lit && new Set(data.lit.map((index) => states[index]));
  const farthest = states.reduce((most, state) => Math.max(most, state.toWin ?? 0), 0);
  const isOnward = (from, to) => from.depth !== null && to.depth === from.depth + 1;
  const edges = states.flatMap((from) => Object.values(from.to).map((index) => [from, states[index]]));
  const onward = edges.filter((edge) => isOnward(...edge));
  const others = edges.filter(([from, to]) => !isOnward(from, to) && !(to.kind === "lost" && data.hidesLosses));
  const marked = data.path.slice(1).map((index, step) => [states[data.path[step]], states[index]]);
  const late = columns.filter((column) => limit !== null && column.depth > limit);
  let pen, view, theme, radius;

  const screen = ([x, y]) => [view.x + x * view.unit, view.y + y * view.unit];
  const share = (state) => (state.toWin - 1) / Math.max(1, farthest - 1);

  function begin(canvas, newView) {
    const style = getComputedStyle(byId("explorer")), names = ["ink", "soft", "edge", "card", "here", "won", "lit", "limit", "late", "sans"];
    theme = Object.fromEntries(names.map((name) => [name, style.getPropertyValue(`--${name}`)]));
    [pen, view, radius] = [canvas.getContext("2d"), newView, Math.min(22, Math.max(1.2, newView.unit * 0.41))];
    pen.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    Object.assign(pen, { textAlign: "center", textBaseline: "middle", lineCap: "round" });
  }

  function colour(state) {
    const at = share(state) * (data.ramp.length - 1), low = Math.min(Math.floor(at), data.ramp.length - 2);
    const part = (stop, offset) => parseInt(data.ramp[stop].substr(offset, 2), 16);
    return `rgb(${[1, 3, 5].map((offset) => part(low, offset) + (part(low + 1, offset) - part(low, offset)) * (at - low))})`;
  }

  function text(words, [x, y], pixels, fill, weight = 600) {
    Object.assign(pen, { font: `${weight} ${pixels}px ${theme.sans}`, fillStyle: fill });
    pen.fillText(words, x, y + pixels * 0.05);
  }

  function disc([x, y], size, fill, stroke, lineWidth) {
    pen.beginPath();
    pen.arc(x, y, size, 0, 2 * Math.PI);
    if (fill) Object.assign(pen, { fillStyle: fill }).fill();
    if (stroke) Object.assign(pen, { strokeStyle: stroke, lineWidth }).stroke();
  }

  // An edge that goes back or across is bowed, to clear the states between. 1 gives its middle, 2 its control point.
  function bend(from, to, times) {
    const [x0, y0] = screen(from.at), [x1, y1] = screen(to.at), bow = isOnward(from, to) ? 0 : 0.16 * times;
    return [(x0 + x1) / 2 + (y1 - y0) * bow, (y0 + y1) / 2 - (x1 - x0) * bow];
  }

  // Each line is stroked alone: one path of thousands is far slower to fill. `gap` keeps clear of both ends, and adds arrowheads.
  function lines(pairs, strokeStyle, lineWidth, globalAlpha, gap) {
    Object.assign(pen, { strokeStyle, lineWidth, globalAlpha });
    for (const [from, to] of pairs) {
      const [x0, y0] = screen(from.at), [x1, y1] = screen(to.at), [cx, cy] = bend(from, to, 2);
      if (Math.max(x0, cx, x1) < 0 || Math.min(x0, cx, x1) > view.width) continue;
      if (Math.max(y0, cy, y1) < 0 || Math.min(y0, cy, y1) > view.height) continue;
      const leaving = Math.atan2(cy - y0, cx - x0), arriving = Math.atan2(y1 - cy, x1 - cx);
      const x = x1 - gap * Math.cos(arriving), y = y1 - gap * Math.sin(arriving);
      pen.beginPath();
      pen.moveTo(x0 + gap * Math.cos(leaving), y0 + gap * Math.sin(leaving));
      if (isOnward(from, to)) pen.lineTo(x, y);
      else pen.quadraticCurveTo(cx, cy, x, y);
      for (const turn of gap ? [-0.45, 0.45] : []) {
        pen.moveTo(x, y);
        pen.lineTo(x - 7 * Math.cos(arriving + turn), y - 7 * Math.sin(arriving + turn));
      }
      pen.stroke();
    }
    pen.globalAlpha = 1;
  }

  function paintState(state) {
    const at = screen(state.at), inner = lit ? radius * 0.72 : radius, side = inner * 1.25, size = state.cells ? radius : Math.max(10, radius);
    if (at[0] < -2 * size || at[1] < -2 * size || at[0] > view.width + 2 * size || at[1] > view.height + 2 * size) return;
    if (lit?.has(state)) {
      disc(at, Math.max(2.5, size * 1.22), theme.lit);
      if (size < LEAST_RINGED) return;
      disc(at, size * 0.86, theme.card);
    }
    const faded = lit && !lit.has(state);
    pen.globalAlpha = faded ? 0.4 : 1;
    if (state.kind === "won") text("★", at, Math.max(20, radius * 2.8), theme.won);
    else if (state.kind === "lost") text("✕", at, Math.max(14, radius * 1.7), theme.ink, 800);
    else if (state.toWin === null) {
      Object.assign(pen, { fillStyle: theme.card, strokeStyle: theme.edge, lineWidth: radius > 5 ? 1.5 : 0.8 });
      pen.fillRect(at[0] - side / 2, at[1] - side / 2, side, side);
      pen.strokeRect(at[0] - side / 2, at[1] - side / 2, side, side);
    } else {
      disc(at, inner, colour(state));
      const ink = faded ? theme.soft : share(state) > 0.6 ? "#fff" : "#10141c";
      pen.globalAlpha = 1;
      if (inner > 7) text(state.toWin, at, inner * (state.toWin > 99 ? 0.85 : 1.1), ink);
    }
    pen.globalAlpha = 1;
  }

  function paintHeadings() {
    let last = [-99, -99];
    for (const column of columns) {
      const [x, y] = screen([column.x, column.y]);
      if (Math.hypot(x - last[0], y - last[1]) < (columns[1] === column ? 28 : 22)) continue;
      last = [x, y];
      const at = [x, y - (radius > 10 ? 9 : 7) - (column.depth === 0 ? 4 : 0)];
      if (column.depth) disc(at, 6, late.includes(column) ? theme.late : theme.card);
      if (column.depth === null) text("∞", at, 22, theme.ink, 400); // the sign is half as high as a digit
      else text(column.depth || say("start"), at, radius > 10 ? 12 : 10, theme.soft, 400);
    }
  }

  // Shades the columns past the limit, behind a fence: upright within a band, and level where the band folds.
  function paintLimit() {
    const half = data.gap / 2, first = late[0], before = columns[limit], folds = before.x === first.x;
    pen.fillStyle = theme.late;
    for (const { x, top, bottom } of late) pen.fillRect(...screen([x - half, top]), data.gap * view.unit + 1, (bottom - top) * view.unit);
    const middle = (before.x + first.x) / 2, level = (before.bottom + first.top) / 2;
    const from = screen(folds ? [middle - half, level] : [middle, first.top]);
    const to = screen(folds ? [middle + half, level] : [middle, first.bottom]);
    Object.assign(pen, { strokeStyle: theme.limit, lineWidth: 2 }).setLineDash([5, 5]);
    pen.beginPath();
    pen.moveTo(...from);
    pen.lineTo(...to);
    pen.stroke();
    pen.setLineDash([]);
    const label = folds ? (middle ? [from[0] - 30, from[1]] : [to[0] + 30, to[1]]) : [to[0], to[1] + 9];
    text(say("limit", { limit }), label, 12, theme.limit, 700);
  }

  return {
    farthest,
    marksLimit: late.length > 0,

    // Everything that stays the same from one tilt to the next.
    graph(canvas, newView) {
      begin(canvas, newView);
      const gap = radius > 9 ? radius + 3 : 0;
      if (late.length) paintLimit();
      lines(others, theme.edge, 1, Math.max(0.025, Math.min(0.28, 2 / Math.sqrt(others.length))), gap);
      lines(onward, theme.edge, 1, radius > 3 ? 0.75 : 0.3, gap);
      lines(marked, theme.ink, radius > 3 ? 2.5 : 1.6, 1, gap);
      for (const state of states) if (state.cells) paintState(state);
      for (const state of states) if (!state.cells) paintState(state);
      paintHeadings();
    },

    // The ring around the current state, and its tilts.
    here(canvas, newView, state) {
      begin(canvas, newView);
      const [x0, y0] = screen(state.at), ring = Math.max(7, (lit ? radius * 1.22 : radius) + 3);
      for (const [move, index] of Object.entries(state.to)) {
        const to = states[index], [x1, y1] = screen(to.at), room = Math.hypot(x1 - x0, y1 - y0) - 2 * radius;
        if (room > 8) lines([[state, to]], theme.here, 2, 1, radius + 3);
        if (room < 34) continue;
        disc(bend(state, to, 1), 8, theme.card, theme.here, 1);
        text(move, bend(state, to, 1), 10, theme.here, 700);
      }
      disc([x0, y0], ring, null, theme.here, 3);
    },
  };
}
