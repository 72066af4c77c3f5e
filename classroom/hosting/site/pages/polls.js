// A guess or a vote on a pupil's device. `update` is given the answer that the teacher has.
import { post, unsentItems } from "./sending.js";
import { make, plainButton } from "./widgets.js";

const question = ({ markup }) => make("div", { className: "dc-question", innerHTML: markup });
const unsent = (device, task) => unsentItems(device).filter((it) => it.task === task).pop()?.text;

function say(line, words, tone = "") {
  line.className = tone && `dc-${tone}`;
  if (line.textContent !== words) line.textContent = words;
}

export function guess(device, task, asks) {
  const box = make("input", { type: "text", ariaLabel: "Your guess", autocomplete: "off", maxLength: 40 });
  const told = make("p", { role: "status" }, asks.advice);
  let refusal = "";
  const onsubmit = (event) => {
    event.preventDefault();
    if (!box.value.trim()) return;
    post(device, { task, text: box.value.trim() });
    refusal = "";
    update({});
  };
  const send = make("button", { className: "dc-button dc-big dc-main" }, "Send");
  const form = make("form", { className: "dc-options widget-text", onsubmit }, box, send);

  function update({ text }, refused) {
    refusal = refused ?? refusal;
    const given = unsent(device, task) ?? text;
    if (refusal) say(told, refusal, "note");
    else if (given) say(told, `Your guess is ${given}. You can send another.`, "good");
  }

  return { node: make("div", {}, question(asks), form, told), update };
}

export function vote(device, task, asks) {
  const told = make("p", { role: "status" });
  let latest = {};
  const choose = (letter) => (post(device, { task, text: letter }), update(latest));
  const buttons = Object.entries(asks.options).map(([letter, label]) => [letter, plainButton(label, () => choose(letter), "dc-big")]);

  function update(mine) {
    const [chosen, { right }] = [unsent(device, task) ?? mine.text, (latest = mine)];
    for (const [letter, button] of buttons) {
      button.classList.toggle("dc-chosen", letter === chosen);
      Object.assign(button, { ariaPressed: letter === chosen, disabled: Boolean(right) });
    }
    const choice = chosen ? `You chose ${asks.options[chosen]}. ` : "";
    if (right) say(told, `${choice}${right} is right.`, chosen === right ? "good" : "note");
    else say(told, chosen ? `${choice}You can change your mind.` : "Choose one.");
  }

  const options = make("div", { className: "dc-options" }, ...buttons.map(([, button]) => button));
  return { node: make("div", {}, question(asks), options, told), update };
}
