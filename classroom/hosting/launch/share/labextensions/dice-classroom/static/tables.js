// Tables whose cells are typed in as a spreadsheet's are. widgets/live_table.py is the other half.
const PAGE = String(Math.random());
const STASH = "dc-unsent";
const MOVES = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
const waiting = new Map(); // for each table, the edits that Python has not said that it has
let sent = 0;
let runStart = null; // the column in which a run of Tabs began, to which Enter goes back

const isCell = (element) => element.matches?.(".dc-live input[data-cell]");

// Each message repeats what is still waiting, as a widget may skip to its latest value.
function send(table, edits) {
  const all = [...(waiting.get(table) ?? []), ...edits.map((edit) => [++sent, ...edit])];
  waiting.set(table, all);
  const box = table.querySelector(".dc-outbox input");
  box.value = JSON.stringify({ page: PAGE, edits: all });
  box.dispatchEvent(new Event("change", { bubbles: true }));
}

function type(cells) {
  for (const cell of cells) cell.edited = true;
  send(cells[0].closest(".dc-live"), cells.map((cell) => [cell.dataset.cell, cell.value]));
}

// Show what is saved, except where she is typing or an edit is on its way.
function draw(table) {
  const state = JSON.parse(table.querySelector("[data-state]")?.dataset.state ?? "null");
  if (!state || !table.querySelector(".dc-outbox input")) return;
  const left = (waiting.get(table) ?? []).filter(([number]) => number > (state.seen[PAGE] ?? 0));
  waiting.set(table, left);
  const onItsWay = new Set(left.map(([, key]) => key));
  const stashed = JSON.parse(sessionStorage.getItem(STASH) ?? "{}");
  const unsent = [];
  for (const cell of table.querySelectorAll("[data-cell]")) {
    const key = cell.dataset.cell;
    const [text, tone] = state.cells[key] ?? ["", "plain"];
    if (cell.dataset.tone !== tone) cell.dataset.tone = tone;
    if (!isCell(cell)) {
      if (cell.textContent !== text) cell.textContent = text;
    } else if (key in stashed) {
      cell.value = stashed[key];
      delete stashed[key];
      unsent.push(cell);
    } else if (cell.value !== text && !onItsWay.has(key) && !(cell.edited && cell.matches(":focus"))) {
      cell.value = text;
      if (cell.matches(":focus")) cell.select();
    }
    if (isCell(cell)) cell.ariaInvalid = tone === "note";
  }
  if (!unsent.length) return;
  sessionStorage.setItem(STASH, JSON.stringify(stashed));
  type(unsent);
}

function grid(cell) {
  const rows = [...cell.closest("table").rows].map((row) => [...row.querySelectorAll("input[data-cell]")]).filter((row) => row.length);
  const row = rows.findIndex((it) => it.includes(cell));
  return { rows, row, column: rows[row].indexOf(cell) };
}

addEventListener("keydown", (event) => {
  const cell = event.target;
  if (!isCell(cell) || event.ctrlKey || event.metaKey || event.altKey) return;
  const { rows, row, column } = grid(cell);
  let next;
  if (event.key === "Tab") {
    runStart = event.shiftKey || column === rows[row].length - 1 ? null : (runStart ?? column);
    return;
  } else if (event.key === "Enter") {
    next = event.shiftKey ? rows[row - 1]?.[column] : rows[row + 1]?.[runStart ?? column];
  } else if (event.key in MOVES) {
    next = rows[row + MOVES[event.key][0]]?.[column + MOVES[event.key][1]];
  } else if (event.key === "Escape") {
    if (cell.value === cell.before) next = cell.closest(".dc-scroll");
    else type([Object.assign(cell, { value: cell.before })]);
  } else {
    return;
  }
  runStart = null;
  event.preventDefault();
  event.stopPropagation();
  (next ?? cell).focus();
  if (!next) cell.select();
}, true);

addEventListener("focusin", ({ target }) => {
  if (!isCell(target)) return;
  Object.assign(target, { before: target.value, edited: false });
  target.select();
  target.scrollIntoView({ block: "nearest", inline: "nearest" });
});
addEventListener("focusout", ({ target }) => isCell(target) && draw(target.closest(".dc-live")));
addEventListener("input", ({ target }) => isCell(target) && type([target]));

// A block that was copied from a spreadsheet fills the cells to the right and below.
addEventListener("paste", (event) => {
  if (!isCell(event.target)) return;
  event.preventDefault();
  const { rows, row, column } = grid(event.target);
  const lines = event.clipboardData.getData("text").replace(/\r?\n$/, "").split(/\r?\n/);
  const pairs = lines.flatMap((line, down) => line.split("\t").map((text, across) => [rows[row + down]?.[column + across], text]));
  const fitting = pairs.filter(([cell]) => cell);
  for (const [cell, text] of fitting) cell.value = text.trim();
  if (fitting.length) type(fitting.map(([cell]) => cell));
});

addEventListener("click", ({ target }) => {
  runStart = null;
  if (isCell(target)) target.select();
  const button = target.closest(".dc-live button[data-pick]");
  if (button) send(button.closest(".dc-live"), [[button.dataset.pick, null]]);
});

// The last keys before a reload are sent when their cells are next on show.
addEventListener("pagehide", () => {
  const edits = [...waiting.values()].flat().filter(([, , text]) => text !== null);
  const stashed = JSON.parse(sessionStorage.getItem(STASH) ?? "{}");
  sessionStorage.setItem(STASH, JSON.stringify({ ...stashed, ...Object.fromEntries(edits.map(([, ...edit]) => edit)) }));
});

new MutationObserver((changes) => {
  const inside = ({ target }) => (target.closest?.(".dc-live") ? [target.closest(".dc-live")] : (target.querySelectorAll?.(".dc-live") ?? []));
  new Set(changes.filter(({ target }) => !target.dataset?.cell).flatMap((change) => [...inside(change)])).forEach(draw);
}).observe(document.body, { childList: true, subtree: true });
