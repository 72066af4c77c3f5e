// A page outlives its server. Its boxes would go on taking what can no longer be saved.
const EVERY = 1500; // milliseconds
const LEAVING = 30_000; // for the next page to start coming
const WORDS =
  "Dice Classroom has stopped, so nothing more can be saved from this page. " +
  "What you did before is kept. Start Dice Classroom again, and use the page that it opens.";

// `onMissing` is for a server that answers, but no longer has what is at that address.
export function watchServer(address, onMissing = () => {}) {
  const warning = Object.assign(document.createElement("p"), { role: "alert", textContent: WORDS });
  warning.style.cssText = `position: fixed; inset: 30vh 12vw auto; z-index: 99999; padding: 1em 1.4em;
    font: bold 28px/1.3 var(--dc-face); color: var(--dc-navy); background: var(--dc-gold);
    border-radius: .6em; box-shadow: 0 0 0 100vmax #0009`;
  // Voilà ends a page's kernel as soon as a link is followed. A reload then would cancel the link.
  let leavingUntil = 0;
  addEventListener("beforeunload", () => (leavingUntil = performance.now() + LEAVING));
  async function look() {
    const answer = await fetch(address, { cache: "no-store" }).catch(() => null);
    if (performance.now() < leavingUntil) return setTimeout(look, EVERY);
    if (answer?.status === 404) return onMissing();
    if (answer?.ok) warning.remove();
    else if (!warning.isConnected) document.body.append(warning);
    for (const page of document.querySelectorAll(".dc-page")) page.inert = !answer?.ok;
    setTimeout(look, EVERY);
  }
  setTimeout(look, EVERY);
}
