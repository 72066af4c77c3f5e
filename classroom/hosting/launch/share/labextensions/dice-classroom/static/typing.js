// A text box tells Python nothing until it is left. A pupil may reload before that, and on a
// tablet a tap on a button does not always leave the box.
const PAUSE = 500; // milliseconds without a key, after which a half-typed answer is saved
const ANSWER = ".dc-panel:has(> .dc-asked) input[type=text]";

export function sendTyping() {
  const send = (box) => box.dispatchEvent(new Event("change", { bubbles: true }));
  const sendIf = (kind) => document.activeElement?.matches(kind) && send(document.activeElement);
  addEventListener("click", ({ target }) => target.closest("button") && sendIf(".dc-page input[type=text]"), true);
  addEventListener("beforeunload", () => sendIf(ANSWER));
  addEventListener("input", ({ target }) => {
    if (!target.matches(ANSWER)) return;
    clearTimeout(target.pause);
    target.pause = setTimeout(send, PAUSE, target);
  });
}
