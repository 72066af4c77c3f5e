// What ipywidgets' own inputs leave undone, in JupyterLab, on the projector and on the site.

// A text box tells Python nothing until it is left. A pupil may reload before that, and on a
// tablet a tap on a button does not always leave the box.
const PAUSE = 500; // milliseconds without a key, after which a half-typed answer is saved
const ANSWER = ".dc-panel:has(> .dc-asked) input[type=text]";

function sendTyping() {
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

// Python hears of an upload only by being sent it, and a larger one would end the connection.
const MOST_MB = 250;

// Call this on the "change" event of an upload button's file input, ahead of its other listeners.
export function refuseIfTooLarge(event, button) {
  button.closest(".dc-panel").querySelector(".dc-too-large")?.remove();
  const megabytes = [...event.target.files].reduce((sum, file) => sum + file.size, 0) / 1e6;
  if (megabytes <= MOST_MB) return;
  event.stopImmediatePropagation();
  const advice = button.matches(".dc-many")
    ? "Paste its path into “A folder or zip” instead, and it is read from where it is."
    : "Is it the right file?";
  const textContent = `That is ${Math.ceil(megabytes)} MB, and the limit is ${MOST_MB} MB. ${advice}`;
  const notice = Object.assign(document.createElement("p"), { textContent, role: "alert" });
  notice.className = "dc-too-large dc-note";
  button.parentElement.after(notice);
}

// The second half of a double click would undo the first, or press whatever has taken its place.
function ignoreSecondClicks() {
  const second = (event) => event.detail > 1 && event.target.closest(".dc-page button:not(.dc-again), .dc-page a");
  const ignore = (event) => {
    if (!second(event)) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  addEventListener("click", ignore, true);
}

ignoreSecondClicks();
sendTyping();
