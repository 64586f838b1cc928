// Shows a program's source, scrolled to its likeliest line, and its patch.
function showListing({ name, text, marked, caption, patch }) {
  function fill(box, content) {
    return content.replace(/\r?\n$/, "").split(/\r\n|\r|\n/).map((line) => {
      return Object.assign(box.appendChild(document.createElement("div")), { textContent: line });
    });
  }

  const box = byId("listing"), lines = fill(box, text), known = marked.filter((number) => lines[number - 1]);
  const scrollTo = (number) => box.scrollTo(0, lines[number - 1].offsetTop - box.clientHeight / 2 + 10);
  lines.forEach((line, index) => (line.dataset.line = index + 1));
  for (const number of known) {
    lines[number - 1].className = number === known[0] ? "marked likeliest" : "marked";
    const button = byId("marks").appendChild(document.createElement("button"));
    button.textContent = `line ${number}`;
    button.addEventListener("click", () => scrollTo(number));
  }
  for (const line of patch ? fill(byId("patch"), patch) : []) {
    line.className = { "+": "added", "-": "removed" }[line.textContent[0]] ?? "";
  }
  byId("source-name").textContent = name;
  Object.assign(byId("caption"), { textContent: caption, hidden: !caption });
  byId("patch").hidden = byId("patch-name").hidden = !patch;
  byId("source").hidden = byId("to-source").hidden = false;
  document.body.classList.add("with-source");
  if (known.length) scrollTo(known[0]);
}
