// Moves the marbles on a picture that parts.board drew. They roll to their cells after a tilt, and jump there otherwise.
function moveMarbles(svg, cells, rolling) {
  const width = svg.viewBox.baseVal.width, hole = Number(svg.dataset.hole);
  svg.classList.toggle("jumping", !rolling);
  svg.classList.toggle("together", cells[0] === cells[1]);
  svg.querySelectorAll(".marble").forEach((marble, index) => {
    const cell = cells[index];
    marble.style.transform = `translate(${(cell % width) + 0.5}px, ${Math.floor(cell / width) + 0.5}px)`;
    marble.classList.toggle("fallen", cell === hole);
  });
}
