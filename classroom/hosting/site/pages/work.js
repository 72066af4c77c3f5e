// Runs JupyterLite out of sight, and shows only a page's words and its widget.
import { mirror, storedFiles, warnIfFull } from "./storage.js";
import "./inputs.js";

const SLOW = 60_000; // milliseconds before we suggest a reload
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
  if (link.get("code")) given.add("edition"); // a code with none means the first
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
  const view = rendermime.createRenderer(mimeType);
  view.constructor.attach(view, place);
  await view.renderModel(rendermime.createModel({ data, trusted: true }));
}

// The link and the saved work reach Python as one string of data, never as code.
const opening = (site, request) => `
import site as _site
from pyodide.http import pyfetch
lessons = await pyfetch(${JSON.stringify(inSite(`${site.lessons}/classroom.zip`))})
await lessons.unpack_archive(format="zip", extract_dir=_site.getsitepackages()[0])
from classroom.hosting.site.browser import open_page
display(open_page(${JSON.stringify(JSON.stringify(request))}))
`;

export async function open(site) {
  for (const href of [`${site.engine}/look.css`, `${site.lessons}/site.css`]) {
    document.head.append(make("link", { rel: "stylesheet", href }));
  }
  const link = choices(site);
  const sheet = link.get("sheet");
  const others = new URLSearchParams([...new URLSearchParams(location.search)].filter(([key]) => key !== "sheet"));
  document.querySelector("nav a").search = others;
  if (!Object.hasOwn(site.pages, sheet)) {
    throw mistake("There is no worksheet at this link. Choose All the worksheets.");
  }
  const { title, words } = site.pages[sheet];
  document.title = `${title} – Dice Classroom`;
  const place = make("div");
  find("dc-cells").append(make("div", { className: "dc-words", innerHTML: words }), place);
  warnIfFull();
  // If a download breaks off, JupyterLite waits for ever. A stray error is the only sign.
  const hint = make("p", { textContent: "If nothing happens, reload the page. Your work is safe." });
  const suggestReload = () => find("dc-loading")?.append(hint);
  setTimeout(suggestReload, SLOW);
  addEventListener("unhandledrejection", suggestReload);

  const { kernel, rendermime } = await startLite(site);
  await kernel.info;
  const stored = storedFiles();
  mirror(kernel, { ...stored });
  const request = { sheet, stored, query: `${link}`, rules: site.rules, site: inSite("."), built_with: site.query };
  for (const data of await run(kernel, opening(site, request))) await draw(rendermime, data, place);
  find("dc-loading").remove();
  document.body.dataset.lesson = "ready";
}
