// Keeps Python's saved files in the page's own storage, which works on plain HTTP too.
const PREFIX = "dice-classroom:";
const CANNOT_STORE =
  "This browser cannot keep your work. Do not close or reload this page until you have handed in.";

function warn() {
  Object.assign(document.querySelector("#dc-warning"), { textContent: CANNOT_STORE, hidden: false });
}

export function warnIfFull() {
  try {
    localStorage.setItem("dice-classroom-trial", "x".repeat(20_000));
    localStorage.removeItem("dice-classroom-trial");
  } catch {
    warn();
  }
}

// By name.
export function storedFiles() {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return Object.fromEntries(keys.map((key) => [key.slice(PREFIX.length), localStorage.getItem(key)]));
  } catch {
    return {};
  }
}

const askBeforeLeaving = (event) => event.preventDefault();
const unstored = new Map(); // what would not fit is kept for as long as the page is open

function stored(name) {
  try {
    return unstored.get(name) ?? localStorage.getItem(PREFIX + name) ?? "";
  } catch {
    return "";
  }
}

function store(name, text) {
  try {
    if (text) localStorage.setItem(PREFIX + name, text);
    else localStorage.removeItem(PREFIX + name);
    unstored.delete(name);
  } catch {
    unstored.set(name, text);
    warn();
    addEventListener("beforeunload", askBeforeLeaving);
  }
}

// The other side is store/page.py. `known` holds the files as Python last heard of them.
export function mirror(kernel, known) {
  kernel.registerCommTarget("dice-classroom-storage", (python) => {
    const tell = (name, answer = "") => python.send({ name, answer, text: (known[name] = stored(name)) });
    const tellNews = () => {
      for (const name of Object.keys({ ...known, ...storedFiles() })) {
        if (stored(name) !== (known[name] ?? "")) tell(name);
      }
    };
    python.onMsg = ({ content: { data } }) => {
      const unchanged = stored(data.name) === data.was;
      if (unchanged) store(data.name, data.text);
      tell(data.name, unchanged ? "taken" : "refused");
    };
    // A tab that was asleep hears nothing until it is shown again.
    for (const kind of ["storage", "pageshow", "visibilitychange"]) addEventListener(kind, tellNews, true);
    tellNews();
  });
}
