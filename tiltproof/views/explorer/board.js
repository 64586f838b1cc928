// Draws the board. Red is round and blue a rounded square, each with its letter.
function makeBoard(svg, rows) {
  const width = rows[0].length, hole = rows.join("").indexOf("O");
  const centre = (cell) => [(cell % width) + 0.5, Math.floor(cell / width) + 0.5];

  function add(parent, name, attributes = {}) {
    const element = parent.appendChild(document.createElementNS(svg.namespaceURI, name));
    for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, value);
    return element;
  }

  function marble(letter, shape, attributes) {
    const piece = add(svg, "g", { class: "marble", id: `marble-${letter}` }), body = add(piece, "g");
    add(body, shape, { stroke: "#fff", "stroke-width": 0.04, ...attributes });
    add(body, "text").textContent = letter;
    return piece;
  }

  svg.setAttribute("viewBox", `0 0 ${width} ${rows.length}`);
  add(svg, "rect", { class: "wall", width, height: rows.length, rx: 0.3 });
  const floor = rows.flatMap((row, y) => [...row].map((cell, x) => (cell === "#" ? "" : `M${x} ${y}h1v1h-1z`)));
  add(svg, "path", { class: "floor", d: floor.join("") });
  const [cx, cy] = centre(hole);
  add(svg, "circle", { cx, cy, r: 0.39, fill: "#07090d", stroke: "#d99400", "stroke-width": 0.07 });
  const marbles = [
    marble("R", "circle", { r: 0.41, fill: "#d92d20" }),
    marble("B", "rect", { x: -0.38, y: -0.38, width: 0.76, height: 0.76, rx: 0.18, fill: "#1d63d8" }),
  ];

  // Marbles roll to their cells after a tilt, and jump there otherwise.
  return function show(cells, rolling) {
    svg.classList.toggle("jumping", !rolling);
    svg.classList.toggle("both-fallen", cells.every((cell) => cell === hole));
    const places = cells.map((cell, index) => {
      const [x, y] = centre(cell);
      marbles[index].style.transform = `translate(${x}px, ${y}px)`;
      marbles[index].classList.toggle("fallen", cell === hole);
      return cell === hole ? "in the hole" : `at row ${y - 0.5}, column ${x - 0.5}`;
    });
    svg.setAttribute("aria-label", `Red ${places[0]}; blue ${places[1]}`);
  };
}
