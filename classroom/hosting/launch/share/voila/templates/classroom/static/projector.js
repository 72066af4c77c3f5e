// Shows a lesson one part at a time. A part starts at each ## heading.
(() => {
  const SMALLEST = 0.8; // of full size: any smaller cannot be read from the back of the room
  const STEPS = { PageDown: 1, PageUp: -1, ArrowRight: 1, ArrowLeft: -1 };
  const main = document.querySelector("main");
  const [back, place, next] = document.querySelector("nav").children;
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
  }

  function fit() {
    for (let size = 1; size > SMALLEST - 0.01; size -= 0.025) {
      parts[current].style.setProperty("--dc-fit", size);
      if (parts[current].offsetHeight <= innerHeight) break;
    }
  }

  function show(index) {
    current = Math.max(0, Math.min(index, parts.length - 1));
    parts.forEach((part, number) => (part.hidden = number !== current));
    place.textContent = `${current + 1} of ${parts.length}`;
    back.disabled = current === 0;
    next.disabled = current === parts.length - 1;
    history.replaceState(null, "", `${location.pathname}#${current + 1}`); // and hides the token
    const heading = parts[current].firstElementChild;
    heading.tabIndex = -1;
    heading.focus();
    scrollTo(0, 0);
    fit();
  }

  function turnByKey(event) {
    const typing = event.target.matches("input, select, textarea, [role=slider]");
    if (!STEPS[event.key] || event.altKey || event.ctrlKey || event.metaKey) return;
    if (typing && event.key.startsWith("Arrow")) return;
    event.preventDefault();
    event.stopPropagation();
    show(current + STEPS[event.key]);
  }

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

  function begin() {
    document.querySelector("#dc-status").remove();
    main.hidden = false;
    back.parentElement.hidden = parts.length < 2;
    back.onclick = () => show(current - 1);
    next.onclick = () => show(current + 1);
    addEventListener("keydown", turnByKey, true);
    addEventListener("resize", fit);
    // A part may grow when a button is pressed. It never grows back, which would move the buttons.
    new ResizeObserver(() => main.offsetHeight > innerHeight && setTimeout(fit)).observe(main);
    show((parseInt(location.hash.slice(1)) || 1) - 1);
    document.body.dataset.lesson = "ready";
  }

  splitIntoParts();
  mendLinks();
  const title = main.querySelector("h1")?.firstChild?.textContent;
  if (title) document.title = `${title} – Dice Classroom`;
  const patience = Date.now() + 30_000; // after that, the words are better than nothing
  const waiting = setInterval(() => {
    if (!widgetsAreDrawn() && Date.now() < patience) return;
    clearInterval(waiting);
    begin();
  }, 100);
})();
