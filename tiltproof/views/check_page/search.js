// Steps through the program's search. What comes after the current step is drawn faintly.
function showSearch(box) {
  const find = (name) => box.querySelector(`#search-${name}`), slider = find("step");
  const steps = JSON.parse(box.dataset.steps).map(([kind, , node, before, after, text]) => ({ kind, node, before, after, text }));
  const edges = box.querySelectorAll(".step"), states = box.querySelectorAll(".state");

  function goTo(wanted) {
    slider.value = wanted;
    const index = slider.valueAsNumber, step = steps[index];
    const done = new Set(steps.slice(0, index + 1).map((each) => each.node));
    edges.forEach((edge, number) => edge.setAttribute("class", `step ${number > index ? "later" : number === index ? "current" : ""}`));
    for (const state of states) {
      state.classList.toggle("later", !done.has(state.dataset.node));
      state.classList.toggle("current", state.dataset.node === step.node);
    }
    for (const name of ["before", "after"]) {
      const board = find(name).querySelector(".board");
      find(name).classList.toggle("absent", !step[name]);
      board.removeAttribute("aria-label");
      if (step[name]) moveMarbles(board, step[name], false);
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
