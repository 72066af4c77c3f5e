// Trials for the class's pool, rolled here or tapped in. odds/procedures.py gives the steps.
import { post, random, read, unsentItems, write } from "./sending.js";
import { make, plainButton } from "./widgets.js";

// Each of these is as likely as the others.
function below(limit) {
  const [byte] = crypto.getRandomValues(new Uint8Array(1));
  return byte < 256 - (256 % limit) ? byte % limit : below(limit);
}

export function pool(device, task, { markup, steps, faces, what, trials: trialsWord }) {
  // How far this trial has got. It is stored, so that a reload cannot skip a bad throw.
  const name = `live/trial/${device.token}/${task}`;
  const position = () => read(name) ?? { step: 0, tapped: [], extra: 0, thrown: [], says: "" };
  const move = (change) => (write(name, { ...position(), ...change }), draw());
  let received = { hits: 0, trials: 0, each: 1, room: 0 };

  const die = (face) => make("span", { innerHTML: faces[face] });
  const [count, title, thrown, said] = [make("p", { className: "dc-posed" }), make("h2"), make("div", { className: "dc-thrown" }), make("p", { role: "status" })];
  const bar = make("progress", { ariaLabel: "How many you have done" });
  const roll = plainButton("Roll", () => take(rolled(steps[position().step])), "dc-big dc-main dc-again");
  const more = plainButton("", () => move({ extra: position().extra + 1 }), "dc-big");
  const undo = plainButton("Undo", takeBack, "dc-again");
  const [tapWords, taps] = [make("p", { className: "dc-faint" }), make("div", { className: "dc-options dc-real-dice" })];
  const playing = make("div", {}, title, roll, tapWords, taps);
  const node = make("div", {}, make("div", { className: "dc-question", innerHTML: markup }), count, bar, thrown, said, playing, more, undo);

  const rolled = ({ dice, choices }) => (dice ? Array.from({ length: dice }, () => below(6)) : [below(choices.length)]);

  function tap(pick) {
    const tapped = [...position().tapped, pick];
    if (tapped.length >= steps[position().step].dice) take(tapped);
    else move({ tapped, thrown: tapped, says: "Now the next die.", hit: null });
  }

  function take(picks) {
    const step = steps[position().step];
    const [says, then] = step.results[step.table[picks.reduce((sum, pick) => 6 * sum + pick)]];
    const change = { tapped: [], thrown: step.dice ? picks : [], says, hit: null };
    if (typeof then === "number") return move({ ...change, step: then });
    const last = { task, trial: random(4), hit: then };
    post(device, last);
    move({ ...change, step: 0, hit: then, last });
  }

  // A trial that is under way starts again. Otherwise the last one is taken back.
  function takeBack() {
    const { step, tapped, last } = position();
    const underWay = step || tapped.length;
    if (!underWay && last) post(device, { ...last, undone: true });
    move({ step: 0, tapped: [], thrown: [], says: "That is taken back.", hit: null, last: underWay ? last : null });
  }

  function tally() {
    let { hits, trials, room } = received;
    for (const { hit, undone } of unsentItems(device).filter((it) => it.task === task)) {
      const change = undone ? -1 : 1;
      [hits, trials, room] = [hits + (hit ? change : 0), trials + change, room - (undone ? 0 : 1)];
    }
    return { hits: Math.max(hits, 0), trials: Math.max(trials, 0), room };
  }

  // Only what has changed is touched, so that a tap or a screen reader is not interrupted.
  const drawn = new Map();
  function fill(place, contents, toNode = (it) => it) {
    if (drawn.get(place) !== `${contents}`) place.replaceChildren(...[contents].flat().map(toNode));
    drawn.set(place, `${contents}`);
  }

  function draw() {
    const [now, { hits, trials, room }] = [position(), tally()];
    const [step, wanted] = [steps[now.step], received.each * (now.extra + 1)];
    const done = trials >= wanted || room <= 0;
    fill(count, `${what}: ${hits}\u00a0out\u00a0of\u00a0${trials}`);
    Object.assign(bar, { max: wanted, value: trials });
    fill(thrown, now.thrown, die);
    fill(said, now.hit ? `✓ ${now.says} That is one more!` : now.says);
    said.className = now.hit ? "dc-good" : "";
    fill(title, step.by_chance ? `Next: ${step.title}` : step.title);
    fill(roll, step.dice ? "Roll" : "Draw");
    fill(tapWords, step.by_chance ? `Or tap in your real ${step.dice ? "dice" : "slip"}:` : "");
    const choice = (label, pick) => plainButton(step.dice ? die(pick) : label, () => tap(pick), "dc-again");
    fill(taps, step.dice ? faces : step.choices, choice);
    fill(more, `Do ${received.each} more ${trialsWord}`);
    [playing.hidden, more.hidden, roll.hidden] = [done, !done || room <= 0, !step.by_chance];
    undo.disabled = !(now.step || now.tapped.length || now.last);
  }

  return { node, update: (mine) => ((received = mine), draw()) };
}
