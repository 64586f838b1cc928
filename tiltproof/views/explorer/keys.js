// The explorer's buttons and keys.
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
