"use strict";
// A `.copyable` carries its text as JSON, since a page cannot show carriage returns or a last line end.
const exactText = (box) => JSON.parse(box.dataset.text);

addEventListener("click", async ({ target }) => {
  if (!target.matches("button.copy")) return;
  const box = target.closest(".copyable"), status = box.querySelector("[role=status]");
  try {
    await navigator.clipboard.writeText(exactText(box));
    status.textContent = target.dataset.done;
  } catch {
    getSelection().selectAllChildren(box.querySelector("pre"));
    status.textContent = target.dataset.refused;
  }
});

// Whoever selects all of it by hand gets the exact text too.
addEventListener("copy", (event) => {
  const visible = (text) => text.replace(/\s/g, ""), selected = visible(getSelection().toString());
  for (const box of document.querySelectorAll(".copyable")) {
    const shown = box.querySelector("pre");
    if (!getSelection().containsNode(shown, true) || visible(shown.textContent) !== selected) continue;
    event.clipboardData.setData("text/plain", exactText(box));
    event.preventDefault();
  }
});
