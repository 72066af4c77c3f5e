// Draws the few kinds of ipywidget that we use, with the classes that our style sheets expect.
// Jupyter's own front end would take longer to start than Python does.
import { refuseIfTooLarge } from "./inputs.js";

const models = new Map();
export const make = (tag, properties, ...children) => {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
};
export const plainButton = (content, onclick, css = "") =>
  make("button", { type: "button", className: `dc-button ${css}`, onclick }, content);
const modelOf = (reference) => models.get(reference.replace("IPY_MODEL_", ""));

function labelled(model, control) {
  control.id = `dc-${model.id}`;
  const label = make("label", { className: "widget-label", htmlFor: control.id });
  const description = (textContent) => Object.assign(label, { textContent, hidden: !textContent });
  return { node: make("div", {}, label, control), control, description };
}

function textBox(model, box) {
  box.onchange = () => ((box.unsent = false), model.change({ value: box.value }));
  box.addEventListener("input", () => (model.state.continuous_update ? box.onchange() : (box.unsent = true)));
  return {
    ...labelled(model, box),
    value: (value) => box.value !== value && (box.value = value),
    placeholder: (words) => (box.placeholder = words),
    rows: (rows) => (box.rows = rows),
  };
}

function button(onclick) {
  const node = make("button", { onclick });
  return { node, control: node, description: (words) => (node.textContent = words) };
}

// For each kind: its classes, then its view. That has a node, and a way to show each trait.
const KINDS = {
  BoxModel: ["widget-box", () => {
    const node = make("div");
    const children = (references) => {
      const wanted = references.map((one) => viewOf(modelOf(one)).node);
      for (const old of [...node.children]) if (!wanted.includes(old)) old.remove();
      // Those that stay are not moved, as that would take the keyboard from them.
      wanted.forEach((one, place) => node.children[place] !== one && node.insertBefore(one, node.children[place] ?? null));
    };
    return { node, children };
  }],
  HTMLModel: ["widget-inline-hbox widget-html", () => {
    const content = make("div", { className: "widget-html-content" });
    return { node: make("div", {}, content), value: (markup) => (content.innerHTML = markup) };
  }],
  ButtonModel: ["jupyter-button widget-button", (model) => button(() => model.tell({ event: "click" }))],
  FileUploadModel: ["jupyter-button widget-upload", (model) => {
    const chooser = make("input", { type: "file" });
    chooser.onchange = async () => {
      const files = [...chooser.files];
      const value = files.map(({ name, type, size, lastModified }) => ({ name, type, size, last_modified: lastModified }));
      const buffers = await Promise.all(files.map((file) => file.arrayBuffer()));
      model.send({ method: "update", state: { value }, buffer_paths: files.map((_, n) => ["value", n, "content"]) }, buffers);
      chooser.value = "";
    };
    const view = button(() => chooser.click());
    chooser.addEventListener("change", (event) => refuseIfTooLarge(event, view.node), true);
    return view;
  }],
  TextModel: ["widget-inline-hbox widget-text", (model) => {
    const box = make("input", { type: "text" });
    box.addEventListener("keypress", ({ key }) => key === "Enter" && model.tell({ event: "submit" }));
    return textBox(model, box);
  }],
  TextareaModel: ["widget-inline-hbox widget-textarea", (model) => textBox(model, make("textarea"))],
  DropdownModel: ["widget-inline-hbox widget-dropdown", (model) => {
    const menu = make("select", { onchange: () => model.change({ index: menu.selectedIndex }) });
    const index = () => (menu.selectedIndex = model.state.index ?? -1);
    const _options_labels = (labels) => (menu.replaceChildren(...labels.map((one) => new Option(one, one))), index());
    return { ...labelled(model, menu), _options_labels, index };
  }],
  CheckboxModel: ["widget-inline-hbox widget-checkbox", (model) => {
    const control = make("input", { type: "checkbox", onchange: () => model.change({ value: control.checked }) });
    const words = make("span");
    const node = make("div", {}, make("label", {}, control, words));
    return { node, control, value: (on) => (control.checked = on), description: (text) => (words.textContent = text) };
  }],
};

function viewOf(model) {
  if (model.view) return model.view;
  const [classes, draw] = KINDS[model.state._model_name];
  const { node, control = node, ...own } = draw(model);
  model.view = {
    node,
    control,
    show: {
      _dom_classes: (ours) => (node.className = [classes, ...ours].join(" ")),
      disabled: (off) => (control.disabled = off),
      tooltip: (words) => words && (node.title = words),
      tabbable: (on) => on === false && (control.tabIndex = -1),
      // A layout that several widgets share is empty, and never changes.
      layout: (reference) => Object.assign(modelOf(reference), { styles: node }).update(modelOf(reference).state),
      ...own,
    },
  };
  model.update(model.state);
  return model.view;
}

class Model {
  constructor(id, state, send) {
    Object.assign(this, { id, state, send, unechoed: [] });
  }

  update(traits) {
    Object.assign(this.state, traits);
    for (const [trait, value] of Object.entries(traits)) {
      this.view?.show[trait]?.(value);
      if (!trait.startsWith("_")) this.styles?.style.setProperty(trait.replaceAll("_", "-"), value);
    }
  }

  change(state) {
    if (Object.entries(state).every(([trait, value]) => this.state[trait] === value)) return;
    Object.assign(this.state, state);
    if ("value" in state) this.unechoed.push(state.value);
    this.send({ method: "update", state });
  }

  // Python echoes each value that we send. It sends another window's text in the same way, and
  // that must not overwrite keys which Python has yet to hear of.
  echo({ value }) {
    if (this.unechoed[0] === value) this.unechoed.shift();
    else if (typeof value === "string" && !this.unechoed.length) this.update({ value });
  }

  tell(content) {
    this.send({ method: "custom", content });
  }
}

// One channel from Python, for one widget. It gives what to do with each later message.
export function openWidget(id, { state }, send) {
  const model = new Model(id, state, send);
  models.set(id, model);
  return (kind, { method, state, content }) => {
    if (kind === "comm_close") models.delete(id) && model.view?.node.remove();
    else if (method === "update") model.update(state);
    else if (method === "echo_update") model.echo(state);
    else if (content?.do === "focus") queueMicrotask(() => model.view?.control.focus());
  };
}

export const nodeOf = (id) => viewOf(models.get(id)).node;
