// Steps through the program's search. What comes after the current step is drawn faintly.
function showSearch(box) {
  const find = (name) => box.querySelector(`#search-${name}`), slider = find("step");
  const edges = box.querySelectorAll(".step"), states = box.querySelectorAll(".state");
  const steps = [...edges].map((edge) => JSON.parse(edge.dataset.step));

  function goTo(wanted) {
    slider.value = wanted;
    const index = slider.valueAsNumber, step = steps[index];
    const done = new Set(steps.slice(0, index + 1).map((earlier) => earlier.node));
    edges.forEach((edge, number) => edge.setAttribute("class", `step ${number > index ? "later" : number === index ? "current" : ""}`));
    for (const state of states) {
      state.classList.toggle("later", !done.has(state.dataset.node));
      state.classList.toggle("current", state.dataset.node === step.node);
    }
    for (const name of ["before", "after"]) {
      find(name).classList.toggle("absent", !step[name]);
      if (!step[name]) continue;
      const board = find(name).querySelector(".board"), [cells, description] = step[name];
      moveMarbles(board, cells, false);
      board.setAttribute("aria-label", description);
    }
    find("text").textContent = step.text;
    find("text").className = step.kind;
    find("count").textContent = `${index + 1} / ${steps.length}`;
  }

  slider.addEventListener("input", () => goTo(slider.value));
  find("back").addEventListener("click", () => goTo(slider.valueAsNumber - 1));
  find("next").addEventListener("click", () => goTo(slider.valueAsNumber + 1));
  find("wrong").addEventListener("click", () => goTo(box.dataset.wrong));
  for (const state of states) {
    const first = steps.findIndex((step) => step.node === state.dataset.node);
    if (first >= 0) state.addEventListener("click", () => goTo(first));
  }
  goTo(box.dataset.wrong);
}

showSearch(document.getElementById("search"));
