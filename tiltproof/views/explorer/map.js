// Draws the state graph on a canvas, with pan, zoom and picking.
function makeMap(canvas, data, onPick) {
  const { states, size } = data, pen = canvas.getContext("2d");
  const farthest = states.reduce((most, state) => Math.max(most, state.toWin ?? 0), 0);
  const view = { x: 0, y: 0, unit: 1, least: 1 }, pointers = new Map();
  let current = 0, width = 0, height = 0, queued = false, dragged = 0, theme;

  const isOnward = (from, to) => from.depth !== null && to.depth === from.depth + 1;
  const onward = [], others = [];
  for (const from of states) {
    for (const to of Object.values(from.to).map((index) => states[index])) {
      if (isOnward(from, to)) onward.push([from, to]);
      else if (to.kind !== "lost") others.push([from, to]);
    }
  }
  const plan = data.path.slice(1).map((index, step) => [states[data.path[step]], states[index]]);
  const screen = ([x, y]) => [view.x + x * view.unit, view.y + y * view.unit];
  const visible = ([x, y], margin) => x > -margin && y > -margin && x < width + margin && y < height + margin;
  const share = (state) => (state.toWin - 1) / Math.max(1, farthest - 1);

  function colour(state) {
    const at = share(state) * (data.ramp.length - 1), low = Math.min(Math.floor(at), data.ramp.length - 2);
    const part = (stop, offset) => parseInt(data.ramp[stop].substr(offset, 2), 16);
    return `rgb(${[1, 3, 5].map((offset) => part(low, offset) + (part(low + 1, offset) - part(low, offset)) * (at - low))})`;
  }

  function text(words, [x, y], pixels, fill, weight = 600) {
    Object.assign(pen, { font: `${weight} ${pixels}px system-ui, sans-serif`, fillStyle: fill });
    pen.fillText(words, x, y + pixels * 0.05);
  }

  function disc([x, y], radius, fill, stroke, lineWidth) {
    pen.beginPath();
    pen.arc(x, y, radius, 0, 2 * Math.PI);
    if (fill) Object.assign(pen, { fillStyle: fill }).fill();
    if (stroke) Object.assign(pen, { strokeStyle: stroke, lineWidth }).stroke();
  }

  // An edge that goes back or across is bowed, to clear the states between. 1 gives its middle, 2 its control point.
  function bend(from, to, times) {
    const [x0, y0] = screen(from.at), [x1, y1] = screen(to.at), bow = isOnward(from, to) ? 0 : 0.16 * times;
    return [(x0 + x1) / 2 + (y1 - y0) * bow, (y0 + y1) / 2 - (x1 - x0) * bow];
  }

  // Each line is stroked alone: one path of thousands is far slower to fill. `gap` adds arrowheads.
  function lines(pairs, strokeStyle, lineWidth, globalAlpha, gap = 0) {
    Object.assign(pen, { strokeStyle, lineWidth, globalAlpha });
    for (const pair of pairs) {
      const [[x0, y0], [x1, y1]] = pair.map((state) => screen(state.at));
      if (Math.max(x0, x1) < 0 || Math.min(x0, x1) > width || Math.max(y0, y1) < 0 || Math.min(y0, y1) > height) continue;
      const [cx, cy] = bend(...pair, 2), angle = Math.atan2(y1 - cy, x1 - cx), x = x1 - gap * Math.cos(angle), y = y1 - gap * Math.sin(angle);
      pen.beginPath();
      pen.moveTo(x0, y0);
      if (isOnward(...pair)) pen.lineTo(x, y);
      else pen.quadraticCurveTo(cx, cy, x, y);
      for (const turn of gap ? [-0.45, 0.45] : []) {
        pen.moveTo(x, y);
        pen.lineTo(x - 7 * Math.cos(angle + turn), y - 7 * Math.sin(angle + turn));
      }
      pen.stroke();
    }
    pen.globalAlpha = 1;
  }

  function drawState(state, radius) {
    const at = screen(state.at), side = radius * 1.25;
    if (!visible(at, radius)) return;
    if (state.kind === "won") text("★", at, Math.max(20, radius * 2.8), theme.won);
    else if (state.kind === "lost") text("✕", at, Math.max(14, radius * 1.7), theme.ink, 800);
    else if (state.toWin === null) {
      Object.assign(pen, { fillStyle: theme.card, strokeStyle: theme.edge, lineWidth: radius > 5 ? 1.5 : 0.8 });
      for (const paint of ["fillRect", "strokeRect"]) pen[paint](at[0] - side / 2, at[1] - side / 2, side, side);
    } else {
      disc(at, radius, colour(state));
      if (radius > 7) text(state.toWin, at, radius * (state.toWin > 99 ? 0.85 : 1.1), share(state) > 0.6 ? "#fff" : "#10141c");
    }
  }

  function drawHeadings(radius) {
    let last = [-99, -99];
    for (const [depth, ...place] of data.headings) {
      const [x, y] = screen(place);
      if (Math.hypot(x - last[0], y - last[1]) < 22) continue;
      last = [x, y - (radius > 10 ? 9 : 7) - (depth === "0") * 4];
      if (depth > 0) disc(last, 6, theme.card);
      text(depth === "0" ? "start" : depth, last, radius > 10 ? 12 : 10, theme.soft, 400);
    }
  }

  function draw() {
    queued = false;
    const style = getComputedStyle(canvas), here = states[current];
    theme = Object.fromEntries(["ink", "soft", "edge", "card", "here", "won"].map((name) => [name, style.getPropertyValue(`--${name}`)]));
    const radius = Math.min(22, Math.max(1.2, view.unit * 0.41)), gap = radius > 9 ? radius + 3 : 0;
    const exits = Object.entries(here.to).map(([move, index]) => [move, states[index]]);
    pen.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    pen.clearRect(0, 0, width, height);
    Object.assign(pen, { textAlign: "center", textBaseline: "middle", lineCap: "round" });
    lines(others, theme.edge, 1, Math.max(0.025, Math.min(0.28, 2 / Math.sqrt(others.length))), gap);
    lines(onward, theme.edge, 1, radius > 3 ? 0.75 : 0.3, gap);
    lines(plan, theme.ink, radius > 3 ? 2.5 : 1.6, 1, gap);
    lines(exits.map(([, to]) => [here, to]), theme.here, 2, 1, radius + 3);
    for (const state of states) drawState(state, radius);
    for (const state of states) if (!state.cells) drawState(state, radius);
    drawHeadings(radius);
    disc(screen(here.at), Math.max(7, radius + 3), null, theme.here, 3);
    for (const [move, to] of exits) {
      const [a, b] = [screen(here.at), screen(to.at)], middle = bend(here, to, 1);
      if (Math.hypot(a[0] - b[0], a[1] - b[1]) < 2 * radius + 34) continue;
      disc(middle, 8, theme.card, theme.here, 1);
      text(move, middle, 10, theme.here, 700);
    }
    if (!performance.getEntriesByName("drawn").length) performance.mark("drawn");
  }

  function redraw() {
    if (!queued) requestAnimationFrame(draw);
    queued = true;
  }

  function fit() {
    view.least = view.unit = Math.min(84, (width - 36) / (size[0] + 1), (height - 30) / (size[1] + 0.5));
    [view.x, view.y] = [(width - size[0] * view.unit) / 2, (height - (size[1] + 0.5) * view.unit) / 2];
    redraw();
  }

  function zoom(factor, [x, y]) {
    const unit = Math.min(120, Math.max(view.least / 2, view.unit * factor)), change = unit / view.unit;
    Object.assign(view, { unit, x: x - (x - view.x) * change, y: y - (y - view.y) * change });
    redraw();
  }

  function nearest([x, y]) {
    let best = -1, reach = Math.max(14, Math.min(24, view.unit / 2));
    states.forEach((state, index) => {
      const [sx, sy] = screen(state.at), distance = Math.hypot(sx - x, sy - y);
      if (distance < reach) [best, reach] = [index, distance];
    });
    return best;
  }

  const spot = (event) => [event.offsetX, event.offsetY];
  canvas.addEventListener("wheel", (event) => {
    event.preventDefault();
    zoom(Math.exp(-event.deltaY * (event.deltaMode ? 0.05 : 0.002)), spot(event));
  }, { passive: false });
  canvas.addEventListener("pointerdown", (event) => {
    canvas.setPointerCapture(event.pointerId);
    dragged = pointers.size ? Infinity : 0;
    pointers.set(event.pointerId, spot(event));
  });
  canvas.addEventListener("pointermove", (event) => {
    const before = pointers.get(event.pointerId), now = spot(event);
    if (!before) return void (canvas.style.cursor = nearest(now) < 0 ? "" : "pointer");
    const other = [...pointers.values()].find((each) => each !== before);
    const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);
    pointers.set(event.pointerId, now);
    dragged += distance(before, now);
    if (other) return zoom(distance(now, other) / Math.max(1, distance(before, other)), other);
    view.x += now[0] - before[0];
    view.y += now[1] - before[1];
    redraw();
  });
  canvas.addEventListener("pointercancel", (event) => pointers.delete(event.pointerId));
  canvas.addEventListener("pointerup", (event) => {
    const picked = nearest(spot(event));
    if (pointers.delete(event.pointerId) && dragged < 6 && picked >= 0) onPick(picked);
  });
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", redraw);
  new ResizeObserver(() => {
    [width, height] = [canvas.clientWidth, canvas.clientHeight];
    [canvas.width, canvas.height] = [width * devicePixelRatio, height * devicePixelRatio];
    fit();
  }).observe(canvas);

  return {
    farthest,
    fit,
    where: (index) => screen(states[index].at),
    zoom: (factor) => zoom(factor, screen(states[current].at)),
    // Lights a state, and brings it into view if it is outside.
    light(index) {
      const [x, y] = screen(states[(current = index)].at);
      if (width && !visible([x, y], -12)) [view.x, view.y] = [view.x + width / 2 - x, view.y + height / 2 - y];
      redraw();
    },
  };
}
