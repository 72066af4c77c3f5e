// Fills the {{blanks}} in a notebook's own cells, with the values that the lesson's cover carries.
const BLANK = /(\{\{[^{}]*\}\})/; // script/blanks.py has the same pattern

function markBlanks(cell) {
  const walker = document.createTreeWalker(cell, NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) texts.push(walker.currentNode);
  for (const text of texts.filter((it) => BLANK.test(it.data) && !it.parentElement.closest("[data-blank]"))) {
    const pieces = text.data.split(BLANK).map((piece, place) => {
      if (place % 2 === 0) return piece;
      const blank = Object.assign(document.createElement("span"), { textContent: piece });
      blank.dataset.blank = piece.slice(2, -2).trim();
      return blank;
    });
    text.replaceWith(...pieces);
  }
}

function fill(root, cells) {
  root.querySelectorAll(cells).forEach(markBlanks);
  const values = new Map([...root.querySelectorAll(".dc-blanks [data-value]")].map((it) => [it.dataset.value, it.textContent]));
  for (const blank of root.querySelectorAll("[data-blank]")) {
    const typed = blank.dataset.blank;
    let value = values.get(typed.toLowerCase().split(/\s+/).join(" "));
    if (value === undefined) continue;
    if (/^\p{Lu}/u.test(typed)) value = value.slice(0, 1).toUpperCase() + value.slice(1);
    if (blank.textContent !== value) blank.textContent = value;
  }
}

// `cells` selects the elements under `root` that hold the notebook's words.
export function keepFilled(root, cells) {
  const matters = ({ target }) => !target.closest?.(".dc-page") || target.closest(".dc-cover") || target.querySelector(".dc-blanks");
  new MutationObserver((changes) => changes.some(matters) && fill(root, cells)).observe(root, { childList: true, subtree: true });
  fill(root, cells);
}
