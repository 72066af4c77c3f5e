// Shows a lesson one part at a time. A part starts at each ## heading.
(() => {
  const SMALLEST = 0.84; // of full size: any smaller cannot be read from the back of the room
  const LARGEST = 1.3;
  const STEPS = { PageDown: 1, PageUp: -1, ArrowRight: 1, ArrowLeft: -1 };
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

  function show(index) {
    current = Math.max(0, Math.min(index, parts.length - 1));
    parts.forEach((part, number) => (part.hidden = number !== current));
    place.replaceChildren(...parts.map((_, n) => Object.assign(document.createElement("i"), { className: n <= current ? "dc-seen" : "" })));
    place.ariaLabel = `Screen ${current + 1} of ${parts.length}`;
    back.disabled = current === 0;
    next.disabled = current === parts.length - 1;
    history.replaceState(null, "", `#${current + 1}`);
    tellThePlace();
    const heading = parts[current].firstElementChild;
    heading.tabIndex = -1;
    heading.focus();
    scrollTo(0, 0);
    fit();
  }

  // So that the plots are drawn, and the home page can say where the class has got to.
  function tellThePlace() {
    const box = main.querySelector(".dc-place input");
    if (!box) return;
    const exit = parts.findIndex((part) => part.querySelector(".dc-exit"));
    const end = current >= (exit < 0 ? parts.length - 1 : exit);
    box.value = parts.length > 1 ? `${current + 1}${end ? " end" : ""}` : "open";
    box.dispatchEvent(new Event("change", { bubbles: true }));
  }

  // Python takes a moment to mark a switch as shown, and a clicker can be quicker than that.
  const justPressed = new Set();

  function revealSomething() {
    const switches = [...parts[current].querySelectorAll("button.dc-reveal:not(.dc-shown)")];
    const waiting = switches.find((one) => one.offsetParent && !justPressed.has(one));
    if (!waiting) return false;
    justPressed.add(waiting);
    const marked = new MutationObserver(() => (justPressed.delete(waiting), marked.disconnect()));
    marked.observe(waiting, { attributeFilter: ["class"] });
    waiting.click();
    return true;
  }

  function turnByKey(event) {
    const typing = event.target.matches("input, select, textarea, [role=slider]");
    if (!STEPS[event.key] || event.altKey || event.ctrlKey || event.metaKey) return;
    if (typing && event.key.startsWith("Arrow")) return;
    event.preventDefault();
    event.stopPropagation();
    if (STEPS[event.key] < 0 || !revealSomething()) show(current + STEPS[event.key]);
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
    back.parentElement.hidden = false;
    back.onclick = () => show(current - 1);
    next.onclick = () => show(current + 1);
    if (parts.length > 1) {
      addEventListener("keydown", turnByKey, true);
      addEventListener("resize", fit);
      document.fonts.ready.then(fit);
      // A part may grow when a button is pressed. It never grows back, which would move the buttons.
      new ResizeObserver(() => main.offsetHeight > innerHeight && setTimeout(fit)).observe(main);
      show((parseInt(location.hash.slice(1)) || 1) - 1);
    } else tellThePlace();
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
  }, 25);
})();
