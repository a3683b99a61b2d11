// A finished round that plays by itself, with every hand face up.

import { face } from "./cards.js";
import { key, make } from "./dom.js";
import { demand } from "./middle.js";
import { flyIn } from "./motion.js";
import { portrait } from "./people.js";
import { openSheet } from "./sheet.js";
import { word } from "./words.js";

/** @import { Person, Replay, Step } from "./frames.js" */

const STEP = 1400;

/** @param {Replay} replay */
export function showReplay({ title, players, steps }) {
  const last = steps.length - 1;
  const hands = make("ul", "open-hands");
  const top = make("div", "open-top");
  const told = make("p", "told");
  const counter = make("small");
  const slider = Object.assign(make("input"), { type: "range", min: "0", max: String(last), value: "0" });
  slider.setAttribute("aria-label", title);
  const toggle = key("", "primary play", () => {
    if (!timer && slider.valueAsNumber === last) show(0);
    run(!timer);
  });
  let timer = 0;

  /** @param {boolean} running */
  function run(running) {
    clearInterval(timer);
    timer = running ? setInterval(() => show(slider.valueAsNumber + 1), STEP) : 0;
    toggle.classList.toggle("running", running);
    toggle.setAttribute("aria-label", word(running ? "app-halt" : "app-play"));
    told.setAttribute("aria-live", running ? "off" : "polite");
  }

  /** @param {number} wanted */
  function show(wanted) {
    const at = Math.max(0, Math.min(wanted, last));
    const step = steps[at];
    const pile = face(step.top);
    slider.value = String(at);
    counter.textContent = `${at} / ${last} · ${step.talon_label}`;
    told.replaceChildren(step.mark ? make("b", "", step.mark) : "", step.told.join(" · "));
    top.replaceChildren(pile, demand(step) ?? "");
    hands.replaceChildren(...players.map((player, seat) => openHand(player, seat, step, steps[at - 1])));
    const mover = /** @type {HTMLElement} */ (hands.children[step.mover]);
    hands.scrollTop = mover.offsetTop - (hands.clientHeight - mover.offsetHeight) / 2;
    if (at && steps[at - 1].top !== step.top) flyIn(pile, mover.getBoundingClientRect());
    if (at === last) run(false);
  }

  /** @param {number} wanted */
  function stopAt(wanted) {
    run(false);
    show(wanted);
  }

  /** @type {(sign: string, name: string, by: number) => HTMLElement} */
  const control = (sign, name, by) => {
    const button = key(sign, null, () => stopAt(slider.valueAsNumber + by));
    button.setAttribute("aria-label", word(name));
    return button;
  };
  slider.oninput = () => stopAt(slider.valueAsNumber);
  const controls = make("div", "controls", control("‹", "app-previous", -1), toggle, control("›", "app-next", 1), slider);
  const now = make("div", "open-middle", top, make("div", "", told, counter));
  openSheet("replay", title, now, hands, controls).onabort = () => run(false);
  run(true);
  show(0);
  slider.focus({ preventScroll: true });
}

/** @type {(player: Person, seat: number, step: Step, before: Step | undefined) => HTMLElement} */
function openHand(player, seat, step, before) {
  const held = [...(before ?? step).hands[seat]];
  const cards = step.hands[seat].map((card) => {
    const element = face(card);
    if (held.includes(card)) held.splice(held.indexOf(card), 1);
    else element.classList.add("drawn");
    return make("span", "", element);
  });
  const who = make("div", "holder", portrait(player), make("bdi", "", player.name));
  return make("li", seat === step.mover ? "mover" : "", who, make("div", "left-over", ...cards));
}
