// Keeps Python's saved files in the page's own storage, which works on plain HTTP too.
const PREFIX = "dice-classroom:";
const CANNOT_STORE =
  "This browser cannot keep your work. Do not close or reload this page until you have handed in.";

function warn() {
  Object.assign(document.querySelector("#dc-warning"), { textContent: CANNOT_STORE, hidden: false });
}

// The stored files, by name. It warns at once if no more can be stored.
export function storedFiles() {
  const found = {};
  try {
    for (const key of Object.keys(localStorage)) {
      if (key.startsWith(PREFIX)) found[key.slice(PREFIX.length)] = localStorage.getItem(key);
    }
    localStorage.setItem("dice-classroom-trial", "x".repeat(20_000));
    localStorage.removeItem("dice-classroom-trial");
  } catch {
    warn();
  }
  return found;
}

function store(changes) {
  try {
    for (const [name, text] of Object.entries(changes)) {
      if (text == null) localStorage.removeItem(PREFIX + name);
      else localStorage.setItem(PREFIX + name, text);
    }
  } catch {
    warn();
    addEventListener("beforeunload", askBeforeLeaving);
  }
}

const askBeforeLeaving = (event) => event.preventDefault();

export function mirror(kernel) {
  kernel.registerCommTarget("dice-classroom-storage", (python) => {
    python.onMsg = (message) => store(message.content.data);
    addEventListener("storage", ({ key, newValue }) => {
      if (key?.startsWith(PREFIX) && newValue) python.send({ [key.slice(PREFIX.length)]: newValue });
    });
  });
}
