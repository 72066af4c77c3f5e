// The worker that runs Python. It tells the page how far it has got, then passes messages both ways.
const fetchPlainly = fetch;
let [loaded, outbox] = [0, []];

// Pyodide fetches its own files, and would wait for ever if one broke off. So we watch them all.
self.fetch = async (...request) => {
  const response = await fetchPlainly(...request).catch(fail);
  if (!response.ok) fail(`${response.url}: ${response.status}`);
  count(response.clone().body.getReader()).catch(fail);
  return response;
};

async function count(reader) {
  for (let part; !(part = await reader.read()).done; ) postMessage({ loaded: (loaded += part.value.length) });
}

function fail(error) {
  postMessage({ failed: `${error}` });
  throw error;
}

// All that one press changes is drawn together.
function post(message) {
  if (outbox.push(message) === 1) queueMicrotask(() => postMessage({ messages: outbox.splice(0) }));
}

// The link and the saved work reach Python as one string of data, never as code.
async function start({ engine, zips, entry, request }) {
  const archives = Promise.all(zips.map(async (zip) => (await fetch(zip)).arrayBuffer()));
  const python = await (await import(`${engine}/pyodide.js`)).loadPyodide();
  // Python compiles a module twice if it is imported from inside a zip.
  for (const archive of await archives) python.unpackArchive(archive, "zip");
  postMessage({ running: true });
  const bridge = python.pyimport("classroom.hosting.site.bridge");
  onmessage = ({ data: { message, buffers = [] } }) => {
    try {
      bridge.hear(message, ...buffers.map((it) => python.toPy(it)));
    } finally {
      queueMicrotask(() => postMessage({ heard: true })); // after all that it has posted in reply
    }
  };
  const opened = JSON.parse(bridge.open_page(entry, request, post));
  queueMicrotask(() => postMessage(opened));
}

onmessage = ({ data }) => start(data).catch(fail);
