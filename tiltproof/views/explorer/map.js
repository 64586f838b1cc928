// The state graph on a canvas, with pan, zoom and picking.
// The graph is painted on a sheet a little larger than the canvas, so that a frame only has to move the sheet.
function makeMap(canvas, { states, size }, painter, onPick) {
  const SPARE = 0.35; // of the canvas, on each side
  const QUICK_STATES = 600, REST_MS = 150; // a larger graph is painted again only once the view rests
  const view = { x: 0, y: 0, unit: 1, width: 0, height: 0 }, pointers = new Map();
  const sheet = document.createElement("canvas"), pen = canvas.getContext("2d");
  const margin = painter.marksLimit ? 42 : 30; // the limit's label hangs below the graph
  let current = 0, queued = false, dragged = 0, fitted = true, painted = null, resting;

  const screen = ([x, y]) => [view.x + x * view.unit, view.y + y * view.unit];
  const inView = ([x, y]) => x > 12 && y > 12 && x < view.width - 12 && y < view.height - 12;
  const fittingUnit = () => Math.max(0.01, Math.min(84, (view.width - 36) / (size[0] + 1), (view.height - margin) / (size[1] + 0.5)));
  const snap = (length) => Math.round(length * devicePixelRatio) / devicePixelRatio;

  function paint() {
    const [left, top] = [snap(view.width * SPARE), snap(view.height * SPARE)];
    painted = { x: view.x + left, y: view.y + top, unit: view.unit, width: view.width + 2 * left, height: view.height + 2 * top };
    [sheet.width, sheet.height] = [painted.width * devicePixelRatio, painted.height * devicePixelRatio];
    painter.graph(sheet, painted);
  }

  // Whether the sheet lacks any of what is in view. Past its bounds the graph has only faint bows.
  function isStale() {
    const lacks = (start, length, extent) => {
      const first = Math.max(-view[start], -0.2 * extent), last = Math.min(view[length] - view[start], 1.2 * extent + 40);
      return first < -painted[start] || last > painted[length] - painted[start];
    };
    return view.unit !== painted.unit || lacks("x", "width", size[0] * view.unit) || lacks("y", "height", size[1] * view.unit);
  }

  function draw() {
    queued = false;
    clearTimeout(resting);
    if (!view.width || !view.height) return;
    if (!painted || (isStale() && states.length <= QUICK_STATES)) paint();
    else if (isStale()) resting = setTimeout(repaint, REST_MS);
    const scale = view.unit / painted.unit, corner = ["x", "y"].map((axis) => Math.round((view[axis] - painted[axis] * scale) * devicePixelRatio));
    pen.resetTransform();
    pen.clearRect(0, 0, canvas.width, canvas.height);
    pen.drawImage(sheet, ...corner, sheet.width * scale, sheet.height * scale);
    painter.here(canvas, view, states[current]);
    if (!performance.getEntriesByName("drawn").length) performance.mark("drawn");
  }

  function redraw() {
    if (!queued) requestAnimationFrame(draw);
    queued = true;
  }

  function repaint() {
    painted = null;
    redraw();
  }

  function fit() {
    const unit = fittingUnit();
    Object.assign(view, { unit, x: (view.width - size[0] * unit) / 2, y: (view.height - (size[1] + 0.5) * unit) / 2 });
    fitted = true;
    repaint();
  }

  function pan(across, down) {
    [view.x, view.y, fitted] = [view.x + across, view.y + down, false];
    redraw();
  }

  function zoom(factor, [x, y]) {
    const unit = Math.min(120, Math.max(Math.min(view.unit, fittingUnit() / 2), view.unit * factor)), change = unit / view.unit;
    view.unit = unit;
    pan((x - view.x) * (1 - change), (y - view.y) * (1 - change));
  }

  // A view that the user chose keeps its middle and its scale.
  function resize() {
    const [across, down] = [canvas.clientWidth - view.width, canvas.clientHeight - view.height];
    [view.width, view.height] = [canvas.clientWidth, canvas.clientHeight];
    [canvas.width, canvas.height] = [view.width * devicePixelRatio, view.height * devicePixelRatio];
    if (fitted) fit();
    else pan(across / 2, down / 2);
    repaint();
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
    if (getComputedStyle(canvas).touchAction !== "none" && !event.ctrlKey) return; // the page around it scrolls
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
    const other = [...pointers.values()].find((pointer) => pointer !== before);
    const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);
    pointers.set(event.pointerId, now);
    dragged += distance(before, now);
    if (other) return zoom(distance(now, other) / Math.max(1, distance(before, other)), other);
    pan(now[0] - before[0], now[1] - before[1]);
  });
  canvas.addEventListener("pointercancel", (event) => pointers.delete(event.pointerId));
  canvas.addEventListener("pointerup", (event) => {
    const picked = nearest(spot(event));
    if (pointers.delete(event.pointerId) && dragged < 6 && picked >= 0) onPick(picked);
  });
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", repaint);
  matchMedia("print").addEventListener("change", () => (resize(), draw()));
  new ResizeObserver(resize).observe(canvas);

  return {
    fit,
    where: (index) => screen(states[index].at),
    // Zooms on the current state if it is in view, and else on the middle.
    zoom(factor) {
      const here = screen(states[current].at);
      zoom(factor, inView(here) ? here : [view.width / 2, view.height / 2]);
    },
    // Rings a state, and brings it into view if it is outside.
    visit(index) {
      const [x, y] = screen(states[(current = index)].at);
      if (!fitted && !inView([x, y])) pan(view.width / 2 - x, view.height / 2 - y);
      redraw();
    },
  };
}
