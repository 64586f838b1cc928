// Each student is a table body, with the keys to sort and filter by in its data attributes.
const table = document.getElementById("class"), students = [...table.tBodies];
const [nameBox, verdictBox, faultBox, shownCount] = ["name", "verdict", "fault", "shown"].map((id) =>
  document.getElementById(id));
const collator = new Intl.Collator(document.documentElement.lang, { numeric: true });
const folded = (text) => text.normalize("NFC").toLowerCase().trim();

function filter() {
  let shown = 0;
  for (const student of students) {
    const { name, verdict, fault } = student.dataset;
    const matches = folded(name).includes(folded(nameBox.value))
      && ["", verdict].includes(verdictBox.value)
      && ["", ...fault.split(" ")].includes(faultBox.value);
    student.classList.toggle("filtered-out", !matches);
    shown += matches;
  }
  shownCount.textContent = shownCount.dataset.text.replace("%", shown);
}

// An empty cell comes last in either direction.
function sortBy(button) {
  const key = button.dataset.key, heading = button.parentElement;
  const sign = heading.getAttribute("aria-sort") === "ascending" ? -1 : 1;
  const order = key === "score" ? (a, b) => a - b : collator.compare;
  for (const other of heading.parentElement.cells) other.removeAttribute("aria-sort");
  heading.setAttribute("aria-sort", sign > 0 ? "ascending" : "descending");
  table.append(...[...students].sort(({ dataset: a }, { dataset: b }) =>
    !a[key] - !b[key] || sign * order(a[key], b[key])));
}

table.addEventListener("click", ({ target }) => {
  const brief = target.closest(".brief");
  if (target.dataset.key) sortBy(target);
  if (brief) brief.querySelector("button").setAttribute("aria-expanded", brief.parentElement.classList.toggle("open"));
});
document.querySelector(".filters").addEventListener("input", filter);
addEventListener("pageshow", filter);
