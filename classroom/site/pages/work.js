// Runs a notebook's cells in JupyterLite, out of sight, and shows only their words and widgets.
import { mirror, storedFiles } from "./storage.js";

const SLOW = 60_000; // milliseconds before we suggest a reload
const PAUSE = 500; // milliseconds without a key, after which a half-typed answer is saved
const find = (id) => document.getElementById(id);
const make = (tag, properties) => Object.assign(document.createElement(tag), properties);
const mistake = (advice) => Object.assign(new Error(advice), { advice });
const inSite = (path) => new URL(path, location).href;

async function download(path) {
  const response = await fetch(inSite(path));
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  return response;
}

// The link's own choices come first, and then those that the site was built with.
function choices(site) {
  const link = new URLSearchParams(location.search);
  const given = new Set(link.keys());
  if (given.has("game")) given.add("with");
  for (const [key, value] of new URLSearchParams(site.query)) {
    if (!given.has(key)) link.append(key, value);
  }
  return link;
}

function liteSettings(engine, { extensions, preload }) {
  const inMemory = ["memoryStorageDriver"]; // JupyterLite would keep stale copies of its own
  return {
    baseUrl: `${engine}/`,
    fullStaticUrl: `${engine}/build`,
    fullLabextensionsUrl: `${engine}/extensions`,
    settingsUrl: `${engine}/build/schemas`,
    themesUrl: "./build/themes",
    defaultKernelName: "python",
    federated_extensions: extensions,
    exposeAppInBrowser: true,
    enableMemoryStorage: true,
    contentsStorageDrivers: inMemory,
    settingsStorageDrivers: inMemory,
    workspacesStorageDrivers: inMemory,
    disabledExtensions: [
      "@jupyterlite/repl-extension:console", // it would run the link's code= as Python
      "@jupyterlite/application-extension:service-worker-manager",
      "@jupyterlab/application-extension:context-menu",
      "@jupyterlab/apputils-extension:palette",
    ],
    litePluginSettings: {
      "@jupyterlite/pyodide-kernel-extension:kernel": {
        pyodideUrl: `${engine}/python/pyodide.js`,
        disablePyPIFallback: true,
        loadPyodideOptions: { packages: preload },
      },
    },
  };
}

async function startLite(site) {
  const engine = inSite(site.engine);
  const settings = liteSettings(engine, await (await download(`${site.engine}/settings.json`)).json());
  const textContent = JSON.stringify(settings);
  document.head.append(make("script", { id: "jupyter-config-data", type: "application/json", textContent }));
  await new Promise((onload, onerror) =>
    document.head.append(make("script", { src: `${engine}/build/repl/bundle.js`, onload, onerror })),
  );
  while (!window.jupyterapp) await new Promise((wake) => setTimeout(wake, 20));
  const app = window.jupyterapp;
  await app.started;
  app.commands.processKeydownEvent = () => {}; // no Jupyter shortcuts
  const panel = await app.commands.execute("console:create", { kernelPreference: { name: "python" } });
  await panel.sessionContext.ready;
  return { kernel: panel.sessionContext.session.kernel, rendermime: panel.console.rendermime };
}

// Runs some Python and gives what it displayed.
async function run(kernel, code) {
  const shown = [];
  const request = kernel.requestExecute({ code });
  request.onIOPub = ({ content }) => content.data && !content.comm_id && shown.push(content.data);
  const { status, ename, evalue } = (await request.done).content;
  if (status === "ok") return shown;
  if (!ename?.includes("ClassroomError")) throw new Error(`${ename}: ${evalue}`);
  throw mistake(`This link does not work. ${evalue} Ask your teacher.`);
}

async function draw(rendermime, data, place) {
  const mimeType = rendermime.preferredMimeType(data, "any");
  if (!mimeType) return; // an object that displays itself leaves an empty result as well
  const view = rendermime.createRenderer(mimeType);
  view.constructor.attach(view, place);
  await view.renderModel(rendermime.createModel({ data, trusted: true }));
}

// A text box tells Python nothing until it is left. A pupil may reload before that, and on a
// tablet a tap on a button does not always leave the box.
function sendTyping() {
  const send = (box) => box?.matches("input[type=text]") && box.dispatchEvent(new Event("change", { bubbles: true }));
  addEventListener("click", ({ target }) => target.closest("button") && send(document.activeElement), true);
  addEventListener("input", ({ target }) => {
    if (!target.closest(".dc-panel:has(> .dc-asked)")) return;
    clearTimeout(target.pause);
    target.pause = setTimeout(send, PAUSE, target);
  });
}

// The link and the saved work reach Python as one string of data, never as code.
const prelude = (site, request) => `
import site as _site, sys
from pyodide.ffi import jsnull
from pyodide.http import pyfetch
lessons = await pyfetch(${JSON.stringify(inSite(`${site.lessons}/classroom.zip`))})
await lessons.unpack_archive(format="zip", extract_dir=_site.getsitepackages()[0])
from classroom.site.browser import begin, keep_nulls
keep_nulls(get_ipython(), jsnull)
begin(${JSON.stringify(JSON.stringify(request))})
site, built_with = ${JSON.stringify([inSite("."), site.query])}
`;

export async function open(site) {
  document.head.append(make("link", { rel: "stylesheet", href: new URL("site.css", import.meta.url) }));
  const link = choices(site);
  const sheet = link.get("sheet");
  const others = new URLSearchParams([...new URLSearchParams(location.search)].filter(([key]) => key !== "sheet"));
  document.querySelector("nav a").search = others;
  if (!Object.hasOwn(site.pages, sheet)) {
    throw mistake("There is no worksheet at this link. Choose All the worksheets.");
  }
  const { title, cells } = site.pages[sheet];
  document.title = `${title} – Dice Classroom`;
  const places = cells.map(({ html }) => make("div", html && { className: "dc-words", innerHTML: html }));
  find("dc-cells").append(...places);
  storedFiles();
  // If a download breaks off, JupyterLite waits for ever. A stray error is the only sign.
  const hint = make("p", { textContent: "If nothing happens, reload the page. Your work is safe." });
  const suggestReload = () => find("dc-loading")?.append(hint);
  setTimeout(suggestReload, SLOW);
  addEventListener("unhandledrejection", suggestReload);

  const { kernel, rendermime } = await startLite(site);
  mirror(kernel);
  await kernel.info;
  const request = { sheet, query: `${link}`, rules: site.rules, stored: storedFiles() };
  await run(kernel, prelude(site, request));
  for (const [index, { code }] of cells.entries()) {
    for (const data of code ? await run(kernel, code) : []) await draw(rendermime, data, places[index]);
  }
  sendTyping();
  find("dc-loading").remove();
  document.body.dataset.lesson = "ready";
}
