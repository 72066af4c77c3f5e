// Shows a lesson one part at a time. A part starts at each ## heading.
(() => {
  const SMALLEST = 0.84; // of full size: any smaller cannot be read from the back of the room
  const LARGEST = 1.3;
  const STEPS = { PageDown: 1, PageUp: -1, ArrowRight: 1, ArrowLeft: -1 };
  const TYPING = 3000; // milliseconds after a key or a click in a box, in which arrows are for the box
  const PATIENCE = 30_000; // for Python, after which the words are better than nothing
  const main = document.querySelector("main");
  const [place, back, next] = document.querySelector("nav").children;
  const parts = [];
  let current = 0;

  // Voilà draws $formulas$ inside this class. Widgets stay outside it: they hold users' text.
  function withFormulas(block) {
    const prose = Object.assign(document.createElement("div"), { className: "jp-MarkdownOutput" });
    prose.append(block);
    return prose;
  }

  function splitIntoParts() {
    const blocks = [...main.children].flatMap((cell) =>
      cell.matches(".dc-prose") ? [...cell.children] : [cell],
    );
    for (const block of blocks) {
      if (!parts.length || block.matches("h2")) {
        parts.push(Object.assign(document.createElement("section"), { className: "dc-part" }));
      }
      parts.at(-1).append(block.matches("p, ul, ol") ? withFormulas(block) : block);
    }
    main.replaceChildren(...parts);
    document.body.classList.toggle("dc-slides", parts.length > 1);
  }

  // The largest size that fits. Only words and a picture may grow, and they keep some margin.
  function fit() {
    const { style } = parts[current];
    style.minHeight = 0;
    for (let size = parts[current].querySelector(".dc-slide, .dc-rules") ? LARGEST : 1; size > SMALLEST - 0.01; size -= 0.02) {
      style.setProperty("--dc-fit", size);
      const { offsetHeight, scrollWidth, clientWidth } = parts[current];
      if (offsetHeight <= innerHeight * (size > 1.01 ? 0.88 : 1) && scrollWidth <= clientWidth) break;
    }
    style.minHeight = "";
  }

  async function until(done) {
    const end = Date.now() + PATIENCE;
    while (!done() && Date.now() < end) await new Promise((wake) => setTimeout(wake, 10));
  }

  // Python makes a screen when it is asked for it.
  const isMade = (part) => !part.querySelector(".dc-screen:not(:has(.dc-style + *))");

  async function show(index) {
    current = Math.max(0, Math.min(index, parts.length - 1));
    parts.forEach((part, number) => (part.hidden = number !== current));
    place.replaceChildren(...parts.map((_, n) => Object.assign(document.createElement("i"), { className: n <= current ? "dc-seen" : "" })));
    place.ariaLabel = `Screen ${current + 1} of ${parts.length}`;
    back.disabled = current === 0;
    next.disabled = current === parts.length - 1;
    history.replaceState(null, "", `#${current + 1}`);
    const heading = parts[current].firstElementChild;
    heading.tabIndex = -1;
    heading.focus();
    scrollTo(0, 0);
    if (!isMade(parts[current])) {
      tellThePlace([parts[current]]);
      await until(() => isMade(parts[current]));
    }
    fit();
    tellThePlace(parts.slice(current, current + 2)); // the next is made while this one is taught
  }

  // It asks for the screens in these parts, and lets the home page say where the class has got to.
  function tellThePlace(wanted) {
    const exit = parts.findIndex((part) => part.querySelector(".dc-exit"));
    const end = current >= (exit < 0 ? parts.length - 1 : exit);
    const place = parts.length > 1 ? `${current + 1}${end ? " end" : ""}` : "open";
    const ids = (some) => some.flatMap((part) => [...part.querySelectorAll(".dc-screen")].map((it) => it.className.match(/dc-screen-(\d+)/)[1]));
    for (const box of main.querySelectorAll(".dc-place input")) {
      box.value = `${place}: ${ids(wanted).join(" ")}: ${ids([parts[current]]).join(" ")}`;
      box.dispatchEvent(new Event("change", { bubbles: true }));
    }
  }

  // A screen's hidden step button rolls or reveals. Its label changes when Python has done so.
  async function forward() {
    await until(() => isMade(parts[current]));
    const step = [...parts[current].querySelectorAll("button.dc-step:enabled")].find((it) => it.closest(".dc-panel").offsetParent);
    if (!step) return show(current + 1);
    const label = step.textContent;
    step.click();
    await until(() => step.textContent !== label || !step.isConnected);
  }

  // A clicker can be quicker than Python, so each press waits for the one before.
  let presses = Promise.resolve();
  let lastTyped = -Infinity;

  // Some clickers send arrows. A box keeps those only while she is using it, and has text to cross.
  function movesTheCaret({ key, target }) {
    if (!key.startsWith("Arrow") || !target.matches("input[type=text], textarea")) return false;
    const room = key === "ArrowLeft" ? target.selectionEnd > 0 : target.selectionStart < target.value.length;
    return room && performance.now() - lastTyped < TYPING;
  }

  function turnByKey(event) {
    const step = STEPS[event.key];
    const modified = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
    if (!step || modified || event.target.matches("[role=slider]") || movesTheCaret(event)) {
      lastTyped = performance.now();
      return;
    }
    event.preventDefault();
    event.stopPropagation();
    const link = document.querySelector(".dc-joining .dc-leave"); // it hides the lesson, so it goes first
    if (link) return link.click();
    presses = presses.then(() => (step > 0 ? forward() : show(current - 1)));
  }

  // The second half of a double click is dropped. Any clicks after that are meant.
  const turnByButton = (step) => (event) => event.detail !== 2 && show(current + step);

  // Voilà serves only notebooks. Other files come from Jupyter, which asks for the token.
  function mendLinks() {
    for (const link of main.querySelectorAll("a[href]:not([href$='.ipynb'], [href^='#'])")) {
      link.href = link.href.replace("/voila/render/", "/files/");
      link.target = "_blank";
    }
  }

  function widgetsAreDrawn() {
    return [...main.querySelectorAll(".dc-output")].every((output) => {
      const drawn = output.querySelector(".jp-OutputArea-output");
      return drawn?.childElementCount && drawn.textContent !== "Loading widget...";
    });
  }

  async function begin() {
    document.querySelector("#dc-status").remove();
    main.hidden = false;
    back.parentElement.hidden = false;
    next.after(...[...main.querySelectorAll(".dc-leader")].slice(0, 1)); // the Live button
    back.onclick = turnByButton(-1);
    next.onclick = turnByButton(1);
    if (parts.length > 1) {
      addEventListener("keydown", turnByKey, true);
      addEventListener("pointerup", () => (lastTyped = performance.now()), true);
      addEventListener("resize", fit);
      const nav = back.parentElement;
      new ResizeObserver(() => main.style.setProperty("--dc-buttons", `${nav.offsetWidth}px`)).observe(nav);
      document.fonts.ready.then(fit);
      // A part may grow when a button is pressed. It never grows back, which would move the buttons.
      new ResizeObserver(() => main.offsetHeight > innerHeight && setTimeout(fit)).observe(main);
      // A live class's answers take the place of the whole question.
      const polled = ({ target, oldValue }) => target.matches(".dc-polled") !== Boolean(oldValue?.includes("dc-polled"));
      new MutationObserver((changes) => changes.some(polled) && setTimeout(fit)).observe(main, { subtree: true, attributeFilter: ["class"], attributeOldValue: true });
      await show((parseInt(location.hash.slice(1)) || 1) - 1);
    } else {
      tellThePlace(parts);
      await until(() => parts.every(isMade));
    }
    document.body.dataset.lesson = "ready";
  }

  splitIntoParts();
  mendLinks();
  const title = main.querySelector("h1")?.firstChild?.textContent;
  if (title) document.title = `${title} – Dice Classroom`;
  until(widgetsAreDrawn).then(begin);
})();
