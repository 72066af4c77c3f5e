// Python saves an answer a moment after it is typed. If the page goes in that moment, the text is
// stored here, for unsaved.py to put into the work.
import { store } from "./storage.js";

const NAMED = "dc-box-"; // the class that says which box of which work this is
const unsaved = new Map(); // by name

addEventListener("input", ({ target }) => {
  const name = target.closest(`[class*="${NAMED}"]`)?.className.split(NAMED)[1].split(" ")[0];
  if (name) unsaved.set(name, { box: target, text: target.value });
});

addEventListener("pagehide", () => {
  for (const [name, { text }] of unsaved) {
    store(`saved/typing/${name}.json`, JSON.stringify({ format: "dice-classroom-typing", version: 1, text }));
  }
  unsaved.clear();
});

// For when Python has dealt with every message, and so saved all that it was sent.
export function forgetWhatIsSaved() {
  for (const [name, { box }] of unsaved) if (!box.unsent) unsaved.delete(name);
}
